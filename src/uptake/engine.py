"""Joins senses, core, planning, tools and voice for one call, a frame at a time.

On each frame the core is told what the ears and the background have to tell, then given a tick, and its commands are
carried out. Nothing here waits for a model or a tool: they report back through the switchboard.
"""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass
from datetime import date
from typing import Protocol

from uptake.background.journal import Journal
from uptake.background.runner import Runner
from uptake.background.tools import Tool
from uptake.clock import FastClock, RealClock
from uptake.core.conversation import Core
from uptake.core.settings import Settings
from uptake.media.audio import RATE, Samples
from uptake.media.stream import StreamResampler
from uptake.models.scheduler import Priority, Scheduler
from uptake.planning.chat import ChatModel
from uptake.planning.checker import Checker
from uptake.planning.checks import Checks
from uptake.planning.planner import Planner
from uptake.planning.vocabulary import SPELLING
from uptake.senses.acquaintances import Acquaintances
from uptake.senses.cues import CueReader
from uptake.senses.ears import Ears
from uptake.senses.echo import Echo
from uptake.senses.marks import Mark, Marker
from uptake.senses.recogniser import Recogniser
from uptake.senses.signs import SignReader
from uptake.switchboard import Switchboard
from uptake.timeline import commands, events
from uptake.timeline.commands import Command
from uptake.timeline.events import Event
from uptake.timeline.roles import Role
from uptake.timeline.signs import Directive
from uptake.timeline.trace import Header
from uptake.timeline.values import GatePolicy, Phase, Situation, ToolPolicy
from uptake.voice.mouth import Mouth
from uptake.voice.renderers import Renderer
from uptake.voice.wording import Wording


class Decider(Protocol):
    """What a call needs of its core."""

    ended: bool

    @property
    def listening(self) -> bool: ...
    @property
    def idle(self) -> bool: ...
    @property
    def phase(self) -> Phase: ...
    @property
    def attentive(self) -> bool: ...
    def situation(self) -> Situation: ...
    def step(self, event: Event) -> list[Command]: ...


@dataclass(frozen=True)
class Parts:
    """What an agent lends to a call."""

    tools: dict[str, Tool]
    recogniser: Recogniser
    vocabulary: str
    cues: CueReader
    planner: Planner
    renderer: Renderer
    scheduler: Scheduler
    settings: Settings
    greeting: str
    greeting_skippable: bool
    judges_onsets: bool
    today: date
    journal: Journal
    gate: GatePolicy
    marker: Marker | None  # None with the gate off.
    enrolled: Mapping[str, Mark]  # The owner, if there is one.
    role: Role
    checker: Checker | None  # None with the role off.
    chat: ChatModel | None
    directives: tuple[Directive, ...]  # In the agent's own instructions.
    core: Callable[[Header], Decider] = Core.of

    @property
    def policies(self) -> dict[str, ToolPolicy]:
        return {name: tool.spec.policy for name, tool in self.tools.items()}

    def header(self, clock: str) -> Header:
        return Header(
            clock=clock,
            today=self.today.isoformat(),
            tools=self.policies,
            settings=asdict(self.settings),
            gate=self.gate,
            owner=next(iter(self.enrolled), None),
            role=self.role,
        )


