"""Which tool some words ask for, taken as one request.

The closest tools are each filled in, and a trained head weighs the evidence that the words ask for that one: how alike
they are, whether the pointer finds it asked for, and how well the tool's arguments account for what was said.
"""

import math
import re
import zlib
from dataclasses import dataclass, field
from datetime import date

import numpy as np

from uptake.core.settings import Settings
from uptake.languages.english import choosing, words
from uptake.languages.english.asking import is_question
from uptake.languages.english.clauses import is_joined
from uptake.languages.english.dates import find_dates
from uptake.languages.english.numbers import find_numbers
from uptake.models.head import log_odds, probability
from uptake.models.pointer import Pointer
from uptake.models.sentences import SentenceEncoder, Vectors
from uptake.planning.arguments import ArgumentReader
from uptake.planning.question import request_question
from uptake.planning.reading import Reading
from uptake.planning.schema import Flat, Form
from uptake.planning.toolbox import Match, Toolbox

# Each of these costs a run of the pointer, and each rival one for every argument.
MOST_LOOKED_FOR = 3
MOST_RIVALS = 2
LOCATED_WORTH = 0.03  # Resemblance that one unit of the pointer's log odds is worth, in picking the rivals.

WORDING_FEATURES = 4096


@dataclass(frozen=True)
class Request:
    form: Form
    text: str
    values: Flat
    invalid: Flat = field(default_factory=dict)  # Values that were said, and that the schema forbids.
    mended: tuple[str, ...] = ()
    odds: float = 0.0  # Log odds that this tool is the one asked for.
    shared: tuple[str, ...] = ()  # Missing arguments that an earlier request in the breath has.
    after: str = ""
    replaces: str | None = None
    needs_yes: bool = False

    @classmethod
    def of(cls, reading: Reading, odds: float) -> "Request":
        return cls(reading.form, reading.text, reading.values(), reading.invalid(), reading.mended(), odds)

    @property
    def probability(self) -> float:
        return probability(self.odds)

    @property
    def missing(self) -> tuple[str, ...]:
        return self.form.missing(self.values)

    def borrowed(self, earlier: "list[Request]") -> Flat:
        """Missing values that earlier requests have. A day or a code carries over; an amount only with "the same"."""
        values = {}
        for key, parameter in ((key, self.form.parameters[key]) for key in self.missing):
            said = next((other.values[key] for other in reversed(earlier) if key in other.values), None)
            # What is picked from a search is of the kind that was searched for, and has a code of its own.
            picked = self.form.language.choosing.picks(self.text)
            carries = parameter.kind == "date" or (
                not picked if parameter.by_ear else picked and parameter.kind != "number"
            )
            if said is not None and (carries or "same" in self.text) and parameter.accepts(said):
                values[key] = said
        return values


