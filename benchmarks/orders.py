"""Real spoken orders (Picovoice's speech-to-intent set): accuracy, and with `--clock real`, latency and memory."""

import resource
from pathlib import Path
from typing import Any, Literal

import numpy as np
import typer
from faster_whisper.vad import VadOptions, get_speech_timestamps
from harness import play, read_lines, share

from uptake import Agent, load_tools, read_audio
from uptake.media.audio import RATE, Samples

Part = Literal["dev", "test", "unknown"]


def orders(folder: Path, part: Part) -> list[Any]:
    """Every third speaker is for development, and the others are for the test. Some orders have no known speaker."""
    rows = read_lines(folder / "labels.jsonl")
    speakers = sorted({row["speaker"] for row in rows} - {None})
    chosen = {"dev": speakers[::3], "test": set(speakers) - set(speakers[::3]), "unknown": [None]}[part]
    return [row for row in rows if row["speaker"] in chosen]


def speech_end(audio: Samples) -> float:
    """Found offline from the whole recording, and not taken from the agent's own trace."""
    return float(
        get_speech_timestamps(audio, VadOptions(min_silence_duration_ms=100, speech_pad_ms=0))[-1]["end"] / RATE
    )


def main(
    data: Path,
    part: Part = "test",
    clock: Literal["real", "fast"] = "fast",
    every: int = 1,
    gate: Literal["wearer", "room", "off"] = "wearer",
) -> None:
    """DATA holds coffee_orders."""
    folder = data / "coffee_orders"
    agent = Agent(tools=load_tools(folder / "tools.json"), llm="off", gate=gate)
    agent.load()
    right, waits = [], []
    for row in orders(folder, part)[::every]:
        audio = read_audio(folder / row["file"])
        outcome = play(agent, audio, clock)
        right.append(outcome.calls == [row["call"]])
        if not right[-1]:
            print(f"{row['file']}: {outcome.heard!r}\n  wanted {row['call']['arguments']}\n  called {outcome.calls}")
        if clock == "real":
            end = speech_end(audio)
            waits.append(next((sound - end for sound in outcome.sounds if sound > end), np.inf))
    print(f"exactly one call, every argument right: {share(right)}")
    if waits:
        median, slow = np.percentile(waits, [50, 95], method="nearest")
        print(f"first sound after the speech ends, wall clock: median {median:.2f} s, 95th percentile {slow:.2f} s")
        print(f"peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")  # Linux counts kB.


if __name__ == "__main__":
    typer.run(main)
