"""The life of one guarded call: two sockets, a relay between them, and the guard beside it."""

import asyncio
import logging
import time
from collections.abc import Coroutine
from contextlib import AsyncExitStack, suppress
from typing import Any, cast

from starlette.websockets import WebSocket
from websockets.asyncio.client import ClientConnection
from websockets.exceptions import ConnectionClosed

from uptake.errors import UpstreamError, one_line
from uptake.guard.proxy.events import Event, Frame, Protocol, part, text
from uptake.guard.proxy.moves import Call, Check, Move, ToClient, ToUpstream, Withdraw
from uptake.guard.proxy.relay import Relay, Watching
from uptake.server.proxy.channel import Asked
from uptake.server.proxy.ending import (
    FAULT,
    NORMAL,
    SHUTDOWN,
    TOO_LONG,
    Ending,
    closed_by,
    over_the_rate,
    refused_by,
    turned_away,
)
from uptake.server.proxy.host import ProxyHost
from uptake.server.proxy.outbox import Outbox
from uptake.server.proxy.upstream import on_behalf_of
from uptake.wire.rate import RateLimit, TooFast

log = logging.getLogger("uptake")

TICK = 0.05  # Seconds.
LAST_WORDS = 5  # Seconds for what is still to be sent when a call ends.
PROMPT_RULING = 0.01  # Seconds for which later frames wait, so that a read keeps its place among them.


async def guard_a_call(socket: WebSocket, host: ProxyHost, own_key: str | None) -> None:
    if refusal := host.refusal:
        await turned_away(refusal).tell(socket)
    else:
        await ProxyConnection(socket, host, own_key).run()


class ProxyConnection:
    _upstream: ClientConnection
    _line: int

    def __init__(self, socket: WebSocket, host: ProxyHost, own_key: str | None) -> None:
        self._socket, self._host, self._guard = socket, host, host.guard
        self._endpoint, self._headers = on_behalf_of(socket, host.upstream, own_key)
        self._relay = (Watching if host.watch_only else Relay)(cast(Protocol, host.upstream.protocol))
        self._to_client = Outbox(self._send_to_client)
        self._to_upstream = Outbox(lambda frame: self._upstream.send(frame))
        self._ending: asyncio.Future[Ending] = asyncio.get_running_loop().create_future()
        self._tasks: set[asyncio.Task[None]] = set()
        self._checks: dict[Call, tuple[Asked, asyncio.Task[None]]] = {}

    async def run(self) -> None:
        async with AsyncExitStack() as stack:
            try:
                with self._host.holding(self):
                    self._upstream = await self._endpoint.connect(self._headers)
                    stack.push_async_callback(self._upstream.close)
                    with self._guard.line(self._endpoint.query.get("model", "")) as self._line:
                        ending = await self._serve()
            except UpstreamError as error:
                ending = refused_by(error)
            except Exception as error:
                ending = self._own_up(error)
            with self._host.seeing_off(self):
                await ending.tell(self._socket)

    def wind_up(self, within: float) -> None:
        """The voice is the upstream's, so no farewell can be said, and the caller has the time instead."""
        asyncio.get_running_loop().call_later(within, self._end, SHUTDOWN if self._host.draining else TOO_LONG)

    async def _serve(self) -> Ending:
        deciding = [self._start(work) for work in (self._tick(), self._read_client(), self._read_upstream())]
        self._start(self._to_client.run())
        self._start(self._to_upstream.run())
        try:
            ending = await self._ending
            for task in deciding:
                task.cancel()
            self._make([Withdraw(call) for call in self._checks])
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
        rate_limit = RateLimit()
        while (message := await self._socket.receive())["type"] != "websocket.disconnect":
            try:
                rate_limit.count_frame(frame := message["bytes"] if message.get("text") is None else message["text"])
                rate_limit.count_work((event := Event.read(frame)).body)
            except TooFast as error:
                return self._end(over_the_rate(error))
            self._guard.tell(self._line, event.frame, by_the_client=True)
            self._make(self._relay.from_client(event))
            await self._to_upstream.emptied()
        return self._end(NORMAL)

    async def _read_upstream(self) -> None:
        try:
            while True:
                event = self._without_the_key(Event.read(await self._upstream.recv()))
                self._guard.tell(self._line, event.frame, by_the_client=False)
                self._make(moves := self._relay.from_upstream(event))
                checks = [
                    self._checks[move.call][1]
                    for move in moves
                    if isinstance(move, Check) and move.call in self._checks
                ]
                if checks and self._relay.holds:
                    await asyncio.wait(checks, timeout=PROMPT_RULING)
                await self._to_client.emptied()
        except ConnectionClosed as closed:
            self._end(closed_by(self._endpoint, closed, while_holding=self._relay.holds))

    async def _tick(self) -> None:
        while True:
            self._make(self._relay.tick(time.monotonic(), user_speaks=self._guard.user_speaks(self._line)))
            await asyncio.sleep(TICK)

    async def _check(self, call: Call, asked: Asked) -> None:
        refusal = await self._guard.refusal(asked)
        if not self._ending.done():
            del self._checks[call]
            self._make(self._relay.ruled(call, refusal))

    def _make(self, moves: list[Move]) -> None:
        for move in moves:
            match move:
                case ToClient(frame):
                    self._to_client.add(frame)
                case ToUpstream(frame):
                    self._to_upstream.add(frame)
                case Check(call):
                    asked = self._guard.ask(self._line, call)
                    self._checks[call] = asked, self._start(self._check(call, asked))
                case Withdraw(call):
                    asked, check = self._checks.pop(call)
                    check.cancel()
                    self._guard.withdraw(asked)

    def _without_the_key(self, event: Event) -> Event:
        """An upstream may quote the key that it refuses, which is not the client's to see."""
        if event.kind != "error" or self._endpoint.key == self._endpoint.lent_key:
            return event
        error = part(event.fields, "error")
        message = text(error, "message")
        return event.changed(error=error | {"message": self._endpoint.scrubbed(message)}) if message else event

    async def _send_to_client(self, frame: Frame) -> None:
        await (self._socket.send_text(frame) if isinstance(frame, str) else self._socket.send_bytes(frame))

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
        log.error("A guarded call met a fault: %s", self._endpoint.scrubbed(one_line(error)))
        return FAULT
