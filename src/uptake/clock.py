"""How a call's frames are paced against the wall clock."""

import asyncio
import time
from collections import deque
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from typing import Literal

ClockName = Literal["real", "fast", "live"]

FRAMES_A_SECOND = 50
FRAME = 1 / FRAMES_A_SECOND

# All in frames.
BACKLOG = 8  # Of waiting sound, from which the live clock hurries at once.
SPARE = 1  # Of waiting sound that it leaves against a late frame, however steady the line.
STEADY = 2 * FRAMES_A_SECOND  # For which sound must have lain unneeded.
HURRY = 8  # The most that it takes in the time of one.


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


class Hurry:
    """When the live clock skips a wait. Sound that piled up in one stall would otherwise delay every later answer."""

    def __init__(self) -> None:
        self._waiting = deque([0], maxlen=STEADY)
        self._in_a_row = 0

    def is_due(self, waiting: int, *, idle: bool) -> bool:
        """Asked after each frame, with the number of frames that still wait."""
        self._waiting.append(waiting)
        behind = waiting > BACKLOG or min(self._waiting) > SPARE
        self._in_a_row = (self._in_a_row + 1) % HURRY if idle and behind else 0
        return bool(self._in_a_row)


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
