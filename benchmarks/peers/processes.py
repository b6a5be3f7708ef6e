"""Child servers on this machine's own address, and what they use, from Linux's /proc."""

import asyncio
import os
import socket
import subprocess
import time
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

import numpy as np

from uptake.errors import UptakeError

# No key, proxy, cloud address or telemetry endpoint of the user's reaches a child.
PASSED_ON = ("PATH", "HOME", "LANG", "TMPDIR", "XDG_CACHE_HOME", "UPTAKE_MODELS", "UPTAKE_THREADS")
NO_TELEMETRY = {"ORT_DISABLE_TELEMETRY": "1", "OTEL_SDK_DISABLED": "true", "HF_HUB_OFFLINE": "1"}
STARTING = 900  # Seconds, on a busy machine.
IDLE = 0.15  # Of one core.


class Server:
    def __init__(self, command: Iterable[object], log: Path, environment: Mapping[str, str] = {}) -> None:
        """The command is given `--port`."""
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port: int = free.getsockname()[1]
        passed = {name: os.environ[name] for name in PASSED_ON if name in os.environ}
        self._log = log
        with log.open("w") as file:
            self._process = subprocess.Popen(
                [*map(str, command), "--port", str(self.port)],
                stdin=subprocess.DEVNULL,
                stdout=file,
                stderr=file,
                env={**passed, **NO_TELEMETRY, **environment},
            )

    async def listening(self) -> None:
        deadline = time.monotonic() + STARTING
        while self._process.poll() is None and time.monotonic() < deadline:
            with suppress(OSError), socket.create_connection(("127.0.0.1", self.port), 1):
                return
            await asyncio.sleep(0.1)
        raise UptakeError(f"{self._log}: it did not start:\n{self._log.read_text()[-2000:]}")

    def stop(self) -> None:
        """A reasoner ends with its parent."""
        self._process.kill()
        self._process.wait()

    @property
    def pid(self) -> int:
        return self._process.pid

    @property
    def reasoners(self) -> list[int]:
        """No other child of a server lasts."""
        return [int(each.name) for each in Path("/proc").glob("[0-9]*") if _stat(each.name)[1:2] == [str(self.pid)]]


def processor_seconds(pids: Iterable[int]) -> float:
    return sum(int(ticks) for pid in pids for ticks in _stat(pid)[11:13]) / os.sysconf("SC_CLK_TCK")


def megabytes(pids: Iterable[int]) -> int:
    """Resident now."""
    return sum(int(pages) for pid in pids for pages in _stat(pid)[21:22]) * os.sysconf("SC_PAGE_SIZE") // 2**20


def usage(own: list[int], reasoners: list[int]) -> np.ndarray:
    """Processor seconds so far: a system's, its reasoners', and those of all else but the harness."""
    system, reasoned, harness = map(processor_seconds, (own, reasoners, [os.getpid()]))
    return np.array([system, reasoned, _machine_seconds() - system - reasoned - harness])


def _machine_seconds() -> float:
    """Processor time used by everything on the machine."""
    user, nice, system = Path("/proc/stat").read_text().split()[1:4]
    return (int(user) + int(nice) + int(system)) / os.sysconf("SC_CLK_TCK")


async def settled(pids: list[int], patience: float = 10) -> None:
    """So that what is left of one call is not charged to the next."""
    deadline = time.monotonic() + patience
    while time.monotonic() < deadline:
        before = processor_seconds(pids)
        await asyncio.sleep(0.15)
        if processor_seconds(pids) - before <= 0.15 * IDLE:
            return


def hardware() -> str:
    lines = Path("/proc/cpuinfo").read_text().splitlines()
    name = next((line.partition(":")[2].strip() for line in lines if line.startswith("model name")), os.uname().machine)
    return f"{len(os.sched_getaffinity(0))} cores of {name}"


def _stat(pid: int | str) -> list[str]:
    """The fields after its name, or none if it has ended."""
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    except OSError:
        return []
