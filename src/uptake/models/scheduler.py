"""One queue for all the quick models. Each uses every core, so they take turns, most urgent first."""

import asyncio
import threading
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from enum import IntEnum
from functools import partial
from typing import Any, TypeVar, cast

from uptake.threads import settle

T = TypeVar("T")

# Seconds. Sound that is to follow other sound cannot wait for longer, or the voice would break off.
SOUND_IN_HAND = 0.4
LATELY = 3.0
FEW_JOBS = 6  # One long wait is bad luck, and no overload.


class Priority(IntEnum):
    HALT = -1
    FIRST_SOUND = 0
    FINAL_WORDS = 1
    PLAN = 2
    LATER_SOUND = 3
    PARTIAL_WORDS = 4


@dataclass(eq=False)
class _Job:
    priority: Priority
    since: float
    work: Callable[[], Any]
    future: Future[Any]

    def urgency(self, now: float) -> Priority:
        overdue = self.priority == Priority.LATER_SOUND and now - self.since > SOUND_IN_HAND
        return Priority.FIRST_SOUND if overdue else self.priority


class Scheduler:
    def __init__(self) -> None:
        self._worker = ThreadPoolExecutor(1, "uptake-models")
        self._jobs: list[_Job] = []
        self._waits: deque[tuple[float, float]] = deque(maxlen=64)  # When an urgent job began, and how long after.
        self._unfinished = 0
        self._lock = threading.Lock()

    @property
    def busy(self) -> bool:
        return self._unfinished > 0

    @property
    def backlog(self) -> float:
        """Seconds for which jobs that a caller waits for have lately had to queue, on average."""
        now = time.monotonic()
        with self._lock:
            waits = [wait for began, wait in self._waits if now - began < LATELY]
            waits += [now - job.since for job in self._jobs if job.priority <= Priority.PLAN and not job.future.done()]
        return sum(waits) / max(FEW_JOBS, len(waits))

    async def run(self, priority: Priority, function: Callable[..., T], *arguments: Any) -> T:
        """Cancelling the caller withdraws the job, unless it has begun."""
        job = _Job(priority, time.monotonic(), partial(function, *arguments), Future())
        with self._lock:
            self._jobs.append(job)
            self._unfinished += 1
        self._worker.submit(self._run_most_urgent)
        return cast(T, await asyncio.wrap_future(job.future))

    def _run_most_urgent(self) -> None:
        now = time.monotonic()
        with self._lock:
            self._jobs.remove(job := min(self._jobs, key=lambda job: job.urgency(now)))
            if job.priority <= Priority.PLAN:
                self._waits.append((now, now - job.since))
        settle(job.future, job.work)
        with self._lock:
            self._unfinished -= 1
