"""Calls through the real models."""

import asyncio
from dataclasses import dataclass, field
from datetime import date

import numpy as np

from uptake import Agent, Audio
from uptake.agent import assembly_of
from uptake.models import catalog, shelf
from uptake.offline.demo import render
from uptake.voice.synthesis import Synthesiser

TODAY = date(2026, 5, 20)  # A Wednesday.


def agent_with(*tools, **options):
    return Agent(tools=tools, **{"llm": "off", "today": TODAY} | options)


def reader_of(*tools, **options):
    return assembly_of(agent_with(*tools, **options)).parts(TODAY).planner._reader


def speech(*script):
    """Words and pauses, in the synthetic voice of the demo's caller."""
    return render((0.3, *script), shelf.load(catalog.CATALOG["caller"], Synthesiser))


@dataclass
class Heard:
    records: list = field(default_factory=list)
    frames: list = field(default_factory=list)

    def of(self, kind):
        return [record for record in self.records if record.type == kind]

    @property
    def calls(self):
        return [(started.name, started.arguments) for started in self.of("tool.started")]

    @property
    def said(self):
        return " ".join(said.text for said in self.of("agent.said"))

    @property
    def audio(self):
        return np.concatenate([frame.samples for frame in self.frames])


def converse(agent, *turns, at_once=b"", **options):
    """Each turn waits for the agent: text is typed, an array is heard, and a function is given the call."""

    async def feed(call):
        try:
            for turn in turns:
                await call.listening()
                if callable(turn):
                    await turn(call)
                elif isinstance(turn, str):
                    call.type(turn)
                else:
                    call.hear(turn)
        finally:
            call.finish()

    async def run():
        heard = Heard()
        async with agent.call(**{"clock": "fast"} | options) as call:
            call.hear(at_once)
            feeding = asyncio.create_task(feed(call))
            async for output in call:
                (heard.frames if isinstance(output, Audio) else heard.records).append(output)
            await feeding
        return heard

    return asyncio.run(run())
