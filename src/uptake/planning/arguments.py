"""Fills in one tool's arguments from what was said.

The pointer's probability ranks each argument's candidates, and the best go first, each taking its words out of play. So
every value is one that was heard, and no words serve twice.
"""

import re
from dataclasses import replace
from datetime import date
from itertools import combinations
from typing import Any

from uptake.core.settings import Settings
from uptake.languages.english import words
from uptake.languages.mention import Mention
from uptake.models.pointer import Pointer, Pointing
from uptake.models.sentences import SentenceEncoder
from uptake.planning import enum_values
from uptake.planning.candidates import CandidateFinder
from uptake.planning.priors import by_its_neighbours, last_said
from uptake.planning.question import question_for
from uptake.planning.reading import Candidate, Reading
from uptake.planning.schema import Form, Parameter

IN_ORDER = 10  # How much likelier two values are to come in the order of their arguments.
LONG_SPAN = 4  # Words.
HARDLY_SAID = 0.08  # Below this, only a name or a figure can be a required value.


class ArgumentReader:
    def __init__(self, pointer: Pointer, encoder: SentenceEncoder, settings: Settings) -> None:
        self._pointer, self._finder, self._settings = pointer, CandidateFinder(encoder, settings), settings

    def read(self, form: Form, text: str, today: date, asked: Mention[str] | None = None) -> Reading:
        """`asked` marks the words that answer the agent's question, and holds the key that it asked for."""
        mentions = form.choices.find(text)
        reading = Reading(form, text, mentions=list(mentions))
        parameters = list(form.parameters.values())
        standing = {parameter.key: enum_values.standing(parameter, mentions, reading) for parameter in parameters}
        contested = any(len(mention.value) > 1 for mention in mentions) or any(len(s) > 1 for s in standing.values())
        if all(p.kind == "choice" for p in parameters) and not contested and not reading.unexplained():
            reading.found = {
                key: [Candidate(m.start, m.end, m.value, 1) for m in found] for key, found in standing.items() if found
            }
            return reading  # Nothing is left for the pointer to decide.

        ranked, reserves, every = [], [], {}
        for parameter, pointing in zip(parameters, self._point(form, text), strict=True):
            answer = asked if asked and asked.value == parameter.key else None
            candidates = self._finder.find(parameter, pointing, reading, standing[parameter.key], today)
            every[parameter.key] = candidates
            ranked.append((parameter, self._likely(parameter, candidates, answer, text)))
            if parameter.required:
                reserves.append((parameter, _hard_to_explain_otherwise(parameter, candidates, pointing, text)))
        _share_out(
            [(parameter, likely, every[parameter.key]) for parameter, likely in ranked if parameter.kind == "text"]
        )
        for round_ in (ranked, reserves):
            for parameter, candidates in sorted(round_, key=lambda each: _order(*each)):
                if parameter.key not in reading.found:
                    _assign(parameter, candidates, reading)
        for parameter in (p for p in parameters if p.key in reading.found and not p.many and p.kind != "boolean"):
            if (last := last_said(parameter, every[parameter.key], reading)) not in reading.taken:
                del reading.found[parameter.key]
                _assign(parameter, [last], reading)
        unfilled = [p for p in parameters if p.kind == "number" and p.required and p.key not in reading.found]
        if len(unfilled) == 1 and reading.found and not asked and unfilled[0].key not in reading.refused:
            _assign(unfilled[0], _last_number(unfilled[0], every[unfilled[0].key], reading), reading)
        for parameter in (p for p in parameters if p.kind == "choice" and p.key not in reading.found | reading.refused):
            _assign(parameter, self._finder.paraphrases.implied(parameter, reading), reading)
        return reading

    def words_about(self, form: Form, text: str) -> dict[str, Candidate]:
        pointings = zip(form.parameters, self._point(form, text), strict=True)
        return {
            key: Candidate(*span, text[slice(*span)], each.mass(*span))
            for key, each in pointings
            for span in each.best(1)
        }

    def _point(self, form: Form, text: str) -> list[Pointing]:
        return self._pointer.point(
            [question_for(form.title, p.label, p.description) for p in form.parameters.values()], text
        )

    def _likely(
        self, parameter: Parameter, candidates: list[Candidate], answer: Mention[str] | None, text: str
    ) -> list[Candidate]:
        least = self._settings.required_value if parameter.required else self._settings.optional_value
        if answer:
            candidates = [c for c in candidates if c.start >= answer.start]
            if parameter.kind == "boolean" and (words.YES | words.NO).opens(said := text[answer.start :]):
                return [Candidate(answer.start, answer.end, words.YES.opens(said), 1)]
            # Whatever can be read as the kind of value that was asked for is the answer.
            least = 0 if parameter.kind != "text" or not words.QUESTION.opens(text[answer.start :]) else 1
        likely = [c for c in candidates if c.score >= least]
        if parameter.kind in ("text", "email"):
            return sorted(likely, key=lambda candidate: not _is_the_last_word(candidate, text))
        return sorted(likely, key=lambda candidate: -candidate.score)


