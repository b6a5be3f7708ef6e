"""Joins the senses, the listener and the docket for one guarded call, a frame at a time."""

import asyncio
import logging
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace

from uptake.errors import one_line
from uptake.guard.docket import Docket, Hold
from uptake.guard.kit import Kit, Setup
from uptake.guard.listener import Listener
from uptake.guard.minutes import Attempt, Minutes
from uptake.guard.rulings import Objection
from uptake.languages.language import Language, written_in
from uptake.media.audio import RATE, Samples
from uptake.media.stream import StreamResampler
from uptake.media.tape import Tape
from uptake.models.scheduler import Priority
from uptake.models.shelf import SCHEDULER
from uptake.planning.grounding import CLOSING_MARKS
from uptake.senses.ears import Ears
from uptake.switchboard import Switchboard
from uptake.timeline import commands, events
from uptake.timeline.commands import Command
from uptake.timeline.events import Event
from uptake.timeline.values import Cues, ToolSpec

log = logging.getLogger("uptake")

LONGEST_SENTENCE = 400  # Characters.
MARGIN = 0.3  # Seconds of sound kept on each side of a line.


class GuardEngine:
    def __init__(
        self,
        setup: Setup,
        kits: Mapping[Language, Kit],
        rate: int,
        board: Switchboard,
        tell: Callable[[Event | Command], None],
    ) -> None:
        self._setup, self._kits, self._board, self._tell = setup, kits, board, tell
        self.language = setup.languages[0]
        self._tape, self._resample = Tape(), StreamResampler(rate, RATE)
        self.listener = Listener(setup.gate, next(iter(setup.enrolled), None), setup.settings, self._sound)
        self.docket = Docket(self.listener, setup.settings, enforcing=setup.enforcing, fails_open=setup.fails_open)
        self._ears = Ears(
            [kit.hearing for kit in kits.values()],
            lambda text: self._kit_for(text).cues.read(text),
            SCHEDULER,
            setup.settings,
            board,
            judges_onsets=False,
            marker=setup.marker,
            enrolled=setup.enrolled,
        )
        self._preparing: asyncio.Future[None] | None = None
        self._untraced = ""  # The agent's sentence so far.

    @property
    def idle(self) -> bool:
        return not (self.docket.holds or self.listener.open or self._ears.overhearing or self._board.work)

    def step(self, heard: Samples) -> None:
        self._board.advance()
        self._tape.add(heard := self._resample(heard))
        # Nothing is decided while the user speaks, so no partial transcript is made.
        for event in [*self._ears.hear(heard, False, False, sparing=True), *self._board.collect()]:
            self._tell(event)
            self.announce(self.listener.step(event))
        self.announce(self.listener.step(events.Tick(t=self._board.now)))
        self.decide()

    def decide(self) -> None:
        now = self._board.now
        for hold in self.docket.to_examine(now):
            minutes = self.docket.minutes(now)
            if hold.attempt.writes or any(line.by == "other" or line.quoted for line in minutes.lines[-6:]):
                self._board.spawn(self._examine(hold, self.listener.revision, minutes))
            else:
                self.docket.examined(hold, self.listener.revision, None)
        self.announce(self.docket.advance(now, self.language, overhearing=self._ears.overhearing))

    def announce(self, decided: Iterable[Command]) -> None:
        for command in decided:
            self._tell(command)
            if isinstance(command, commands.TurnEnded | commands.TurnIgnored) and command.reason != "typed":
                self._ears.forget_turn()
            if isinstance(command, commands.TurnEnded):
                self.language = written_in(command.text, self._kits, self.language)
                self._listen_with(self._kits)
            elif isinstance(command, commands.Recognised):
                self._ears.learn(command)

    def use(self, specs: Iterable[ToolSpec]) -> None:
        async def prepare(wanted: tuple[ToolSpec, ...], before: asyncio.Future[None] | None) -> None:
            await asyncio.wait([before]) if before else None
            self._listen_with(await SCHEDULER.run(Priority.FIRST_SOUND, self._setup.kits, wanted))

        self._preparing = self._board.spawn(prepare(tuple(specs), self._preparing), "checking")

    def typed(self, text: str, by: str | None, at: float) -> None:
        quoted = self._kit_for(text).hearing.language.quoting.quotes(text) if self._setup.gate != "off" else ()
        message = events.Typed(t=at, text=text, by=by, quoted=quoted)
        self._tell(message)
        self.listener.expect_a_message(at)
        self._board.spawn(self._read(message))

    def said(self, piece: str, at: float) -> None:
        self.listener.said(piece, at)
        self._untraced += piece
        if self._untraced.rstrip().endswith(CLOSING_MARKS) or len(self._untraced) > LONGEST_SENTENCE:
            self._tell(events.Recalled(t=self._board.now, by="agent", text=self._untraced.strip()))
            self._untraced = ""

    async def _read(self, message: events.Typed) -> None:
        cues = Cues()
        try:
            reader = self._kit_for(message.text).cues
            cues = await SCHEDULER.run(Priority.FINAL_WORDS, reader.read_message, message.text, message.quoted)
        finally:
            # What one person types to an agent is for it, however it is worded.
            cues = cues if message.by else cues.model_copy(update={"framing": None})
            self.announce(self.listener.typed(message, cues, self._board.now))

    async def _examine(self, hold: Hold, revision: int, minutes: Minutes) -> None:
        try:
            await asyncio.wait([self._preparing]) if self._preparing else None
            objection = await SCHEDULER.run(Priority.PLAN, self._objection, hold.attempt, minutes)
        except Exception as error:
            log.debug("The guard's check failed", exc_info=error)
            objection = Objection("failure", f"the guard's check failed ({one_line(error)})")
        self.docket.examined(hold, revision, objection)
        self.decide()

    def _objection(self, attempt: Attempt, minutes: Minutes) -> Objection | None:
        """A value may have been said in any of the call's languages."""
        spoken = dict.fromkeys(self._kit_for(line.text).hearing.language for line in reversed(minutes.of("user")))
        # The results of a call that is only watched, and what the agent then says, must not vouch for it.
        lines = tuple(line for line in minutes.lines if line.by != "agent" or line.start <= attempt.at)
        objection = None
        for language in spoken or [self.language]:
            objection = self._kits[language].examine(attempt, replace(minutes, lines=lines))
            if objection is None or objection.cause != "unheard":
                break
        return objection

    def _listen_with(self, kits: Mapping[Language, Kit]) -> None:
        self._kits = kits
        self._ears.transcriber.hearings = [
            kits[each].hearing for each in sorted(kits, key=lambda e: e is not self.language)
        ]

    def _kit_for(self, text: str) -> Kit:
        kits = self._kits
        return kits[written_in(text, kits, self.language)]

    def _sound(self, start: float, end: float) -> Samples:
        return self._tape.between(start - MARGIN, end + MARGIN)
