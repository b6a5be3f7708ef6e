"""The life of one guarded call: two sockets, a relay between them, and the guard beside it."""

import asyncio
import logging
import time
from collections.abc import Callable, Coroutine
from contextlib import AsyncExitStack, suppress
from pathlib import Path
from typing import Any, cast

from starlette.websockets import WebSocket
from websockets.asyncio.client import ClientConnection
from websockets.exceptions import ConnectionClosed

from uptake.errors import UpstreamError, one_line
from uptake.guard.call import GuardedCall
from uptake.guard.proxy.events import Event, Frame, Protocol, part, text
from uptake.guard.proxy.moves import Call, Check, Move, ToClient, ToUpstream, Withdraw
from uptake.guard.proxy.overhearing import RATE, Overhearing
from uptake.guard.proxy.relay import Relay, Watching
from uptake.report.page import write_report
from uptake.server.proxy.ending import FAULT, NORMAL, Ending, at_capacity, closed_by, refused_by
from uptake.server.proxy.host import ProxyHost
from uptake.server.proxy.outbox import Outbox
from uptake.server.proxy.recording import Recording
from uptake.server.proxy.upstream import on_behalf_of
from uptake.timeline.trace import read_trace

log = logging.getLogger("uptake")

TICK = 0.05  # Seconds.
LAST_WORDS = 5  # Seconds for what is still to be sent when a call ends.
UNCHECKED = "Not run: it could not be checked. Tell the user that it was not done."
CUTS_THE_AGENT = ("input_audio_buffer.speech_started", "conversation.item.truncate")


async def guard_a_call(socket: WebSocket, host: ProxyHost, own_key: str | None) -> None:
    if host.full:
        await at_capacity(host.most_calls).tell(socket)
        return
    host.calls.add(socket)
    try:
        await ProxyConnection(socket, host, own_key).run()
    finally:
        host.calls.discard(socket)


