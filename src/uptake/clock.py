"""How a call's frames are paced against the wall clock."""

import asyncio
import time
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from typing import Literal

ClockName = Literal["real", "fast", "live"]

FRAMES_A_SECOND = 50
FRAME = 1 / FRAMES_A_SECOND


class RealClock:
    def __init__(self) -> None:
        self._due = time.monotonic()

    async def next_frame(self, work: Collection[asyncio.Future[None]]) -> None:
        self._due += FRAME
        await asyncio.sleep(self._due - time.monotonic())

    async def before_the_frame(self, event: asyncio.Event) -> bool:
        """Waits for it, but only until the next frame is due."""
        if (left := self._due + FRAME - time.monotonic()) <= 0:
            return False
        with suppress(TimeoutError):
            async with asyncio.timeout(left):
                return await event.wait()
        return False

    def skip_a_wait(self) -> None:
        self._due -= FRAME

    @contextmanager
    def stopped(self) -> Iterator[None]:
        """The wall clock stops for nothing."""
        yield


class FastClock:
    """While a model or a tool works, frames pass at their true pace. Otherwise they pass at once."""

    def __init__(self) -> None:
        self._due = time.monotonic()
        self._stops = 0

    async def next_frame(self, work: Collection[asyncio.Future[None]]) -> None:
        await asyncio.sleep(0)
        self._due += FRAME
        if work:
            await asyncio.wait(work, timeout=max(0.0, self._due - time.monotonic()))
        while self._stops:
            await asyncio.sleep(FRAME)
            self._due = time.monotonic()
        if not work:
            self._due = time.monotonic()

    @contextmanager
    def stopped(self) -> Iterator[None]:
        """For downloading and loading a model, which is no part of its answer."""
        self._stops += 1
        try:
            yield
        finally:
            self._stops -= 1
