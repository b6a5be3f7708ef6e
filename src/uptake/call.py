"""`Call`: one conversation, as a program sees it. Audio and text go in; audio and events come out."""

import asyncio
import builtins
from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, Self, get_args

import numpy.typing as npt

from uptake.clock import FRAME, FRAMES_A_SECOND, ClockName, FastClock, Hurry, RealClock
from uptake.engine import Engine
from uptake.errors import UptakeError
from uptake.extras import need_vision
from uptake.inputs.prose import tidied
from uptake.languages.english import ENGLISH
from uptake.languages.language import Language, written_in
from uptake.media.audio import Samples, from_pcm, to_pcm
from uptake.media.video import video_in
from uptake.parts import Parts
from uptake.senses.camera import Camera
from uptake.senses.cues import says_stop
from uptake.senses.microphone import Microphone
from uptake.senses.scene.sources import MOST_THINGS
from uptake.switchboard import Switchboard
from uptake.telemetry.monitor import Monitor
from uptake.timeline import events
from uptake.timeline.commands import Command
from uptake.timeline.events import Event
from uptake.timeline.sight import FaceCue
from uptake.timeline.trace import TraceWriter
from uptake.timeline.values import Cues, Phase

# Seconds that a microphone frame may be late before silence takes its place.
JITTER = 0.1
JITTER_IN_SPEECH = 0.4  # Silence inside a word would spoil it, and the agent has nothing to say meanwhile.
# Idle frames before a finished call ends, so that speech in its very last frames is noticed.
TAIL = 20
READ_AHEAD = 2  # Seconds of a recording.
LONGEST_TEXT = 10_000  # Characters in one message.
LONGEST_NAME = 100


@dataclass(frozen=True)
class Audio:
    """20 ms of the call: what the agent says from time `t`, and what its microphone heard."""

    t: float
    samples: Samples
    heard: Samples
    phase: Phase = "listening"
    type: Literal["audio"] = "audio"

    @property
    def pcm(self) -> bytes:
        """The agent's samples as 16-bit little-endian bytes."""
        return to_pcm(self.samples)


Output = Audio | Event | Command


def check_sample_rate(sample_rate: int) -> None:
    if not 8000 <= sample_rate <= 48_000 or sample_rate % FRAMES_A_SECOND:
        raise UptakeError(f"sample_rate: {sample_rate} is not a multiple of {FRAMES_A_SECOND} from 8000 to 48000")


