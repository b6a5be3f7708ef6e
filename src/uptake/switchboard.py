"""A call's time, its work in progress, and the events that the work sends back."""

import asyncio
import logging
from collections.abc import Coroutine
from functools import partial
from typing import Any, TypeVar

from uptake.clock import FRAMES_A_SECOND
from uptake.errors import one_line
from uptake.timeline.events import Event, Fault
from uptake.timeline.port import Stage

T = TypeVar("T")

log = logging.getLogger("uptake")


class Switchboard:
    """The `Port` that the parts of a call are given."""

    def __init__(self) -> None:
        self._frames = 0
        self._posted: list[tuple[float, type[Event], dict[str, Any]]] = []
        self.posted = asyncio.Event()
        self.work: set[asyncio.Future[Any]] = set()

    @property
    def now(self) -> float:
        return self._frames / FRAMES_A_SECOND

    @property
    def due(self) -> bool:
        return any(at <= self.now for at, _, _ in self._posted)

    def advance(self) -> None:
        self._frames += 1

    def post(self, kind: type[Event], delay: float = 0.0, /, **fields: Any) -> None:
        self._posted.append((round(self.now + delay, 3), kind, fields))
        self.posted.set()

    def collect(self) -> list[Event]:
        self.posted.clear()
        ready = [kind(t=self.now, **fields) for at, kind, fields in self._posted if at <= self.now]
        self._posted = [posted for posted in self._posted if posted[0] > self.now]
        return ready

    def spawn(
        self, work: Coroutine[Any, Any, T], stage: Stage | None = None, revision: int | None = None
    ) -> asyncio.Future[T]:
        task = asyncio.create_task(work)
        self.work.add(task)
        task.add_done_callback(partial(self._done, stage, revision))
        return task

    def close(self) -> None:
        for task in self.work:
            task.cancel()

    def _done(self, stage: Stage | None, revision: int | None, task: asyncio.Future[Any]) -> None:
        self.work.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.debug("%s failed", stage, exc_info=error)
            if stage:
                self.post(Fault, stage=stage, message=one_line(error), revision=revision)
