"""What the template needs to draw a call's waits as stacked bars."""

from dataclasses import dataclass

from uptake.report.activities import Stage
from uptake.report.waits import STAGES, Medians, Outcome, Wait, medians, waits
from uptake.timeline.trace import Trace

NAMES: dict[Stage, str] = {
    "pause": "noticing the pause",
    "recognition": "recognition",
    "planning": "planning",
    "turn_end": "making sure the turn is over",
    "checking": "checking the words",
    "window": "correction window",
    "reasoner": "reasoner",
    "tool": "tool",
    "app": "waiting for the app",
    "listening": "hearing out another sound",
    "filler": "finishing a filler or earlier line",
    "synthesis": "synthesis",
    "other": "other",
}
ENDINGS: dict[Outcome, str] = {
    "answered": "answer",
    "interrupted": "user spoke again",
    "hung_up": "call ended",
    "unanswered": "nothing to say",
}


@dataclass(frozen=True)
class Bar:
    wait: Wait
    parts: list[tuple[Stage, float]]
    seconds: float
    to_sound: float | None
    ending: str


@dataclass(frozen=True)
class Chart:
    bars: list[Bar]
    legend: dict[Stage, str]
    medians: Medians
    longest: float


def chart(trace: Trace) -> Chart | None:
    found = waits(trace.records)
    bars = [_bar(wait) for wait in found]
    shown = {stage for bar in bars for stage, _ in bar.parts}
    legend = {stage: NAMES[stage] for stage in STAGES if stage in shown}
    return Chart(bars, legend, medians(found), max(0.5, *(bar.seconds for bar in bars))) if bars else None


def _bar(wait: Wait) -> Bar:
    """The joints are rounded, and not the lengths, so that the figures on the page add up too."""

    def since(moment: float) -> float:
        return round(moment - wait.start, 2)

    parts = [(stage, round(since(end) - since(start), 2)) for stage, start, end in wait.stretches]
    to_sound = None if wait.sound_at is None else since(wait.sound_at)
    return Bar(wait, [part for part in parts if part[1]], since(wait.end), to_sound, ENDINGS[wait.outcome])
