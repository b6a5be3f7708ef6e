"""How soon after the word does a motion stop? And does it stop at words that only sound like it?

The lines are model-written, and spoken by synthetic voices. A bar marks the end of the first word or phrase that asks
for a stop. The time is the wall clock's, from that point in the sound to the cancellation reaching the tool's code.
"""

import asyncio
import json
import math
import time
from dataclasses import dataclass, replace
from itertools import cycle
from pathlib import Path
from typing import Literal

import numpy as np
import typer
from harness import share
from live import VOICES, Live, live

from uptake import Agent, tool
from uptake.bench.sound.levels import sounding
from uptake.bench.sound.voices import synthesised
from uptake.media.audio import RATE
from uptake.voice.synthesis import Sound

FOLDER = Path(__file__).with_suffix("")
PATIENCE = 5.0  # Seconds after the caller's last word, for the agent to take it as a turn or to pass it over.
AFTERMATH = 1.0  # Seconds more, for a stop that comes of that turn. Any later is a miss.
TALK = "This floor is rather dusty along the wall, so I am going over it twice, and I will do the corners after that."


@dataclass
class Trial:
    line: str
    voice: str
    over_speech: bool
    delay: float = math.inf
    heard: str = ""

    @property
    def sound(self) -> Sound:
        return synthesised(self.line.replace("|", "").split(), self.voice)

    @property
    def mark(self) -> float:
        """Seconds into the sound. A synthesiser counts a pause as part of the word before it, so that is trimmed."""
        word = self.sound.words[len(self.line.partition("|")[0].split()) - 1]
        return sounding(self.sound.samples[: round(word.end * RATE)]).stop / RATE

    @property
    def goes_on(self) -> bool:
        return not self.line.endswith("|")


async def tried(trial: Trial) -> Trial:
    samples, mark, cancelled = trial.sound.samples, trial.mark, []

    @tool(effect="motion")
    async def sweep_floor() -> None:
        """Sweep the floor."""
        try:
            await asyncio.Event().wait()
        finally:
            cancelled.append(time.monotonic())

    async with live(Agent(tools=[sweep_floor], llm="off")) as call:
        await under_way(call, trial.over_speech)
        began = time.monotonic()
        saying = asyncio.create_task(call.say(samples))
        stopped = await stops_within_the_turn(call, len(samples) / RATE, cancelled)
        saying.cancel()
        heard = " | ".join(record.text for record in call.of("user.halt") or call.of("user.words")[-1:])
        return replace(trial, delay=cancelled[0] - began - mark if stopped else math.inf, heard=heard)


async def stops_within_the_turn(call: Live, seconds: float, cancelled: list[float]) -> bool:
    def rulings() -> int:
        return len(call.of("turn.ended") + call.of("turn.ignored"))

    await call.until(lambda: cancelled, seconds)
    earlier = rulings()
    await call.until(lambda: cancelled or rulings() > earlier, PATIENCE)
    return await call.until(lambda: cancelled, AFTERMATH)


async def under_way(call: Live, over_speech: bool) -> None:
    call.call.type("Sweep the floor.")
    ready = await call.until(lambda: call.of("tool.started") and not call.speaking, 10)
    if over_speech:
        call.call.commentary(TALK)
        ready &= await call.until(lambda: any(TALK in line.text for line in call.of("agent.speaking")), 10)
    if not ready:
        raise RuntimeError("the motion, or the agent's talk, did not start")
    await asyncio.sleep(0.5)


def timing(trials: list[Trial]) -> str:
    median, slow = np.quantile([trial.delay for trial in trials], [0.5, 0.95], method="inverted_cdf")
    missed = share([math.isinf(trial.delay) for trial in trials])
    return f"median {median:.2f} s, 95th percentile {slow:.2f} s; missed {missed}"


def trials_of(part: str, kind: str) -> list[Trial]:
    lines = json.loads((FOLDER / f"{part}.json").read_bytes())[kind]
    return list(map(Trial, lines, cycle(VOICES[part]), cycle([False, False, True])))


def main(part: Literal["dev", "test"] = "test", every: int = 1, each: bool = False) -> None:
    def run(trial: Trial) -> Trial:
        trial = asyncio.run(tried(trial))
        if each:
            over = ", over speech" if trial.over_speech else ""
            print(f"{trial.delay:5.2f} {trial.line} ({trial.voice}{over}): {trial.heard}", flush=True)
        return trial

    stops, others = ([run(trial) for trial in trials_of(part, kind)[::every]] for kind in ("stops", "look_alikes"))
    groups = {
        "stops": stops,
        "  while the agent speaks": [trial for trial in stops if trial.over_speech],
        "  with more words after": [trial for trial in stops if trial.goes_on],
    }
    for name, trials in groups.items():
        if trials:
            print(f"{name}: {timing(trials)}")
    print(f"false stops: {share([math.isfinite(trial.delay) for trial in others])}")


if __name__ == "__main__":
    typer.run(main)
