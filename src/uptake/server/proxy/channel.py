"""What the server and its guard's process tell each other. Nobody else can reach their socket."""

import asyncio
import pickle
import socket
from collections.abc import AsyncIterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Self

from uptake.guard.proxy.events import Frame
from uptake.wire.messages import Json

LENGTH_BYTES = 4
COPIES_WAIT = 0.01  # Seconds. Woken at once, the guard would take the core before the frame itself had gone.


@dataclass(frozen=True)
class Opened:
    line: int
    model: str


@dataclass(frozen=True)
class Passed:
    line: int
    frame: Frame
    by_the_client: bool


@dataclass(frozen=True)
class Asked:
    line: int
    number: int
    call_id: str
    name: str
    arguments: Json | str


@dataclass(frozen=True)
class Withdrawn:
    asked: Asked

    @property
    def line(self) -> int:
        return self.asked.line


@dataclass(frozen=True)
class Closed:
    line: int


@dataclass(frozen=True)
class Answer:
    number: int
    refusal: str | None = None
    failed: bool = False


@dataclass(frozen=True)
class Pulse:
    speaking: frozenset[int]  # The lines on which the user is.


Note = Opened | Passed | Asked | Withdrawn | Closed | Answer | Pulse


class Channel:
    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader, self._writer = reader, writer
        self._waiting = bytearray()

    @classmethod
    async def over(cls, end: socket.socket) -> Self:
        return cls(*await asyncio.open_connection(sock=end))

    @property
    def unsent(self) -> int:
        """In bytes."""
        return self._writer.transport.get_write_buffer_size()

    def send(self, note: Note) -> None:
        data, is_first = pickle.dumps(note), not self._waiting
        self._waiting += len(data).to_bytes(LENGTH_BYTES) + data
        if not isinstance(note, Passed):
            self._flush()
        elif is_first:
            asyncio.get_running_loop().call_later(COPIES_WAIT, self._flush)

    def close(self) -> None:
        self._writer.close()

    def _flush(self) -> None:
        data, self._waiting = self._waiting, bytearray()
        if not self._writer.is_closing():
            self._writer.write(data)

    async def __aiter__(self) -> AsyncIterator[Note]:
        with suppress(EOFError, OSError):
            while True:
                length = int.from_bytes(await self._reader.readexactly(LENGTH_BYTES))
                yield pickle.loads(await self._reader.readexactly(length))
