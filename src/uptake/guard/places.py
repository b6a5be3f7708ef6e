"""Where in some words a value was said. The match is loose, since two recognisers seldom write a thing alike."""

import re
from dataclasses import dataclass
from datetime import date, time
from math import isclose
from typing import Any

from uptake.guard.claims import Claim
from uptake.languages.english import ENGLISH
from uptake.languages.english.dates import WEEKDAYS
from uptake.languages.english.spelling import as_code, as_email
from uptake.languages.identifiers import name_words
from uptake.languages.language import Language
from uptake.languages.mention import Mention
from uptake.planning.schema import Form
from uptake.planning.typed_values import days_for, typed_mentions

Place = Mention[Any]

SOUNDS_THE_SAME = 0.8
SHORTEST_INEXACT = 4  # Letters.
LOCAL_NUMBER = 7  # Digits, before which a model may put a country's or an area's code.
# What the number that was said is multiplied by, for an argument whose name or description has these words.
_SCALES = {
    r"cents?\b|pence|minor unit|smallest": 100,
    r"\bms\b|milli": 1000,
    r"fraction|ratio|between 0|0 ?(to|-) ?1\b": 0.01,
}
_HALF_DAY = re.compile(r"(?i)[ap]\.? ?m\b|morning|afternoon|evening|night|noon|1[3-9]:|2\d:|[\u5348\u671d\u591c\u5915]")
_WEEKDAY = re.compile(rf"(?i){'|'.join(WEEKDAYS)}|\u66dc")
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
        found = [each for each in self.of_its_sort(claim, text, loosely=True) if self.is_it(claim, each, text)]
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
                return sorted([*fitting, *plain], key=lambda each: each.start)
            case "day":
                return list(days_for(parameter, text, self.today))
            case "time":
                days = language.dates.find_dates(text, self.today)
                return [each for each in language.dates.find_times(text) if not any(map(each.overlaps, days))]
        return []

    def is_it(self, claim: Claim, said: Place, text: str) -> bool:
        words = text[said.start : said.end]
        match claim.sort:
            case "number":
                about = f"{claim.parameter.label} {claim.parameter.description}".lower()
                scales = [1, *(scale for unit, scale in _SCALES.items() if re.search(unit, about))]
                scales += [0.01] * bool(re.match(r" ?(%|per ?cent)", text[said.end :]))
                return any(isclose(abs(said.value * scale), abs(claim.value)) for scale in scales)
            case "day":
                return self._same_day(claim, said.value, words)
            case "time":
                return _same_time(claim, said.value, exactly=bool(_HALF_DAY.search(words)))
        return bool(said.value == claim.value)

    def words_of(self, value: str, text: str) -> list[Place]:
        """Those of its words that tell it from other values."""
        return sorted((each for word in self.telling(value) for each in self.word(word, text)), key=lambda m: m.start)

    def telling(self, value: str) -> list[str]:
        terms = self.language.writing.terms
        plain = terms(f"{self.form.title} {' '.join(each.label for each in self.form.parameters.values())}")
        words = _TOKEN.findall(value) if self.language is ENGLISH else self.language.writing.words(value)
        return [word for word in words if terms(word) - plain]

    def word(self, word: str, text: str) -> list[Place]:
        if self.language is not ENGLISH:
            return [Mention(each.start, each.end, word) for each in self.language.sounds.find(word, text)]
        terms, key = self.language.writing.terms, self.language.sounds.key
        same = (
            m
            for m in _TOKEN.finditer(text)
            if terms(m[0]) == terms(word) or key(m[0]) == key(word) or self._alike(m[0], word)
        )
        return [Mention(*each.span(), word) for each in same]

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
                if likeness := self._likeness(value, text[first.start() : last.end()]):
                    found.append(Mention(first.start(), last.end(), likeness))
        best: list[Place] = []
        for each in sorted(found, key=lambda each: (-each.value, each.end - each.start)):
            best += [each] if each.value == max(m.value for m in found) and not any(map(each.overlaps, best)) else []
        return sorted(best or self._dictated(value, text), key=lambda each: each.start)

    def _likeness(self, value: str, said: str) -> float:
        key = self.language.sounds.key
        if "@" in value:
            return float(key(as_email(said)) == key(value))
        if key(said) == key(value) or key(as_code(said) or "") == key(value):
            return 1.0
        likeness = self.language.sounds.likeness(said, value)
        return likeness if self._alike(said, value) and not re.search(r"\d", value) else 0.0

    def _alike(self, said: str, value: str) -> bool:
        return (
            min(len(said), len(value)) >= SHORTEST_INEXACT
            and self.language.sounds.likeness(said, value) >= SOUNDS_THE_SAME
        )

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
        if _WEEKDAY.search(words) and not re.search(r"\d|th\b", words):  # People differ over which is "next Friday".
            return abs(apart) in (0, 7) or (claim.zoned and abs(apart) == 1)
        this_year = (claim.value.month, claim.value.day, claim.value.year) == (said.month, said.day, self.today.year)
        relative = not re.search(r"\d", words)
        return abs(apart) <= claim.zoned + self.slack * relative or (this_year and not re.search(r"\d{4}", words))


def _same_time(claim: Claim, said: time, *, exactly: bool) -> bool:
    value = claim.value
    hours = 1 if claim.zoned else 24 if exactly else 12
    return bool(value.minute == said.minute and value.hour % hours == said.hour % hours)
