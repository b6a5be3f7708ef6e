"""A value, and where in a text it was said."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Generic, TypeVar

T_co = TypeVar("T_co", covariant=True)

LOOK_BACK = 80  # Characters.


@dataclass(frozen=True)
class Mention(Generic[T_co]):
    start: int
    end: int
    value: T_co

    def overlaps(self, other: "Mention[object]") -> bool:
        return self.start < other.end and other.start < self.end


def first_come(patterns: Iterable[re.Pattern[str]], text: str) -> list[re.Match[str]]:
    """In the order of the text. Where two overlap, the earlier pattern wins."""
    found, taken = [], bytearray(len(text))
    for match in (match for pattern in patterns for match in pattern.finditer(text)):
        if not any(taken[match.start() : match.end()]):
            taken[match.start() : match.end()] = b"\1" * len(match[0])
            found.append(match)
    return sorted(found, key=re.Match.start)


def ends_at(pattern: re.Pattern[str], text: str, end: int) -> re.Match[str] | None:
    """For a few words and then `$`. To search all that comes before each of many places would take their square."""
    return pattern.search(text, max(0, end - LOOK_BACK), end)
