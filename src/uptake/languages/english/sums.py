"""Spoken arithmetic, which a language model gets wrong and a parser does not."""

import operator
import re
from collections.abc import Callable
from itertools import pairwise
from math import isclose, sqrt

from uptake.languages.arithmetic import has_too_many_digits, near_enough, written
from uptake.languages.english.numbers import ORDINAL, SECONDS, SMALL, find_durations, find_numbers, plain_letters
from uptake.languages.mention import Mention, ends_at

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
_ENDS = re.compile(r"[,.?!](?!\d)| (?:so|because|which|and I)\b|$")
_UNIT = re.compile(
    r" (?!(?:is|times|plus|minus|less|equals|makes|gives|comes|lots|as|was)\b)(\w+s|dollar|hour|foot|feet)\b"
)
_FRACTION = rf"(?:an?|\d|{SMALL})[ -](?:halves|half|(?:quarter|(?!first|second)(?:{ORDINAL}))s?)|half|\d+/[1-9]\d*"
_AMOUNT = rf"{_FRACTION}|\d+\.\d+"
_ORDER = re.compile(
    rf"(?<![\w.])(?<!and )(?P<first>{_AMOUNT}) (?:is|are) (?:(?P<more>bigger|larger|greater|more)|smaller|less) than "
    rf"(?P<second>{_AMOUNT})(?={_ENDS.pattern})",
    re.IGNORECASE,
)
_PART_OF = re.compile(rf"(?<!\w)(?<!and )(?<!and a )(?<!of )({_FRACTION}) of $", re.IGNORECASE)


def checked_sum(text: str) -> tuple[bool, str] | None:
    """Whether the last sum in the text is right, and the right sum in words. None if it holds no plain one."""
    if has_too_many_digits(text):
        return None
    numbers = find_numbers(text := plain_letters(text))
    for first, second, result in list(zip(numbers, numbers[1:], numbers[2:], strict=False))[::-1]:
        chained = (link := ends_at(_ANY_OPERATION, text, first.start)) and link[0].strip().lower() != "and"
        stands = not (chained or _GOES_ON.match(text, result.end) or _converts(text, result, first, second))
        if not stands or not _EQUALS.fullmatch(text[second.end : result.start]):
            continue
        for spoken, (name, work) in _OPERATIONS.items():
            if re.fullmatch(spoken, text[first.end : second.start].strip(), re.IGNORECASE) and second.value:
                truth = work(first.value, second.value)
                said = f"{written(first.value)} {name} {written(second.value)}"
                return near_enough(truth, result.value), f"{said} is {written(truth)}."
    return _checked_time(text) or _checked_order(text) or _checked_part(text)


def _checked_order(text: str) -> tuple[bool, str] | None:
    if not (found := _ORDER.search(text)):
        return None
    first, second = _amount(found["first"]), _amount(found["second"])
    truth = "the same as" if isclose(first, second) else "more than" if first > second else "less than"
    said = "more than" if found["more"] else "less than"
    return said == truth, f"{found['first'].capitalize()} is {truth} {found['second']}."


def _checked_part(text: str) -> tuple[bool, str] | None:
    """Sums of one number: a third of it, its square, its root."""
    for number, result in pairwise(find_numbers(text)):
        before, between = text[: number.start], text[number.end : result.start]
        said = written(number.value)
        stands = not (_GOES_ON.match(text, result.end) or _converts(text, result, number))
        if not stands or not _EQUALS.fullmatch(between.removeprefix(" squared")):
            continue
        if between.startswith(" squared") and not ends_at(_ANY_OPERATION, text, number.start):
            said, truth = f"{said} squared", number.value * number.value
        elif before.lower().endswith("square root of ") and number.value >= 0:
            said, truth = f"The square root of {said}", sqrt(number.value)
        elif part := ends_at(_PART_OF, text, number.start):
            said, truth = f"{part[1].capitalize()} of {said}", _amount(part[1]) * number.value
        else:
            continue
        return near_enough(truth, result.value), f"{said} is {written(truth)}."
    return None


def _amount(said: str) -> float:
    *count, part = re.split(r"[ /-]", said.lower())
    whole = {"half": 2, "halves": 2, "quarter": 4, "quarters": 4}.get(part) or find_numbers(part.rstrip("s"))[0].value
    counted = find_numbers(" ".join(count))
    return whole if "." in said else (counted[0].value if counted else 1) / whole


def _converts(text: str, result: Mention[float], *operands: Mention[float]) -> bool:
    """ "Four times 25 cents is one dollar." """
    found = [_UNIT.match(text, each.end) for each in (result, *operands)]
    unit, *units = (each[1].lower().removesuffix("s") if each else "" for each in found)
    return bool(unit) and any(units) and unit not in units


def _checked_time(text: str) -> tuple[bool, str] | None:
    lengths = find_durations(text)
    for first, second in pairwise(lengths):
        unit = text[second.start : second.end].split()[-1].lower().removesuffix("s")
        # "A day is eight hours" may be about a day's work.
        small = SECONDS.get(unit, 3600) < 3600 > first.value / 24
        alone = not ends_at(_ANY_OPERATION, text, first.start) and _ENDS.match(text, second.end)
        if small and alone and _EQUALS.fullmatch(text[first.end : second.start]):
            said = text[first.start : first.end]
            truth = f"{said[0].upper()}{said[1:]} is {written(first.value / SECONDS[unit])} {unit}s."
            return isclose(first.value, second.value), truth
    return None
