"""Blocking work that may be abandoned."""

import asyncio
import atexit
import os
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from contextvars import copy_context
from typing import TypeVar

T = TypeVar("T")

NAME = "uptake-work"
LAST_WAIT = 3.0  # Seconds, in all. The longest step of a model, the reading of a picture, takes about two.


async def in_daemon_thread(function: Callable[[], T], niceness: int = 0) -> T:
    """Unlike `asyncio.to_thread`, work that hangs cannot keep the process from ending."""
    future: Future[T] = Future()

    def work() -> None:
        if niceness and sys.platform == "linux":  # Elsewhere a priority is the whole process's.
            with suppress(PermissionError):  # It is lower already.
                os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), niceness)
        settle(future, function)

    threading.Thread(target=copy_context().run, name=NAME, args=(work,), daemon=True).start()
    return await asyncio.wrap_future(future)


def settle(future: Future[T], function: Callable[[], T]) -> None:
    if future.set_running_or_notify_cancel():
        try:
            future.set_result(function())
        except (StopIteration, SystemExit) as error:  # Neither can pass through asyncio.
            future.set_exception(RuntimeError(repr(error)))
        except Exception as error:
            future.set_exception(error)


@atexit.register
def _let_work_end() -> None:
    """A thread that is inside native code while the interpreter is taken down can crash the process."""
    deadline = time.monotonic() + LAST_WAIT
    for thread in threading.enumerate():
        if thread.name == NAME:
            thread.join(max(0.0, deadline - time.monotonic()))
