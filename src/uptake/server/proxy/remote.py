"""The guard's process as the server sees it."""

import asyncio
import logging
import multiprocessing
import signal
import socket
import time
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from itertools import count
from multiprocessing.connection import Connection
from typing import TYPE_CHECKING

from uptake.errors import UptakeError, one_line
from uptake.guard.proxy.events import Frame
from uptake.guard.proxy.moves import Call
from uptake.server.proxy.channel import Answer, Asked, Channel, Closed, Opened, Passed, Pulse, Withdrawn
from uptake.telemetry.export import exporting

if TYPE_CHECKING:
    from uptake.server.proxy.guardian import Guardian

log = logging.getLogger("uptake")

LONGEST_SILENCE = 15.0  # Seconds without a pulse, after which the guard is taken to hang.
MOST_UNSENT = 100_000_000  # Bytes that the guard has yet to read.
TO_WRITE_UP = 30.0  # Seconds that the guard has for its last calls, once the server has stopped.
UNCHECKED = "Not run: it could not be checked. Tell the user that it was not done."


@contextmanager
def started(prepare: Callable[[], "Guardian"]) -> Iterator[socket.socket]:
    """Gives the server's end of the channel once the models are warm. `prepare` is run in the new process."""
    context = multiprocessing.get_context("spawn")
    (ours, theirs), (news, teller) = socket.socketpair(), context.Pipe(duplex=False)
    process, patience = context.Process(target=_keep_guard, args=(prepare, theirs, teller)), 0.0
    with theirs, teller:
        process.start()
    try:
        with ours, news:
            try:
                problems = news.recv()
            except EOFError:
                problems = ["the guard's process ended while it loaded its models"]
            if problems:
                raise UptakeError(*problems)
            patience = TO_WRITE_UP
            yield ours
    finally:
        process.join(patience)
        process.kill()


def _keep_guard(prepare: Callable[[], "Guardian"], end: socket.socket, teller: Connection) -> None:
    for each in (signal.SIGINT, signal.SIGTERM):  # It ends when the server has.
        signal.signal(each, signal.SIG_IGN)
    with exporting():  # The server's process has found any fault in its settings.
        try:
            guardian = prepare()
        except (UptakeError, OSError) as error:
            teller.send(error.args if isinstance(error, UptakeError) else [one_line(error)])
            return
        teller.send([])
        asyncio.run(guardian.serve(end))


class RemoteGuard:
    _channel: Channel

    def __init__(self, end: socket.socket, *, fails_open: bool) -> None:
        self._end, self._unchecked = end, None if fails_open else UNCHECKED
        self._numbers, self._answers = count(), dict[int, asyncio.Future[Answer]]()
        self._pulse, self._speaking = time.monotonic(), frozenset[int]()
        self._missed: set[int] = set()  # Lines of which it has not been told everything.

    @property
    def answers(self) -> bool:
        return time.monotonic() - self._pulse < LONGEST_SILENCE

    @asynccontextmanager
    async def connected(self) -> AsyncIterator[None]:
        self._channel = await Channel.over(self._end)
        reading = asyncio.create_task(self._read())
        try:
            yield
        finally:
            reading.cancel()
            self._channel.close()

    @contextmanager
    def line(self, model: str) -> Iterator[int]:
        self._channel.send(Opened(line := next(self._numbers), model))
        try:
            yield line
        finally:
            self._channel.send(Closed(line))
            self._missed.discard(line)

    def user_speaks(self, line: int) -> bool:
        return line in self._speaking and self.answers

    def tell(self, line: int, frame: Frame, *, by_the_client: bool) -> None:
        if self._channel.unsent > MOST_UNSENT:
            self._missed.add(line)
        elif line not in self._missed:
            self._channel.send(Passed(line, frame, by_the_client))

    def ask(self, line: int, call: Call) -> Asked:
        """At once, so that it keeps its place among the frames."""
        asked = Asked(line, next(self._numbers), call.id, call.name, call.arguments)
        self._answers[asked.number] = asyncio.get_running_loop().create_future()
        self._channel.send(asked)
        return asked

    def withdraw(self, asked: Asked) -> None:
        self._answers.pop(asked.number, None)
        self._channel.send(Withdrawn(asked))

    async def refusal(self, asked: Asked) -> str | None:
        answer = self._answers[asked.number]
        while not answer.done() and self.answers and asked.line not in self._missed:
            await asyncio.wait([answer], timeout=0.5)
        if answer.done() and not answer.result().failed:
            del self._answers[asked.number]
            return answer.result().refusal
        self.withdraw(asked)
        log.warning(
            "The guard could not check %s, which is %s", asked.name, "refused" if self._unchecked else "allowed"
        )
        return self._unchecked

    async def _read(self) -> None:
        async for note in self._channel:
            if isinstance(note, Pulse):
                self._pulse, self._speaking = time.monotonic(), note.speaking
            elif isinstance(note, Answer) and note.number in self._answers:
                self._answers[note.number].set_result(note)
        self._pulse = float("-inf")
        self._channel.close()
        log.error("The guard's process has ended, so no tool call can be checked. Restart the server")
