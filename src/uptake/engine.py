"""Joins senses, core, planning, tools and voice for one call, a frame at a time.

On each frame the core is told what the ears and the background have to tell, then given a tick, and its commands are
carried out. Nothing here waits for a model or a tool: they report back through the switchboard.
"""

from collections.abc import Callable, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from uptake.background.runner import Runner
from uptake.clock import FastClock, RealClock
from uptake.languages.english import ENGLISH
from uptake.languages.language import written_in
from uptake.media.audio import RATE, Samples
from uptake.media.stream import StreamResampler
from uptake.models.scheduler import Priority
from uptake.parts import Parts
from uptake.planning.checks import Checks
from uptake.planning.plans import Plans
from uptake.planning.vocabulary import SPELLING
from uptake.senses.camera import Camera
from uptake.senses.ears import Ears
from uptake.senses.echo import Echo
from uptake.senses.eyes import Eyes
from uptake.senses.halter import Halter
from uptake.senses.signs import SignReader
from uptake.senses.strain import Strain
from uptake.senses.transcriber import Hearing
from uptake.switchboard import Switchboard
from uptake.threads import in_daemon_thread
from uptake.timeline import commands, events
from uptake.timeline.commands import Command
from uptake.timeline.events import Event
from uptake.timeline.signs import Directive
from uptake.timeline.values import Line, Proposal
from uptake.voice.avatar import Avatar
from uptake.voice.mouth import Mouth
from uptake.voice.wording import Wording


