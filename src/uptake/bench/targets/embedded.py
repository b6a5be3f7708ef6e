"""Uptake itself, through the same API as any program would use."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from uptake.agent import Agent, assembly_of
from uptake.background.tools import Tool
from uptake.bench.play.briefing import Briefing, Exchange, Poser
from uptake.bench.play.target import Backstage, Target
from uptake.call import Audio, Call
from uptake.clock import FRAMES_A_SECOND, ClockName
from uptake.errors import UptakeError
from uptake.media.audio import Samples
from uptake.timeline.events import Fault, Posed
from uptake.timeline.roles import ROLES
from uptake.timeline.values import ToolSpec

log = logging.getLogger("uptake")


class Embedded(Target):
    keeps_time = True

    def __init__(self, agent: Agent, clock: ClockName, *, sound_only: bool = False) -> None:
        self._agent, self._clock, self._sound_only = agent, clock, sound_only
        self.own_tools = assembly_of(agent).tools

    def prepare(self, language: str) -> None:
        replace(self._agent, language=language).load()

    @asynccontextmanager
    async def connect(self, briefing: Briefing, backstage: Backstage) -> AsyncIterator[Exchange]:
        agent = replace(
            self._agent,
            instructions=f"{self._agent.instructions} {briefing.instructions}".strip(),
            tools=[_at_the_desk(spec, briefing) for spec in briefing.tools],
            today=self._agent.today or briefing.today,
            language=briefing.language,
            avatar=not self._sound_only and (self._agent.avatar or briefing.watched),
        )
        if briefing.gate == "off":
            agent = replace(agent, gate="off", owner=None)
        elif briefing.gate and agent.gate != "off":
            agent = replace(agent, gate=briefing.gate)
        if agent.role == "assistant" and briefing.role in ROLES:
            agent = replace(agent, role=briefing.role)
        trace, silence = briefing.folder / "trace.jsonl", np.zeros(briefing.sample_rate // FRAMES_A_SECOND, np.float32)
        async with agent.call(sample_rate=briefing.sample_rate, clock=self._clock, trace=trace) as call:
            if not self._sound_only:
                briefing.on_text(lambda text, by: call.type(text, by=by))
                briefing.on_pictures(call.see)
                briefing.on_face(lambda cues: call.face(*cues))
                briefing.on_things(call.scene)
            briefing.on_instructions(call.instructions)
            yield partial(_exchange, call, _frames(call, briefing.open_avatar() if agent.avatar else None), silence)


def _at_the_desk(spec: ToolSpec, briefing: Briefing) -> Tool:
    async def body(**arguments: Any) -> Any:
        return await briefing.call_tool(spec.name, arguments)

    async def undo(**arguments: Any) -> None:
        await briefing.undo_tool(spec.name, arguments)

    return Tool(spec, body, undo if spec.policy.undoable else None)


async def _exchange(call: Call, frames: AsyncIterator[Samples], silence: Samples, heard: Samples | None) -> Samples:
    if heard is not None:
        call.hear(heard)
        return await _next_frame(frames)
    # With no frames and nothing left to do, the fast clock stands still. From then on, muting is the same as silence.
    coming, idle = asyncio.create_task(_next_frame(frames)), asyncio.create_task(call.listening())
    await asyncio.wait([coming, idle], return_when=asyncio.FIRST_COMPLETED)
    idle.cancel()
    if not coming.done():
        call.hear(silence)
    return await coming


async def _frames(call: Call, pose: Poser | None) -> AsyncIterator[Samples]:
    async for output in call:
        if isinstance(output, Audio):
            yield output.samples
        elif isinstance(output, Posed) and pose:
            pose(output.type, output.name, output.weight)
        elif isinstance(output, Fault):
            log.warning("The agent's %s failed: %s", output.stage, output.message)


async def _next_frame(frames: AsyncIterator[Samples]) -> Samples:
    async for frame in frames:
        return frame
    raise UptakeError("it ended the call")
