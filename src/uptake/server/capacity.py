"""The calls that a server has, whether it will take another, and how it lets them go."""

import asyncio
import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Literal, Protocol

from uptake.wire.messages import WireError

log = logging.getLogger("uptake")

LONGEST_CALL = 4 * 3600  # Seconds, unless the server is given another limit.
DRAIN = 25.0  # Seconds: inside the 30 that Kubernetes and ECS allow.
FAREWELL = 8.0  # Seconds in which to say that the call must end.
CLOSING = 4.0  # Seconds after that, in which a phone line plays the last of it.
POLL = 0.05


class Line(Protocol):
    def wind_up(self, within: float) -> None:
        """End the call in at most so many seconds."""


@dataclass(kw_only=True)
class Capacity:
    most_calls: int
    longest_call: float = LONGEST_CALL
    draining: bool = False
    calls: set[Line] = field(default_factory=set)
    _leaving: set[Line] = field(default_factory=set, init=False)  # They have no place, but last messages to send.

    @property
    def status(self) -> Literal["ok", "full", "draining"]:
        return "draining" if self.draining else "full" if len(self.calls) >= self.most_calls else "ok"

    @property
    def refusal(self) -> WireError | None:
        """Of one more call."""
        if self.status == "full":
            return WireError(
                "server_at_capacity", f"The server is at its limit of {self.most_calls} calls. Try again later."
            )
        return WireError("server_shutting_down", "The server is shutting down. Try again.") if self.draining else None

    @contextmanager
    def holding(self, line: Line) -> Iterator[None]:
        self.calls.add(line)
        limit = asyncio.get_running_loop().call_later(self.longest_call, line.wind_up, FAREWELL)
        try:
            yield
        finally:
            limit.cancel()
            self.calls.discard(line)

    @contextmanager
    def seeing_off(self, line: Line) -> Iterator[None]:
        self._leaving.add(line)
        try:
            yield
        finally:
            self._leaving.discard(line)

    async def drain(self, seconds: float) -> None:
        """Take no more calls. Those that have not ended by themselves are wound up in time for the deadline."""
        self.draining = True
        log.info("Draining for up to %g s. Calls in progress: %d", seconds, len(self.calls))
        farewell = min(FAREWELL, seconds)
        await self._emptied(seconds - farewell)
        for line in list(self.calls):
            line.wind_up(farewell)
        await self._emptied(farewell + CLOSING)

    async def _emptied(self, patience: float) -> None:
        deadline = time.monotonic() + patience
        while (self.calls or self._leaving) and time.monotonic() < deadline:
            await asyncio.sleep(POLL)
