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
from uptake.languages.english.dates import find_dates
from uptake.languages.english.numbers import find_numbers
from uptake.languages.english.speakable import sentences
from uptake.languages.identifiers import name_words
from uptake.models.head import log_odds, probability
from uptake.models.pointer import Pointer, Pointing
from uptake.models.sentences import SentenceEncoder, Vectors
from uptake.planning.arguments import ArgumentReader
from uptake.planning.question import request_question
from uptake.planning.reading import Reading
from uptake.planning.schema import Flat, Form
from uptake.planning.stretches import phrases
from uptake.planning.toolbox import Match, Toolbox

# Each of these costs a run of the pointer, and each rival one for every argument.
MOST_LOOKED_FOR = 4
MOST_IN_A_BREATH = 7
MOST_RIVALS = 2
LOCATED_WORTH = 0.05  # Resemblance that one unit of the pointer's log odds is worth, in picking the rivals.

WORDING_FEATURES = 4096

LEAD_IN = words.PADDING | words.GREETING | words.REPAIR | words.BACKCHANNEL


@dataclass(frozen=True)
class Request:
    form: Form
    text: str
    values: Flat
    invalid: Flat = field(default_factory=dict)  # Values that were said, and that the schema forbids.
    mended: tuple[str, ...] = ()
    probability: float = 1.0
    after: str = ""
    replaces: str | None = None

    @classmethod
    def of(cls, reading: Reading, probability: float = 1.0) -> "Request":
        return cls(reading.form, reading.text, reading.values(), reading.invalid(), reading.mended(), probability)

    @property
    def missing(self) -> tuple[str, ...]:
        return self.form.missing(self.values)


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

    def best(self, text: str, hint: str = "") -> Request | None:
        """`hint` is a tool that the words seemed to ask for where they stood."""
        rivals = self.rivals(text, self.asks(text), hint)
        requests = [Request.of(reading, probability(log_odds("tool_choice", facts))) for reading, facts in rivals]
        sure = [request for request in requests if request.probability >= self._settings.sure_tool]
        return max(sure, key=lambda request: request.probability, default=None)

    def asks(self, text: str) -> float:
        """Log odds that the words ask for something, whatever it is."""
        return log_odds("asking", asking_features(self._encoder, text))

    def locate(self, text: str) -> dict[str, Pointing]:
        """Where each tool is asked for, of those that resemble the words or some phrase of them."""
        scores = {match.form: match.score for match in self._close(text)[:MOST_LOOKED_FOR]}
        for phrase in (phrase.value for phrase in phrases(text) if len(phrase.value.split()) > 1):
            for match in self._close(phrase)[:2]:
                scores[match.form] = max(match.score, scores.get(match.form, 0))
        return self._point(sorted(scores, key=lambda form: -scores[form])[:MOST_IN_A_BREATH], text)

    def rivals(self, text: str, asks: float, hint: str = "") -> list[tuple[Reading, list[float]]]:
        """The likeliest tools, filled in, each with the evidence for it."""
        ranked = self._close(text, hint)
        near = [m for m in ranked[:MOST_LOOKED_FOR] if m.score >= ranked[0].score - 2 * self._settings.rival_tool]
        near = [m for m in ranked if (m in near or m.form.name == hint) and could_ask_for(m.form, text)]
        odds = {name: _log_odds(found.said) for name, found in self._point([m.form for m in near], text).items()}
        merit = {match.form.name: match.score + LOCATED_WORTH * odds[match.form.name] for match in near}
        rivals = []
        for match in sorted(near, key=lambda match: -merit[match.form.name])[:MOST_RIVALS]:
            name = match.form.name
            if merit[name] >= max(merit.values()) - self._settings.rival_tool:
                reading = self._arguments.read(match.form, text, self._today)
                other = max([m.score for m in ranked if m is not match], default=self._settings.possible_tool)
                lead = odds[name] - max([odds[rival] for rival in odds if rival != name], default=-3)
                located = [odds[name], float(np.clip(lead, -3, 3))]
                rivals.append((reading, self._evidence(match, other, reading, asks) + located))
        return rivals

    def _close(self, text: str, hint: str = "") -> list[Match]:
        return [m for m in self._toolbox.rank(text) if m.score >= self._settings.possible_tool or m.form.name == hint]

    def _point(self, forms: list[Form], text: str) -> dict[str, Pointing]:
        questions = [request_question(form.name, form.spec.description, form.parameters) for form in forms]
        return dict(zip((form.name for form in forms), self._pointer.point(questions, text), strict=True))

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
        ]


def _log_odds(chance: float) -> float:
    return float(np.clip(math.log((chance + 1e-9) / (1 - chance + 1e-9)), -5, 4))


def asking_features(encoder: SentenceEncoder, text: str) -> Vectors:
    """The meaning, and the wording: an encoder keeps the subject of a sentence, and loses its tense and mood."""
    plain = LEAD_IN.after(words.FILLER.without(text))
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


def is_question(text: str) -> bool:
    return all(words.QUESTION.opens(LEAD_IN.after(sentence)) for sentence in sentences(text))


def forbids(text: str) -> bool:
    return words.PROHIBITION.opens(LEAD_IN.after(text))


def after_forbidding(text: str) -> str:
    """Only what follows "don't do that" can be a request."""
    while forbids(text):
        clauses = re.split(r"(?<=[,.;!]) ", text)
        first = next(at for at, clause in enumerate(clauses) if LEAD_IN.after(clause))
        text = " ".join(clauses[first + 1 :])
    return text


def could_ask_for(form: Form, text: str) -> bool:
    """Forbidding something, or asking about it, is no reason to do it."""
    # A tools file need not give effects, so a look-up may be a write by default.
    looks_up = words.LOOK_UP.within(name_words(form.name)) or words.LOOK_UP.opens(form.spec.description)
    return not forbids(text) and (form.spec.policy.effect == "read" or looks_up or not is_question(text))
