"""A LiveKit session's audio, with the bench in place of a room."""

import asyncio
import time

from livekit import rtc
from livekit.agents.voice import io

from uptake.clock import FRAMES_A_SECOND
from uptake.media.audio import Samples, from_pcm, to_pcm
from uptake.media.buffer import SampleBuffer
from uptake.media.stream import StreamResampler

ROOM_RATE = 24_000  # At which a room gives its audio.


class Microphone(io.AudioInput):
    def __init__(self, rate: int) -> None:
        super().__init__(label="bench")
        self._frames: asyncio.Queue[rtc.AudioFrame] = asyncio.Queue()
        self._resampled, self._attached = StreamResampler(rate, ROOM_RATE), True

    def hear(self, samples: Samples) -> None:
        if len(resampled := self._resampled(samples)) and self._attached:
            self._frames.put_nowait(rtc.AudioFrame(to_pcm(resampled), ROOM_RATE, 1, len(resampled)))

    async def __anext__(self) -> rtc.AudioFrame:
        return await self._frames.get()

    def on_attached(self) -> None:
        self._attached = True

    def on_detached(self) -> None:
        self._attached = False


class Speaker(io.AudioOutput):
    """Like a room's, it can pause. Without that, LiveKit does not recover from a false interruption."""

    def __init__(self, rate: int) -> None:
        super().__init__(label="bench", capabilities=io.AudioOutputCapabilities(pause=True), sample_rate=rate)
        self._rate, self._waiting, self._played = rate, SampleBuffer(), 0
        self._open = self._flushed = self._paused = False

    async def capture_frame(self, frame: rtc.AudioFrame) -> None:
        if self._flushed:
            await self.wait_for_playout()
        await super().capture_frame(frame)
        self._open = True
        self._waiting.push(from_pcm(bytes(frame.data)))

    def flush(self) -> None:
        super().flush()
        self._flushed = self._open

    def clear_buffer(self) -> None:
        if self._open:
            super().flush()
            self._finish(interrupted=True)

    def pause(self) -> None:
        self._paused = True

    def resume(self) -> None:
        self._paused = False

    def play(self) -> Samples | None:
        if self._flushed and not self._waiting:
            self._finish(interrupted=False)
        if self._paused or not self._waiting:
            return None
        if not self._played:
            self.on_playback_started(created_at=time.time())
        length = self._rate // FRAMES_A_SECOND
        self._played += min(length, len(self._waiting))
        return self._waiting.pop(length)

    def _finish(self, *, interrupted: bool) -> None:
        played, self._played = self._played, 0
        self._open = self._flushed = False
        self._waiting.clear()
        self.on_playback_finished(playback_position=played / self._rate, interrupted=interrupted)
