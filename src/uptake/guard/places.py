"""Where in some words a value was said. The match is loose, since two recognisers seldom write a thing alike."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from math import isclose
from typing import Any

from uptake.guard.claims import Claim
from uptake.languages.english import ENGLISH, sounds, writing
from uptake.languages.english.spelling import as_code, as_email
from uptake.languages.identifiers import name_words
from uptake.languages.language import Language
from uptake.languages.mention import Mention
from uptake.planning.schema import Form
from uptake.planning.typed_values import days_for, typed_mentions

Place = Mention[Any]

SOUNDS_THE_SAME = 0.8
SHORTEST_INEXACT = 4  # Letters.
MOST_WORDS = 80  # Of prose, that are looked for.
LOCAL_NUMBER = 7  # Digits, before which a model may put a country's or an area's code.
# What the number that was said is multiplied by, for an argument whose name or description has these words.
_SCALES = {
    r"cents?\b|pence|minor unit|smallest": 100,
    r"\bms\b|milli": 1000,
    r"fraction|ratio|between 0|0 ?(to|-) ?1\b": 0.01,
}
_MONEY = re.compile(r"(?i)[$£€]|dollar|euro|pound|buck")
_TOKEN = re.compile(r"[^\W_]+(?:['\u2019][^\W_]+)?")


@dataclass(frozen=True)
class Finder:
    form: Form
    today: date
    slack: int = 0  # Days by which the user's today may differ.

    @property
    def language(self) -> Language:
        return self.form.language

    def places(self, claim: Claim, text: str) -> list[Place]:
        if claim.sort == "name":
            return self._whole(claim, text) or self.words_of(claim.value, text)
        if claim.sort == "prose":
            return self.words_of(claim.value, text)
        alike = self.of_its_sort(claim, text, loosely=True)
        # Where "today" was said, "tomorrow" must not pass for it too.
        found = [each for each in alike if self._is_it(claim, each, text)]
        found = found or [each for each in alike if self._may_be_it(claim, each, text[each.start : each.end])]
        return found or (self._dictated(str(claim.written), text) if claim.sort == "number" else [])

    def of_its_sort(self, claim: Claim, text: str, *, loosely: bool = False) -> list[Place]:
        """All that a parser finds which could be the argument's value."""
        parameter, language = claim.parameter, self.language
        match claim.sort:
            case "choice" if language is ENGLISH:
                named = (each for each in self.form.choices.find(text) if claim.key in each.value)
                return [Mention(each.start, each.end, each.value[claim.key]) for each in named]
            case "choice":
                names = ((c, n) for c, own in zip(parameter.choices, parameter.aliases, strict=True) for n in (c, *own))
                found = [Mention(m.start, m.end, c) for c, name in names for m in language.sounds.find(str(name), text)]
                return sorted(found, key=lambda each: each.start)
            case "number":
                fitting = typed_mentions(parameter, text, self.today) if parameter.kind == "number" else []
                plain = language.numbers.find_numbers(text) if loosely or parameter.kind != "number" else []
                found = [*fitting, *(each for each in plain if each not in fitting)]
                codes = [] if loosely or parameter.by_ear else self._codes(text)
                return sorted((each for each in found if not _is_within(each, codes)), key=lambda each: each.start)
            case "day":
                return list(days_for(parameter, text, self.today))
            case "time":
                others = [*language.dates.find_dates(text, self.today), *self._codes(text)]
                return [each for each in language.dates.find_times(text) if not _is_within(each, others)]
        return []

    def _is_it(self, claim: Claim, said: Place, text: str) -> bool:
        words = text[said.start : said.end]
        if claim.sort == "time":
            hours = 24 if self.language.revising.HALF_DAY.search(words) else 12
            return (claim.value.hour % hours, claim.value.minute) == (said.value.hour % hours, said.value.minute)
        if claim.sort != "number":
            return bool(said.value == claim.value)
        about = f"{claim.parameter.label} {claim.parameter.description}".lower()
        scales = [scale for unit, scale in _SCALES.items() if re.search(unit, about)]
        in_whole_units = 100 in scales and _MONEY.search(text[max(0, said.start - 1) : said.end + 8])
        scales += [] if in_whole_units else [1]
        scales += [0.01] * bool(re.match(r" ?(%|per ?cent)", text[said.end :]))
        scales += [0.01] * (claim.value % 1 != 0 and " " in words)  # "Four ninety nine".
        signs = (1, -1) if claim.value < 0 else (1,)  # A debit, or "down by".
        return any(isclose(said.value * scale * sign, claim.value) for scale in scales for sign in signs)

    def _may_be_it(self, claim: Claim, said: Place, words: str) -> bool:
        if claim.sort == "time":
            return claim.in_utc and claim.value.minute == said.value.minute
        return claim.sort == "day" and self._same_day(claim, said.value, words)

    def is_exactly(self, claim: Claim, said: str) -> bool:
        """A choice is found in words that only resemble it, whose denial is then no denial of it."""
        key = self.language.sounds.key
        return claim.sort != "choice" or not said.isascii() or key(name_words(str(claim.value))) in key(said)

    def words_of(self, value: str, text: str) -> list[Place]:
        """Those of its words that tell it from other values."""
        words = list(dict.fromkeys(self.telling(value)))[:MOST_WORDS]
        return sorted((each for word in words for each in self.word(word, text)), key=lambda each: each.start)

    def telling(self, value: str) -> list[str]:
        terms = self.language.writing.terms
        plain = terms(f"{self.form.title} {' '.join(each.label for each in self.form.parameters.values())}")
        words = _TOKEN.findall(value) if self.language is ENGLISH else self.language.writing.words(value)
        return [word for word in words if terms(word) - plain]

    def word(self, word: str, text: str) -> list[Place]:
        if self.language is not ENGLISH:
            return [Mention(each.start, each.end, word) for each in self.language.sounds.find(word, text)]
        return [Mention(*each.span(), word) for each in _TOKEN.finditer(text) if _is_the_word(each[0], word)]

    def _codes(self, text: str) -> list[Place]:
        return [
            each for each in self.language.dictation.find_codes(text) if re.match(r"[B-HJ-Z][A-Z\W]*\d", each.value)
        ]

    def _whole(self, claim: Claim, text: str) -> list[Place]:
        value = claim.value
        if self.language is not ENGLISH:
            found: list[Place] = list(self.language.sounds.find(value, text))
            return sorted(found or self._dictated(value, text), key=lambda each: each.start)
        spelt = "@" in value or claim.parameter.by_ear or re.search(r"\d", value)
        width = min(len(value) if spelt else len(name_words(value).split()) + 1, 30)
        tokens, found = list(_TOKEN.finditer(text)), []
        for at, first in enumerate(tokens):
            for last in tokens[at : at + width]:
                said = text[first.start() : last.end()]
                if likeness := _likeness(value, said):
                    found.append(Mention(first.start(), last.end(), likeness))
                elif not _could_lead_to(value, said):
                    break
        best: list[Place] = []
        for each in sorted(found, key=lambda each: (-each.value, each.end - each.start)):
            best += [each] if each.value == max(m.value for m in found) and not any(map(each.overlaps, best)) else []
        return sorted(best or self._dictated(value, text), key=lambda each: each.start)

    def _dictated(self, value: str, text: str) -> list[Place]:
        """A run of characters that is the value, or all of it but a prefix that the model has added."""
        key = self.language.sounds.key
        wanted, found = key(value), []
        for run in self.language.dictation.find_codes(text):
            said = key(as_code(run.value) or run.value)
            local = len(said) >= LOCAL_NUMBER and wanted.endswith(said.lstrip("0"))
            labelled = len(said) > 1 and said.isdecimal() and wanted.endswith(said) and wanted[: -len(said)].isalpha()
            found += [run] if said == wanted or local or labelled else []
        return found

    def _same_day(self, claim: Claim, said: date, words: str) -> bool:
        apart = (claim.value - said).days
        if self.language.revising.WEEKDAY.fullmatch(words):  # People differ over which is "next Friday".
            return abs(apart) in (0, 7) or (claim.in_utc and abs(apart) == 1)
        this_year = (claim.value.month, claim.value.day, claim.value.year) == (said.month, said.day, self.today.year)
        relative = not re.search(r"\d", words)
        return abs(apart) <= claim.in_utc + self.slack * relative or (this_year and not re.search(r"\d{4}", words))


