"""The life of one WebSocket and its call, whatever the protocol."""

import asyncio
import json
import logging
import time
from abc import ABC, abstractmethod
from collections.abc import Awaitable
from contextlib import AsyncExitStack, closing, suppress
from pathlib import Path
from typing import Any, ClassVar

from starlette.websockets import WebSocket, WebSocketDisconnect
from websockets.frames import CloseCode

from uptake.agent import Agent
from uptake.call import Audio, Output
from uptake.call_file import CutShort
from uptake.clock import FRAME
from uptake.errors import UptakeError, one_line
from uptake.media.audio import StereoWriter
from uptake.report.page import write_report
from uptake.server.host import Host, new_folder
from uptake.server.keepalive import DROPPED
from uptake.server.served import ServedCall
from uptake.timeline import commands
from uptake.timeline.trace import read_trace
from uptake.wire.messages import Json, WireError, read_json
from uptake.wire.rate import RateLimit, TooFast

log = logging.getLogger("uptake")

TIME_TO_START = 30  # Seconds for a client's first word, where the protocol has it speak first.
MOST_UNSENT = 3000  # Messages: a minute of audio. Such a client has stopped reading.
MOST_AHEAD = 0.1  # Seconds of silence sent ahead of the wall clock, while the call catches up.


class Connection(ABC):
    protocol: ClassVar[str]

    def __init__(self, socket: WebSocket, host: Host) -> None:
        self.socket, self.host = socket, host
        self._call: ServedCall | None = None
        self._unsent: asyncio.Queue[Json | bytes | None] = asyncio.Queue()
        self._ending: asyncio.Future[str] = asyncio.get_running_loop().create_future()
        self._stack = AsyncExitStack()
        self._asides: set[asyncio.Task[None]] = set()
        self._rate_limit = RateLimit()
        self._played_until = 0.0
        self._wound_up = False
        self.at_the_app: set[str] = set()  # Calls that the client is running.

    async def opened(self) -> None:  # noqa: B027
        """For a protocol in which the server speaks first."""

    @abstractmethod
    async def receive(self, message: Json) -> None: ...

    @abstractmethod
    async def relay(self, output: Output) -> None: ...

    @abstractmethod
    def refuse(self, error: WireError, cause: Json) -> None:
        """Tell the client of an error, and of the message that caused it."""

    async def closing(self, reason: str) -> None:  # noqa: B027
        """Last words. The reason is one of the Live API's."""

    def receive_bytes(self, data: bytes) -> None:
        read_json(data)

    @property
    def call(self) -> ServedCall:
        if self._call is None:
            raise WireError("session_not_started", "The call has not been started.")
        return self._call

    @property
    def started(self) -> bool:
        return self._call is not None

    async def start(self, agent: Agent, rate: int, language: str | None = None) -> None:
        if self._call:
            raise WireError("session_already_started", "The call has already been started.")
        folder = new_folder(self.host.out, self.protocol)
        pictures = folder / "pictures" if folder and self.host.keep_pictures else None
        call = ServedCall(agent, rate, folder and folder / "trace.jsonl", pictures, language)
        self._call = await self._stack.enter_async_context(call)
        relaying = asyncio.create_task(self._relay_all(self._call, folder if self.host.record else None, rate))
        self._stack.push_async_callback(asyncio.wait, [relaying])

    def send(self, message: Json | bytes) -> None:
        if self._unsent.qsize() < MOST_UNSENT:
            self._unsent.put_nowait(message)
        else:
            self.end("connection_lost")

    def aside(self, work: Awaitable[None]) -> asyncio.Task[None]:
        """Work that neither the next message nor the next frame may wait for."""

        async def guarded() -> None:
            try:
                await work
            except Exception as error:
                self._report(error, {})

        self._asides.add(task := asyncio.create_task(guarded()))
        task.add_done_callback(self._asides.discard)
        return task

    def end(self, reason: str) -> None:
        if not self._ending.done():
            self._ending.set_result(reason)
            dropped = self.socket.scope.get("state", {}).get(DROPPED)
            if self._call and (dropped or self._wound_up or self.host.draining):
                self._call.cut_off()

    def wind_up(self, within: float) -> None:
        """The caller is told, and the call ends once that has been said."""
        if self._call and within and not self._wound_up:
            self._call.bid_farewell()
        self._wound_up = True
        asyncio.get_running_loop().call_later(within if self._call else 0, self.end, "expired")

    def is_due(self, frame: Audio) -> bool:
        """Silence that the call hurried through is left out of a steady track, or the client would lag for good."""
        now = time.monotonic()
        if self._played_until > now + MOST_AHEAD and not frame.samples.any():
            return False
        self._played_until = max(self._played_until, now - 1) + FRAME if self._played_until else now + FRAME
        return True

    async def run(self) -> None:
        writing, code = asyncio.create_task(self._write_all()), CloseCode.NORMAL_CLOSURE
        try:
            if refusal := self.host.refusal:
                self.refuse(refusal, {})
                code = CloseCode.TRY_AGAIN_LATER
            else:
                with self.host.holding(self):
                    await self._serve()
                code = CloseCode.SERVICE_RESTART if self._wound_up and self.host.draining else code
        finally:
            self._unsent.put_nowait(None)
            with self.host.seeing_off(self), suppress(Exception):  # The client may be gone, or not reading.
                await asyncio.wait_for(writing, 5)
                await self.socket.close(int(code))
            with suppress(CutShort):
                await self._stack.aclose()

    async def _serve(self) -> None:
        reading, loop = asyncio.create_task(self._read_all()), asyncio.get_running_loop()
        unstarted = loop.call_later(TIME_TO_START, lambda: None if self.started else self.end("expired"))
        try:
            reason = await self._ending
            await self.closing(reason)
        finally:
            reading.cancel()
            unstarted.cancel()
            if self._call:
                self._call.hang_up()
                self._give_up_on_the_app(self._call)

    async def _read_all(self) -> None:
        await self._guarded(None)
        if self._ending.done():
            return
        with suppress(WebSocketDisconnect):
            while (frame := await self.socket.receive())["type"] != "websocket.disconnect":
                await self._guarded(frame)
                await asyncio.sleep(0)  # A flood of messages must not hold up the other calls.
        self.end("connection_lost")

    async def _guarded(self, frame: Any) -> None:
        """None stands for the opening of the connection."""
        message: Json = {}
        try:
            if frame is None:
                await self.opened()
            elif frame.get("text") is None:
                self._rate_limit.count_frame(frame["bytes"])
                self.receive_bytes(frame["bytes"])
            else:
                self._rate_limit.count_frame(frame["text"])
                self._rate_limit.count_work(message := read_json(frame["text"]))
                await self.receive(message)
        except Exception as error:
            self._report(error, message)
            if frame is None or isinstance(error, TooFast):
                self.end("connection_lost")

    async def _write_all(self) -> None:
        try:
            while (message := await self._unsent.get()) is not None:
                if isinstance(message, bytes):
                    await self.socket.send_bytes(message)
                else:
                    await self.socket.send_text(json.dumps(message))
        except (WebSocketDisconnect, RuntimeError, OSError):
            self.end("connection_lost")

    async def _relay_all(self, call: ServedCall, recorded_in: Path | None, rate: int) -> None:
        try:
            with closing(StereoWriter(recorded_in / "call.wav", rate) if recorded_in else _NoRecording()) as recording:
                async for output in call:
                    if isinstance(output, Audio):
                        recording.write(output.heard, output.samples)
                    await self._relay_one(call, output)
            if recorded_in:
                await asyncio.to_thread(lambda: write_report(recorded_in, read_trace(recorded_in / "trace.jsonl")))
        except CutShort:
            pass
        except Exception as error:
            self._own_up(error, {})
        finally:
            self.end("connection_lost")

    async def _relay_one(self, call: ServedCall, output: Output) -> None:
        if isinstance(output, commands.ToolStarted) and call.is_remote(output):
            self.at_the_app.add(output.call)
        elif isinstance(output, commands.ToolFinished | commands.ToolFailed | commands.ToolCancelled):
            self.at_the_app.discard(output.call)
        if self._ending.done():
            self._give_up_on_the_app(call)
            return
        await self.relay(output)
        if isinstance(output, commands.HangUp) or (self._wound_up and call.ends_the_farewell(output)):
            self.end("expired")

    def _give_up_on_the_app(self, call: ServedCall) -> None:
        while self.at_the_app:
            call.abandoned_by_the_app(self.at_the_app.pop())

    def _report(self, error: Exception, cause: Json) -> None:
        if isinstance(error, WireError):
            self.refuse(error, cause)
        elif isinstance(error, UptakeError):
            self.refuse(WireError("invalid_value", str(error)), cause)
        else:
            self._own_up(error, cause)

    def _own_up(self, error: Exception, cause: Json) -> None:
        log.error("A %s call met a fault: %s", self.protocol, one_line(error))
        log.debug("The fault", exc_info=error)
        self.refuse(WireError("server_error", "The server met a fault; see its log."), cause)


class _NoRecording:
    def write(self, *channels: object) -> None: ...
    def close(self) -> None: ...


def error_body(error: WireError) -> Json:
    """As both of OpenAI's protocols have it."""
    kind = "server_error" if error.code.startswith("server_") else "invalid_request_error"
    return {"type": kind, "code": error.code, "message": str(error), "param": error.param}


def cause_id(message: Json) -> str | None:
    event_id = message.get("event_id")
    return event_id[:512] if isinstance(event_id, str) else None
