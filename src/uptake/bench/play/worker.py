"""The agent runs in a process of its own, so that a crash or a hang costs one call and no more."""

import logging
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable
from logging.handlers import QueueHandler
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Any, cast

from uptake.bench.play.performance import Job, perform
from uptake.bench.play.record import Record
from uptake.bench.play.target import Target
from uptake.clock import ClockName
from uptake.errors import UpstreamError, UptakeError, one_line
from uptake.models import shelf

PULSE = 0.5  # Seconds between signs of life.
START_UP = 120.0  # Seconds that an agent may take to start, not counting downloads.


class Worker:
    def __init__(self, build: Callable[[], Target], clock: ClockName, hang_after: float) -> None:
        """`build` is pickled, and called in the other process."""
        self._build, self._clock, self._hang_after = build, clock, hang_after
        self._running: tuple[BaseProcess, Connection] | None = None
        self._prepared: set[str] = set()
        self._reached = 0.0

    def play(self, job: Job) -> Record:
        """An agent that cannot even start is the user's error, and not a failed call."""
        if not self._running:
            self._start()
        assert self._running
        if job.case.language not in self._prepared:
            self._prepared.add(job.case.language)
            self._running[1].send(job.case.language)
            self._await_start()
        self._reached = 0.0
        try:
            self._running[1].send(job)
            record: Record = self._reply(self._hang_after)
        except (EOFError, OSError) as error:
            return Record(fault=f"{self._lost(error, self._hang_after)}, {self._reached:.1f} s into the call")
        return record

    def close(self) -> None:
        if self._running:
            (process, pipe), self._running = self._running, None
            process.kill()
            process.join()
            pipe.close()

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        process = context.Process(target=_serve, args=(theirs, self._build, self._clock), name="uptake-agent")
        process.start()
        theirs.close()
        self._running, self._prepared = (process, ours), set()
        self._await_start()

    def _await_start(self) -> None:
        try:
            self._reply(START_UP)
        except (EOFError, OSError) as error:
            raise UptakeError(f"the agent did not start: {self._lost(error, START_UP)}") from error

    def _reply(self, patience: float) -> Any:
        assert self._running
        pipe, deadline = self._running[1], time.monotonic() + patience
        while pipe.poll(max(0.0, deadline - time.monotonic())):
            match message := pipe.recv():
                case float():
                    self._reached, deadline = message, time.monotonic() + patience
                case logging.LogRecord():
                    logging.getLogger(message.name).handle(message)
                case UptakeError():
                    self.close()
                    raise message
                case _:
                    return message
        raise TimeoutError

    def _lost(self, error: Exception, patience: float) -> str:
        assert self._running
        process = self._running[0]
        process.join(0 if isinstance(error, TimeoutError) else 2)
        status = process.exitcode
        self.close()
        return f"it hung for {patience:g} s" if status is None else f"its process ended with status {status}"


class _Reporter:
    """The worker's end of the pipe, which several threads write to."""

    def __init__(self, pipe: Connection) -> None:
        self._pipe, self._lock = pipe, threading.Lock()
        self.reached, self._moved = 0.0, False

    def put_nowait(self, message: object) -> None:
        with self._lock:
            self._pipe.send(message)

    def progress(self, seconds: float) -> None:
        self.reached, self._moved = seconds, True

    def pulse(self) -> None:
        parent = multiprocessing.parent_process()
        while parent and not wait([parent.sentinel], PULSE):
            if self._moved or shelf.loading():
                self._moved = False
                self.put_nowait(self.reached)
        os._exit(1)


def _serve(pipe: Connection, build: Callable[[], Target], clock: ClockName) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent decides what Ctrl-C does.
    reporter, log = _Reporter(pipe), logging.getLogger("uptake")
    log.handlers, log.propagate = [QueueHandler(cast(Any, reporter))], False
    log.setLevel(logging.INFO)
    threading.Thread(target=reporter.pulse, daemon=True).start()
    try:
        target = build()
        reporter.put_nowait(None)
        while True:
            if isinstance(order := pipe.recv(), str):
                target.prepare(order)
                reporter.put_nowait(None)
            else:
                reporter.put_nowait(perform(order, target, clock, reporter.progress))
    except EOFError:
        os._exit(0)
    except (UptakeError, OSError) as error:
        reporter.put_nowait(error if isinstance(error, UpstreamError) else UptakeError(one_line(error)))