def _is_the_last_word(mention: Mention[Any], text: str) -> bool:
    """It follows "I meant" or the like, and nothing mends it in turn."""
    return words.CHANGE.closes(text[: mention.start]) and not words.REPAIR.within(text[mention.start :])


def _hard_to_explain_otherwise(
    parameter: Parameter, candidates: list[Candidate], pointing: Pointing, text: str
) -> list[Candidate]:
    """The pointer doubts an argument whose name is new to it. A name or figure that nothing else took will serve."""
    return [
        candidate
        for candidate in candidates[: 1 if parameter.kind == "text" else None]
        if candidate.score >= pointing.said / 2
        and not words.REPAIR.within(" ".join(text[candidate.end :].split()[:4]))
        and (
            parameter.kind != "text"
            or pointing.said >= HARDLY_SAID
            or re.search(r"(?<=[\w,] )[A-Z]\w|\d", text[: candidate.end][max(0, candidate.start - 2) :])
        )
    ]


def _share_out(texts: list[tuple[Parameter, list[Candidate], list[Candidate]]]) -> None:
    """Where two arguments want the same words, as with "Honda Civic", the likeliest pair that fits is put first.

    Each comes with its likely candidates, which are changed, and with all of them.
    """
    for (first, likely, ones), (second, also_likely, others) in combinations(texts, 2):
        if not (ones and others and ones[0].overlaps(others[0])):
            continue
        both_wanted = (likely and also_likely) or ((likely or also_likely) and first.required and second.required)
        pairs = [(a, b) for a in ones for b in others if a.overlaps(others[0]) or a.overlaps(ones[0])]
        pairs = [(a, b) for a, b in pairs if not a.overlaps(b) and (b.overlaps(ones[0]) or b.overlaps(others[0]))]
        if pairs and both_wanted:
            one, other = max(
                pairs, key=lambda p: p[0].exact * p[1].exact * (IN_ORDER if p[0].start < p[1].start else 1)
            )
            likely.insert(0, replace(one, score=max(one.score, other.score)))
            also_likely.insert(0, replace(other, score=max(one.score, other.score)))


def _last_number(parameter: Parameter, candidates: list[Candidate], reading: Reading) -> list[Candidate]:
    """The only figure that nothing took and nothing mended serves the only required number that is still missing."""
    text, used = reading.text, [mention.value for mention in reading.taken]
    spare = [c for c in candidates if c.value not in (1, *used) and not any(map(c.overlaps, reading.taken))]
    spare = [c for c in spare if by_its_neighbours(replace(c, score=1), parameter, reading).score == 1]
    mended = spare and words.REPAIR.within(" ".join(text[spare[0].end :].split()[:3]))
    return spare if len(spare) == 1 and not mended and spare[0].score > 0 else []


def _order(parameter: Parameter, candidates: list[Candidate]) -> float:
    """The surest go first, but free text waits, and long text longer: it often runs on over a neighbour's value."""
    if not candidates:
        return 0
    best = candidates[0]
    free_text = parameter.kind == "text" and isinstance(best.value, str) and " " in best.value
    return -best.score / (3 if free_text and best.value.count(" ") >= LONG_SPAN else 1.5 if free_text else 1)


def _assign(parameter: Parameter, candidates: list[Candidate], reading: Reading) -> None:
    free = [candidate for candidate in candidates if not any(map(candidate.overlaps, reading.taken))]
    if not free:
        return
    best, chosen = free[0], free[:1]
    if parameter.many and isinstance(best.value, list):
        chosen = [Candidate(best.start, best.end, item, best.score) for item in best.value]
    elif parameter.many:
        chosen = sorted(free, key=lambda mention: mention.start)
    # A value that breaks the schema is left out and asked for. The runner-up would be the one that was corrected.
    if all(parameter.accepts(mention.value) for mention in chosen):
        reading.found[parameter.key] = chosen
    else:
        reading.refused[parameter.key] = next(m for m in chosen if not parameter.accepts(m.value))
