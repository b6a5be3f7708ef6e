"""Teaching the reader a language: first which words are whose values, and then, with those, which tool is meant."""

import logging
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from typing import Any

from safetensors.numpy import save_file

from uptake.languages.language import Language
from uptake.models import shelf
from uptake.models.catalog import CATALOG
from uptake.models.meanings import MeaningEncoder
from uptake.models.scorer import Scorer
from uptake.planning.phrasal.filling import Scored
from uptake.planning.phrasal.options import Words
from uptake.planning.phrasal.sheets import Sheet, rarities
from uptake.planning.phrasal.weighing import Stretch, Weighing
from uptake.train.phrasal_lessons import TODAY, Desk, Lesson, desks
from uptake.train.scoring import Choice, fit_scorer

log = logging.getLogger("uptake")

VALUE_PASSES, TOOL_PASSES = 8, 8
TOOL_WITHHELD = 0.07  # Of the requests: they are for a tool that is not on offer.
SMALL_DESK = 0.2  # Of the requests: one to three tools are on offer.
MOST_STRANGERS = 5  # Tools of other subjects.


class Teacher:
    def __init__(self, language: Language, rng: Random) -> None:
        self._language, self._rng = language, rng
        self._encoder = shelf.load(CATALOG["multi_sentences"], MeaningEncoder)
        self._sheets: dict[int, dict[str, Sheet]] = {}

    def sheets(self, desk: Desk) -> dict[str, Sheet]:
        if id(desk) not in self._sheets:
            self._sheets[id(desk)] = {n: Sheet(form, self._language, self._encoder) for n, form in desk.forms.items()}
        return self._sheets[id(desk)]

    def value_choices(self, desk: Desk) -> Iterator[Choice]:
        for lesson in (lesson for lesson in desk.lessons if lesson.calls):
            weighing = self._weighing(lesson.turns, Scorer({}))
            for name in dict(lesson.calls):
                sheet = self.sheets(desk)[name]
                pairs = weighing.value_pairs(sheet)
                for key in sheet.form.parameters:
                    wanted = [
                        each for tool, said in lesson.calls if tool == name and key in said for each in _all(said[key])
                    ]
                    own = [(scored, pair) for scored, pair in pairs if scored.key == key]
                    if len(dict(lesson.calls)) > 1 and not wanted:
                        continue  # The other call's words are not all plainly another's.
                    for value in wanted or [None]:
                        kept = [(s, p) for s, p in own if not _is_moot(s, value, wanted, [s for s, _ in own])]
                        right = [value is not None and _same(scored.option.value, value) for scored, _ in kept]
                        if kept and (value is None or any(right)):
                            yield Choice([pair for _, pair in kept], right)

    def tool_choices(self, desk: Desk, others: Sequence[Desk], values: Scorer) -> Iterator[Choice]:
        rng = self._rng
        for lesson in desk.lessons:
            asked, stranger = {name for name, _ in lesson.calls}, rng.choice(others)
            weighing = self._weighing(lesson.turns[:1], values)
            clauses = weighing.words.parse.clauses
            # Requests are told apart, and refusals heeded, before this scorer is asked.
            if len(asked) > 1 or not clauses or (not asked and lesson.turns[1:]) or _is_refused(lesson, weighing):
                continue
            rivals = [sheet for name, sheet in self.sheets(desk).items() if name not in asked]
            strangers = [sheet for name, sheet in self.sheets(stranger).items() if name not in desk.forms]
            offered = rivals + rng.sample(strangers, min(len(strangers), rng.randint(0, MOST_STRANGERS)))
            offered = rng.sample(offered, rng.randint(0, 2)) if rng.random() < SMALL_DESK else offered
            if not offered or rng.random() >= TOOL_WITHHELD:
                offered += [self.sheets(desk)[name] for name in asked] or rivals[:1] * (not offered)
            pairs = weighing.tool_pairs(Stretch(tuple(clauses)), offered, rarities(offered))
            yield Choice([pair for _, pair in pairs], [sheet.form.name in asked for sheet, _ in pairs])

    def _weighing(self, turns: list[str], values: Scorer) -> Weighing:
        *before, last = (self._language.grammar.tidied(turn) for turn in turns)
        earlier = "".join(map(self._language.results.sentence, before))
        return Weighing(Words(earlier + last, self._language, self._encoder, TODAY, len(earlier)), values)


def _is_refused(lesson: Lesson, weighing: Weighing) -> bool:
    return not lesson.calls and weighing.words.parse.clauses[-1].mood == "refusal"


def _all(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _same(found: Any, wanted: Any) -> bool:
    return bool(found == wanted) or str(found).casefold() == str(wanted).casefold()


def _is_moot(scored: Scored, value: Any, wanted: list[Any], own: list[Scored]) -> bool:
    """It may well be for the argument, though it is not the answer: it was corrected, or is another call's."""
    if value is not None and _same(scored.option.value, value):
        return False
    if any(_same(scored.option.value, other) for other in wanted) or scored.option.span.replaced:
        return True
    right = [each.option for each in own if value is not None and _same(each.option.value, value)]
    span = scored.option.span
    if not right or span.attempt >= min(each.span.attempt for each in right):
        return False
    return scored.option.source != "name" or span.broken_off or any(set(span.kin) & set(e.span.kin) for e in right)


def train_reading(language: Language, out: Path, seed: int = 0) -> None:
    rng = Random(seed)
    teacher, taught = Teacher(language, rng), list(desks(language, rng))
    metadata = {"version": "1", "base": CATALOG["multi_sentences"].source}
    log.info("Reading %d requests", sum(len(desk.lessons) for desk in taught) // 2)
    values = fit_scorer([each for desk in taught for each in teacher.value_choices(desk)], VALUE_PASSES, seed)
    save_file(values, out / "values.safetensors", metadata)
    choices = [each for desk in taught for each in teacher.tool_choices(desk, taught, Scorer(values))]
    save_file(fit_scorer(choices, TOOL_PASSES, seed), out / "tools.safetensors", metadata)
