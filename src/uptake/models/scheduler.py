"""One queue for all the quick models. Each uses every core, so they take turns, most urgent first."""

import asyncio
import heapq
import itertools
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from enum import IntEnum
from functools import partial
from typing import Any, TypeVar, cast

from uptake.threads import settle

T = TypeVar("T")


class Priority(IntEnum):
    HALT = -1
    FIRST_SOUND = 0
    FINAL_WORDS = 1
    PLAN = 2
    LATER_SOUND = 3
    PARTIAL_WORDS = 4


class Scheduler:
    def __init__(self) -> None:
        self._worker = ThreadPoolExecutor(1, "uptake-models")
        self._jobs: list[tuple[Priority, int, Callable[[], Any], Future[Any]]] = []
        self._unfinished = 0
        self._order = itertools.count()
        self._lock = threading.Lock()

    @property
    def busy(self) -> bool:
        return self._unfinished > 0

    async def run(self, priority: Priority, function: Callable[..., T], *arguments: Any) -> T:
        """Cancelling the caller withdraws the job, unless it has begun."""
        future: Future[Any] = Future()
        job: Callable[[], Any] = partial(function, *arguments)
        with self._lock:
            heapq.heappush(self._jobs, (priority, next(self._order), job, future))
            self._unfinished += 1
        self._worker.submit(self._run_most_urgent)
        return cast(T, await asyncio.wrap_future(future))

    def _run_most_urgent(self) -> None:
        with self._lock:
            _, _, job, future = heapq.heappop(self._jobs)
        settle(future, job)
        with self._lock:
            self._unfinished -= 1
