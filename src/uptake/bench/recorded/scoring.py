"""From what was heard of a call to its faults and its verdict."""

from typing import get_args

from uptake.bench.recorded.conversation import Conversation
from uptake.bench.recorded.corrections import missed_corrections
from uptake.bench.recorded.findings import EXPECTED, Finding, Kind, title_of
from uptake.bench.recorded.overlaps import false_stops, stop_latencies, talk_overs
from uptake.bench.recorded.waits import long_waits, response_latencies
from uptake.bench.recorded.writes import duplicate_writes, stale_writes
from uptake.bench.score.verdicts import Check, Measures, RunVerdict

ONE_CHANNEL = "the recording is mono, and they need the caller and the agent on a channel each"
NO_LOG = "there is no log of its tool calls"
OF_WRITES: tuple[Kind, ...] = ("retracted_write", "duplicate_write")
OF_TWO_VOICES: tuple[Kind, ...] = ("missed_correction", "talk_over", "false_stop")


def faults(call: Conversation) -> list[Finding]:
    found = [*stale_writes(call), *duplicate_writes(call), *long_waits(call)]
    if call.apart:
        # A correction that a write has shown to be missed is not told of twice.
        written = [each for each in found if each.remedy]
        unwritten = (
            m for m in missed_corrections(call) if not any(w.start <= m.end and m.start <= w.end for w in written)
        )
        found += [*unwritten, *talk_overs(call), *false_stops(call)]
    return sorted(found, key=lambda finding: finding.t)


def not_scored(call: Conversation) -> dict[Kind, str]:
    unseen = dict.fromkeys(() if call.apart else OF_TWO_VOICES, ONE_CHANNEL)
    return unseen | dict.fromkeys(OF_WRITES if call.uses is None else (), NO_LOG)


def verdict_on(call: Conversation, found: list[Finding], folder: str) -> RunVerdict:
    absent = [kind for kind in get_args(Kind) if kind not in {*not_scored(call), *(each.kind for each in found)}]
    checks = [finding.check for finding in found]
    checks += [Check(name=title_of(k), passed=True, expected=EXPECTED[k], happened="none was found") for k in absent]
    measures = Measures(
        response_latency=response_latencies(call),
        stop_latency=stop_latencies(call),
        wrong_writes=[] if call.uses is None else [sum(each.kind in OF_WRITES for each in found)],
    )
    return RunVerdict(folder=folder, events=[], checks=checks, measures=measures)
