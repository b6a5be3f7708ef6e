"""Whether memory and speed hold: over one long call, over many short ones, and over a long recording.

DATA holds coffee_orders. The calls go through `uptake serve`, by the Realtime protocol and on the wall clock.
"""

import asyncio
import base64
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path
from statistics import median

import numpy as np
import typer
from harness import AUDIBLE, read_lines
from orders import speech_end
from own_server import UPTAKE, Server, served
from websockets.asyncio.client import ClientConnection, connect

from uptake import read_audio
from uptake.media.audio import RATE, Samples, from_pcm, resample, to_pcm, to_wav

WIRE_RATE = 24_000
CHUNK = 0.04  # Seconds.
PATIENCE = 12.0  # Seconds for an answer.
PARTS = 6

app = typer.Typer(help=__doc__)


@dataclass
class Turn:
    wait: float  # From the end of the speech to the first sound.
    processor: float  # The server's seconds, for each second of the turn.
    megabytes: float
    files: int
    threads: int


class Caller:
    """Its microphone is always on."""

    def __init__(self, line: ClientConnection, server: Server) -> None:
        self._line, self._process = line, server.process
        self._due, self._sounds, self._answering = time.monotonic(), list[float](), False

    async def listen(self) -> None:
        async for message in self._line:
            event = json.loads(message)
            if event["type"] == "error":
                print(event["error"]["message"], file=sys.stderr)
            elif event["type"] in ("response.created", "response.done"):
                self._answering = event["type"] == "response.created"
            elif event["type"] == "response.output_audio.delta" and is_audible(event["delta"]):
                self._sounds.append(time.monotonic())

    async def order(self, sound: Samples, spoken_for: float, then_quiet_for: float) -> Turn:
        began, used = self._due, sum(self._process.cpu_times()[:2])
        end = began + spoken_for
        self._sounds.clear()
        await self._send(sound)
        while (answer := [at for at in self._sounds if at > end]) or self._due < end + PATIENCE:
            if answer and not self._answering and self._due > answer[-1] + then_quiet_for:
                break
            await self._send(np.zeros(round(CHUNK * WIRE_RATE), np.float32))
        load = (sum(self._process.cpu_times()[:2]) - used) / (self._due - began)
        held = self._process.memory_info().rss / 1e6, self._process.num_fds(), self._process.num_threads()
        return Turn(answer[0] - end if answer else np.inf, load, *held)

    async def _send(self, sound: Samples) -> None:
        length = round(CHUNK * WIRE_RATE)
        for at in range(0, len(sound), length):
            self._due += len(chunk := sound[at : at + length]) / WIRE_RATE
            await asyncio.sleep(self._due - time.monotonic())
            audio = base64.b64encode(to_pcm(chunk)).decode()
            await self._line.send(json.dumps({"type": "input_audio_buffer.append", "audio": audio}))


def is_audible(audio: str) -> bool:
    return bool(np.abs(from_pcm(base64.b64decode(audio))).max(initial=0) > AUDIBLE)


def spoken_orders(data: Path) -> Iterator[tuple[Samples, float]]:
    """Each with the time at which its speech ends. None comes twice until all have come."""
    for row in cycle(read_lines(data / "coffee_orders" / "labels.jsonl")):
        sound = read_audio(data / "coffee_orders" / row["file"])
        end = speech_end(sound)
        yield sound[: round((end + 0.2) * RATE)], end


def agent_flags(data: Path) -> list[object]:
    """The speakers differ, and all are to be served."""
    return ["--tools", (data / "coffee_orders" / "tools.json").resolve(), "--gate", "room"]


async def call(server: Server, orders: Iterable[tuple[Samples, float]], seconds: float, pause: float) -> list[Turn]:
    """At least one order, and more until they or the time run out."""
    turns = []
    async with connect(f"{server.url}/v1/realtime", proxy=None) as line:
        await line.recv()
        caller, over = Caller(line, server), time.monotonic() + seconds
        listening = asyncio.create_task(caller.listen())
        for sound, end in orders:
            turns.append(await caller.order(resample(sound, RATE, WIRE_RATE), end, pause))
            if time.monotonic() >= over:
                break
    await listening
    return turns


