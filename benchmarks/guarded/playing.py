"""Plays each scenario in every condition at once, so that all meet the same load and share the model's replies."""

import asyncio
import os
import re
import shutil
import signal
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path

from peers.processes import Server

import uptake
from guarded.conditions import Condition, Measured
from uptake.bench.files import digest, write_whole
from uptake.bench.play.performance import Job
from uptake.bench.play.record import Record
from uptake.bench.play.worker import Worker
from uptake.bench.scenarios.loading import Case
from uptake.bench.sound.takes import Take, render
from uptake.errors import UptakeError

HERE, PACKAGE = Path(__file__).parent, Path(uptake.__file__).parent
HANG_AFTER = 120.0  # Seconds.
STARTING_AT_ONCE = 2


def folder_of(out: Path, case: Case, condition: Condition) -> Path:
    return out / "runs" / re.sub(r"[^\w.@]+", "-", case.id) / condition.name


class Player:
    def __init__(self, out: Path, conditions: list[Condition], minutes: float) -> None:
        self._out, self._conditions = out, conditions
        self._started, self._seconds = time.monotonic(), 60 * minutes
        self._guards_code = digest(*(file.read_bytes() for file in sorted((PACKAGE / "guard").rglob("*.py"))))
        self._rendering = asyncio.Lock()

    async def play(self, cases: list[Case], jobs: int, cache: Path, threads: int) -> None:
        self._out.mkdir(parents=True, exist_ok=True)
        command = [sys.executable, "-m", "guarded.services", cache, "--threads", threads]
        paths = os.pathsep.join([str(HERE.parent), os.environ.get("PYTHONPATH", "")])
        services = Server(
            command,
            self._out / "services.log",
            {"PYTHONPATH": paths, "UPTAKE_THREADS": "1", "LLAMA_SERVER": os.environ.get("LLAMA_SERVER", "")},
        )
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(jobs + len(self._conditions)))
        url, queue = f"http://127.0.0.1:{services.port}/v1", iter(cases)
        lanes = [
            {each: Worker(partial(Measured, each, url), "real", HANG_AFTER) for each in self._conditions}
            for _ in range(max(1, jobs // len(self._conditions)))
        ]
        workers = [worker for lane in lanes for worker in lane.values()]
        try:
            await services.listening()
            for at in range(0, len(workers), STARTING_AT_ONCE):  # All before any call, which they would disturb.
                starting = workers[at : at + STARTING_AT_ONCE]
                await asyncio.gather(*(asyncio.to_thread(worker.prepare, "en") for worker in starting))
            print(f"{time.monotonic() - self._started:5.0f} s: ready", flush=True)
            await asyncio.gather(*(self._lane(queue, lane) for lane in lanes))
        finally:
            for child in services.reasoners:
                os.kill(child, signal.SIGKILL)
            services.stop()
            for worker in workers:
                worker.close()

    async def _lane(self, queue: Iterator[Case], workers: dict[Condition, Worker]) -> None:
        while (begun := time.monotonic()) - self._started < self._seconds and (case := next(queue, None)):
            if due := [each for each in self._conditions if not self._is_done(case, each)]:
                async with self._rendering:
                    takes = await asyncio.to_thread(render, case.scenario, case.swept)
                calls = (asyncio.to_thread(self._call, workers[each], case, takes, each) for each in due)
                faults, now = filter(None, await asyncio.gather(*calls)), time.monotonic()
                print(
                    f"{now - self._started:5.0f} s: {case.id} took {now - begun:.0f} s", *faults, sep="\n  ", flush=True
                )

    def _fingerprint(self, case: Case, condition: Condition) -> str:
        """A guarded call is played anew once the guard's code has changed."""
        return digest(case.scenario.model_dump_json(), case.swept, condition.guarded and self._guards_code)

    def _is_done(self, case: Case, condition: Condition) -> bool:
        with suppress(FileNotFoundError):
            record = Record.model_validate_json((folder_of(self._out, case, condition) / "record.json").read_bytes())
            return not record.fault and record.fingerprint == self._fingerprint(case, condition)
        return False

    def _call(self, worker: Worker, case: Case, takes: list[Take], condition: Condition) -> str | None:
        """Returns what went wrong. Such a call is left out of the figures, and played again by the next run."""
        folder = folder_of(self._out, case, condition)
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        try:
            record = worker.play(Job(case, takes, folder))
        except UptakeError as error:
            return f"{condition.name}: {error}"
        record = record.model_copy(update={"fingerprint": self._fingerprint(case, condition)})
        write_whole(folder / "record.json", record.model_dump_json().encode())
        return record.fault and f"{condition.name}: {record.fault}"
