"""Words as text, in scripts that put spaces between them and in scripts that do not."""

from collections.abc import Iterable
from unicodedata import east_asian_width


def is_wide(character: str) -> bool:
    return east_asian_width(character) in "WF"


def gap(before: str, after: str) -> str:
    return "" if not (before and after) or is_wide(before[-1]) or is_wide(after[0]) else " "


def joined(words: Iterable[str]) -> str:
    text = ""
    for word in words:
        text += gap(text, word) + word
    return text
