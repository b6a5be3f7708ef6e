"""Where a caller puts one value in the place of another, found with no tool to say what a value is.

The guard's check needs a call to look at. This is for an agent that only speaks, or whose calls were not logged.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from typing import Any, Literal

from uptake.bench.matching import occurrences
from uptake.languages.english import ENGLISH
from uptake.languages.english import words as english
from uptake.languages.language import Language
from uptake.languages.mention import Mention
from uptake.languages.phrases import Phrases
from uptake.models import shelf
from uptake.models.catalog import CATALOG
from uptake.models.sentences import SentenceEncoder

NEAR = 2  # Telling words between a word of repair and the new value.
# How alike in meaning two words must be for one to take the other's place: names; others; and others, after "I mean".
ALIKE_NAMES, ALIKE, ALIKE_IF_PLAIN = 0.25, 0.45, 0.3
SAME_NEIGHBOUR, RECENCY = 0.3, 0.01  # What these add to that: for "to Rome" and "to Milan"; and for each word nearer.

_WORD = re.compile(r"[^\W\d_]+(?:['\u2019-][^\W\d_]+)*")
_DENIED = Phrases(
    "not( for| to| in| on| at| from| by| with)?|instead of|rather than|(change|switch|move)( it| that)? from"
)
_DECLINES = english.THANKS | english.FAREWELL
_PLAIN = english.CHANGE | Phrases("i mean|i said|or rather|scratch that|should be|my mistake|wrong")
_MENDS = english.REPAIR | english.WRONG_VALUE | Phrases("more like|change|switch")
_NO_VALUE = english.STEERING | english.LEAD_IN | english.HEDGE | english.ACTING | _MENDS | Phrases("only|really|go|had")


@dataclass(frozen=True)
class Value(Mention[Any]):
    sort: Literal["day", "number", "name", "word"]
    text: str
    unit: frozenset[str] = frozenset()  # Of a number.


@dataclass(frozen=True)
class Mend:
    old: Value
    new: Value


class Wording:
    def __init__(self, language: Language, today: date) -> None:
        self._language, self._today = language, today

    def mends(self, earlier: str, latest: str) -> list[Mend]:
        """Those whose new value is in `latest`, and that no later one overturns."""
        text = f"{earlier} {latest}" if earlier else latest
        values, found = self.values(text), list[Mend]()
        for new in (each for each in values if each.start >= len(earlier) and not self._is_denied(each, text)):
            found = [mend for mend in found if not _same(mend.old, new)]
            if old := self._replaced(new, [each for each in values if each.sort == new.sort], text):
                found.append(Mend(old, new))
        return found

    def says(self, text: str, value: Value) -> bool:
        if value.sort in ("name", "word"):
            stems = self._language.writing.terms
            inflected = value.sort == "word" and stems(value.text) <= stems(text)
            return inflected or bool(occurrences([value.text], text, [self._language]))
        return any(_same(value, each) for each in self.values(text))

    def values(self, text: str) -> list[Value]:
        found: list[Value] = []
        for each in (*self._parsed(text), *self._words(text)):
            found += [] if any(map(each.overlaps, found)) else [each]
        return sorted(found, key=lambda each: each.start)

    def _parsed(self, text: str) -> Iterator[Value]:
        """A time is a number of hours, since a bare "eight" may put "seven o'clock" right."""
        dates, numbers = self._language.dates, self._language.numbers.find_numbers(text)
        for day in dates.find_dates(text, self._today):
            yield Value(day.start, day.end, day.value, "day", text[day.start : day.end])
        for at in dates.find_times(text):
            if not any(number.start <= at.start and at.end <= number.end for number in numbers):
                hours = (at.value.hour % 12 or 12) + at.value.minute / 100
                yield Value(at.start, at.end, hours, "number", text[at.start : at.end], frozenset({":"}))
        for number in (number for number in numbers if not _stands_in(number, text)):
            unit = frozenset(self._telling(_neighbours(number, text)[1]))
            yield Value(number.start, number.end, number.value, "number", text[number.start : number.end], unit)

    def _words(self, text: str) -> Iterator[Value]:
        if self._language is not ENGLISH:
            spans = (span for span in self._language.grammar.parse(text).names if not span.inflected)
            yield from (Value(span.start, span.end, span.text, "name", span.text) for span in spans)
            return
        for word in (word for word in _WORD.finditer(text) if _NO_VALUE.without(word[0])):
            opens = re.search(r"(^|[.?!])\s*$", text[: word.start()]) and re.match(r" \w+ \w", text[word.end() :])
            yield Value(
                *word.span(), word[0].lower(), "name" if word[0][0].isupper() and not opens else "word", word[0]
            )

    def _replaced(self, new: Value, alike: list[Value], text: str) -> Value | None:
        others = [each for each in alike if not _same(each, new)]
        beside = (
            each for each in others if not self._telling(text[min(each.end, new.end) : max(each.start, new.start)])
        )
        if denied := next((each for each in beside if self._is_denied(each, text)), None):
            said_before = any(_same(each, denied) and each.start < denied.start for each in alike)
            described = _neighbours(new, text)[0] == denied.text.lower() and new.start < denied.start
            return denied if (said_before or new.sort != "word") and not described else None
        if (cue := self._cue(new, text)) is None:
            return None
        scores = {old: self._fit(old, new, text, cue) for old in others if old.end <= cue}
        return max((old for old in scores if scores[old] > 0), key=scores.__getitem__, default=None)

    def _cue(self, new: Value, text: str) -> int | None:
        """Where the words of repair begin, if the value comes soon after them."""
        if self._language is not ENGLISH:
            starts = range(new.start - 1, max(-1, new.start - 12), -1)
            repair, padding = self._language.words.REPAIR, self._language.words.PADDING
            return next((at for at in starts if repair.make_up(text[at : new.start], padding)), None)
        instead = re.match(r"(?i)( \w+){0,2} instead(?! of)", text[new.end :])
        for word in reversed(list(_WORD.finditer(text, 0, new.start))):
            if _is_a_repair(text[word.start() : new.start]) or (
                instead and text[: word.start()].rstrip()[-1:] in ".,?!"
            ):
                return word.start()
            if len(self._telling(text[word.start() : new.start])) > NEAR + 2 * (new.sort == "day"):
                break
        return None

    def _fit(self, old: Value, new: Value, text: str, cue: int) -> float:
        """Above 0 if the one could take the other's place."""
        if _DECLINES.within(text[cue : new.start]) or english.ADDITION.within(
            f"- {text[cue : new.end + 8]}".replace(" and ", " ")
        ):
            return 0
        (before, after), (new_before, new_after) = (_neighbours(each, text) for each in (old, new))
        bonus = SAME_NEIGHBOUR * ((before == new_before != "") + (after == new_after != ""))
        bonus -= RECENCY * len(text[old.end : cue].split())
        if old.unit and new.unit and old.unit != new.unit:
            return 0
        if new.sort not in ("name", "word") or self._language is not ENGLISH:
            return 1 + bonus
        if any(each.sort == new.sort and _same(each, new) for each in self.values(text[:cue])):
            return 0  # It is only said again, as the "cake" of "lemon cake, no, carrot cake" is.
        one, other = shelf.load(CATALOG["sentences"], SentenceEncoder).embed([old.value, new.value])
        adjoins = not self._telling(text[old.end : new.start]) and (after == new_after or not self._telling(new_after))
        plain = _PLAIN.within(text[cue : new.end + 20]) or adjoins
        if new.sort == "word" and not plain and self._telling(text[cue : new.start]) - self._telling(text[:cue]):
            return 0  # It is well into a remark of its own.
        least = ALIKE_NAMES if new.sort == "name" else ALIKE_IF_PLAIN if plain or after == new_after != "" else ALIKE
        return max(1e-3, float(one @ other) + bonus) if one @ other >= least else 0

    def _is_denied(self, value: Value, text: str) -> bool:
        clause = re.split(r"[,.;?!]", text[: value.start])[-1]
        return self._language is ENGLISH and _DENIED.closes(english.ARTICLES.without(clause))

    def _telling(self, text: str) -> set[str]:
        return self._language.writing.terms(_NO_VALUE.without(text) if self._language is ENGLISH else text)


def _same(one: Value, other: Value) -> bool:
    return bool(one.value == other.value)


def _stands_in(number: Mention[float], text: str) -> bool:
    """As "one" does in "the other one", and "second" in "wait a second"."""
    said, before = text[number.start : number.end].lower(), text[: number.start].lower().split()[-3:]
    return said in ("second", "once") or (said == "one" and bool({"the", "that", "this"} & set(before)))


def _neighbours(value: Mention[Any], text: str) -> tuple[str, str]:
    before, after = re.search(r"(\w+) $", text[: value.start]), re.match(r" (\w+)", text[value.end :])
    return before[1].lower() if before else "", after[1].lower() if after else ""


def _is_a_repair(text: str) -> bool:
    """The "no" of "no hurry" and the "sorry" of "sorry it's late" mend nothing, and "I mean to" says what is meant."""
    first = re.split(r"[,.;?!]", text)[0]
    if not _MENDS.opens(text) or re.match(r"(?i)not\b|i mean to (?!\w*$)", text):
        return False
    return _PLAIN.opens(text) or not _NO_VALUE.without(first)
