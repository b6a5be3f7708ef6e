"""A call, with the further controls that a protocol needs."""

import asyncio
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Any, Literal

from uptake.agent import Agent, assembly_of
from uptake.call import Call, Output
from uptake.languages.language import Language
from uptake.media.audio import RATE, Samples, resample
from uptake.parts import Parts
from uptake.server.pictures import Picture
from uptake.timeline import events
from uptake.timeline.commands import Say, ToolRecord
from uptake.wire.messages import WireError

LONGEST_BACKLOG = 600  # Seconds of audio that may wait to be heard.
COMPOSING = 45  # Seconds.


class ServedCall(Call):
    def __init__(self, agent: Agent, rate: int, trace: Path | None, pictures: Path | None, opening: str | None) -> None:
        self._today = agent.today or date.today()
        assembly = assembly_of(agent)
        super().__init__(lambda: _opening_in(opening, assembly.parts(self._today)), rate, "live", trace, pictures)
        self._farewell: int | None = None  # Its speech's number.

    @property
    def now(self) -> float:
        return self._board.now

    @property
    def language(self) -> Language:
        return self._engine.parts.language

    @property
    def backlog(self) -> float:
        return len(self._microphone) / self._rate

    @property
    def own_view(self) -> Picture | None:
        """The latest from the agent's own camera: a new object for each picture."""
        return self._engine.eyes.own_view

    def is_remote(self, record: ToolRecord) -> bool:
        return record.name in self._engine.remote_tools

    def feed(self, samples: Samples) -> None:
        if self.backlog + len(samples) / self._rate > LONGEST_BACKLOG:
            raise WireError("audio_buffer_full", f"At most {LONGEST_BACKLOG} s of audio may wait to be heard.", "audio")
        self.hear(samples)

    def type(self, text: str, *, by: str | None = None) -> None:
        """An app that sends words to be answered has decided already that they are for the agent."""
        self._post_message(text, by=by, direct=True)

    def bid_farewell(self) -> None:
        """As a notice, which the caller's voice does not stop."""
        self._post_text(events.Pushed, self.language.lines.MUST_END, channel="commentary", manner="notice")

    def ends_the_farewell(self, output: Output) -> bool:
        if isinstance(output, Say) and output.line.text == self.language.lines.MUST_END:
            self._farewell = output.speech
        return isinstance(output, events.Said) and output.speech == self._farewell

    def cut_off(self) -> None:
        self._engine.cut_off()

    def abandoned_by_the_app(self, call: str) -> None:
        """An app that closed the line itself knows what it did, and so only one that was cut off is left in doubt."""
        error = "the line closed before the app answered, so it may have run"
        self._board.post(events.Returned, call=call, error=error, unknown=self._engine.was_cut_off)

    def drop_backlog(self) -> None:
        self._microphone.clear()

    async def configure(self, agent: Agent, *, voiced: bool = True) -> None:
        self._engine.configure(await asyncio.to_thread(assembly_of(agent).parts, self._today))
        self._engine.voiced = voiced

    def steer(self, action: Literal["pause", "proceed", "cancel", "mute", "unmute"]) -> None:
        self._board.post(events.Steered, action=action)

    def recall(self, by: Literal["user", "agent"], text: str, *, forget: bool = False) -> None:
        self._board.post(events.Recalled, by=by, text=text, forget=forget)

    def truncate(self, speech: int, text: str) -> None:
        self._board.post(events.Truncated, speech=speech, text=text)

    def returned(self, call: str, result: Any = None, *, error: str | None = None, quiet: bool = False) -> None:
        self._board.post(events.Returned, call=call, result=result, error=error, quiet=quiet)

    async def transcript(self, samples: Samples) -> str:
        return await self._engine.ears.transcript(resample(samples, self._rate, RATE))

    async def speak_unasked(self, instructions: str) -> None:
        """The app wants words, though the user has asked for nothing."""
        situation = self._engine.core.situation()
        try:
            text = await asyncio.wait_for(self._engine.parts.planner.compose(situation, instructions), COMPOSING)
        except Exception as error:
            self._board.post(events.Fault, stage="planning", message=repr(error))
            text = ""
        lines = self.language.lines
        self.commentary(text or (lines.ANYTHING_ELSE if situation.history else lines.GREETING))


def _opening_in(code: str | None, parts: Parts) -> Parts:
    """A first "hello" is too short to tell its language by, so a client's guess is better than none."""
    first, *others = sorted((replace(parts, others=()), *parts.others), key=lambda each: each.language.code != code)
    return replace(first, others=tuple(others))
