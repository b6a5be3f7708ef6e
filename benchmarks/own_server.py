"""`uptake serve` in a process of its own, for the benchmarks that watch it or kill it."""

import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import psutil

UPTAKE = Path(sys.executable).with_name("uptake")


@dataclass
class Server:
    url: str  # Of its WebSockets.
    process: psutil.Process


@contextmanager
def served(folder: Path, *flags: object) -> Iterator[Server]:
    """It works in `folder`, and its log goes to server.log there."""
    command = [UPTAKE, "serve", "--port", "0", "--llm", "off", "--out", "calls", *map(str, flags)]
    with (
        (folder / "server.log").open("a") as log,
        subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, stderr=log, text=True) as process,
    ):
        try:
            if not (line := process.stdout.readline()):
                sys.exit(f"The server did not start: see {log.name}")
            yield Server(line.split()[-1].replace("http", "ws", 1), psutil.Process(process.pid))
        finally:
            process.kill()
