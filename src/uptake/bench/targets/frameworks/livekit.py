"""`--against livekit:FILE.py`: the session and agent that the file makes, started on the bench's audio."""

import asyncio
import inspect
import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from livekit.agents import Agent, AgentSession, ErrorEvent, function_tool, llm
from livekit.agents.utils import http_context

from uptake.bench.play.briefing import Briefing, Exchange
from uptake.bench.play.desk import ToolError
from uptake.bench.play.target import Backstage, Target
from uptake.bench.targets.frameworks.hosting import entry_point, service_failed
from uptake.bench.targets.frameworks.livekit_audio import Microphone, Speaker
from uptake.errors import UpstreamError, one_line
from uptake.media.audio import Samples
from uptake.timeline.values import ToolSpec

CLOSING = 5.0  # Seconds that a session is given to close, once the caller has gone.


@dataclass(frozen=True)
class BenchArguments:
    """What `make_session` is given. `instructions` and `tools` go in an `Agent`."""

    instructions: str
    tools: list[llm.Tool | llm.Toolset]
    briefing: Briefing


class LiveKitAgent(Target):
    def __init__(self, file: Path) -> None:
        self._file, self._make = file, entry_point(file, "make_session", "bench")

    @asynccontextmanager
    async def connect(self, briefing: Briefing, backstage: Backstage) -> AsyncIterator[Exchange]:
        microphone, speaker = Microphone(briefing.sample_rate), Speaker(briefing.sample_rate)
        failures: list[UpstreamError] = []

        async def exchange(heard: Samples | None) -> Samples | None:
            if failures:
                raise failures[0]
            if heard is not None:
                microphone.hear(heard)
            return speaker.play()

        def failed(event: ErrorEvent) -> None:
            """Even where LiveKit tries again: the wait would count against the agent."""
            failures.append(service_failed(type(event.source).__name__, getattr(event.error, "error", None)))

        async with http_context.open():  # Which a job would provide, and plugins use.
            try:
                session, agent = await self._made(briefing)
                session.input.audio, session.output.audio = microphone, speaker
                session.on("error", failed)
                await session.start(agent, record=False)
            except Exception as error:
                cause = f"{type(error).__name__}: {one_line(error)}"
                raise UpstreamError(f"{self._file}: its session did not start: {cause}") from error
            writer = _Writer(session)
            briefing.on_text(writer.type)
            briefing.on_instructions(writer.instruct)
            try:
                yield exchange
            finally:
                writer.close()
                await asyncio.wait([asyncio.create_task(session.aclose())], timeout=CLOSING)

    async def _made(self, briefing: Briefing) -> tuple[AgentSession[Any], Agent]:
        tools = [_at_the_desk(spec, briefing) for spec in briefing.tools]
        made = self._make(BenchArguments(briefing.prompt, [*tools], briefing))
        match await made if inspect.isawaitable(made) else made:
            case AgentSession() as session, Agent() as agent:
                return session, agent
        raise TypeError("make_session must return an AgentSession and an Agent")


class _Writer:
    def __init__(self, session: AgentSession[Any]) -> None:
        self._session = session
        self._sent: list[asyncio.Task[None]] = []

    def type(self, text: str, by: str | None) -> None:
        """As a room's text arrives. An interruption waits for tools, which need the bench's frames to go on."""
        self._sent.append(asyncio.create_task(self._reply_to(f"{by}: {text}" if by else text)))

    async def instruct(self, text: str) -> None:
        agent = self._session.current_agent
        context = agent.chat_ctx.copy()
        context.add_message(role="system", content=text)
        await agent.update_chat_ctx(context)

    def close(self) -> None:
        for task in self._sent:
            task.cancel()

    async def _reply_to(self, text: str) -> None:
        await self._session.interrupt()
        self._session.generate_reply(user_input=text)


def _at_the_desk(spec: ToolSpec, briefing: Briefing) -> llm.Tool:
    async def handle(raw_arguments: dict[str, object]) -> str:
        try:
            result = await briefing.call_tool(spec.name, raw_arguments)
        except ToolError as error:
            raise llm.ToolError(str(error)) from error
        return result if isinstance(result, str) else json.dumps(result, ensure_ascii=False, default=str)

    parameters = {"type": "object", "properties": {}} | spec.parameters
    return function_tool(
        handle, raw_schema={"name": spec.name, "description": spec.description, "parameters": parameters}
    )