def _is_within(place: Place, others: Sequence[Place]) -> bool:
    return any(each.start <= place.start and place.end <= each.end for each in others)


def _likeness(value: str, said: str) -> float:
    """In English, whose `sounds` cannot find a phrase by themselves."""
    if "@" in value:
        return float(sounds.key(as_email(said)) == sounds.key(value))
    if sounds.key(value) in (sounds.key(said), sounds.key(as_code(said) or "")):
        return 1.0
    return sounds.likeness(said, value) if _sounds_like(said, value) and not re.search(r"\d", value) else 0.0


def _could_lead_to(value: str, said: str) -> bool:
    """A long run is worth going on with only while it spells the value out. Its last word may be half a number."""
    *begun, _ = said.split()
    if len(begun) <= len(name_words(value).split()) + 1:
        return True
    spellings = (written(" ".join(begun[:-1])) or "" for written in (str, as_code, as_email))
    return any(each and sounds.key(value).startswith(sounds.key(each)[:-2]) for each in spellings)


@lru_cache(32768)
def _is_the_word(said: str, word: str) -> bool:
    return (
        writing.terms(said) == writing.terms(word) or sounds.key(said) == sounds.key(word) or _sounds_like(said, word)
    )


def _sounds_like(said: str, value: str) -> bool:
    return min(len(said), len(value)) >= SHORTEST_INEXACT and sounds.likeness(said, value) >= SOUNDS_THE_SAME
