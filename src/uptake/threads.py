"""Blocking work that may be abandoned."""

import asyncio
import os
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from contextvars import copy_context
from typing import TypeVar

T = TypeVar("T")


async def in_daemon_thread(function: Callable[[], T], niceness: int = 0) -> T:
    """Unlike `asyncio.to_thread`, work that hangs cannot keep the process from ending."""
    future: Future[T] = Future()

    def work() -> None:
        if niceness and sys.platform == "linux":  # Elsewhere a priority is the whole process's.
            with suppress(PermissionError):  # It is lower already.
                os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), niceness)
        settle(future, function)

    threading.Thread(target=copy_context().run, args=(work,), daemon=True).start()
    return await asyncio.wrap_future(future)


def settle(future: Future[T], function: Callable[[], T]) -> None:
    if future.set_running_or_notify_cancel():
        try:
            future.set_result(function())
        except (StopIteration, SystemExit) as error:  # Neither can pass through asyncio.
            future.set_exception(RuntimeError(repr(error)))
        except Exception as error:
            future.set_exception(error)
