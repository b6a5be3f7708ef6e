"""What the pointer is taught: where a tool is asked for, and where each of its arguments is said."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import NamedTuple

from uptake.languages.identifiers import name_words
from uptake.models import shelf
from uptake.models.catalog import CATALOG
from uptake.models.sentences import SentenceEncoder
from uptake.planning.question import question_for, request_question
from uptake.train import corpora
from uptake.train.corpora import Part, Request
from uptake.train.disfluency import EDITS, Disfluency
from uptake.train.splits import is_held_out
from uptake.train.values import value_pools

SHARES = {"written": 44, "repairs": 28, "seal": 16, "slurp": 7, "snips": 5}
ABOUT_REQUESTS = 0.33  # Of the utterances. The rest teach arguments.
LOOK_ALIKES = 6
HELD_OUT_TOOLS = 14  # One in this many.
LONGEST_BREATH = 210  # Characters.

JOINTS = (
    ", and |, and | and | and |, |, |, then |, and then |, and also |, plus |. |. |. And |. Also, |. Oh, and ".split(
        "|"
    )
)
CHANGES_OF_MIND = "|just |forget that, |don't do that, |leave that, just |not yet, first |skip that, ".split("|")
TAKINGS_BACK = "forget the {}|skip the {}|never mind the {}|leave the {} for now|don't bother with the {}".split("|")
REFERENCES = "it|that one|the first one|the second one|the cheapest one|the last one|whichever is earliest".split("|")
ASKED = "asked"  # Marks the stretch that asks for a tool.


class Example(NamedTuple):
    question: str
    words: str
    span: tuple[int, int] | None


class Lessons:
    """An endless stream. One tool in fourteen is held out, to check on."""

    def __init__(self, data: Path, rng: Random, *, held_out: bool) -> None:
        self._rng, self._speak = rng, Disfluency(rng)
        self._sources = {
            name: [request for request in requests if is_held_out(request.tool, HELD_OUT_TOOLS) == held_out]
            for name, requests in corpora.sources(data, value_pools(rng), rng).items()
        }
        self._by_tool: dict[str, list[Request]] = {}
        for request in self._sources["written"] + self._sources["seal"]:
            self._by_tool.setdefault(request.tool, []).append(request)
        self._look_alikes = _look_alikes(self._sources["written"]) | _look_alikes(self._sources["seal"])
        remarks = [pair for file in corpora.written_files("remarks") for pair in file.items()]
        self._remarks = [(tool, text) for tool, texts in remarks if tool in self._by_tool for text in texts]

    def __iter__(self) -> Iterator[Example]:
        shares = [SHARES[name] * bool(requests) for name, requests in self._sources.items()]
        while True:
            if self._chance(ABOUT_REQUESTS):
                yield from self._about_requests()
            else:
                yield from self._about_arguments(self._rng.choices(list(self._sources), shares)[0])

    def _chance(self, probability: float) -> bool:
        return self._rng.random() < probability

    def _about_arguments(self, source: str) -> Iterator[Example]:
        rng, request = self._rng, self._rng.choice(self._sources[source])
        if source == "written" and self._chance(0.1):  # Neither another request's values nor its repair are this one's.
            other = Part(_text(self._speak.clause(self._neighbour(request))))
            parts, hard = self._speak.spoken(self._joined(rng.sample([self._speak.clause(request), [other]], 2))), None
        else:
            parts, hard = self._speak(request)
        spans = _spans(parts)
        unsaid = [name for name in request.slots if name not in spans]
        asked = [hard, rng.choice([*spans] or [None]), rng.choice(unsaid) if unsaid and self._chance(0.5) else None]
        for name in dict.fromkeys(filter(None, asked)):
            # Tools made from Python functions often describe no argument.
            description = request.slots[name].description if self._chance(0.55) else ""
            yield Example(question_for(request.tool, name, description), _text(parts), spans.get(name))

    def _about_requests(self) -> Iterator[Example]:
        rng = self._rng
        if self._chance(0.1):
            tool, remark = rng.choice(self._remarks)
            yield Example(_question(self._by_tool[tool][0]), remark, None)
            return
        (source,) = rng.choices(["written", "repairs", "seal"], [74, 8, 18])
        requests = [rng.choice(self._sources[source])]
        for _ in range(rng.choices([0, 1, 2], [30, 55, 15])[0] if source == "written" else 0):
            requests.append(self._neighbour(requests[0]))
        requests = list({request.tool: request for request in requests}.values())
        texts = [_text(self._speak.clause(self._referring(r) if at else r)) for at, r in enumerate(requests)]
        clauses, edit = [[Part(text, f"{ASKED}{at}")] for at, text in enumerate(texts)], rng.choice(EDITS)
        if len(clauses) == 2 and self._chance(0.14):
            abandoned = " ".join(texts[0].rstrip(".?").split()[: rng.randint(4, 16)])
            parts = [Part(f"{abandoned}, {edit}, {rng.choice(CHANGES_OF_MIND)}"), *_lowered(clauses[1])]
        elif len(clauses) > 1 and self._chance(0.08):
            at = rng.randrange(len(clauses))
            clauses[at] = [Part(texts[at])]
            taken_back = rng.choice(TAKINGS_BACK).format(name_words(requests[at].tool).split()[-1])
            parts = [*self._joined(clauses), Part(f" {edit.capitalize()}, {taken_back}.")]
        else:
            parts = self._joined(clauses)
        parts = self._speak.spoken(parts)
        if len(words := _text(parts)) <= LONGEST_BREATH:
            at = rng.randrange(len(requests))
            yield Example(_question(requests[at]), words, _spans(parts).get(f"{ASKED}{at}"))
            rival = self._by_tool[rng.choice(self._look_alikes[requests[at].tool])][0]
            if self._chance(0.8) and rival.tool not in [request.tool for request in requests]:
                yield Example(_question(rival), words, None)

    def _neighbour(self, request: Request) -> Request:
        """Requests in one breath are for tools of one kind. Of two wordings the shorter is taken, as people do."""
        wordings = self._rng.choices(self._by_tool[self._rng.choice(self._look_alikes[request.tool])], k=2)
        return min(wordings, key=lambda wording: len(_text(wording.parts)))

    def _referring(self, request: Request) -> Request:
        """Its first value is sometimes one from an earlier result."""
        at = next((at for at, part in enumerate(request.parts) if part.slot), None)
        if at is None or not self._chance(0.25):
            return request
        before = Part(re.sub(r"\b(?:the|an?|my) $", "", request.parts[at - 1].text))
        return replace(request, parts=[before, Part(self._rng.choice(REFERENCES)), *request.parts[at + 1 :]])

    def _joined(self, clauses: list[list[Part]]) -> list[Part]:
        parts = clauses[0]
        for clause in clauses[1:]:
            joint, last = self._rng.choice(JOINTS), parts[-1]
            parts = [*parts[:-1], Part(last.text.rstrip(".?!"), last.slot), Part(joint)]
            parts += clause if joint == ". " else _lowered(clause)
        return parts


def _question(request: Request) -> str:
    return request_question(request.tool, request.description, request.slots)


def _text(parts: list[Part]) -> str:
    return "".join(part.text for part in parts)


def _lowered(parts: list[Part]) -> list[Part]:
    return [Part(re.sub(r"^[A-HJ-Z]", lambda first: first[0].lower(), parts[0].text), parts[0].slot), *parts[1:]]


def _spans(parts: list[Part]) -> dict[str, tuple[int, int]]:
    spans, start = {}, 0
    for part in parts:
        if part.slot:
            spans[part.slot] = (start, start + len(part.text.rstrip(".?!") or part.text))
        start += len(part.text)
    return spans


def _look_alikes(requests: list[Request]) -> dict[str, list[str]]:
    """For each tool, those that the sentence encoder would most easily take for it, short of its very twins."""
    about = {request.tool: f"{name_words(request.tool)}. {request.description}" for request in requests}
    names, vectors = list(about), shelf.load(CATALOG["sentences"], SentenceEncoder).embed(list(about.values()))
    return {
        name: [names[at] for at in (-row).argsort() if row[at] < 0.75][:LOOK_ALIKES]
        for name, row in zip(names, vectors @ vectors.T, strict=True)
    }
