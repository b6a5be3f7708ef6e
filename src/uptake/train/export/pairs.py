"""Two calls that are the same up to a moment, of which one then goes better."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from math import inf

import numpy as np

from uptake.bench.score.verdicts import RunVerdict
from uptake.clock import FRAMES_A_SECOND
from uptake.languages.spacing import joined
from uptake.media.audio import read_stereo
from uptake.train.export.calls import Call


@dataclass(frozen=True)
class Pair:
    chosen: Call
    rejected: Call
    fork: float  # Until then, every sample of both channels is the same, and so is every tool call.


def faults(verdict: RunVerdict | None) -> set[str]:
    if verdict is None:
        return set()
    found = {check.name for check in verdict.checks if not check.passed}
    for number, event in enumerate(verdict.events, start=1):
        failed = [name for name, check in event.scores.items() if not check.passed]
        found |= {f"event {number}: {name}" for name in (*failed, *event.penalties)}
    return found


def pairs_among(calls: Sequence[Call]) -> Iterator[Pair]:
    """A call is better only if it has fewer faults, and none that the other lacks. So no weights are needed."""
    alike = defaultdict(list)
    for call in calls:
        if call.verdict:
            alike[call.about["scenario"], call.transcript.model_dump_json(exclude={"turns"})].append(call)
    for group in alike.values():
        for worse in group:
            better = [call for call in group if faults(call.verdict) < faults(worse.verdict) and _is_reached(call)]
            pairs = [pair for call in better if _has_a_prefix(pair := Pair(call, worse, _fork(call, worse)))]
            if pairs:
                yield min(pairs, key=lambda pair: (len(faults(pair.chosen.verdict)), -pair.fork))


def as_text(call: Call, start: float, end: float = inf) -> str:
    """A word belongs to the stretch in which it ends, so that a prefix gives away nothing that follows."""
    lines = []
    for turn in call.transcript.turns:
        if words := [word for word in turn.words if start < _end_of(word.end, turn.start) <= end]:
            lines.append((max(start, turn.start, words[0].start), f"{turn.speaker}: {joined(w.text for w in words)}"))
        elif not turn.words and start < turn.end <= end:
            lines.append((max(start, turn.start), f"{turn.speaker}: {turn.text or '(a sound)'}"))
    for use in call.tool_calls:
        if start <= use.start < end:
            lines.append((use.start, f"call: {use.name}({json.dumps(use.arguments, ensure_ascii=False)})"))
        if use.end is not None and start <= use.end < end:
            lines.append((use.end, f"result: {json.dumps(use.result, ensure_ascii=False)}"))
    return "".join(f"[{t:.2f}] {text}\n" for t, text in sorted(lines, key=lambda line: line[0]))


def _end_of(word_end: float, turn_start: float) -> float:
    """A recogniser may put a word a little before the sound that it was heard in."""
    return max(word_end, turn_start + 1 / FRAMES_A_SECOND)


def _is_reached(call: Call) -> bool:
    """An event that never came has few scores to fail, which is no merit."""
    return bool(call.verdict and all(event.reached for event in call.verdict.events))


def _has_a_prefix(pair: Pair) -> bool:
    return any(turn.speaker != "agent" and turn.start < pair.fork < inf for turn in pair.chosen.transcript.turns)


def _fork(one: Call, other: Call) -> float:
    (first, rate), (second, others_rate) = read_stereo(one.recording), read_stereo(other.recording)
    if rate != others_rate:
        return 0.0
    length, frame = min(first.shape[1], second.shape[1]), rate // FRAMES_A_SECOND
    differing = np.flatnonzero((first[:, :length] != second[:, :length]).any(axis=0))
    moments = [(int(differing[0]) if len(differing) else length) // frame / FRAMES_A_SECOND]
    for uses in zip_longest(one.tool_calls, other.tool_calls):
        if uses[0] != uses[1]:
            moments.append(min(use.start for use in uses if use))
    return round(min(moments), 2)
