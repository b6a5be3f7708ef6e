"""One text, weighed against tools: which of its words are whose values, and which tool a stretch of it asks for."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from uptake.languages.contract.reading import ASKING, Clause
from uptake.models.scorer import Pair, Scorer, Side
from uptake.planning.phrasal.evidence import Evidence
from uptake.planning.phrasal.filling import Filling, Scored, fill
from uptake.planning.phrasal.options import Words
from uptake.planning.phrasal.sheets import Sheet, roots

MOST_RIVALS = 6  # Tools that are filled in.
NEAR_WORD = 0.6  # Cosine similarity.
SHARED_WORD = 0.08  # What a word of a tool's own is worth, in resemblance, when the rivals are picked.


@dataclass(frozen=True)
class Stretch:
    clauses: tuple[Clause, ...]

    @property
    def start(self) -> int:
        return self.clauses[0].start

    @property
    def end(self) -> int:
        return self.clauses[-1].end

    @property
    def main(self) -> Clause:
        """Reasons come before the request, and values and repairs may trail it."""
        asking = [each for each in self.clauses if each.mood in ASKING]
        return max(asking, key=lambda each: each.end - each.start, default=self.clauses[-1])

    @property
    def chats(self) -> bool:
        return any(each.chats for each in self.clauses) and all(e.chats or e.mood == "fragment" for e in self.clauses)

    @property
    def seeks(self) -> bool:
        """It only asks to be told. A wish that leads on to the question is its reason."""
        asking = [each for each in self.clauses if each.mood in ASKING] or [self.main]
        return asking[-1].seeks and all(each.seeks or each.leads_on for each in asking)


class Weighing:
    def __init__(self, words: Words, values: Scorer) -> None:
        self.words, self._values, self._evidence = words, values, Evidence(words)
        self.scored = cache(self._scored)

    def value_pairs(self, sheet: Sheet) -> list[tuple[Scored, Pair]]:
        options = {slot.key: self.words.options(slot) for slot in sheet.slots}
        unscored = [Scored(key, option, 0) for key, each in options.items() for option in each]
        return list(zip(unscored, self._evidence.pairs(sheet, options), strict=True))

    def _scored(self, sheet: Sheet) -> list[Scored]:
        pairs = self.value_pairs(sheet)
        odds = self._values.log_odds([pair for _, pair in pairs])
        return [Scored(each.key, each.option, score) for (each, _), score in zip(pairs, odds, strict=True)]

    def filled(self, sheet: Sheet, start: int, end: int) -> Filling:
        return fill(
            sheet.form, [e for e in self.scored(sheet) if start <= e.option.span.start < e.option.span.end <= end]
        )

    def tool_pairs(
        self, stretch: Stretch, sheets: Sequence[Sheet], rarity: Mapping[str, float]
    ) -> list[tuple[Sheet, Pair]]:
        """For the tools that it most resembles."""
        words, main = self.words, stretch.main
        text, terms = words.text[stretch.start : stretch.end], words.language.writing.terms
        asked = words.text[main.start : main.end]
        said, said_last = terms(text), terms(asked)
        vectors = words.encoder.embed([text, asked, self._without_figures(stretch)])
        nearness = {sheet: sheet.views @ vectors.T for sheet in sheets}
        shared = {sheet: sum(rarity[term] for term in said & sheet.purpose) for sheet in sheets}
        rivals = sorted(sheets, key=lambda s: -nearness[s].mean() - SHARED_WORD * min(shared[s], 3))[:MOST_RIVALS]
        rows, rooted = [], roots(said)
        spans = [span for span in words.parse.words if stretch.start <= span.start < stretch.end]
        spoken = words.encoder.embed([span.lemma for span in spans] or [text])
        last_word = max(range(len(spans)), key=lambda at: (spans[at].end <= main.end, spans[at].start), default=0)
        matches = np.array([(sheet.own_words @ spoken.T).max(axis=0) for sheet in rivals])  # By tool, then by word.
        for sheet, own in zip(rivals, matches, strict=True):
            by_name, lead = sheet.name_words @ spoken.T, (own - matches.mean(axis=0)) * (own > NEAR_WORD)
            aligned = [*by_name.max(axis=1)[[0, -1]], by_name.max(axis=1).mean(), by_name[0, last_word]]
            aligned += [own[last_word], own.max(), own.mean(), lead.max(), min(lead.sum(), 1)]
            named = [bool(said & word) for word in sheet.name] or [False]
            near = nearness[sheet]
            wording = [np.mean(named), named[0], named[-1], all(named), min(shared[sheet], 3)]
            wording += [min(3, sum(rarity[t] for t in said_last & sheet.purpose)), min(3, len(said & sheet.takes)) / 2]
            wording += [min(3, sum(rarity[each] for each in rooted & sheet.roots)), bool(said & sheet.purpose)]
            wording += [bool(rooted & roots(word)) for word in sheet.name[:1] + sheet.name[-1:]] or [False, False]
            meaning = [*near.mean(axis=0), *near.max(axis=0), *near.mean(axis=1), *aligned]
            rows.append([*(3 * np.array(meaning)), *wording, *self._fit(sheet, stretch, said)])
        table = np.array(rows, np.float32)
        tags = [
            *main.tags,
            *(f"term {term}" for term in said_last),
            *(f"last {tag}" for tag in stretch.clauses[-1].tags[:3]),
        ]
        side = Side.of([*tags, *(f"also {each.mood}" for each in stretch.clauses if each is not main)], vectors[1])
        pairs = []
        for at, sheet in enumerate(rivals):
            # With few tools on offer, the ones that are not there must not seem to have lost.
            best_other = np.delete(table, at, axis=0).max(axis=0) if len(rivals) > 1 else table[at] * 0.8
            pairs.append((sheet, Pair(side, sheet.side, [*table[at], *(table[at] - best_other), len(rivals) < 3])))
        return pairs

    def _without_figures(self, stretch: Stretch) -> str:
        """They only blur what is asked for."""
        blurred = {at for each in self.words.figures.values() for said in each for at in range(said.start, said.end)}
        return "".join(self.words.text[at] for at in range(stretch.start, stretch.end) if at not in blurred)

    def _fit(self, sheet: Sheet, stretch: Stretch, said: set[str]) -> list[float]:
        """How well the tool's arguments account for what was said."""
        filling, terms = self.filled(sheet, stretch.start, stretch.end), self.words.language.writing.terms
        spans = [each.option.span for each in (*filling.taken, *filling.passed_over)]
        figures = {
            (each.start, each.end)
            for kind in ("date", "time", "number", "email")
            for each in self.words.figures[kind]
            if stretch.start <= each.start < stretch.end
        }
        stray = sum(not any(span.start < end and start < span.end for span in spans) for start, end in figures)
        unexplained = said - sheet.purpose - sheet.takes - {term for span in spans for term in terms(span.text)}
        odds = sorted((min(each.odds, 6) for each in filling.taken), reverse=True)
        missing = sheet.form.missing(filling.said())
        picks = self.words.language.choosing.picks(self.words.text[stretch.start : stretch.end])
        picked = picks and any(sheet.form.parameters[key].by_ear == "code" for key in missing)
        return [
            sum(odds) / 6,
            max(odds, default=0) / 3,
            min(len(odds), 3) / 2,
            min(len(missing) - picked, 3) / 2,
            len(missing) == picked,
            min(2, sum(each.option.source in ("written", "sounded") for each in filling.taken)),
            min(stray, 3) / 2,
            len(unexplained) / max(1, len(said)),
            min(len(unexplained), 4) / 2,
        ]