class ProxyConnection:
    _upstream: ClientConnection
    _call: GuardedCall
    _overhearing: Overhearing

    def __init__(self, socket: WebSocket, host: ProxyHost, own_key: str | None) -> None:
        self._socket, self._host = socket, host
        self._endpoint, self._headers = on_behalf_of(socket, host.upstream, own_key)
        self._relay = (Watching if host.guard.watch_only else Relay)(cast(Protocol, host.upstream.protocol))
        self._to_client = Outbox(self._send_to_client)
        self._to_upstream = Outbox(lambda frame: self._upstream.send(frame))
        self._ending: asyncio.Future[Ending] = asyncio.get_running_loop().create_future()
        self._tasks: set[asyncio.Task[None]] = set()
        self._checks: dict[Call, asyncio.Task[None]] = {}
        self._recording: Recording | None = None
        self._has_failed = False

    async def run(self) -> None:
        async with AsyncExitStack() as stack:
            try:
                self._upstream = await self._endpoint.connect(self._headers)
                stack.push_async_callback(self._upstream.close)
                await self._open(stack)
                ending = await self._serve()
            except UpstreamError as error:
                ending = refused_by(error)
            except Exception as error:
                ending = self._own_up(error)
            self._host.calls.discard(self._socket)
            await ending.tell(self._socket)

    async def _open(self, stack: AsyncExitStack) -> None:
        folder = self._host.new_folder()
        log.info("A call began: %s", folder)
        stack.push_async_callback(self._write_report, folder)
        opened = self._host.guard.call(sample_rate=RATE, trace=folder / "trace.jsonl")
        stack.callback(lambda: self._host.sum_up(folder, opened.rulings))
        self._call = await stack.enter_async_context(opened)
        if self._host.record:
            self._recording = Recording(folder / "call.wav", lambda: self._call._board.now)
            stack.callback(self._recording.close)
        heard = self._recording.heard if self._recording else None
        self._overhearing = Overhearing(self._call, self._endpoint.query.get("model", ""), heard)

    async def _serve(self) -> Ending:
        deciding = [self._start(work) for work in (self._tick(), self._read_client(), self._read_upstream())]
        self._start(self._to_client.run())
        self._start(self._to_upstream.run())
        try:
            ending = await self._ending
            for task in (*deciding, *self._checks.values()):
                task.cancel()
            with suppress(TimeoutError):
                async with asyncio.timeout(LAST_WORDS):
                    await self._to_client.emptied()
                    await self._to_upstream.emptied()
            return ending
        finally:
            for task in self._tasks:
                task.cancel()
            await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _read_client(self) -> None:
        while (message := await self._socket.receive())["type"] != "websocket.disconnect":
            event = Event.read(message["bytes"] if message.get("text") is None else message["text"])
            self._tell_the_guard(self._overhearing.from_client, event)
            self._make(self._relay.from_client(event))
            await self._to_upstream.emptied()
        self._end(NORMAL)

    async def _read_upstream(self) -> None:
        try:
            while True:
                event = self._without_the_key(Event.read(await self._upstream.recv()))
                self._tell_the_guard(self._overhearing.from_upstream, event)
                self._make(self._relay.from_upstream(event))
                await asyncio.sleep(0)  # So that a check which needs no wait is done before the next frame is read.
                await self._to_client.emptied()
        except ConnectionClosed as closed:
            self._end(closed_by(self._endpoint, closed, while_holding=self._relay.holds))

    async def _tick(self) -> None:
        while True:
            self._make(self._relay.tick(time.monotonic(), user_speaks=self._call._engine.listener.speaking))
            await asyncio.sleep(TICK)

    async def _check(self, call: Call) -> None:
        try:
            ruling = await self._call.check(call.name, call.arguments)
        except Exception as error:
            self._log_a_fault(error)
            refusal = None if self._host.guard.on_failure == "allow" else UNCHECKED
        else:
            refusal = None if ruling.allowed else ruling.message
            if ruling.allowed:
                self._overhearing.allowed(call.id, ruling)
        self._checks.pop(call, None)
        if not self._ending.done():
            self._make(self._relay.ruled(call, refusal))

    def _make(self, moves: list[Move]) -> None:
        for move in moves:
            match move:
                case ToClient(frame):
                    self._to_client.add(frame)
                case ToUpstream(frame):
                    self._to_upstream.add(frame)
                case Check(call):
                    self._checks[call] = self._start(self._check(call))
                case Withdraw(call):
                    self._checks.pop(call).cancel()

    def _tell_the_guard(self, overhear: Callable[[Event], None], event: Event) -> None:
        """A fault here must not stop the frame. The guard has then heard less, and so allows less."""
        try:
            overhear(event)
            if self._recording and event.kind in CUTS_THE_AGENT:
                self._recording.interrupted()
            elif self._recording and (samples := self._overhearing.agent_audio(event)) is not None:
                self._recording.played(samples)
        except Exception as error:
            self._log_a_fault(error)

    def _without_the_key(self, event: Event) -> Event:
        """An upstream may quote the key that it refuses, which is not the client's to see."""
        if event.kind != "error" or self._endpoint.key == self._endpoint.lent_key:
            return event
        error = part(event.fields, "error")
        message = text(error, "message")
        return event.changed(error=error | {"message": self._endpoint.scrubbed(message)}) if message else event

    async def _send_to_client(self, frame: Frame) -> None:
        await (self._socket.send_text(frame) if isinstance(frame, str) else self._socket.send_bytes(frame))

    async def _write_report(self, folder: Path) -> None:
        if self._recording:
            await asyncio.to_thread(lambda: write_report(folder, read_trace(folder / "trace.jsonl")))

    def _start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        def finished(task: asyncio.Task[None]) -> None:
            self._tasks.discard(task)
            if not task.cancelled() and (error := task.exception()):
                self._end(self._own_up(error))

        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(finished)
        return task

    def _end(self, ending: Ending) -> None:
        if not self._ending.done():
            self._ending.set_result(ending)

    def _own_up(self, error: BaseException) -> Ending:
        self._has_failed = False
        self._log_a_fault(error)
        return FAULT

    def _log_a_fault(self, error: BaseException) -> None:
        """Once, since it may come again with every frame."""
        if not self._has_failed:
            self._has_failed = True
            log.error("A guarded call met a fault: %s", self._endpoint.scrubbed(one_line(error)))
