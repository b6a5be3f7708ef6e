"""What every protocol's call shares: the socket, the pace of the frames, and how a failure ends the run."""

import asyncio
import json
import logging
import time
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from typing import Any, ClassVar

import numpy as np
from websockets.asyncio.client import ClientConnection
from websockets.exceptions import ConnectionClosed

from uptake.bench.play.briefing import Briefing, Exchange, Picture
from uptake.bench.targets.remote.playback import Playback
from uptake.clock import FRAME, FRAMES_A_SECOND
from uptake.errors import UpstreamError, one_line
from uptake.media.audio import Samples, from_pcm
from uptake.media.stream import StreamResampler
from uptake.wire.client import Endpoint
from uptake.wire.messages import Json

log = logging.getLogger("uptake")

# All in seconds.
SETTING_UP = 45.0  # For a session to begin. PersonaPlex first reads its prompts.
LAST_SIGN = 10.0  # For an answer to the ping that ends a call.
MOST_CATCHING_UP = 0.2  # If the bench itself stalls for longer, the call's clock stops, so that the agent is not late.
PICTURE_GAP = 1.0  # The pace that the vendors ask for.


class RemoteCall(ABC):
    SETTINGS: ClassVar[tuple[str, ...]] = ()  # Names in the URL's query that are for the bench, and not the server.
    TAKES_TOOLS: ClassVar[bool] = True
    hears, speaks = 24_000, 24_000  # The agent's sample rates. `begin` may change the first.

    def __init__(self, endpoint: Endpoint, briefing: Briefing) -> None:
        self.endpoint, self.briefing = endpoint, briefing
        self.settings = {name: value for name, value in endpoint.query.items() if name in self.SETTINGS}
        self.playback = Playback(self.speaks)
        self.now = 0.0
        self._outbox: asyncio.Queue[str | bytes] = asyncio.Queue()
        self._tasks: set[asyncio.Task[None]] = set()
        self._failure: UpstreamError | None = None
        self._odd_byte = b""
        self._picture: Picture | None = None
        self._next_picture = 0.0

    async def dial(self) -> ClientConnection:
        return await self.address.connect()

    @abstractmethod
    async def begin(self) -> None:
        """Sets up the session, and opens the links that the protocol has."""

    @abstractmethod
    def receive(self, data: str | bytes) -> None: ...

    @abstractmethod
    def send_frame(self, samples: Samples, *, muted: bool) -> None:
        """Called every 20 ms, with silence while the caller is muted."""

    def end(self) -> None:  # noqa: B027
        """Sends the protocol's goodbye."""

    def closed(self, closing: ConnectionClosed) -> None:
        raise self.endpoint.dropped(closing)

    @property
    def address(self) -> Endpoint:
        return self.endpoint.with_query(dict.fromkeys(self.SETTINGS))

    def send(self, message: Json | bytes) -> None:
        self._outbox.put_nowait(message if isinstance(message, bytes) else json.dumps(message))

    def start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._ended)
        return task

    def play_pcm(self, data: bytes, label: str = "") -> None:
        data = self._odd_byte + data  # A server may cut its stream within a sample.
        whole = len(data) - len(data) % 2
        self._odd_byte = data[whole:]
        self.playback.push(from_pcm(data[:whole]), label)

    def see(self, picture: Picture) -> None:
        self._picture = picture

    def due_picture(self, *, repeat: bool) -> bytes | None:
        """The newest, as a JPEG. A protocol that takes video wants a still repeated."""
        if self._picture is None or self.now < self._next_picture:
            return None
        from uptake.media.pictures import to_jpeg

        jpeg, self._next_picture = to_jpeg(self._picture), self.now + PICTURE_GAP
        self._picture = self._picture if repeat else None
        return jpeg

    async def within(self, seconds: float, holds: Callable[[], object]) -> bool:
        deadline = time.monotonic() + seconds
        while not (self._failure or holds()) and time.monotonic() < deadline:
            await asyncio.sleep(FRAME / 4)
        self._check()
        return bool(holds())

    async def expect(self, what: str, holds: Callable[[], object]) -> None:
        if not await self.within(SETTING_UP, holds):
            raise self.endpoint.error(
                f"it sent no {what} in {SETTING_UP:g} s; is its protocol {self.endpoint.protocol}?"
            )

    def warn(self, problem: str, said: object = "") -> None:
        log.warning("%s", self.endpoint.error(problem, said))

    @asynccontextmanager
    async def over(self, socket: ClientConnection) -> AsyncIterator[Exchange]:
        self.start(self._read(socket))
        self.start(self._write(socket))
        try:
            await self.begin()
            self._inward = StreamResampler(self.briefing.sample_rate, self.hears)
            self._outward = StreamResampler(self.speaks, self.briefing.sample_rate)
            self._due = time.monotonic()
            yield self._exchange
            await self._prove_alive(socket)
            self.end()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._outbox.join(), LAST_SIGN)
        finally:
            for task in self._tasks:
                task.cancel()
            draining = asyncio.create_task(_drain(socket))
            await socket.close()
            draining.cancel()

    async def _exchange(self, heard: Samples | None) -> Samples:
        spoken = self._outward(self.playback.frame())
        self._due = max(self._due + FRAME, time.monotonic() - MOST_CATCHING_UP)
        await asyncio.sleep(self._due - time.monotonic())
        self._check()
        self.now = round(self.now + FRAME, 2)
        silence = np.zeros(self.briefing.sample_rate // FRAMES_A_SECOND, np.float32)
        self.send_frame(self._inward(silence if heard is None else heard), muted=heard is None)
        return spoken

    async def _read(self, socket: ClientConnection) -> None:
        try:
            while True:
                self.receive(await socket.recv())
        except ConnectionClosed as closing:
            self.closed(closing)

    async def _write(self, socket: ClientConnection) -> None:
        while True:
            message = await self._outbox.get()
            with suppress(ConnectionClosed):  # The reader tells of it, after any error that came first.
                await socket.send(message)
            self._outbox.task_done()

    async def _prove_alive(self, socket: ClientConnection) -> None:
        """A line that has gone dead sounds just like an agent with nothing to say."""
        try:
            async with asyncio.timeout(LAST_SIGN):
                await (await socket.ping())
        except TimeoutError:
            raise self.endpoint.error(f"the line went dead: no answer to a ping in {LAST_SIGN:g} s") from None
        except ConnectionClosed as closing:
            self._check()
            self.closed(closing)
        self._check()

    def _ended(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if task.cancelled() or not (error := task.exception()) or self._failure:
            return
        problem = f"it sent a message that is not of the protocol {self.endpoint.protocol}"
        said = f"{type(error).__name__}: {one_line(error)}"
        self._failure = error if isinstance(error, UpstreamError) else self.endpoint.error(problem, said)

    def _check(self) -> None:
        if self._failure:
            raise self._failure


async def _drain(socket: ClientConnection) -> None:
    """The other side's goodbye comes behind any sound that it has already sent."""
    with suppress(ConnectionClosed):
        async for _ in socket:
            pass
