"""New words, read as a change to a request that was already made. Of several, which one do they change?"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from itertools import combinations

from uptake.languages.english import choosing, words
from uptake.languages.english.spelling import one_spelling
from uptake.languages.mention import Mention
from uptake.languages.phrases import stems
from uptake.planning.arguments import ArgumentReader
from uptake.planning.question import answer_cue
from uptake.planning.reading import Reading
from uptake.planning.requests import Request
from uptake.planning.schema import Flat

# Characters. Few say this much in a turn, and the cost of reading grows with it.
LONGEST_REQUEST = 1200

# What each sign adds to the pointer's probability, in judging which request is meant.
REPLACES_A_VALUE = 0.4
NAMES_THE_OLD_VALUE = 0.6
NAMES_THE_REQUEST = 0.7
IS_THE_LATEST = 0.3


@dataclass(frozen=True)
class Amendment:
    earlier: Request
    request: Request
    explained: bool  # The new words hold nothing but values and steering.
    score: float
    repicks: bool = False  # It picks another of the results that are still to come.

    @property
    def changed(self) -> bool:
        return self.request.values != self.earlier.values or bool(self.request.invalid) or self.repicks

    @property
    def contradicts(self) -> bool:
        return any(self.request.values.get(key) != value for key, value in self.earlier.values.items())


class Amender:
    def __init__(self, arguments: ArgumentReader, today: date) -> None:
        self._arguments, self._today = arguments, today

    def amend(self, earlier: Request, new: str, asked: str | None = None) -> Amendment:
        """`asked` is the argument that the agent has just asked for."""
        before = earlier.text[-LONGEST_REQUEST:].rstrip()
        before += "" if before.endswith((".", "?", "!", ",")) else "."
        before += answer_cue(earlier.form.parameters[asked].label) if asked else " "
        text, since, old = before + new, len(before), earlier.values
        answer = Mention(since, len(text), asked) if asked else None
        reading = self._arguments.read(earlier.form, text, self._today, answer)
        # Only the new words may change a value, so that a second reading cannot unsettle the first.
        values: Flat = {key: value for key, value in old.items() if not _withdrawn(reading, key, value, since)}
        values |= reading.values(since)
        values |= _swapped(earlier, new) if values == old else {}
        mended = tuple(key for key in old if values.get(key, old[key]) != old[key])
        sure = max(
            (m.score for key in values if values[key] != old.get(key) for m in reading.found.get(key, [])), default=0
        )
        named = any(one_spelling(str(old[key])) in one_spelling(new) for key in mended)
        return Amendment(
            earlier,
            replace(earlier, text=text, values=values, invalid=reading.invalid(since), mended=mended),
            explained=not reading.unexplained(since),
            score=sure + REPLACES_A_VALUE * bool(mended) + NAMES_THE_OLD_VALUE * named,
        )

    def choose(self, requests: Sequence[Request], new: str) -> Amendment:
        """If the words change none of them, the amendment is the latest's."""
        amendments = [self.amend(request, new) for request in requests]
        meant = named_by(requests, new)
        about_a_result = any(choosing.picks(request.text) for request in requests)
        at = choosing.position(new) if choosing.stand_ins(new) and not about_a_result else None
        if at is not None and at < len(requests):
            meant = [requests[at]]

        def merit(amendment: Amendment) -> tuple[bool, float]:
            named, latest = any(amendment.earlier is r for r in meant), amendment.earlier is requests[-1]
            return amendment.changed, amendment.score + NAMES_THE_REQUEST * named + IS_THE_LATEST * latest

        best = max(amendments, key=merit)
        return best if best.changed else amendments[-1]


def named_by(requests: Sequence[Request], text: str) -> list[Request]:
    """Those that have most words in common with the text, unless that is all of several."""
    said = stems(words.STEERING.without(text))
    shared = [len(said & (stems(f"{r.text} {r.form.title}") | r.form.labels)) for r in requests]
    named = [request for request, count in zip(requests, shared, strict=True) if count and count == max(shared)]
    return [] if 1 < len(named) == len(requests) else named


def left_out(requests: Sequence[Request], text: str) -> list[Request]:
    """The request that "forget the taxi" takes back. "Forget the nuts" only changes one."""
    if not (rest := words.LEAVE_OUT.following(text)):
        return []
    verb = re.findall(r"(?i)don't (\w+)", text)
    thing = stems(words.STEERING.without(" ".join(verb + rest.split()[:2])))

    def essence(request: Request) -> set[str]:
        needed = [value for key, value in request.values.items() if request.form.parameters[key].required]
        return request.form.own_words | stems(" ".join(map(str, needed)))

    extras = stems(" ".join(f"{key} {value}" for request in requests for key, value in request.values.items()))
    named = [request for request in requests if thing & essence(request)]
    named = named or [request for request in requests if (thing - extras) & stems(request.text)]
    return named if len(named) < 2 else named_by(named, text)[-1:]


def _withdrawn(reading: Reading, key: str, value: object, since: int) -> bool:
    """The new words deny the value, or put in its place one that the schema forbids."""
    refusal = reading.refused.get(key)
    if refusal is None or refusal.end <= since:
        return False
    return key in reading.invalid(since) or value in (refusal.value, [refusal.value])


def _swapped(request: Request, text: str) -> Flat:
    parameters, values = request.form.parameters, request.values
    pairs = [(a, b) for a, b in combinations(values, 2) if parameters[a].kind == parameters[b].kind]
    if len(pairs) != 1 or not words.SWAP.within(text):
        return {}
    ((one, other),) = pairs
    return {one: values[other], other: values[one]}
