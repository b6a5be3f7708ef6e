"""What the words right beside a value say about it. These hold for any tool, however new it is to the pointer."""

import re
from dataclasses import replace
from typing import Any

from uptake.languages.english import words
from uptake.languages.english.numbers import find_numbers
from uptake.languages.mention import Mention
from uptake.languages.phrases import plain_words
from uptake.planning.reading import Candidate, Reading
from uptake.planning.schema import Parameter

NAMED = 0.6  # The probability that a number is for the argument that it names, before the pointer is asked.
ROOT = 4  # Letters in which "miles" and "mileage" agree.

_BETWEEN = words.PADDING | words.REPAIR | words.FUNCTION_WORDS | words.AT_MOST | words.AT_LEAST | words.HEDGE
_CHANGES_OF_MIND = words.REPAIR | words.FILLER


def by_its_neighbours(number: Candidate, parameter: Parameter, reading: Reading) -> Candidate:
    """ "60 months" is for `term_months`, and "under 900" for `max_rent`."""
    numeric = [other for other in reading.form.parameters.values() if other.kind == "number"]
    # In "48 months, or 72, no, 48", the first mention speaks for the last.
    mentions = [number, *(same for same in find_numbers(reading.text) if same.value == number.value)]
    named = next(filter(None, ([p for p in numeric if _names(m, p, reading.text)] for m in mentions)), [])
    if len(named) != 1:
        return number
    return replace(number, score=NAMED + (1 - NAMED) * number.score if named == [parameter] else number.score / 3)


def _names(number: Mention[Any], parameter: Parameter, text: str) -> bool:
    before, label = text[: number.start].rstrip(" $€£"), parameter.label.split()
    unit = re.match(r"(%)|[ -]([A-Za-z]+)", text[number.end :])
    beside = ["percent" if unit[1] else unit[2].lower()] if unit else []
    beside += [word for word in plain_words(before)[-3:] if words.FUNCTION_WORDS.without(word)][-1:] * (not beside)
    if {word[:ROOT] for word in beside if len(word) >= ROOT} & {word[:ROOT] for word in label}:
        return True
    most = words.AT_MOST.closes(before)
    return (
        most
        if {"max", "maximum"} & set(label)
        else bool({"min", "minimum"} & set(label)) and (words.AT_LEAST.closes(before) and not most)
    )


def last_said(parameter: Parameter, candidates: list[Candidate], reading: Reading) -> Candidate:
    """In "the 16th, uh, the 17th", a value that nothing else wants replaces the one just before it."""
    (chosen,) = reading.found[parameter.key]
    if parameter.kind in ("text", "email") and parameter.by_ear not in ("code", "phone", "email"):
        return chosen  # Any words could pass for another value.
    for later in sorted(candidates, key=lambda candidate: candidate.start):
        gap, free = reading.text[chosen.end : later.start], not any(map(later.overlaps, reading.taken))
        if later.start < chosen.end or not free or later.value == 1:
            continue
        units = {*plain_words(reading.text[later.end :])[:1], *parameter.label.split()}
        bare = not set(_BETWEEN.without(gap).split()) - units
        # With no other argument that it could be for, it need only come straight after the change of mind.
        alone = sum(other.kind == parameter.kind for other in reading.form.parameters.values()) == 1
        bare |= alone and parameter.kind != "text" and _CHANGES_OF_MIND.closes(gap) and not words.NO.closes(gap)
        broke_off = _CHANGES_OF_MIND.within(gap) or re.match(r"\w* ?[,.]", gap.lstrip())
        if bare and broke_off and not (words.DENIAL | words.ADDITION).within(gap) and "and" not in plain_words(gap):
            chosen = later
    return chosen
