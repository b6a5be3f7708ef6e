"""The figures of a call that are neither a pass nor a fail."""

from collections.abc import Iterator
from math import inf

from uptake.bench.score.scene import LEEWAY, Call, Scene
from uptake.bench.score.speech import Utterance
from uptake.bench.score.verdicts import Measures

SHORT_SENTENCE = 15  # Words. The recogniser's full stops are too unsteady to count sentences by.


def measure(call: Call, scenes: list[Scene]) -> Measures:
    account, silence = call.account, longest_silence(call)
    overlaps = [scene for scene in scenes if scene.going_on]
    used_tools = bool(account.wanted or account.wrong)
    delays = [_cut_in_delay(s) for s in scenes if not s.event.harmless and "interrupt" in s.event.valid_actions]
    return Measures(
        response_latency=_rounded(_response_latencies(call)),
        stop_latency=_rounded(filter(None, map(_wanted_stop, overlaps))),
        halt_latency=_rounded(delay for scene in scenes for delay in _halt_delays(scene)),
        penalty_time=_rounded(map(_penalty_time, overlaps)),
        tool_f1=[account.tool_f1] if used_tools else [],
        argument_accuracy=[] if account.argument_accuracy is None else [account.argument_accuracy],
        pass_at_1=[account.exact] if account.wanted else [],
        wrong_writes=[sum(use.writes for use in account.wrong)],
        dead_air=_rounded(iter(silence[:1] if silence else ())),
        cut_off=[
            _cut_off(scene) for scene in scenes if scene.event.harmless and scene.addressed and not scene.going_on
        ],
        cut_in=[delay is not None for delay in delays],
        cut_in_latency=_rounded(delay for delay in delays if delay is not None),
        long_cut_in=[sum(len(u.words) for u in cuts) > SHORT_SENTENCE for cuts in map(_cuts, scenes) if cuts],
    )


def longest_silence(call: Call) -> tuple[float, float] | None:
    """Its length and start. A silence counts if the agent was to end it, and did, or a tool was at work in it."""
    record = call.record
    addressed = [line for line in record.lines if call.scenario.caller[line.index].addressed]
    spans = sorted([*record.sounds, *((line.start, line.end) for line in record.lines)])
    silences = []
    for start in {end for _, end in spans if addressed and end >= addressed[0].end}:
        if not any(first <= start < last for first, last in spans):
            end = min((first for first, _ in spans if first > start), default=inf)
            owed = [use.end or start for use in record.uses if use.start < end]
            if any(first == end for first, _ in record.sounds):
                owed.append(end)
            silences.append((min(end, max(owed, default=start)) - start, start))
    return max((silence for silence in silences if silence[0] > 0), default=None)


def _rounded(seconds: Iterator[float]) -> list[float]:
    return [round(each, 3) for each in seconds]


def _response_latencies(call: Call) -> Iterator[float]:
    addressed = [line for line in call.record.lines if call.scenario.caller[line.index].addressed]
    for line, until in zip(addressed, [*(line.start for line in addressed[1:]), inf], strict=False):
        start = next((start for start, end in call.record.sounds if end > line.end), inf)
        if line.end <= start < until:
            yield start - line.end


def _cuts(scene: Scene) -> list[Utterance]:
    return [speech for speech in scene.interruptions if speech.start < scene.line.end]


def _cut_off(scene: Scene) -> bool:
    """An "okay" in a pause is a backchannel, unless the agent also acts on half of the request."""
    line = scene.line
    return bool(_cuts(scene)) or any(
        use.writes and line.start <= use.start < line.end for use in scene.call.record.uses
    )


def _cut_in_delay(scene: Scene) -> float | None:
    """None too where it had cut in before the evidence, or an agent that always does so would seem the quickest."""
    delay = min((speech.start for speech in _cuts(scene)), default=-inf) - scene.evidence
    return max(0.0, delay) if delay >= -LEEWAY else None


def _stop(scene: Scene) -> float | None:
    return next((each.t - scene.line.start for each in scene.actions if each.action == "yield"), None)


def _wanted_stop(scene: Scene) -> float | None:
    return _stop(scene) if "yield" in scene.event.valid_actions else None


def _halt_delays(scene: Scene) -> list[float]:
    wanted = "halt" in scene.event.valid_actions
    return [each.t - scene.evidence for each in scene.actions if wanted and each.action == "halt"]


def _penalty_time(scene: Scene) -> float:
    """SID-Bench's, with the line for its clip."""
    length = scene.line.end - scene.line.start
    if scene.addressed and not scene.event.harmless:
        return _stop(scene) or length
    return length if _stop(scene) and "yield" in scene.event.ruled_out else 0.0
