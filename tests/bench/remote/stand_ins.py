"""A server on loopback that a test plays by hand, and a bench of one call with no scenario and no model."""

import asyncio
import base64
import json
import time
from contextlib import asynccontextmanager, suppress
from datetime import date
from pathlib import Path
from socket import create_server

import numpy as np
from pydantic import BaseModel, TypeAdapter
from websockets.asyncio.server import serve
from websockets.exceptions import ConnectionClosed

from uptake import Briefing
from uptake.bench.play.desk import ToolError
from uptake.bench.targets.choice import TargetChoice
from uptake.media.audio import rms, to_pcm
from uptake.timeline.values import ToolPolicy, ToolSpec

PATIENCE = 30  # Seconds.
RATE = 16_000
PARAMETERS = {"type": "object", "properties": {"city": {"type": "string"}}}
TOOLS = [
    ToolSpec(name="trips.find", description="Find a trip.", parameters=PARAMETERS, policy=ToolPolicy(effect="read")),
    ToolSpec(name="book", description="Book a trip.", parameters=PARAMETERS),
]
PICTURE = np.full((48, 64, 3), 200, np.uint8)


def tone(seconds, rate, pitch=440):
    return (0.3 * np.sin(2 * np.pi * pitch * np.arange(round(seconds * rate)) / rate)).astype(np.float32)


def tone64(seconds, rate=24_000, pitch=440, encode=to_pcm):
    return base64.b64encode(encode(tone(seconds, rate, pitch))).decode()


def pitch_of(samples, rate):
    return np.abs(np.fft.rfft(samples)).argmax() * rate / len(samples)


def conforms(kind):
    """A check against one of OpenAI's types, which by themselves let unknown fields pass."""
    adapter = TypeAdapter(kind)

    def no_extras(value):
        if isinstance(value, BaseModel):
            assert not value.model_extra, f"{type(value).__name__} has no {list(value.model_extra)}"
            value = list(value.__dict__.values())
        for each in value if isinstance(value, list) else []:
            no_extras(each)

    return lambda message: no_extras(adapter.validate_python(message))


class StandIn:
    def __init__(
        self, *, greeting=None, answer=lambda message: None, takes=None, gives=None, refusal=None, listener=None
    ):
        """`takes` and `gives` check each message. `refusal` is a status and a body."""
        self._greeting, self._answer, self._takes, self._gives, self._refusal = greeting, answer, takes, gives, refusal
        self._listener = listener
        self.received, self.requests, self.socket = [], [], None

    async def __aenter__(self):
        listener = self._listener or create_server(("127.0.0.1", 0))
        self._server = await serve(self._serve, sock=listener, process_request=self._admit, close_timeout=0.1)
        self.url = f"ws://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, kind, *_):
        self._server.close()
        await self._server.wait_closed()
        for message in self.received if self._takes and not kind else []:
            self._takes(message)

    def sent(self, kind):
        return [each for each in self.received if kind in (each.get("type"), each.get("event"), *each)]

    async def send(self, *messages):
        for message in messages:
            if self._gives:
                self._gives(message)
            await self.socket.send(message if isinstance(message, bytes | str) else json.dumps(message))

    def _admit(self, connection, request):
        self.requests.append(request)
        if self._refusal:
            response = connection.respond(*self._refusal)
            response.headers["Location"] = f"{self.url}/elsewhere"
            return response
        return None

    async def _serve(self, socket):
        self.socket = socket
        with suppress(ConnectionClosed):
            await self.send(*filter(None, [self._greeting]))
            async for data in socket:
                self.received.append(message := data if isinstance(data, bytes) else json.loads(data))
                await self.send(*filter(None, [self._answer(message)]))


class Bench:
    """Each tool call waits until the test sets its future."""

    def __init__(self):
        self.links, self.calls, self.undone, self.frames = {}, [], [], []
        self.microphone = tone(0.02, RATE, 500)
        names = ("text", "instructions", "pictures")
        readers = {f"on_{name}": lambda reader, name=name: self.links.update({name: reader}) for name in names}
        self.briefing = Briefing(
            role="assistant",
            instructions="Sell trips & tours.",
            today=date(2026, 5, 20),
            sample_rate=RATE,
            tools=TOOLS,
            call_tool=self._call,
            undo_tool=self._undo,
            folder=Path(),
            gate=None,
            **readers,
        )

    async def _call(self, name, arguments):
        if name not in [tool.name for tool in TOOLS]:
            raise ToolError(f"there is no tool {name}")
        self.calls.append((name, arguments, answer := asyncio.get_running_loop().create_future()))
        return await answer

    async def _undo(self, name, arguments):
        self.undone.append((name, arguments))

    @property
    def audible(self):
        return [frame for frame in self.frames if rms(frame) > 0.05]

    async def step(self, frames=1):
        for _ in range(frames):
            self.frames.append(await self.exchange(self.microphone))
            assert len(self.frames[-1]) == RATE // 50

    async def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not (value := condition()):
            assert time.monotonic() < deadline, "it never came about"
            await self.step()
        return value

    async def until_silent(self):
        await self.until(lambda: len(self.frames) > 10 and not np.any(np.abs(self.frames[-10:]) > 0.01))


@asynccontextmanager
async def calling(against, **choices):
    bench = Bench()
    bench.target = TargetChoice(against, **choices).build()
    try:
        async with bench.target.connect(bench.briefing, None) as bench.exchange:
            yield bench
    finally:
        if bench.target.world:
            bench.target.world.close()


def realtime(session=None, **options):
    """By default, a server of the current API."""
    session = session or {"type": "realtime"}

    def answer(message):
        if message["type"] == "session.update":
            return {"type": "session.updated", "event_id": "e", "session": session}
        return None

    return StandIn(greeting={"type": "session.created", "event_id": "e", "session": session}, answer=answer, **options)


def live(session_id="live_1", **options):
    def answer(message):
        if message["type"] == "session.start":
            session = message["session"] | {"id": session_id, "expires_at": 1, "status": "active"}
            return {"type": "session.started", "event_id": "e", "session": session}
        return None

    return StandIn(answer=answer, **options)
