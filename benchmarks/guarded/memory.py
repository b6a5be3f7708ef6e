"""The models' outputs, kept on disk by request. One that is kept is given after the time that it first took."""

import asyncio
import json
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from pathlib import Path

from uptake.bench.files import digest, write_whole

Work = Callable[[], Awaitable[bytes]]


class Memory:
    """For one model, which serves one request at a time. Requests that are alike share its work."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._turn = folder, asyncio.Lock()
        self._jobs: dict[str, asyncio.Task[None]] = {}
        self._waiting: Counter[str] = Counter()

    async def answer(
        self, request: tuple[object, ...], work: Work, prepare: Callable[[], Awaitable[object]] | None = None
    ) -> bytes:
        """`prepare` is not timed."""
        key, asked = digest(*request), time.monotonic()
        file = self._folder / key
        self._waiting[key] += 1
        try:
            while not file.exists():
                if key not in self._jobs:
                    self._jobs[key] = asyncio.create_task(self._make(key, work, prepare))
                await asyncio.shield(self._jobs[key])
        finally:
            self._waiting[key] -= 1
        seconds, _, output = file.read_bytes().partition(b"\n")
        await asyncio.sleep(asked + json.loads(seconds) - time.monotonic())
        return output

    async def _make(self, key: str, work: Work, prepare: Callable[[], Awaitable[object]] | None) -> None:
        try:
            async with self._turn:
                if prepare and self._waiting[key]:
                    await prepare()
                if self._waiting[key]:  # Otherwise it was given up, as on an interruption, before its turn came.
                    start, output = time.monotonic(), await work()
                    write_whole(self._folder / key, b"%.3f\n" % (time.monotonic() - start) + output)
        finally:
            del self._jobs[key]
