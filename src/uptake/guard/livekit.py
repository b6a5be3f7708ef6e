"""The guard in LiveKit Agents."""

import asyncio
import inspect
import logging
from collections.abc import AsyncIterable, AsyncIterator, Callable
from functools import partial, wraps
from pathlib import Path
from typing import Any, TypeVar, get_type_hints
from weakref import WeakSet

from livekit import rtc
from livekit.agents import Agent, AgentSession, ConversationItemAddedEvent, RunContext, llm
from livekit.agents.llm.utils import build_legacy_openai_schema
from livekit.agents.voice import SpeechHandle, io

from uptake.errors import UptakeError, one_line
from uptake.guard.attachment import Attachment, withdrawal
from uptake.guard.call import GuardedCall
from uptake.guard.config import Guard
from uptake.guard.rulings import Ruling

__all__ = ["GuardedSession"]

log = logging.getLogger("uptake")
Userdata = TypeVar("Userdata")

CONTEXT = "uptake_context"  # A parameter that LiveKit fills in, and shows to no model.
LIVEKITS_OWN = "lk_agents_"  # How the names of its tools for listing and cancelling others begin.
NO_HOOK = "LiveKit has no hook before a realtime model's tools; guard that model with `uptake serve --upstream`"


class GuardedSession(AgentSession[Userdata]):
    """An `AgentSession` whose agents, through every handoff, call a tool only when the guard allows it.

    Args:
        guard: It may be shared by any number of sessions.
        trace: A file for this call's trace.
        **options: As for any session.
    """

    def __init__(self, *, guard: Guard, trace: str | Path | None = None, **options: Any) -> None:
        super().__init__(**options)
        self._attachment = Attachment(guard, trace)
        self._guarded_agents: WeakSet[Agent] = WeakSet()
        self._holds: set[asyncio.Task[Ruling]] = set()
        self._guard_closing: asyncio.Task[None] | None = None
        self.on("conversation_item_added", self._note)
        self.on("agent_state_changed", self._listen)
        self.on("user_state_changed", self._listen)
        self.on("close", self._close_the_guard)

    @property
    def call(self) -> GuardedCall:
        """From when the session starts. It has the `rulings`, and can be told more with `know`."""
        return self._attachment.call

    async def start(self, agent: Agent, **options: Any) -> Any:
        if self._is_realtime(agent):
            raise UptakeError(NO_HOOK)
        await self._attachment.open()
        try:
            return await super().start(agent, **options)
        except BaseException:
            await self._attachment.close()
            raise

    async def aclose(self) -> None:
        await super().aclose()
        if self._guard_closing:
            await self._guard_closing

    def generate_reply(self, **options: Any) -> SpeechHandle:
        """Typed messages come this way, from a room and from `run`."""
        speech = super().generate_reply(**options)
        message = options.get("user_input")
        if text := message.text_content if isinstance(message, llm.ChatMessage) else message:
            self.call.type(text)
        return speech

    def interrupt(self, **options: Any) -> asyncio.Future[None]:
        """A room calls this, and waits for running tools, before it hands on a typed message: which may be "no"."""
        interrupted = super().interrupt(**options)
        for hold in () if self._attachment.guard.watch_only else self._holds:
            hold.cancel()
        return interrupted

    def _note(self, event: ConversationItemAddedEvent) -> None:
        if isinstance(event.item, llm.AgentHandoff):  # The first agent comes this way too, before it starts.
            self._guard_agent(self.current_agent)
        elif isinstance(event.item, llm.ChatMessage) and event.item.role == "assistant":
            self.call.said(f"{event.item.text_content or ''} ")

    def _listen(self, _: object) -> None:
        """A room sets the input as the session starts, and an app may change it later."""
        source = link = self.input.audio
        while link and not isinstance(link, _Tap):
            link = link.source
        if source and not link:
            self.input.audio = _Tap(source, self._attachment)

    def _close_the_guard(self, _: object) -> None:
        self._guard_closing = asyncio.create_task(self._attachment.close())

    def _is_realtime(self, agent: Agent) -> bool:
        return isinstance(agent.llm or self.llm, llm.RealtimeModel)

    def _guard_agent(self, agent: Agent) -> None:
        tools = llm.ToolContext([*self.tools, *agent.tools]).flatten()
        self._attachment.brief([], _schemas(tools))  # So that the first turn is heard with the tools' words.
        if self._is_realtime(agent):
            log.error("%s: %s", agent.label, NO_HOOK)
            if not self._attachment.guard.watch_only and self._attachment.guard.on_failure == "refuse":
                self.shutdown(drain=False)
        elif agent not in self._guarded_agents:
            self._guarded_agents.add(agent)
            agent.llm_node = partial(self._llm_node, agent, agent.llm_node)  # type: ignore[method-assign]

    async def _llm_node(
        self, agent: Agent, node: Callable[..., Any], chat_ctx: llm.ChatContext, tools: list[llm.Tool], settings: Any
    ) -> Any:
        """LiveKit runs the tools that are in the list once this has returned, or has named one that is new."""

        def guard_tools() -> None:
            if agent.session is self:  # An agent may go on to serve another session.
                tools[:] = [self._guarded(tool) if _is_unguarded(tool) else tool for tool in tools]
                known = [
                    each.text_content or "" for each in chat_ctx.messages() if each.role in ("system", "developer")
                ]
                self._attachment.brief(known, _schemas(tools))

        async def watched(chunks: AsyncIterable[Any]) -> AsyncIterator[Any]:
            try:
                async for chunk in chunks:
                    if isinstance(chunk, llm.ChatChunk) and chunk.delta and chunk.delta.tool_calls:
                        guard_tools()  # The agent's own node may have added some.
                    yield chunk
            finally:
                if close := getattr(chunks, "aclose", None):
                    await close()

        reply = node(chat_ctx, tools, settings)
        reply = await reply if inspect.iscoroutine(reply) else reply
        guard_tools()
        return watched(reply) if isinstance(reply, AsyncIterable) else reply

    def _guarded(self, tool: Any) -> llm.Tool:
        """The same tool to the model, which also asks LiveKit for the call as the model made it."""

        @wraps(tool, updated=())
        async def run(*arguments: Any, **named: Any) -> Any:
            ruling = await self._allowed(named.pop(CONTEXT).function_call)
            try:
                result = await tool(*arguments, **named)
            except llm.StopResponse:
                self.call.returned(ruling)
                raise
            except Exception as error:
                self.call.returned(ruling, error=one_line(error))
                raise
            self.call.returned(ruling, _told(result))
            return result

        signature = inspect.signature(tool)
        context = inspect.Parameter(CONTEXT, inspect.Parameter.KEYWORD_ONLY, annotation=RunContext)
        parameters = sorted([*signature.parameters.values(), context], key=lambda each: each.kind)
        run.__signature__ = signature.replace(parameters=parameters)  # type: ignore[attr-defined]
        run.__annotations__ = get_type_hints(tool, include_extras=True) | {CONTEXT: RunContext}
        kind: Any = llm.FunctionTool if isinstance(tool, llm.FunctionTool) else llm.RawFunctionTool
        guarded: llm.Tool = kind(run, tool.info)
        return guarded

    async def _allowed(self, call: llm.FunctionCall) -> Ruling:
        hold = asyncio.create_task(self.call.check(call.name, call.arguments or "{}"))
        self._holds.add(hold)
        try:
            await asyncio.wait([hold])
        finally:
            self._holds.discard(hold)
            hold.cancel()
        if hold.cancelled():
            raise llm.ToolError(withdrawal(call.name))
        if not (ruling := hold.result()).allowed:
            raise llm.ToolError(ruling.message)
        return ruling


