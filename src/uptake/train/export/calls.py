"""A call as streams on the clock of its recording."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from uptake.bench.score.scene import COLLISION, YIELD_GRACE
from uptake.bench.score.verdicts import RunVerdict
from uptake.bench.transcript import Transcript, Turn

Act = tuple[float, str]

SAME_MOMENT = 0.05  # Seconds.


@dataclass(frozen=True)
class ToolCall:
    name: str
    arguments: dict[str, Any]
    start: float
    end: float | None = None
    outcome: str = "running"
    result: Any = None


@dataclass(frozen=True)
class Call:
    id: str
    recording: Path
    transcript: Transcript
    tool_calls: list[ToolCall]
    known_acts: list[Act]  # Those that the times of the turns cannot show.
    about: dict[str, str] = field(default_factory=dict)  # Its target, scenario, family, role and language.
    split: str = "train"
    verdict: RunVerdict | None = None

    @property
    def acts(self) -> list[Act]:
        """What the agent does from each moment on."""
        yields = [t for t, action in self.known_acts if action == "yield"]
        others = [act for act in self.known_acts if act[1] != "yield"]
        acts = {(round(t, 3), action): None for t, action in (*_floor_acts(self.transcript.turns, yields), *others)}
        return sorted(acts, key=lambda act: act[0])


def _floor_acts(turns: list[Turn], yields: Iterable[float]) -> Iterator[Act]:
    """By the scorer's rules, but through the whole call, and not only round its events."""
    addressed = [turn for turn in turns if turn.speaker != "agent" and turn.kind == "speech"]
    yield 0.0, "listen"
    for own in (turn for turn in turns if turn.speaker == "agent"):
        inside = any(line.start + COLLISION <= own.start < line.end for line in addressed)
        yield own.start, "speak" if not inside else "backchannel" if own.kind == "backchannel" else "interrupt"
        gave_way = any(own.start < line.start < own.end <= line.end + YIELD_GRACE for line in addressed)
        yield own.end, "yield" if gave_way or any(abs(t - own.end) < SAME_MOMENT for t in yields) else "listen"
