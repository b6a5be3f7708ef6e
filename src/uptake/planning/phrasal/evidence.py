"""What speaks for an option as an argument's value, in the form that the scorer was taught on."""

from collections.abc import Iterator
from functools import cache
from math import log10

import numpy as np

from uptake.languages.contract.reading import Span
from uptake.models.scorer import Pair, Side
from uptake.models.sentences import Vectors
from uptake.planning.phrasal.options import Option, Words
from uptake.planning.phrasal.sheets import Sheet, Slot, roots

SOURCES = (
    "name",
    "code",
    "email",
    "number",
    "date",
    "past",
    "time",
    "word",
    "written",
    "sounded",
    "brief",
    "misheard",
    "part",
    "meant",
)


class Evidence:
    def __init__(self, words: Words) -> None:
        self._words, self._terms = words, cache(words.language.writing.terms)
        self._about = cache(self._read)

    def pairs(self, sheet: Sheet, options: dict[str, list[Option]]) -> Iterator[Pair]:
        """In the order of the options."""
        spans = {option.span for each in options.values() for option in each}
        self._words.encoder.embed([text for span in spans for text in _texts(span)])  # Together, which is quicker.
        nearness = {slot.key: {span: (self._about(span)[0] @ slot.views.T) for span in spans} for slot in sheet.slots}
        for slot in sheet.slots:
            rivals = [each for each in sheet.slots if each is not slot and each.parameter.kind == slot.parameter.kind]
            others = [option for key, each in options.items() if key != slot.key for option in each]
            for option in options[slot.key]:
                near = nearness[slot.key][option.span]
                best_rival = np.max([nearness[each.key][option.span].mean(axis=1) for each in rivals] or [0], axis=0)
                meaning = [*near.mean(axis=1), *near.max(axis=1), *((near.mean(axis=1) - best_rival) * bool(rivals))]
                wording = self._wording(option.span, slot, rivals, sheet)
                place = _place(option, options[slot.key], others)
                order = sum(sheet.slots.index(each) < sheet.slots.index(slot) for each in rivals)
                found = [*(option.source == source for source in SOURCES), option.likeness, 3 * option.lead]
                form: list[float] = [
                    min(len(rivals), 2),
                    min(order, 2),
                    self._fits(option, slot),
                    option.value is False,
                ]
                form += [_size(option.value), slot.parameter.required and len(options[slot.key]) == 1]
                yield Pair(
                    self._about(option.span)[1], slot.side, [*(2 * np.array(meaning)), *wording, *place, *found, *form]
                )

    def _read(self, span: Span) -> tuple[Vectors, Side]:
        vectors = self._words.encoder.embed(_texts(span))
        vectors = vectors * np.array([[1], [1], [bool(span.label)], [bool(span.head)]], np.float32)
        tags = list(span.tags)
        for kind, mentions in self._words.figures.items():
            for each in (each for each in mentions if each.start < span.end and span.start < each.end):
                whole = each.start <= span.start and span.end <= each.end
                tags.append(f"{'is' if whole else 'holds'} {kind}")
        tags += [f"label {span.label}", f"head {span.head}"] + ["resumes"] * span.resumes
        tags += ["unwanted"] * span.unwanted + ["switches off"] * span.switches_off
        return vectors, Side.of(tags, vectors[1])

    def _wording(self, span: Span, slot: Slot, rivals: list[Slot], sheet: Sheet) -> list[float]:
        own, theirs = slot.named | slot.described, set[str]().union(*(r.named | r.described for r in rivals))
        found = []
        for text in (span.text, span.unit, span.label, span.head):
            terms = self._terms(text) | {text} - {""}
            found += [bool(terms & each) for each in (slot.named, own - theirs, theirs - own, own)]
        terms = self._terms(span.text)
        shares = [len(terms & each) / max(1, len(terms)) for each in (sheet.purpose, sheet.takes)]
        shares += [len(roots(self._terms(text)) & slot.roots) > 0 for text in (span.text, span.label, span.head)]
        return [*found, *shares, bool(self._terms(span.head) & sheet.purpose)]

    def _fits(self, option: Option, slot: Slot) -> bool:
        return slot.parameter.kind != "number" or slot.parameter.accepts(option.value)


def _size(value: object) -> float:
    return log10(1 + abs(value)) / 2 if type(value) in (int, float) and isinstance(value, int | float) else 0.0


def _texts(span: Span) -> list[str]:
    return [span.lemma, span.lemma if span.text.endswith(span.unit) else span.text + span.unit, span.label, span.head]


def _place(option: Option, own: list[Option], others: list[Option]) -> list[float]:
    """How it lies among the other options, of its own argument and of the rest."""
    span = option.span
    apart = [each for each in own if not each.overlaps(option) and each.source == option.source]
    alike = [each for each in apart if each.span.attempt == span.attempt and each.span.unit == span.unit]
    within = [
        each for each in own if each is not option and each.span.start <= span.start and span.end <= each.span.end
    ]
    named = [each for each in others if each.overlaps(option) and each.source in ("written", "sounded")]
    return [
        not apart,
        any(each.span.start < span.start for each in alike),
        any(each.span.start > span.start for each in alike),
        any(each.source == option.source for each in within),
        any(each.overlaps(option) and each.source in ("written", "sounded") for each in own if each is not option),
        bool(named),
        any(each.span.end - each.span.start > span.end - span.start for each in named),
        min(len(span.text), 12) / 6,
    ]
