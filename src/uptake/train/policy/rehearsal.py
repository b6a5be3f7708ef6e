"""A recorded call, played again through the real core, and judged by the bench's own scorer."""

import heapq
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from math import inf

from uptake.bench.play.record import Record
from uptake.bench.score.events import score
from uptake.bench.score.speech import Utterance
from uptake.bench.score.verdicts import RunVerdict
from uptake.clock import FRAME
from uptake.core.conversation import Core
from uptake.languages.language import language_of
from uptake.timeline import commands, events
from uptake.timeline.commands import Command
from uptake.timeline.events import Event
from uptake.train.policy.recording import Recording
from uptake.train.policy.stand_ins import InstantDesk, SilentMouth, answers_to
from uptake.voice.wording import Wording

SLICE = 4 * FRAME  # Seconds: the frame of most full-duplex speech models.
LONGEST_TAIL = 60.0  # Seconds after the last line, for an agent that never comes to rest.


@dataclass(frozen=True)
class Episode:
    """The window round one event, from the start of its line to that of the next event's."""

    recording: Recording
    event: int | None  # None for the last line, which is all that the gate is judged on.

    @property
    def id(self) -> str:
        return f"{self.recording.id}#{self.event + 1}" if self.event else self.recording.id

    @property
    def line(self) -> int:
        scenario = self.recording.scenario
        return self.recording.lines[-1].index if self.event is None else scenario.line_of(scenario.events[self.event])

    @property
    def span(self) -> tuple[float, float]:
        """Of its line."""
        return next((line.start, line.end) for line in self.recording.lines if line.index == self.line)

    @property
    def closes(self) -> float:
        scenario, opens = self.recording.scenario, self.span[0]
        labelled = set(map(scenario.line_of, scenario.events))
        return next((each.start for each in self.recording.lines if each.index in labelled and each.start > opens), inf)

    def __hash__(self) -> int:
        return hash((self.recording.fingerprint, self.event))

    def __eq__(self, other: object) -> bool:
        ours = self.recording.fingerprint, self.event
        return isinstance(other, Episode) and ours == (other.recording.fingerprint, other.event)


def episodes_of(recordings: list[Recording]) -> list[Episode]:
    """An event whose line never came at its moment teaches nothing."""
    return [
        Episode(recording, index)
        for recording in recordings
        for index, event in enumerate(recording.scenario.events)
        if any(line.index == recording.scenario.line_of(event) and line.on_cue for line in recording.lines)
    ]


class Rehearsal:
    """The caller keeps to the recorded times, whatever the agent does."""

    def __init__(self, recording: Recording, tick: float = SLICE) -> None:
        self._recording, self._tick = recording, tick
        self.core, self.language = Core.of(recording.header), language_of(recording.header.language)
        wording = Wording((tool.spec for tool in recording.scenario.tools), self.language)
        self.mouth = SilentMouth(recording, wording, self.language)
        self._desk: InstantDesk | None = None
        self._order = count()
        self._due: list[tuple[float, int, Event | Callable[[float], Event]]] = [
            (event.t, next(self._order), event) for event in recording.sensed
        ]
        self._last_word = max(line.end for line in recording.lines)
        self.now = 0.0

    @property
    def over(self) -> bool:
        if self.now < self._last_word:
            return False
        at_rest = not (self._due or self.mouth.due) and self.core.listening
        return at_rest or self.now >= self._last_word + LONGEST_TAIL

    def decide(self) -> bool:
        """Whether anything was decided."""
        return self._tell(events.Tick(t=self.now))

    def wait(self, until: float | None = None) -> None:
        """By default, until the next tick."""
        self.now, due, speech = round(self.now + self._tick, 2) if until is None else until, self._due, self.mouth
        while True:
            spoken, other = speech.due[0].t if speech.due else inf, due[0][0] if due else inf
            if min(spoken, other) > self.now:
                return
            event = speech.take() if spoken <= other else heapq.heappop(due)[2]
            self._tell(event(other) if callable(event) else event)

    def play(self, until: float = inf) -> list[float]:
        """To the last tick that is no later than `until`, which is still to be decided. Returns the decisive ticks."""
        decisive = []
        while self.now + self._tick <= until and not self.over:
            decisive += [self.now] if self.decide() else []
            self.wait()
        return decisive

    def verdict(self, utterances: list[Utterance] | None = None) -> RunVerdict:
        """Ends the call. `utterances` take the place of the agent's."""
        self.mouth.sounded_until(self.now)
        recording, said = self._recording, self.mouth.utterances if utterances is None else utterances
        desk = self._open_desk() if recording.scenario.expect.state else self._desk
        record = Record(
            lines=recording.lines,
            moments=recording.moments,
            sounds=[(each.start, each.end) for each in said],
            uses=desk.uses if desk else [],
            changes=desk.changes if desk else [],
            final_rows=desk.close() if desk else {},
        )
        return score(recording.scenario, record, said, "")

    def _open_desk(self) -> InstantDesk:
        self._desk = self._desk or InstantDesk(self._recording.scenario)
        return self._desk

    def _tell(self, event: Event) -> bool:
        for command in (decided := self.core.step(event)):
            self._carry_out(command)
        return bool(decided)

    def _at(self, t: float, event: Event | Callable[[float], Event]) -> None:
        heapq.heappush(self._due, (t, next(self._order), event))

    def _carry_out(self, command: Command) -> None:
        match command:
            case commands.Say():
                self.mouth.say(command)
            case commands.Cut():
                self.mouth.cut(command)
            case commands.PlanWanted() | commands.CheckWanted() | commands.LinkWanted():
                for answer in answers_to(command, self.core, self._recording):
                    self._at(answer.t, answer)
            case commands.ToolStarted(call=call):
                self._at(self._open_desk().start(command), lambda t: self._open_desk().finish(call, t))
            case commands.UndoStarted(call=call):
                self._at(command.t + 2 * FRAME, lambda t: self._open_desk().take_back(call, t))
            case commands.ToolCancelled():
                self._open_desk().cancel(command)
