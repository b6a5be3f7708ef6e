"""A real server in another process, and what its clients share."""

import base64
import json
import os
import subprocess
import sys
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import httpx

from uptake.bench.scenarios.scenario import Scenario
from uptake.bench.sound.takes import render
from uptake.media.audio import RATE, resample, to_pcm

UPTAKE = Path(sys.executable).with_name("uptake")
PATIENCE = 45  # Seconds.

BOOK = {
    "type": "function",
    "name": "book_table",
    "description": "Book a table at the restaurant.",
    "parameters": {"type": "object", "properties": {"people": {"type": "integer"}}, "required": ["people"]},
}
STORY = (
    "The bakery opens at seven in the morning on weekdays, and it stays open until six in the evening, "
    "but at the weekend it opens an hour later, and it is shut for the whole of January."
)


@dataclass
class Server:
    url: str
    out: Path
    process: subprocess.Popen

    @property
    def ws(self):
        return self.url.replace("http", "ws", 1)

    def calls(self):
        return httpx.get(f"{self.url}/health", trust_env=False).json()["calls"]

    def folder(self):
        """Of the call that began last."""
        return max(self.out.glob("*/trace.jsonl"), key=lambda file: file.parent.stat().st_mtime_ns).parent

    def trace(self):
        return [json.loads(line) for line in (self.folder() / "trace.jsonl").read_text().split("\n")[1:-1]]

    def traced(self, kind):
        return until(lambda: [record for record in self.trace() if record["type"] == kind])


@contextmanager
def served(*flags, cwd, env=()):
    command = [UPTAKE, "serve", "--port", "0", "--llm", "off", "--today", "2026-05-20", *map(str, flags)]
    with subprocess.Popen(command, cwd=cwd, env=os.environ | dict(env), stdout=subprocess.PIPE, text=True) as process:
        try:
            yield Server(process.stdout.readline().split()[-1], cwd / "out" / "calls", process)
        finally:
            process.kill()


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never came about"
        time.sleep(0.05)
    return value


def spoken(*script, rate=24_000, encode=to_pcm):
    """As base64, in pieces of 100 ms."""
    line = " ".join(part if isinstance(part, str) else f"[{part}]" for part in (0.3, *script, 0.3))
    samples = resample(render(Scenario(id="line", caller=[line]), None)[0].samples, RATE, rate)
    return [
        base64.b64encode(encode(samples[at : at + rate // 10])).decode() for at in range(0, len(samples), rate // 10)
    ]