class RequestFinder:
    def __init__(
        self,
        toolbox: Toolbox,
        arguments: ArgumentReader,
        pointer: Pointer,
        encoder: SentenceEncoder,
        settings: Settings,
        today: date,
    ) -> None:
        self._toolbox, self._arguments, self._pointer, self._encoder = toolbox, arguments, pointer, encoder
        self._settings, self._today = settings, today

    def likeliest(self, text: str, about: Form | None = None, *, alone: bool = True) -> Request | None:
        """`about` is the tool that "one" in "the second one" would come from. A clause among others must be closer."""
        least = self._settings.possible_tool if alone else self._settings.possible_clause
        rivals = self.rivals(text, least, about)
        requests = [Request.of(reading, log_odds("tool_choice", evidence)) for reading, evidence in rivals]
        return max(requests, key=lambda request: request.odds, default=None)

    def read(self, form: Form, text: str) -> Reading:
        return self._arguments.read(form, text.strip(), self._today)

    def reread(self, request: Request, text: str) -> Request:
        return request if text.strip() == request.text else Request.of(self.read(request.form, text), request.odds)

    def rivals(self, text: str, least: float, about: Form | None = None) -> list[tuple[Reading, list[float]]]:
        """The likeliest tools, filled in, each with the evidence for it."""
        ranked = [match for match in self._ranked(text, about) if match.score >= least]
        near = [match for match in ranked if match.score >= ranked[0].score - 2 * self._settings.rival_tool]
        near = [match for match in near if could_ask_for(match.form, text)][:MOST_LOOKED_FOR]
        questions = [
            request_question(m.form.title, m.form.purpose, (p.label for p in m.form.parameters.values())) for m in near
        ]
        odds = {m: _log_odds(found.said) for m, found in zip(near, self._pointer.point(questions, text), strict=True)}
        merit = {match: match.score + LOCATED_WORTH * odds[match] for match in near}
        rivals, asks = [], log_odds("asking", asking_features(self._encoder, text)) if near else 0
        asks = max(asks, 0) if about and is_joined(text) else asks  # A list of errands needs no verbs.
        for match in sorted(near, key=lambda match: -merit[match])[:MOST_RIVALS]:
            if merit[match] >= max(merit.values()) - self._settings.rival_tool:
                reading = self.read(match.form, text)
                other = max([m.score for m in ranked if m is not match], default=self._settings.possible_tool)
                lead = odds[match] - max([odds[rival] for rival in near if rival is not match], default=-3)
                located = [odds[match], float(np.clip(lead, -3, 3))]
                rivals.append((reading, self._evidence(match, other, reading, asks) + located))
        return rivals

    def _ranked(self, text: str, about: Form | None) -> list[Match]:
        if not (about and about.looks_up and choosing.stand_ins(text)):
            return self._toolbox.rank(text)
        things = words.LOOK_UP.without(about.title)
        ranked = self._toolbox.rank(choosing.with_noun(text, things))
        takers = [m for m in ranked if any(p.required and p.by_ear for p in m.form.parameters.values())]
        return [match for match in takers if match.form is not about] or ranked

    def _evidence(self, match: Match, other: float, reading: Reading, asks: float) -> list[float]:
        text, taken = reading.text, [*reading.taken, *reading.refused.values(), *choosing.stand_ins(reading.text)]
        figures = [m for m in (*find_dates(text, self._today), *find_numbers(text)) if m.value != 1]
        stray = not all(any(map(figure.overlaps, taken)) for figure in figures) and not words.REPAIR.within(text)
        content = max(1, len(words.FUNCTION_WORDS.without(text).split()))
        missing = match.form.missing(reading.values())
        picked = choosing.picks(text) and any(match.form.parameters[key].by_ear == "code" for key in missing)
        return [
            match.similarity,
            match.clause_similarity,
            match.named,
            match.described,
            match.chosen,
            float(np.clip(match.score - other, -0.2, 0.2)),
            float(np.clip(asks, -4, 1)),
            len(missing) > picked,
            min(2, len(reading.found) + picked),
            len(reading.unexplained()) / content,
            stray,
            match.mood,
        ]


def _log_odds(chance: float) -> float:
    return float(np.clip(math.log((chance + 1e-9) / (1 - chance + 1e-9)), -5, 4))


def asking_features(encoder: SentenceEncoder, text: str) -> Vectors:
    """The meaning, and the wording: an encoder keeps the subject of a sentence, and loses its tense and mood."""
    plain = words.LEAD_IN.after(words.FILLER.without(text))
    tokens, wording = plain.split(), np.zeros(WORDING_FEATURES, np.float32)
    for feature in [
        *tokens,
        *(f"^{' '.join(tokens[:count])}" for count in (1, 2)),
        *(f"-{t[-2:]}" for t in tokens[:3]),
    ]:
        wording[zlib.crc32(feature.encode()) % WORDING_FEATURES] = 1.5
    states = encoder.states(plain)
    return np.concatenate([states.mean(axis=0), states[1:3].mean(axis=0), wording])


def opens_a_repair(text: str) -> bool:
    return words.REPAIR.opens(words.PADDING.after(text))


def forbids(text: str) -> bool:
    return words.PROHIBITION.opens(words.LEAD_IN.after(text))


def after_forbidding(text: str) -> str:
    """Only what follows "don't do that" can be a request."""
    while forbids(text):
        clauses = re.split(r"(?<=[,.;!]) ", text)
        first = next(at for at, clause in enumerate(clauses) if words.LEAD_IN.after(clause))
        text = " ".join(clauses[first + 1 :])
    return text


def could_ask_for(form: Form, text: str) -> bool:
    """Forbidding something, or asking about it, is no reason to do it."""
    return not forbids(text) and (form.looks_up or not is_question(text))