class _Tap(io.AudioInput):
    def __init__(self, source: io.AudioInput, attachment: Attachment) -> None:
        super().__init__(label="uptake guard", source=source)
        self._attachment = attachment

    async def __anext__(self) -> rtc.AudioFrame:
        frame = await super().__anext__()
        self._attachment.hear(bytes(frame.data), frame.sample_rate, frame.num_channels)
        return frame


def _is_function(tool: llm.Tool) -> bool:
    """A provider runs its own tools, out of reach."""
    return isinstance(tool, llm.FunctionTool | llm.RawFunctionTool) and not tool.id.startswith(LIVEKITS_OWN)


def _is_unguarded(tool: Any) -> bool:
    return _is_function(tool) and CONTEXT not in inspect.signature(tool).parameters


def _schemas(tools: list[Any]) -> list[dict[str, Any]]:
    return [
        dict(tool.info.raw_schema) if isinstance(tool, llm.RawFunctionTool) else build_legacy_openai_schema(tool)
        for tool in filter(_is_function, tools)
    ]


def _told(result: Any) -> Any:
    """What the model reads of a result, which may also name the next agent."""
    if isinstance(result, llm.ToolResult):
        return _told(result.output)
    if isinstance(result, tuple | list) and any(isinstance(part, Agent) for part in result):
        return [_told(part) for part in result if not isinstance(part, Agent)]
    return None if isinstance(result, Agent) else result
