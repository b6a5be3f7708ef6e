"""Spoken arithmetic, which a language model gets wrong and a parser does not."""

import operator
import re
from collections.abc import Callable
from itertools import pairwise
from math import isclose

from uptake.languages.english.numbers import SECONDS, find_durations, find_numbers

_OPERATIONS: dict[str, tuple[str, Callable[[float, float], float]]] = {
    "times|multiplied by|x|\u00d7|\\*|lots of": ("times", operator.mul),
    "\\w+ (?:a|an|per|each|every) \\w+ (?:for|times)": ("times", operator.mul),  # "Three miles a day for five days".
    "plus|\\+|added to": ("plus", operator.add),
    "minus|take away|subtract|less": ("minus", operator.sub),
    "divided by|\u00f7": ("divided by", operator.truediv),
    "(?:percent|per cent|%) of": ("percent of", lambda share, whole: share * whole / 100),
}
_ANY_OPERATION = re.compile(rf"(?:^|\s)(?:{'|'.join(_OPERATIONS)}|over|of|and)\s*$", re.IGNORECASE)
_GOES_ON = re.compile(rf"\s*(?:{'|'.join(_OPERATIONS)}|remainder|point|and|over|with|or)(?!\w)", re.IGNORECASE)
_EQUALS = re.compile(
    r"(?: [a-z]+s)?,? ?(?:is|are|equals|makes?|gives(?: me| us| you)?|comes to|that's|=|is equal to) ?", re.IGNORECASE
)


def checked_sum(text: str) -> tuple[bool, str] | None:
    """Whether the last sum in the text is right, and the right sum in words. None if it holds no plain one."""
    numbers = find_numbers(text)
    for first, second, result in list(zip(numbers, numbers[1:], numbers[2:], strict=False))[::-1]:
        chained = _ANY_OPERATION.search(text[: first.start]) and not text[: first.start].strip().lower().endswith("and")
        if chained or _GOES_ON.match(text, result.end) or not _EQUALS.fullmatch(text[second.end : result.start]):
            continue
        for spoken, (name, work) in _OPERATIONS.items():
            if re.fullmatch(spoken, text[first.end : second.start].strip(), re.IGNORECASE) and second.value:
                truth = work(first.value, second.value)
                # People round what does not come out even.
                right = isclose(truth, result.value) or (truth % 1 != 0 and abs(truth - result.value) < 1)
                return right, f"{_written(first.value)} {name} {_written(second.value)} is {_written(truth)}."
    return _checked_time(text)


def _checked_time(text: str) -> tuple[bool, str] | None:
    lengths = find_durations(text)
    for first, second in pairwise(lengths):
        unit = text[second.start : second.end].split()[-1].lower().removesuffix("s")
        # "A day is eight hours" may be about a day's work.
        if _EQUALS.fullmatch(text[first.end : second.start]) and SECONDS.get(unit, 3600) < 3600 > first.value / 24:
            said = text[first.start : first.end]
            truth = f"{said[0].upper()}{said[1:]} is {_written(first.value / SECONDS[unit])} {unit}s."
            return isclose(first.value, second.value), truth
    return None


def _written(number: float) -> str:
    return f"{number:.2f}".rstrip("0").rstrip(".")