class Engine:
    def __init__(
        self,
        parts: Parts,
        rate: int,
        board: Switchboard,
        clock: RealClock | FastClock,
        listeners: Sequence[Callable[[Event | Command], None]],
        camera: Camera,
        pictures: Path | None,
    ) -> None:
        self.core = parts.core(parts.header(""))
        self._board, self._listeners, self.parts = board, listeners, parts
        self._by_language = {each.language: each for each in (parts, *parts.others)}
        self.voiced, self._hears_of_pictures, self._clock = True, False, clock
        self._latest_words = ""
        self._line: Line | None = None  # The last that was begun.
        self._draft: Proposal | None = None  # As it stood when those words came. Their plan may fill it in.
        self._end_word = ""  # Of a silence that it was told to keep, which a mishearing would prolong.
        self._echo, self._strain = Echo(parts.settings.expected_echo), Strain(parts.settings)
        self._from_microphone, self._from_mouth = StreamResampler(rate, RATE), StreamResampler(rate, RATE)
        self.ears = Ears(
            self._hearings,
            lambda text: self._parts_for(text).cues.read(text),
            parts.scheduler,
            parts.settings,
            board,
            parts.judges_onsets,
            parts.marker,
            parts.enrolled,
        )
        self._halters = {language: self._halter_for(each) for language, each in self._by_language.items()}
        self.eyes = Eyes(parts.optics, camera, board, clock.stopped, pictures)
        self._mouth, self._avatar = Mouth(parts.renderer, rate, board), Avatar()
        self._wordings = {
            each: Wording((tool.spec for tool in parts.tools.values()), each) for each in self._by_language
        }
        self._runner = Runner(parts.tools, board, parts.journal)
        self._checks = Checks(
            next(filter(None, (each.chat for each in self._by_language.values())), None), board, clock.stopped
        )
        self._plans = Plans(board, clock.stopped, self._checks.make_way)
        if parts.directives:
            board.post(events.Instructed, directives=parts.directives, standing=True)
        if parts.checker and parts.role.wrong_fact == "cut_in":
            self._checks.warm_up()

    def step(self, heard: Samples) -> Samples:
        """Take the frame that was heard, and return the frame that was said over it."""
        spoken, voice_events = self._mouth.play(len(heard))
        self._tell(*voice_events)
        if self.parts.avatar or self.eyes.opened:
            self._tell(*self._avatar.pose(self._board.now, self._mouth.shape, self.core.phase))
        self._board.advance()
        if isinstance(self._clock, RealClock):  # On the fast clock, nobody is kept waiting.
            self._tell(*self._strain.step(self._board.now, self.parts.scheduler.backlog))
        self._look()
        heard = self._echo.cancel(self._from_microphone(heard), self._from_mouth(spoken), self.ears.speaking)
        self._tell(
            *self.ears.hear(heard, self._mouth.sounding, self.core.attentive, sparing="partials" in self._strain.shed)
        )
        for halter in self._halters.values():  # A cry of "stop" is too short to tell its language by.
            halter.hear(heard, voiced=self.ears.voiced, moving=self._runner.moving)
        self._tell(*self._board.collect(), events.Tick(t=self._board.now))
        return spoken

    def catch_up(self) -> None:
        """Between frames. An answer passes through the core three times, and would wait for a frame at each."""
        self._tell(*self.ears.take_edges(), *self._board.collect())

    def cut_off(self) -> None:
        self._runner.cut_off()

    @property
    def was_cut_off(self) -> bool:
        return self._runner.was_cut_off

    def close(self) -> None:
        self._runner.close()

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
        self._by_language = {each.language: each for each in (parts, *parts.others)}
        self._halters = {language: self._halter_for(each) for language, each in self._by_language.items()}
        self._hears_of_pictures = False
        for language in self._by_language:
            self._wordings.setdefault(language, Wording((), language)).learn(t.spec for t in parts.tools.values())
        self._runner.learn(parts.tools)
        self._take_up(self._by_language.get(self.parts.language, parts))
        self._tell(events.Configured(t=self._board.now, **self._configuration))

    @property
    def _configuration(self) -> dict[str, Any]:
        return {"tools": self.parts.policies, "settings": asdict(self.parts.settings), "role": self.parts.role}

    @property
    def _hearings(self) -> list[Hearing]:
        return [each.hearing for each in sorted(self._by_language.values(), key=lambda each: each is not self.parts)]

    def _halter_for(self, parts: Parts) -> Halter:
        return Halter(parts.hearing.quick, parts.gists, parts.scheduler, parts.settings, self._board)

    def _parts_for(self, text: str) -> Parts:
        current = self.parts  # Read once, as this is also called from the models' thread.
        return self._by_language.get(written_in(text, self._by_language, current.language), current)

    def _answerer(self, text: str) -> Parts:
        wanted = self.parts.planner.language_wanted(text, self._draft)
        return self._by_language[wanted] if wanted else self._parts_for(text)

    def _follow(self, text: str) -> None:
        """Only words that were meant for the agent change the language, and a bystander's do not."""
        if (parts := self._answerer(text)) is not self.parts:
            self._take_up(parts)
            self._board.post(events.Configured, **self._configuration)

    def _take_up(self, parts: Parts) -> None:
        if parts.language is not self.parts.language:
            self._board.post(events.Switched, language=parts.language.code)
        self.parts, self.ears.judges_onsets = parts, parts.judges_onsets
        self.ears.transcriber.hearings = self._hearings
        self._listen_for()

    def _look(self) -> None:
        async def load() -> None:
            with self._clock.stopped():
                for parts in self._by_language.values():
                    await in_daemon_thread(parts.gists.open_eyes)

        hurried = self.parts.scheduler.busy or (self.ears.speaking and not self.ears.voiced)
        self.eyes.step(hurried=hurried or "scene" in self._strain.shed)
        if self.eyes.opened and not self._hears_of_pictures:
            self._hears_of_pictures = True
            self._board.spawn(load(), "seeing")

    def _listen_for(self, spelling: str = "") -> None:
        end_word = self._end_word and f"{self._end_word.capitalize()}."
        self.ears.transcriber.expected = f"{spelling} {end_word}".strip()

    def _tell(self, *news: Event) -> None:
        for event in news:
            if isinstance(event, events.Planned | events.Linked):
                self._tell(*self._runner.earlier_tries(event))
            self._attend_to(event)
            decided = self.core.step(event)
            for record in [event, *decided] if decided or not isinstance(event, events.Tick) else []:
                self._avatar.note(record)
                for listener in self._listeners:
                    listener(record)
            for command in decided:
                self._carry_out(command)

    def _attend_to(self, event: Event) -> None:
        signs = self.parts.cues.signs
        if len(self._by_language) > 1 and isinstance(event, events.Heard | events.Typed):
            self._draft = self.core.situation().draft
        match event:
            case events.Returned():
                self._runner.returned(event)
            case events.Said(rest="") if event.text and self._line and self._line.kind == "result" and self._line.call:
                self._runner.told(self._line.call)
            case events.Typed() if signs or (self.parts.gate != "off" and not event.direct):
                self._board.spawn(self._frame(event))
            case events.Pushed(channel="instructions") if signs:
                self._board.spawn(
                    self._instruct(self._parts_for(event.text).cues.signs or signs, event.text), "checking"
                )
            case events.Heard():
                self._latest_words = event.text
            case events.Planned(plan=plan) if self.voiced and self.core.phase == "listening":
                self._mouth.prepare(plan.reply or next((p.question for p in plan.proposals if p.missing), ""))
            case events.SpeechStarted():
                self._checks.user_went_on()

    def _carry_out(self, command: Command) -> None:
        match command:
            case commands.TurnEnded() | commands.TurnIgnored():
                self.ears.forget_turn()
                if isinstance(command, commands.TurnEnded):
                    self._follow(command.text)
                    self._listen_for()
            case commands.Weighed(action="interrupt"):
                self._follow(command.finding.said)
            case commands.Adapted(directive=Directive(kind="listen", about=end_word)):
                self._end_word = end_word
                self._listen_for()
            case commands.Recognised():
                self.ears.learn(command)
            case commands.CheckWanted() if "watcher" in self._strain.shed:
                self._checks.skip(command)
            case commands.CheckWanted() if checker := self._parts_for(command.text).checker:
                self._checks.start(checker, command, self.core.situation())
            case commands.PlanWanted():
                situation, view = self.core.situation(), self.eyes.view if self.eyes.opened else None
                self._plans.start(command, situation, self._answerer(situation.words).planner, view)
            case commands.PlanAbandoned():
                self._plans.abandon(command.revision)
            case commands.LinkWanted():
                self._plans.link(command.call, self.core.situation(), self.parts.planner)
            case commands.Sought():
                self.eyes.scene.seek(command.things)
            case commands.Say():
                self._say(command.speech, command.line)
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

    def _say(self, speech: int, line: Line) -> None:
        self._line = line
        if line.spelling and self.parts.language is ENGLISH:
            self._listen_for(SPELLING[line.spelling])
        # A murmur comes inside a turn, before that can change the call's language.
        voice = self._parts_for(self._latest_words if line.kind == "murmur" else line.text)
        text = self._wordings[voice.language](line)
        self._mouth.renderer, self._mouth.language = voice.renderer, voice.language
        if self.voiced:
            self._mouth.say(speech, text, line.style)
        else:
            self._mouth.write(speech, text)

    async def _frame(self, message: events.Typed) -> None:
        cues = message.cues
        try:
            cues = await self.parts.scheduler.run(
                Priority.PLAN, self._parts_for(message.text).cues.read_message, message.text, message.quoted
            )
        finally:
            cues = cues.model_copy(update={"framing": None}) if message.direct else cues
            self._board.post(events.Framed, text=message.text, cues=cues)

    async def _instruct(self, signs: SignReader, text: str) -> None:
        if directives := await self.parts.scheduler.run(Priority.PLAN, signs.instructions, text):
            self._board.post(events.Instructed, directives=directives)
