"""One open call: a microphone on the wall clock, an earpiece, and a tool that answers at once."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

from peers.earpiece import Earpiece
from peers.wires import Refusal, ToolCall, Wire
from uptake.clock import FRAME
from uptake.errors import UptakeError
from uptake.media.audio import RATE, Samples, from_pcm, to_pcm
from uptake.media.buffer import SampleBuffer

OPENING = 120  # Seconds, on a busy machine.


class Phone:
    def __init__(self, socket: ClientConnection, wire: Wire) -> None:
        self._socket, self._wire, self._mouth = socket, wire, SampleBuffer()
        self._opened, self._sent = time.monotonic(), 0
        self.earpiece = Earpiece(wire.rate)
        self.result = ""
        self.tool_calls: list[tuple[float, ToolCall]] = []
        self.lateness: list[float] = []  # Of each frame that was sent, which is the harness's own fault.

    @property
    def now(self) -> float:
        return time.monotonic() - self._opened

    def say(self, samples: Samples) -> float:
        """In place of what is left of the last recording. Gives the time of its first sample."""
        self._mouth.clear()
        self._mouth.push(samples)
        return self._sent * FRAME

    async def speak(self) -> None:
        with suppress(ConnectionClosed):
            while True:
                due = (self._sent + 1) * FRAME  # A frame is sent when its last sample has been spoken.
                await asyncio.sleep(due - self.now)
                self.lateness.append(self.now - due)
                self._sent += 1
                await self._socket.send(self._wire.audio(to_pcm(self._mouth.pop(round(FRAME * RATE)))))

    async def listen(self) -> None:
        with suppress(ConnectionClosed):
            async for message in self._socket:
                match self._wire.read(message):
                    case bytes(pcm):
                        self.earpiece.receive(from_pcm(pcm), self.now)
                    case "clear":
                        self.earpiece.clear(self.now)
                    case ToolCall() as call:
                        self.tool_calls.append((self.now, call))
                        for reply in self._wire.result(call, self.result):
                            await self._socket.send(reply)
                    case Refusal(why):
                        raise UptakeError(f"the agent refused a message: {why}")
        raise UptakeError("the agent hung up; see its log")


@asynccontextmanager
async def dial(port: int, wire: Wire, instructions: str, tool: dict[str, Any]) -> AsyncIterator[Phone]:
    url = f"ws://127.0.0.1:{port}{wire.path}"
    options = {"compression": None, "proxy": None, "ping_interval": None, "open_timeout": OPENING, "close_timeout": 1}
    async with connect(url, **options) as socket:
        await socket.send(wire.opening(instructions, tool))
        while (answer := wire.read(await asyncio.wait_for(socket.recv(), OPENING))) != "ready":
            if isinstance(answer, Refusal):
                raise UptakeError(f"the agent refused the call: {answer.message}")
        phone = Phone(socket, wire)
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(phone.speak()), group.create_task(phone.listen())]
            yield phone
            for task in tasks:
                task.cancel()