def report(turns: list[Turn], parts: int = PARTS) -> None:
    print("part | turns | unanswered | median wait, s | share of a core | memory, MB | open files | threads")
    for number, places in enumerate(np.array_split(range(len(turns)), min(parts, len(turns))), start=1):
        part = [turns[place] for place in places]
        wait, load = median(turn.wait for turn in part), median(turn.processor for turn in part)
        unanswered, last = sum(turn.wait == np.inf for turn in part), part[-1]
        held = f"{last.megabytes:.0f} | {last.files} | {last.threads}"
        print(f"{number} | {len(part)} | {unanswered} | {wait:.2f} | {load:.2f} | {held}")


@app.command()
def long_call(data: Path, minutes: float = 60, pause: float = 6) -> None:
    """One call, with the next order PAUSE seconds after each answer.

    Some orders are answered sooner than others, so its last part is then played to a new server, as a control.
    """
    with tempfile.TemporaryDirectory() as folder, served(Path(folder), *agent_flags(data)) as server:
        report(turns := asyncio.run(call(server, spoken_orders(data), 60 * minutes, pause)))
    last = turns[-max(1, len(turns) // PARTS) :]
    orders = list(islice(spoken_orders(data), len(turns) - len(last), len(turns)))
    with tempfile.TemporaryDirectory() as folder, served(Path(folder), *agent_flags(data)) as server:
        report(anew := asyncio.run(call(server, orders, np.inf, pause)), parts=1)
    later = [old.wait - new.wait for old, new in zip(last, anew, strict=True) if max(old.wait, new.wait) < np.inf]
    print(f"The long call's wait less the new one's, median of {len(later)} orders: {median(later):+.2f} s")


@app.command()
def short_calls(data: Path, count: int = 200, at_once: int = 1) -> None:
    """One after another on each of AT_ONCE lines, with one order in each."""
    orders, turns = islice(spoken_orders(data), count), list[Turn]()

    async def line(server: Server) -> None:
        for order in orders:
            turns.extend(await call(server, [order], 0, 1.0))

    async def lines(server: Server) -> None:
        await asyncio.gather(*(line(server) for _ in range(at_once)))

    flags = [*agent_flags(data), "--max-calls", 2 * at_once]
    with tempfile.TemporaryDirectory() as folder, served(Path(folder), *flags) as server:
        asyncio.run(lines(server))
    report(turns)


@app.command()
def recording(data: Path, orders: int = 5, gap: float = 7) -> None:
    """`uptake run` on a recording of some orders, and on one of ten times as many."""
    with tempfile.TemporaryDirectory() as folder:
        for count in (0, orders, 10 * orders):
            gaps = np.zeros(round(gap * RATE), np.float32)
            said = [part for sound, _ in islice(spoken_orders(data), count) for part in (sound, gaps)]
            sound = np.concatenate(said or [gaps[:RATE]])
            (file := Path(folder, f"{count}.wav")).write_bytes(to_wav(sound, RATE))
            command = [UPTAKE, "run", file, "--llm", "off", "--out", folder, *agent_flags(data)]
            began = time.monotonic()
            _, status, usage = os.wait4(subprocess.Popen(command, stdout=subprocess.DEVNULL).pid, 0)
            cost = f"{time.monotonic() - began:.1f} s, {usage.ru_utime + usage.ru_stime:.1f} s of processor time"
            peak = usage.ru_maxrss * 1024 / 1e6  # Linux counts kB.
            print(f"{len(sound) / RATE:.0f} s, {count} orders: {cost}, peak {peak:.0f} MB, status {status}")


if __name__ == "__main__":
    app()