class Call:
    """One conversation. Open it with `async with`, feed it, and iterate over it for audio and events."""

    def __init__(
        self,
        parts: Callable[[], Parts],
        sample_rate: int,
        clock: ClockName,
        trace: str | Path | None,
        pictures: str | Path | None = None,
        languages: Sequence[Language] = (ENGLISH,),
    ) -> None:
        check_sample_rate(sample_rate)
        if clock not in get_args(ClockName):
            raise UptakeError(f"clock: {clock!r} is not 'real', 'fast' or 'live'")
        self._make_parts, self._rate, self._clock_name, self._trace_path = parts, sample_rate, clock, trace
        self._board, self._languages = Switchboard(), languages
        self._microphone, self._camera = Microphone(self._board), Camera()
        self._pictures_folder = Path(pictures) if pictures else None
        self._outputs: asyncio.Queue[Output | None] = asyncio.Queue()
        self._fed, self._stepped = asyncio.Event(), asyncio.Event()
        self._listening = asyncio.Event()
        self._finished = self._hung_up = False

    def hear(self, audio: bytes | npt.NDArray[Any]) -> None:
        """Queue mono audio of any length: 16-bit little-endian bytes, or an array of int16 or floats."""
        self._microphone.push(from_pcm(audio))
        self._wake()

    async def stream(self, pieces: Iterable[bytes | npt.NDArray[Any]]) -> None:
        """`hear` each piece shortly before its time, so that a long recording is never whole in memory."""
        for piece in pieces:
            while len(self._microphone) > READ_AHEAD * self._rate and not self._hung_up:
                self._stepped.clear()
                await self._stepped.wait()
            if self._hung_up:
                return
            self.hear(piece)

    def see(self, picture: bytes | npt.NDArray[Any], *, still: bool = False) -> None:
        """What the camera shows now: an image file's bytes, or RGB as uint8. It drops any that waits.

        A `still` is no frame of a camera's, however soon it follows another, and stays in view until the next.
        """
        need_vision()
        from uptake.media.pictures import as_picture

        self._camera.picture, self._camera.still = as_picture(picture), still
        self._fed.set()

    def watch(self, video: str | Path) -> None:
        """Play a video file as the camera, from now on. Its sound is for `hear`."""
        need_vision()
        if (found := video_in(Path(video))) is None or found.too_large:
            raise UptakeError(f"{video}: {found.too_large if found else 'the file has no pictures'}")
        self._camera.video = Path(video)
        self._fed.set()

    def face(self, *cues: FaceCue) -> None:
        """For an app that tracks the user's face itself: every cue that holds, from now on. None is no face."""
        if unknown := [cue for cue in cues if cue not in get_args(FaceCue)]:
            raise UptakeError(f"{unknown[0]!r} is not a cue; those are {', '.join(get_args(FaceCue))}")
        self._camera.cues = tuple(cue for cue in get_args(FaceCue) if cue in cues or (cues and cue == "present"))
        self._wake()

    def scene(self, things: Iterable[str]) -> None:
        """For an app with a detector of its own: every thing in view, from now on, the foremost first."""
        named = (things,) if isinstance(things, str) else tuple(things)
        if len(named) > MOST_THINGS or not all(isinstance(n, str) and 0 < len(n) <= LONGEST_NAME for n in named):
            raise UptakeError(f"a scene is up to {MOST_THINGS} names, each of 1 to {LONGEST_NAME} characters")
        self._camera.things = named
        self._wake()

    def type(self, text: str, *, by: str | None = None) -> None:
        """A typed message from the user, or in a group chat from the member who is named."""
        if by is not None and not 0 < len(by.strip()) <= LONGEST_NAME:
            raise UptakeError(f"by: a member's name must have from 1 to {LONGEST_NAME} characters")
        self._post_message(text, by=by and tidied(by).strip())

    def commentary(self, text: str, *, urgent: bool = False) -> None:
        """Say this, once the user is not speaking. If it is urgent, the agent cuts its own sentence short for it."""
        self._post_text(events.Pushed, text, channel="commentary", manner="urgent" if urgent else "commentary")

    def thinking(self, text: str) -> None:
        """Know this, silently."""
        self._post_text(events.Pushed, text, channel="thinking")

    def instructions(self, text: str) -> None:
        """Behave so from now on."""
        self._post_text(events.Pushed, text, channel="instructions")

    async def listening(self) -> None:
        """Wait until all that was fed has been answered, and the next move is the user's."""
        await self._listening.wait()

    def finish(self) -> None:
        """No more input will come. The call ends once the agent has nothing left to do or say."""
        self._finished = True
        self._fed.set()

    def hang_up(self) -> None:
        """End now. Held calls are dropped; a write that has started is still waited for, and traced."""
        if not self._hung_up:
            self._hung_up = True
            self._microphone.clear()
            self._board.post(events.HungUp)
            self.finish()

    async def __aenter__(self) -> Self:
        parts = await asyncio.to_thread(self._make_parts)
        with ExitStack() as stack:
            self._languages = [each.language for each in (parts, *parts.others)]
            header = parts.header(self._clock_name)
            monitor = stack.enter_context(Monitor(header, self._trace_path))
            listeners: list[Callable[[Event | Command], None]] = [self._outputs.put_nowait, monitor.note]
            if self._trace_path:
                writer = TraceWriter(Path(self._trace_path), header)
                listeners.append(stack.enter_context(closing(writer)).write)
            clock = FastClock() if self._clock_name == "fast" else RealClock()
            self._engine = Engine(parts, self._rate, self._board, clock, listeners, self._camera, self._pictures_folder)
            self._loop = asyncio.create_task(self._run(clock, stack.pop_all()))
        manner = "commentary" if parts.greeting_skippable else "notice"
        self._post_text(events.Pushed, parts.greeting, channel="commentary", manner=manner)
        return self

    async def __aexit__(self, *exception: object) -> None:
        self.hang_up()
        await self._loop

    async def __aiter__(self) -> AsyncIterator[Output]:
        while output := await self._outputs.get():
            yield output
        self._outputs.put_nowait(None)

    def _post_message(self, text: str, **fields: Any) -> None:
        words = tidied(text[:LONGEST_TEXT]).strip()
        language = written_in(words, self._languages, self._languages[0])
        # What is pasted need not be in the language of the words that introduce it.
        found = (each.quoting.quotes(words) for each in (language, *self._languages))
        quoted = max(found, key=lambda stretches: sum(map(len, stretches)))
        stop = says_stop(language.quoting.without_quotes(words, quoted), language)
        self._post_text(events.Typed, text, cues=Cues(stop=stop), quoted=quoted, **fields)

    def _post_text(self, kind: "builtins.type[Event]", text: str, **fields: Any) -> None:
        if len(text) > LONGEST_TEXT:
            raise UptakeError(f"a message of {len(text)} characters is over the limit of {LONGEST_TEXT}")
        if text := tidied(text).strip():
            self._board.post(kind, text=text, **fields)
            self._wake()

    def _wake(self) -> None:
        if not self._hung_up:
            self._listening.clear()
        self._fed.set()

    async def _run(self, clock: RealClock | FastClock, open_files: ExitStack) -> None:
        try:
            with open_files, closing(self._engine):
                await self._frames(self._engine, clock)
        finally:
            self._hung_up = True
            self._board.close()
            self._listening.set()
            self._stepped.set()
            self._outputs.put_nowait(None)

    async def _frames(self, engine: Engine, clock: RealClock | FastClock) -> None:
        length, flowing, quiet, hurry = self._rate // FRAMES_A_SECOND, False, 0, Hurry()
        while not (engine.core.ended and engine.core.idle):
            while isinstance(clock, RealClock) and await clock.before_the_frame(self._board.posted):
                engine.catch_up()
            await clock.next_frame(self._board.work)
            if flowing and len(self._microphone) < length:
                in_speech = self._microphone.streaming and engine.ears.voiced and engine.core.phase != "speaking"
                await self._sound(length, JITTER_IN_SPEECH if in_speech else JITTER)
            flowing = len(self._microphone) >= length
            heard = self._microphone.frame(length, more_expected=isinstance(clock, RealClock) and not self._finished)
            spoken = engine.step(heard)
            self._stepped.set()
            self._outputs.put_nowait(Audio(round(self._board.now - FRAME, 2), spoken, heard, engine.core.phase))
            # As on the fast clock, only time in which nothing is worked on or said may be skipped.
            idle = not self._board.work and engine.core.phase != "speaking"
            hurried = hurry.is_due(len(self._microphone) // length, idle=idle)
            if hurried and self._clock_name == "live" and isinstance(clock, RealClock):
                clock.skip_a_wait()

            unfed = not len(self._microphone) and not self._board.due
            quiet = quiet + 1 if unfed and engine.listening else 0
            if quiet < TAIL:
                continue
            self._listening.set()
            if self._finished and engine.core.idle and not engine.eyes.owe_news:
                self.hang_up()
            elif not self._finished and not self._board.work and isinstance(clock, FastClock):
                await self._input()  # With nothing to do, the fast clock would race for ever.

    async def _sound(self, length: int, patience: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(patience):
                while len(self._microphone) < length and not self._finished:
                    await self._input()

    async def _input(self) -> None:
        self._fed.clear()
        await self._fed.wait()