class Engine:
    def __init__(
        self,
        parts: Parts,
        rate: int,
        board: Switchboard,
        clock: RealClock | FastClock,
        listeners: Sequence[Callable[[Event | Command], None]],
    ) -> None:
        self.core = parts.core(parts.header(""))
        self._board, self._clock, self._listeners, self.parts = board, clock, listeners, parts
        self.voiced = True
        self._end_word = ""  # Of a silence that it was told to keep, which a mishearing would prolong.
        self._echo = Echo(parts.settings.expected_echo)
        self._from_microphone, self._from_mouth = StreamResampler(rate, RATE), StreamResampler(rate, RATE)
        self._known = Acquaintances(parts.marker, parts.enrolled) if parts.marker else None
        self.ears = Ears(
            parts.recogniser,
            parts.cues,
            parts.vocabulary,
            parts.scheduler,
            parts.settings,
            board,
            parts.judges_onsets,
            self._known,
        )
        self._mouth = Mouth(parts.renderer, rate, board)
        self._wording = Wording(tool.spec for tool in parts.tools.values())
        self._runner = Runner(parts.tools, board, parts.journal)
        self._planning: dict[int, asyncio.Future[None]] = {}
        self._checks = Checks(parts.chat, board, clock.stopped)
        if parts.directives:
            board.post(events.Instructed, directives=parts.directives, standing=True)
        if parts.checker and parts.role.wrong_fact == "cut_in":
            self._checks.warm_up()

    def step(self, heard: Samples) -> Samples:
        """Take the frame that was heard, and return the frame that was said over it."""
        spoken, voice_events = self._mouth.play(len(heard))
        self._tell(*voice_events)
        self._board.advance()
        heard = self._echo.cancel(self._from_microphone(heard), self._from_mouth(spoken), self.ears.speaking)
        self._tell(*self.ears.hear(heard, self._mouth.sounding, self.core.attentive))
        self._tell(*self._board.collect(), events.Tick(t=self._board.now))
        return spoken

    @property
    def listening(self) -> bool:
        return self.core.ended or (self.core.listening and not self.ears.overhearing)

    @property
    def remote_tools(self) -> set[str]:
        return {name for name, tool in self._runner.tools.items() if tool.spec.policy.remote}

    def configure(self, parts: Parts) -> None:
        """Other tools, instructions or settings, from now on. Calls in progress end as they began."""
        if parts.directives != self.parts.directives:
            self._board.post(events.Instructed, directives=parts.directives, standing=True)
        self.parts = parts
        self._listen_for()
        self._wording.learn(tool.spec for tool in parts.tools.values())
        self._runner.tools |= parts.tools
        self._tell(
            events.Configured(t=self._board.now, tools=parts.policies, settings=asdict(parts.settings), role=parts.role)
        )

    def _listen_for(self, spelling: str = "") -> None:
        end_word = self._end_word and f"{self._end_word.capitalize()}."
        self.ears.transcriber.vocabulary = " ".join(filter(None, [spelling, end_word, self.parts.vocabulary]))

    def _tell(self, *news: Event) -> None:
        for event in news:
            self._attend_to(event)
            decided = self.core.step(event)
            for record in [event, *decided] if decided or not isinstance(event, events.Tick) else []:
                for listener in self._listeners:
                    listener(record)
            for command in decided:
                self._carry_out(command)

    def _attend_to(self, event: Event) -> None:
        signs = self.parts.cues.signs
        match event:
            case events.Returned():
                self._runner.returned(event)
            case events.Typed() if signs or (self.parts.gate != "off" and not event.direct):
                self._board.spawn(self._frame(event))
            case events.Pushed(channel="instructions") if signs:
                self._board.spawn(self._instruct(signs, event.text), "checking")
            case events.SpeechStarted():
                self._checks.user_went_on()

    def _carry_out(self, command: Command) -> None:
        match command:
            case commands.TurnEnded() | commands.TurnIgnored():
                self.ears.forget_turn()
                if isinstance(command, commands.TurnEnded):
                    self._listen_for()
            case commands.Adapted(directive=Directive(kind="listen", about=end_word)):
                self._end_word = end_word
                self._listen_for()
            case commands.Recognised() if self._known:
                self._known.learn(command)
            case commands.CheckWanted() if self.parts.checker:
                self._checks.start(self.parts.checker, command, self.core.situation())
            case commands.PlanWanted(revision=revision):
                self._planning[revision] = self._board.spawn(
                    self._plan(command, self.core.situation()), "planning", revision
                )
                self._planning[revision].add_done_callback(lambda _: self._planning.pop(revision, None))
            case commands.PlanAbandoned(revision=revision) if revision in self._planning:
                self._planning[revision].cancel()
            case commands.LinkWanted(call=call):
                self._board.spawn(self._link(call, self.core.situation()))
            case commands.Say():
                if command.line.spelling:
                    self._listen_for(SPELLING[command.line.spelling])
                if self.voiced:
                    self._mouth.say(command.speech, self._wording(command.line), command.line.style)
                else:
                    self._mouth.write(command.speech, self._wording(command.line))
            case commands.Cut():
                self._mouth.cut(command.speech, after_word=command.after_word)
            case commands.Duck():
                self._mouth.set_volume(command.speech, self.parts.settings.ducked if command.ducked else 1.0)
            case commands.ToolStarted():
                self._runner.start(command)
            case commands.UndoStarted():
                self._runner.undo(command)
            case commands.ToolFinished() | commands.ToolFailed() | commands.ToolCancelled():
                self._runner.stop(command)
            case commands.ToolUndone() | commands.UndoFailed():
                self._runner.stop(command)

    async def _frame(self, message: events.Typed) -> None:
        cues = message.cues
        try:
            cues = await self.parts.scheduler.run(
                Priority.PLAN, self.parts.cues.read_message, message.text, message.quoted
            )
        finally:
            cues = cues.model_copy(update={"framing": None}) if message.direct else cues
            self._board.post(events.Framed, text=message.text, cues=cues)

    async def _instruct(self, signs: SignReader, text: str) -> None:
        if directives := await self.parts.scheduler.run(Priority.PLAN, signs.instructions, text):
            self._board.post(events.Instructed, directives=directives)

    async def _link(self, call: str, situation: Situation) -> None:
        proposal = None
        try:
            proposal = await self.parts.planner.link(call, situation)
        finally:
            self._board.post(events.Linked, call=call, proposal=proposal)

    async def _plan(self, wanted: commands.PlanWanted, situation: Situation) -> None:
        if wanted.by == "reader":
            plan = await self.parts.planner.read(situation)
        else:
            self._checks.make_way()
            with self._clock.stopped():
                await self.parts.planner.prepare_reasoner()
            plan = await self.parts.planner.reason(situation)
        self._board.post(events.Planned, revision=wanted.revision, plan=plan)
