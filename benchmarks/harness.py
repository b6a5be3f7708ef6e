"""What the benchmarks share: playing audio through an agent, and reporting a share with its interval."""

import asyncio
import json
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from uptake import Agent, Audio, Call
from uptake.bench.score import figures
from uptake.clock import ClockName
from uptake.media.audio import RATE, Samples

AUDIBLE = 0.01  # Of full scale.


@dataclass
class Outcome:
    records: list[Any] = field(default_factory=list)
    sounds: list[float] = field(default_factory=list)  # Wall-clock seconds at which audible frames were delivered.

    def of(self, kind: str) -> list[Any]:
        return [record for record in self.records if record.type == kind]

    @property
    def calls(self) -> list[dict[str, Any]]:
        return [{"name": started.name, "arguments": started.arguments} for started in self.of("tool.started")]

    @property
    def heard(self) -> str:
        return " | ".join(turn.text for turn in self.of("turn.ended"))


Caller = Callable[[Outcome], Samples | None]  # What to say next, given the call so far.


def play(agent: Agent, said: Samples | str, clock: ClockName = "fast", then: Caller | None = None) -> Outcome:
    """`then` is asked whenever the agent has finished a line, and speaks half a second later."""

    async def run() -> Outcome:
        outcome = Outcome()
        async with agent.call(clock=clock) as call:
            began = time.monotonic()
            if isinstance(said, str):
                call.type(said)
            else:
                call.hear(said)
            ending = asyncio.create_task(_finish_when_answered(call)) if then else call.finish()
            async for output in call:
                if not isinstance(output, Audio):
                    outcome.records.append(output)
                elif np.abs(output.samples).max() > AUDIBLE:
                    outcome.sounds.append(time.monotonic() - began)
                if then and output.type == "agent.said" and (reply := then(outcome)) is not None:
                    call.hear(np.concatenate([np.zeros(RATE // 2, np.float32), reply]))
            if ending:
                await ending
        return outcome

    return asyncio.run(run())


async def _finish_when_answered(call: Call) -> None:
    await call.listening()
    call.finish()


def read_lines(path: Path) -> list[Any]:
    return [json.loads(line) for line in path.read_bytes().splitlines()]


def share(hits: list[bool]) -> str:
    """With its 95% interval."""
    figure = figures.share(hits)
    return f"{figure.hits} of {figure.n}, {figure.value:.1%} ({figure.low:.0%} to {figure.high:.0%})"
