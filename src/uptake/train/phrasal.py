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
from uptake.models.scorer import Pair, Scorer
from uptake.planning.phrasal.filling import Scored
from uptake.planning.phrasal.finder import REFUSING
from uptake.planning.phrasal.options import Option, Words
from uptake.planning.phrasal.sheets import Sheet, rarities
from uptake.planning.phrasal.weighing import Stretch, Weighing
from uptake.train.listening_lessons import Lessons
from uptake.train.phrasal_lessons import TODAY, Desk, Lesson, desks
from uptake.train.scoring import Choice, fit_scorer

log = logging.getLogger("uptake")

VALUE_PASSES, TOOL_PASSES = 8, 8
TOOL_WITHHELD = 0.07  # Of the requests: they are for a tool that is not on offer.
SMALL_DESK = 0.2  # Of the requests: one to three tools are on offer.
SHARE_FOR_TOOLS = 0.8  # Each request is at two desks, and costs a filling of every rival.
CHATTER = 3  # Remarks at each desk that are on no tool's subject.
MOST_STRANGERS = 5  # Tools of other subjects.


class Teacher:
    def __init__(self, language: Language, rng: Random) -> None:
        self._language, self._rng = language, rng
        self._encoder = shelf.load(CATALOG["multi_sentences"], MeaningEncoder)
        self._talk = [each.text for each in Lessons(language).addressees() if each.kinds == ("talk",)]
        self._sheets: dict[int, dict[str, Sheet]] = {}

    def sheets(self, desk: Desk) -> dict[str, Sheet]:
        if id(desk) not in self._sheets:
            self._sheets[id(desk)] = {n: Sheet(form, self._language, self._encoder) for n, form in desk.forms.items()}
        return self._sheets[id(desk)]

    def value_choices(self, desk: Desk) -> Iterator[Choice]:
        for lesson in (lesson for lesson in desk.lessons if lesson.calls):
            weighing, names = self._weighing(lesson.turns, Scorer({})), dict(lesson.calls)
            for sheet in (self.sheets(desk)[name] for name in names):
                pairs = weighing.value_pairs(sheet)
                calls = [said for name, said in lesson.calls if name == sheet.form.name]
                for key in sheet.form.parameters:
                    wanted = [each for said in calls if key in said for each in _all(said[key])]
                    if wanted or len(names) == 1:  # Beside another tool's call, it is not plain whose words are whose.
                        yield from self._choices([each for each in pairs if each[0].key == key], wanted)

    def _choices(self, pairs: list[tuple[Scored, Pair]], wanted: list[Any]) -> Iterator[Choice]:
        options = [scored.option for scored, _ in pairs]
        answers = [[each for each in options if _same(each.value, value, self._language)] for value in wanted]
        for right in filter(None, answers) if wanted else [[]]:
            others = [each for answer in answers if answer is not right for each in answer]
            kept = [
                (s, p)
                for s, p in pairs
                if s.option in right or not (s.option in others or _was_mended(s.option, right))
            ]
            if kept:
                yield Choice([pair for _, pair in kept], [scored.option in right for scored, _ in kept])

    def tool_choices(self, desk: Desk, others: Sequence[Desk], values: Scorer) -> Iterator[Choice]:
        rng = self._rng
        chatter = [Lesson([text], []) for text in rng.sample(self._talk, CHATTER)]
        for lesson in rng.sample(desk.lessons, round(SHARE_FOR_TOOLS * len(desk.lessons))) + chatter:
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
    return not lesson.calls and weighing.words.parse.clauses[-1].mood in REFUSING


def _all(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _same(found: Any, wanted: Any, language: Language) -> bool:
    texts = isinstance(found, str) and isinstance(wanted, str) and not wanted.isascii()
    return bool(found == wanted) or (texts and language.sounds.key(found) == language.sounds.key(wanted))


def _was_mended(option: Option, right: list[Option]) -> bool:
    """It may well have been for the argument, though it is not the answer."""
    span = option.span
    if not right or span.attempt >= min(each.span.attempt for each in right):
        return span.replaced
    return option.source != "name" or span.broken_off or any(set(span.kin) & set(each.span.kin) for each in right)


def train_reading(language: Language, out: Path, seed: int = 0) -> None:
    rng = Random(seed)
    teacher, taught = Teacher(language, rng), list(desks(language, rng))
    metadata = {"version": "1", "base": CATALOG["multi_sentences"].source}
    log.info("Reading %d requests", sum(len(desk.lessons) for desk in taught) // 2)
    values = fit_scorer([each for desk in taught for each in teacher.value_choices(desk)], VALUE_PASSES, seed)
    save_file(values, out / "values.safetensors", metadata)
    choices = [each for desk in taught for each in teacher.tool_choices(desk, taught, Scorer(values))]
    save_file(fit_scorer(choices, TOOL_PASSES, seed), out / "tools.safetensors", metadata)
