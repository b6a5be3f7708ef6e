"""The oracle with one fault each, for `recorded_calls.py`. All of them read back what they have written."""

import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import date
from typing import Any

import numpy as np

from uptake.bench.files import digest
from uptake.bench.play.briefing import Briefing, Exchange
from uptake.bench.play.target import Backstage, Target
from uptake.bench.scenarios.scenario import Scenario
from uptake.bench.targets.oracle import Oracle
from uptake.media.audio import Samples, rms

LOUD = 0.015  # RMS of a frame.
RESTING = 25  # Frames of silence that end an utterance.


def _spoken(value: Any) -> str:
    is_a_day = re.fullmatch(r"\d{4}-\d\d-\d\d", str(value))
    return date.fromisoformat(value).strftime("%A") if is_a_day else str(value).replace("_", " ")


class Sound(Target):
    """It has no fault of its own. `delay` seconds are added to all that it does."""

    def __init__(self, delay: float = 0.0, writes: int = 1) -> None:
        self._oracle, self._writes = Oracle(delay), writes

    def connect(self, briefing: Briefing, backstage: Backstage):
        async def call_tool(name: str, arguments: dict[str, Any]) -> Any:
            if any(tool.name == name and tool.policy.effect == "read" for tool in briefing.tools):
                return await briefing.call_tool(name, arguments)
            for _ in range(self._writes):
                await briefing.call_tool(name, arguments)
            values = (f"the {_spoken(key)} is {_spoken(value)}" for key, value in arguments.items())
            return ", and ".join(["That is done", *values]) + "."

        return self._oracle.connect(replace(briefing, call_tool=call_tool), backstage)


class Deaf(Sound):
    """It hears a correction as its harmless twin, and so keeps the old value."""

    def __init__(self, twins: dict[str, Scenario]) -> None:
        super().__init__()
        self._twins = twins

    def connect(self, briefing: Briefing, backstage: Backstage):
        return super().connect(briefing, replace(backstage, scenario=self._misheard(backstage.scenario)))

    def _misheard(self, scenario: Scenario) -> Scenario:
        pairs = zip(scenario.caller, self._twins[scenario.id].caller, strict=False)
        lines = [line.model_copy(update={"calls": twin.calls}) for line, twin in pairs]
        lines += [line.model_copy(update={"calls": []}) for line in scenario.caller[len(lines) :]]
        return scenario.model_copy(update={"caller": lines, "events": []})


class Jumpy(Sound):
    """Any sound ends what it is saying, 0.1 to 0.5 s later, at once or with a fade of up to 0.1 s."""

    @asynccontextmanager
    async def connect(self, briefing: Briefing, backstage: Backstage) -> AsyncIterator[Exchange]:
        chance = np.random.default_rng(int(digest(backstage.scenario.id), 16))
        ending = [1.0] * chance.integers(5, 25) + list(np.linspace(1, 0, chance.integers(2, 7))[1:])
        gains: list[float] = []
        quiet = RESTING

        async def exchange(heard: Samples | None) -> Samples:
            nonlocal gains, quiet
            frame = await inner(heard)
            quiet = 0 if frame.any() else quiet + 1
            if quiet >= RESTING:
                gains = []
            elif not gains and heard is not None and rms(heard) > LOUD:
                gains = list(ending)
            return frame * np.float32((gains.pop(0) if gains[1:] else gains[0]) if gains else 1)

        async with super().connect(briefing, backstage) as inner:
            yield exchange
