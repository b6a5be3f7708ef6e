"""What the gate's parts cost in milliseconds, on real spoken orders (Picovoice's speech-to-intent set)."""

import time
from collections import defaultdict
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import numpy as np
import typer
from harness import play
from orders import orders

from uptake import Agent, load_tools, read_audio
from uptake.core.gate import Gate
from uptake.media.audio import RATE
from uptake.models.addressee import Addressee
from uptake.senses.changes import Changes

PARTS = {"a look at the voice": (Changes, "review"), "the wording": (Addressee, "_judge"), "a verdict": (Gate, "weigh")}


def timed(function: Callable[..., Any], times: list[float]) -> Callable[..., Any]:
    @wraps(function)
    def run(*arguments: Any, **named: Any) -> Any:
        began = time.perf_counter()
        try:
            return function(*arguments, **named)
        finally:
            times.append(1000 * (time.perf_counter() - began))

    return run


def main(data: Path, every: int = 10) -> None:
    """DATA holds coffee_orders. Each part is timed where it runs, in whole calls."""
    times: defaultdict[str, list[float]] = defaultdict(list)
    for name, (owner, method) in PARTS.items():
        setattr(owner, method, timed(getattr(owner, method), times[name]))
    folder, seconds = data / "coffee_orders", 0.0
    agent = Agent(tools=load_tools(folder / "tools.json"), llm="off")
    for row in orders(folder, "test")[::every]:
        audio = read_audio(folder / row["file"])
        play(agent, audio)
        seconds += len(audio) / RATE
    for name, taken in times.items():
        median, slow = np.percentile(taken, [50, 95])
        print(f"{name}: median {median:.2f} ms, 95th percentile {slow:.2f} ms, {len(taken)} times")
    print(f"in all: {sum(map(sum, times.values())) / seconds:.0f} ms for each second of the recordings")


if __name__ == "__main__":
    typer.run(main)
