"""LiveKit's audio over the plain protocol, in place of a room. Like a room's output, it can pause and resume."""

import asyncio
import time
from contextlib import suppress
from typing import Self

from aiohttp import web
from line import CLEAR, RATE_IN, RATE_OUT
from livekit import rtc
from livekit.agents.voice import io

BYTES_A_SECOND = 2 * RATE_OUT
PIECE = BYTES_A_SECOND // 20
AHEAD = 0.2  # Seconds that wait at the caller's end, as they do in a room's audio source.


class Microphone(io.AudioInput):
    def __init__(self) -> None:
        super().__init__(label="caller")
        self._frames: asyncio.Queue[rtc.AudioFrame] = asyncio.Queue()

    def hear(self, pcm: bytes) -> None:
        self._frames.put_nowait(rtc.AudioFrame(pcm, RATE_IN, 1, len(pcm) // 2))

    async def __anext__(self) -> rtc.AudioFrame:
        return await self._frames.get()


class Speaker(io.AudioOutput):
    def __init__(self, socket: web.WebSocketResponse) -> None:
        super().__init__(label="caller", capabilities=io.AudioOutputCapabilities(pause=True), sample_rate=RATE_OUT)
        self._socket, self._changed = socket, asyncio.Event()
        self._segment, self._sent, self._dry_at = bytearray(), 0, 0.0
        self._started = self._flushed = self._interrupted = self._paused = False

    async def __aenter__(self) -> Self:
        self._playing = asyncio.create_task(self._play())
        return self

    async def __aexit__(self, *_: object) -> None:
        self._playing.cancel()

    async def capture_frame(self, frame: rtc.AudioFrame) -> None:
        if self._flushed:
            await self.wait_for_playout()
        await super().capture_frame(frame)
        self._segment += bytes(frame.data)
        self._changed.set()

    def flush(self) -> None:
        super().flush()
        self._flushed = bool(self._segment)
        self._changed.set()

    def clear_buffer(self) -> None:
        self._interrupted = bool(self._segment)
        self._changed.set()

    def pause(self) -> None:
        self._paused = True
        self._changed.set()

    def resume(self) -> None:
        self._paused = False
        self._changed.set()

    async def _play(self) -> None:
        while True:
            self._changed.clear()
            queued, unsent = self._dry_at - time.monotonic(), len(self._segment) - self._sent
            if (self._paused or self._interrupted) and queued > 0:
                self._sent, self._dry_at = max(0, self._sent - 2 * int(queued * RATE_OUT)), 0.0
                await self._send(CLEAR)
            elif self._flushed and (self._interrupted or (not unsent and queued <= 0)):
                self._finish()
            elif unsent and queued < AHEAD and not (self._paused or self._interrupted):
                await self._send_piece()
            else:
                due = queued - AHEAD * bool(unsent) if queued > 0 else None
                with suppress(TimeoutError):
                    async with asyncio.timeout(due):
                        await self._changed.wait()

    async def _send_piece(self) -> None:
        if not self._started:
            self._started = True
            self.on_playback_started(created_at=time.time())
        piece = bytes(self._segment[self._sent : self._sent + PIECE])
        self._sent += len(piece)
        self._dry_at = max(self._dry_at, time.monotonic()) + len(piece) / BYTES_A_SECOND
        await self._send(piece)

    async def _send(self, message: str | bytes) -> None:
        with suppress(ConnectionError):  # The caller has hung up, and the session is about to close.
            await (self._socket.send_str(message) if isinstance(message, str) else self._socket.send_bytes(message))

    def _finish(self) -> None:
        played, interrupted = self._sent / BYTES_A_SECOND, self._interrupted
        self._segment, self._sent = bytearray(), 0
        self._started = self._flushed = self._interrupted = False
        self.on_playback_finished(playback_position=played, interrupted=interrupted)
