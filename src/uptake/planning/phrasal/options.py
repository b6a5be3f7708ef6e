"""What each argument could be, of all that was said."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from typing import Any

import numpy as np

from uptake.languages.contract.reading import Span
from uptake.languages.english.numbers import SECONDS
from uptake.languages.language import Language
from uptake.languages.mention import Mention
from uptake.models.meanings import MeaningEncoder
from uptake.planning.by_ear import fitted
from uptake.planning.phrasal.sheets import Slot
from uptake.planning.schema import Parameter
from uptake.planning.typed_values import days_for, typed_mentions, written_time

LEAST_PARAPHRASE = 0.65  # Cosine similarity below which a word cannot be another for a choice.
SHORT_ALIAS = 3  # Characters of sound. Shorter words sound like too many others.
LEAST_MISHEARD = 0.65  # Likeness by sound.
MOST_MISHEARD, LONGEST_MISHEARD = 40, 8  # Aliases, and characters. Each pair costs time.
LEAST_LEAD = 0.08
GUESSES = ("misheard", "part", "meant")
YEAR = 365
_TIME_UNIT = re.compile(r"\b(second|minute|hour|day|night|week|(?<=\w )min|sec)s?\b")
# "Up by two" does not say what a level is to be.
_A_LEVEL = re.compile(r"temperature|degree|level|volume|brightness|percent|speed|limit|target")
_A_CHANGE = re.compile(r"\b(by|delta|step|offset|change|difference|increase|decrease|raise|lower|width)")
_DENYING_NAME = re.compile(r"^(no|non|without|exclude|skip|disable)\b")


@dataclass(frozen=True)
class Option:
    span: Span
    value: Any
    source: str  # What found it.
    likeness: float = 0.0  # To the choice that it would mean.
    lead: float = 0.0  # Over the next choice.

    def overlaps(self, other: "Option") -> bool:
        return self.span.start < other.span.end and other.span.start < self.span.end


def _plain(number: float) -> float:
    return int(number) if number == int(number) else number


class Words:
    """One text, and all that is found in it whatever the tool."""

    def __init__(self, text: str, language: Language, encoder: MeaningEncoder, today: date, repair_at: int = 0) -> None:
        self.text, self.language, self.encoder, self.today = text, language, encoder, today
        self.parse = language.grammar.parse(text, repair_at)
        self._stand_ins = language.choosing.stand_ins(text)

    @cached_property
    def figures(self) -> dict[str, list[Mention[Any]]]:
        language, text = self.language, self.text
        return {
            "date": language.dates.find_dates(text, self.today),
            "time": language.dates.find_times(text),
            "number": [each for each in language.numbers.find_numbers(text) if self._is_free(each)],
            "code": language.dictation.find_codes(text),
            "email": language.dictation.find_emails(text),
        }

    def options(self, slot: Slot) -> list[Option]:
        named = slot.parameter.kind == "choice"  # "The big one" may well be a size.
        return [each for each in self._options(slot) if named or self._is_free(each.span)]

    def _is_free(self, said: Span | Mention[Any]) -> bool:
        return not any(said.start < each.end and each.start < said.end for each in self._stand_ins)

    def _options(self, slot: Slot) -> Iterator[Option]:
        parameter = slot.parameter
        match parameter.kind:
            case "choice":
                yield from self._choices(slot)
            case "boolean":
                opposite = bool(_DENYING_NAME.match(parameter.label))
                for span in self.parse.words:
                    yield Option(span, (span.unwanted or span.switches_off) == opposite, "word")
            case "email":
                yield from (self._option(each, "email") for each in self.figures["email"])
            case "text":
                yield from self._texts(parameter)
            case "date-time":
                yield from self._moments(parameter)
            case "date":
                yield from self._days(parameter)
            case "number":
                yield from self._numbers(parameter)
            case kind:
                yield from (self._option(each, kind) for each in typed_mentions(parameter, self.text, self.today))

    def _option(self, mention: Mention[Any], source: str, likeness: float = 0.0) -> Option:
        return Option(self.parse.span(mention.start, mention.end), mention.value, source, likeness)

    def _days(self, parameter: Parameter) -> Iterator[Option]:
        """Whether "the 3rd" has been or is to come shows in the tense and in the tool."""
        found = (self.language.dates.find_dates(self.text, self.today, past=past) for past in (False, True))
        for coming, gone in zip(*found, strict=False):
            for day, source in {gone.value: "past", coming.value: "date"}.items():
                said = Mention(coming.start, coming.end, day.strftime(parameter.date_format or "%Y-%m-%d"))
                far = (coming.value - self.today).days / YEAR * (coming.value != gone.value)
                yield replace(self._option(said, source, far), lead=(self.today - gone.value).days / YEAR * bool(far))

    def _numbers(self, parameter: Parameter) -> Iterator[Option]:
        english = f"{parameter.label} {self.language.glossary.to_english(parameter.description)}".lower()
        units = {SECONDS[unit] for unit in _TIME_UNIT.findall(english)}
        lengths = self.language.numbers.find_durations(self.text) if len(units) == 1 else []
        converted = [Mention(each.start, each.end, each.value / min(units)) for each in lengths]
        yield from (self._option(replace(each, value=_plain(each.value)), "number") for each in converted)
        numbers = typed_mentions(parameter, self.text, self.today)
        options = (self._option(each, "number") for each in numbers if not any(map(each.overlaps, lengths)))
        yield from (
            each
            for each in options
            if not (each.span.relative and _A_LEVEL.search(english)) or _A_CHANGE.search(english)
        )

    def _texts(self, parameter: Parameter) -> Iterator[Option]:
        codes = self.figures["code"] if parameter.by_ear in ("code", "phone") else self._lettered_codes
        for code in self.figures["code"]:
            value = fitted(parameter, code.value) or ("pattern" in parameter.schema and code.value)
            yield from [self._option(Mention(code.start, code.end, value), "code")] if value else []
        for span in self.parse.names if parameter.by_ear != "phone" else []:
            if not any(code.start < span.end and span.start < code.end for code in codes):
                yield Option(span, span.text, "name")

    @property
    def _lettered_codes(self) -> list[Mention[str]]:
        return [each for each in self.figures["code"] if each.value.isalnum() and re.search(r"[A-Z].*\d\d", each.value)]

    def _choices(self, slot: Slot) -> Iterator[Option]:
        sounds, named = self.language.sounds, dict[tuple[int, int], Option]()
        for alias, choice in slot.aliases.items():
            # The analyser takes many a compound for one word, which the choice may open.
            opened = [span.start for span in self.parse.words if len(alias) > 1 and span.text.startswith(alias)]
            for said in (*sounds.find(alias, self.text), *(Mention(at, at + len(alias), 1.0) for at in opened)):
                written = self.text[said.start : said.end].lower() == alias.lower()
                source = "written" if written else "sounded" if len(sounds.key(alias)) >= SHORT_ALIAS else "brief"
                option, place = self._option(Mention(said.start, said.end, choice), source, said.value), said
                if option.span.inflected and not written:
                    continue
                rival = named.setdefault((place.start, place.end), option)
                if (option.likeness, written) > (rival.likeness, rival.source == "written"):
                    named[place.start, place.end] = option
        # A short form inside the full one is not a second mention, and would miss what follows the word.
        for (start, end), option in list(named.items()):
            if any(
                s == start and e > end and each.value == option.value and each.likeness == 1
                for (s, e), each in named.items()
            ):
                del named[start, end]
        yield from named.values()
        yield from self._misheard(slot) if not any(each.source != "brief" for each in named.values()) else []
        plain = [each.span for each in named.values() if each.source != "brief"]
        # Beside a choice that was named, words on its subject would pass for the other choices.
        spans = [span for span in self.parse.words if (span.start, span.end) not in named]
        spans = [span for span in spans if slot.parameter.many or all(span.attempt != each.attempt for each in plain)]
        choices = list(slot.aliases.values())
        for span, nearness in zip(spans, self.encoder.embed([s.lemma for s in spans]) @ slot.meanings.T, strict=True):
            best, choice = float(nearness.max()), choices[int(nearness.argmax())]
            holders = {each for alias, each in slot.aliases.items() if len(span.text) > 1 and span.text in alias}
            if len(holders) == 1:
                yield Option(span, holders.pop(), "part", best)
            elif best >= LEAST_PARAPHRASE:
                others = nearness[[each != choice for each in choices]]
                if (lead := best - float(np.max(others, initial=0))) >= LEAST_LEAD:
                    yield Option(span, choice, "meant", best, lead)

    def _misheard(self, slot: Slot) -> Iterator[Option]:
        """Where no choice was plainly named, the word that sounds most like one."""
        sounds = self.language.sounds
        aliases = [alias for alias in list(slot.aliases)[:MOST_MISHEARD] if len(sounds.key(alias)) >= SHORT_ALIAS]
        spans = [span for span in self.parse.names if len(span.text) <= LONGEST_MISHEARD and not span.inflected]
        near = [(sounds.likeness(alias, span.text), span, alias) for span in spans for alias in aliases]
        if near and (best := max(near, key=lambda each: each[0]))[0] >= LEAST_MISHEARD:
            yield Option(best[1], slot.aliases[best[2]], "misheard", best[0])

    def _moments(self, parameter: Parameter) -> Iterator[Option]:
        """A day and a time are one value, and a repair may mend either."""
        days, times = days_for(parameter, self.text, self.today), self.figures["time"]

        def with_it(said: Mention[Any], others: list[Mention[Any]]) -> Any:
            attempt = self.parse.span(said.start, said.end).attempt
            so_far = [each for each in others if self.parse.span(each.start, each.end).attempt <= attempt]
            before = [each for each in so_far if each.start < said.start]
            return (before[-1:] or so_far[:1] or [Mention(0, 0, self.today)])[0].value

        for time in times:
            yield self._option(
                Mention(time.start, time.end, written_time(parameter, with_it(time, days), time.value)), "time"
            )
        for day in days:
            span = self.parse.span(day.start, day.end)
            if times and span.attempt > self.parse.span(times[-1].start, times[-1].end).attempt:
                yield Option(span, written_time(parameter, day.value, times[-1].value), "time")
