"""A trace as what was going on, and from when to when. These overlap; `waits` picks those that held an answer up."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import inf
from typing import Literal, NamedTuple

from uptake.core.consent import WHY_A_YES
from uptake.core.floor import LOST
from uptake.timeline import commands, events
from uptake.timeline.record import Record
from uptake.timeline.values import Line

Stage = Literal[
    "pause",
    "recognition",
    "planning",
    "turn_end",
    "checking",
    "window",
    "reasoner",
    "tool",
    "app",
    "listening",
    "filler",
    "synthesis",
    "other",
]


class Stretch(NamedTuple):
    stage: Stage
    start: float
    end: float


@dataclass(frozen=True)
class Turn:
    text: str
    began: float
    end: float  # Of its speech.
    order: int  # How many lines had been heard when it closed. Times cannot tell, as many records share one.


@dataclass(frozen=True)
class Spoken:
    t: float
    line: Line
    text: str


class Activities:
    def __init__(self, records: Iterable[Record]) -> None:
        self.stretches: list[Stretch] = []
        self.turns: list[Turn] = []
        self.spoken: list[Spoken] = []
        self.calls: dict[str, float] = {}  # When each was first planned, but for those that were given up.
        self.end = 0.0
        self._open: dict[tuple[str, object], tuple[Stage, float]] = {}
        self._lines: dict[int, Line] = {}
        self._checks: dict[int, float] = {}
        self._readings: list[tuple[int, Stretch]] = []  # By revision.
        self._revisions: set[int] = set()  # Those on which a turn ended.
        self._wants_a_yes: set[str] = set()
        self._began: float | None = None
        self._stopped: float | None = None
        self._words = ""
        self._words_at = self._decided_at = 0.0
        for record in records:
            self.end = max(self.end, record.t)
            if isinstance(record, events.HungUp):
                break
            for take in (self._floor, self._plans, self._tools, self._voice):
                take(record)
        self._finish()

    def _begin(self, key: tuple[str, object], stage: Stage, at: float) -> None:
        self._end(key, at)
        self._open[key] = stage, at

    def _end(self, key: tuple[str, object], at: float) -> None:
        if key not in self._open:
            return
        stretch = Stretch(*self._open.pop(key), at)
        if key[0] == "plan" and isinstance(key[1], int):
            self._readings.append((key[1], stretch))
        else:
            self.stretches.append(stretch)

    def _floor(self, record: Record) -> None:
        now, hearing = record.t, ("hearing", None)
        match record:
            case events.SpeechStarted():
                self._began, self._stopped = record.start if self._began is None else self._began, None
                self._open.pop(hearing, None)
            case events.SpeechStopped():
                self._stopped = record.end
                self.stretches.append(Stretch("pause", record.end, now))
                self._begin(hearing, "recognition", now)
            case events.Heard():
                self._words = record.text
                if record.early:
                    self.stretches.append(Stretch("recognition", record.through, now))
                if record.final:
                    self._end(hearing, now)
                    self._words_at = now
            case events.Overheard() if self._began is None:
                self.stretches.append(Stretch("recognition", record.end, now))
                self._words_at = now
            case events.Typed():
                self._words_at = now
            case events.Framed():
                self.stretches.append(Stretch("recognition", self._words_at, now))
                self._words_at = now
            case commands.TurnEnded():
                self._revisions.add(record.revision)
                self._close_turn(now, record.text, record.end)
            case commands.TurnIgnored() if record.reason == LOST and self._stopped is not None:
                self._close_turn(now, record.text, self._stopped)  # The agent says so, and the user waits for that.
            case commands.TurnIgnored():
                self._pass_over(now)

    def _close_turn(self, now: float, text: str, end: float) -> None:
        if ("hearing", None) in self._open:
            self._end(("hearing", None), now)
        else:
            self.stretches.append(Stretch("turn_end", max(end, self._words_at), now))
        self.turns.append(Turn(text, end if self._began is None else self._began, end, len(self.spoken)))
        self._began, self._stopped, self._words, self._decided_at = None, None, "", now

    def _pass_over(self, now: float) -> None:
        """A sound that was no turn. The agent kept still until it knew that."""
        self._open.pop(("hearing", None), None)
        if (began := self._began) is not None:
            self.stretches = [s for s in self.stretches if s.start < began or s.stage not in ("pause", "recognition")]
            self.stretches.append(Stretch("listening", began, now))
        self._began, self._stopped, self._words = None, None, ""

    def _plans(self, record: Record) -> None:
        now = record.t
        match record:
            case commands.PlanWanted():
                self._begin(("plan", record.revision), "planning" if record.by == "reader" else "reasoner", now)
            case events.Planned():
                self._end(("plan", record.revision), now)
                self._decided_at = now
                if record.plan.dictating and record.revision in self._revisions:  # More of the value is waited for.
                    self._begin(("dictation", None), "turn_end", now)
            case commands.PlanAbandoned() | events.Fault(stage="planning"):
                self._end(("plan", record.revision), now)
            case commands.CheckWanted():
                self._checks[record.check] = now
            case events.Checked() if record.check in self._checks:
                self.stretches.append(Stretch("checking", self._checks[record.check], now))
            case commands.Say() | commands.ToolRecord() | commands.TurnEnded():
                self._end(("dictation", None), now)

    def _tools(self, record: Record) -> None:
        now = record.t
        match record:
            case commands.ToolHeld():
                self.calls.setdefault(record.call, now)
                self._begin(("call", record.call), "window", now)
                if record.reason in WHY_A_YES.values():
                    self._wants_a_yes.add(record.call)
            case commands.LinkWanted():
                self._begin(("call", record.call), "planning", now)
            case commands.ToolStarted():
                self.calls.setdefault(record.call, now)
                self._begin(("call", record.call), "tool", now)
            case commands.UndoStarted():
                self.stretches.append(Stretch("window", self._decided_at, now))
                self._begin(("call", record.call), "tool", now)
            case commands.ToolDropped() if record.call in self._wants_a_yes:
                self._open.pop(("call", record.call), None)  # It was the agent that waited.
                self.calls.pop(record.call, None)
            case commands.ToolRecord():
                self._end(("call", record.call), now)
                if isinstance(record, commands.ToolDropped | commands.ToolCancelled):
                    self.calls.pop(record.call, None)
            case events.Returned(quiet=True):
                self._begin(("telling", None), "app", now)
            case events.Pushed(channel="commentary") | commands.TurnEnded():
                self._end(("telling", None), now)
            case events.Steered(action="pause") if ("paused", None) not in self._open:
                self._begin(("paused", None), "app", now)
            case events.Steered(action="proceed"):
                self._end(("paused", None), now)

    def _voice(self, record: Record) -> None:
        match record:
            case commands.Say():
                self._lines[record.speech] = record.line
                self._begin(("line", record.speech), "synthesis", record.t)
            case events.Speaking() if record.speech in self._lines:
                self.spoken.append(Spoken(record.t, self._lines[record.speech], record.text))
                self._begin(("line", record.speech), "filler", record.t)
            case commands.Cut() if ("line", record.speech) in self._open:
                # A line that gives way holds nothing up, but for the time that it takes to stop.
                self._open["line", record.speech] = "filler", record.t
            case events.Said():
                self._end(("line", record.speech), record.t)

    def _finish(self) -> None:
        if self._stopped is None:
            self._pass_over(inf)
        else:  # The call ended before the turn did.
            self._close_turn(inf, self._words, self._stopped)
        for key in list(self._open):
            if key[1] not in self._wants_a_yes or self._open[key][0] != "window":
                self._end(key, inf)
        self.stretches += [stretch for revision, stretch in self._readings if revision in self._revisions]
