"""Someone who follows one page from top to bottom, in an empty folder, with no key and no settings of their own."""

import os
import re
import shlex
import shutil
import signal
import socket
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

from manual import ROOT, Block, programs_in

PATIENCE = 900  # Seconds for one command, which may have to fetch models.
USUAL_PORT = "8000"
PORT = re.compile(r"(?<=127\.0\.0\.1:)\d+|(?<=--port )\d+")
PERSONAL = re.compile(r"UPTAKE_(?!MODELS|THREADS|KOKORO_VOICES)|OTEL_|PYTEST_|.*_(API_KEY|AUTH_TOKEN|BASE_URL)")


class Newcomer(ExitStack):
    """Servers run on, as in terminals of their own, until the page ends or another wants the port.

    Each port that the page names stands for a free one, so nothing reaches whatever else this machine serves.
    """

    def __init__(self, home: Path) -> None:
        super().__init__()
        self._home, self._folder = home, home / "work"
        shutil.copytree(ROOT / "examples", self._folder / "examples")
        self._environment = {name: value for name, value in os.environ.items() if not PERSONAL.match(name)} | {
            "PATH": os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]]),
            "UPTAKE_CACHE": str(home / "cache"),
            "XDG_DATA_HOME": str(home / "data"),
            "COLUMNS": "200",
            "PYTHONUNBUFFERED": "1",
        }
        self._ports: dict[str, str] = {}
        self._servers: dict[str, ExitStack] = {}

    def follow(self, block: Block) -> str:
        """Gives what it printed."""
        if block.file and not block.not_run:
            (self._folder / block.file).write_text(self._on_own_ports(block.text), "utf-8")
        if not block.runs:
            return ""
        if block.language == "python":
            return self._run(f"python -c {shlex.quote(block.text)}")
        return "".join(self._serve(line) if is_server(line) else self._run(line) for line in block.commands)

    def _run(self, line: str) -> str:
        with ExitStack() as stack:
            process, log = self._start(self._on_own_ports(line), stack)
            assert (status := process.wait(PATIENCE)) == 0, f"{line} gave {status}\n{log.read_text('utf-8')}"
        return log.read_text("utf-8")

    def _serve(self, line: str) -> str:
        (words,) = programs_in(line)
        port = port_of(words)
        self._servers.pop(port, ExitStack()).close()
        with socket.create_server(("127.0.0.1", 0)) as free:
            self._ports[port] = str(free.getsockname()[1])
        self._servers[port] = stack = self.enter_context(ExitStack())
        process, log = self._start(self._on_own_ports(f"exec {shlex.join([*words, '--port', port])}"), stack)
        deadline = time.monotonic() + PATIENCE
        while "is at http://" not in (printed := log.read_text("utf-8", "replace")):
            assert process.poll() is None and time.monotonic() < deadline, f"{line}\n{printed}"
            time.sleep(0.1)
        stack.callback(_drain, process, log)
        return printed

    def _start(self, line: str, stack: ExitStack) -> tuple[subprocess.Popen[bytes], Path]:
        log = self._home / f"{len(list(self._home.glob('*.log')))}.log"
        with log.open("wb") as output:
            streams = {"stdin": subprocess.DEVNULL, "stdout": output, "stderr": output}
            process = subprocess.Popen(
                ["bash", "-c", line], cwd=self._folder, env=self._environment, process_group=0, **streams
            )
        stack.callback(_end, process)
        return process, log

    def _on_own_ports(self, text: str) -> str:
        return PORT.sub(lambda port: self._ports[port[0]], text)


def is_server(line: str) -> bool:
    return programs_in(line)[0][:2] == ["uptake", "serve"]


def port_of(words: list[str]) -> str:
    return words[words.index("--port") + 1] if "--port" in words else USUAL_PORT


def _drain(server: subprocess.Popen[bytes], log: Path) -> None:
    server.terminate()
    assert server.wait(PATIENCE) == 0, log.read_text("utf-8")


def _end(process: subprocess.Popen[bytes]) -> None:
    if process.poll() is None:
        os.killpg(process.pid, signal.SIGKILL)
        process.wait()
