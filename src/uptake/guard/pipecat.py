"""The guard in Pipecat."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator, Sequence
from functools import partial
from itertools import product
from pathlib import Path
from typing import Any

from pipecat.frames import frames
from pipecat.pipeline.pipeline import Pipeline
from pipecat.processors.aggregators.llm_context import LLMContext
from pipecat.processors.aggregators.llm_response_universal import LLMUserAggregator
from pipecat.processors.frame_processor import FrameProcessor, FrameProcessorSetup
from pipecat.services.llm_service import FunctionCallRunnerItem, LLMService
from pipecat.transports.base_input import BaseInputTransport
from pipecat.transports.base_output import BaseOutputTransport

from uptake.errors import UptakeError
from uptake.guard.attachment import Attachment, withdrawal
from uptake.guard.call import GuardedCall
from uptake.guard.config import Guard
from uptake.guard.rulings import Ruling

__all__ = ["GuardedPipeline"]

APP_ROLES = ("system", "developer")
Runner = Callable[[FunctionCallRunnerItem], Awaitable[None]]


class GuardedPipeline(Pipeline):
    """A `Pipeline` whose language models call a tool only when the guard allows it.

    Args:
        processors: As for any pipeline. The caller is heard as they leave the input transport, or else as they enter
            the pipeline.
        guard: It may be shared by any number of pipelines.
        trace: A file for this call's trace.
    """

    def __init__(self, processors: Sequence[FrameProcessor], *, guard: Guard, trace: str | Path | None = None) -> None:
        super().__init__(processors)
        self._attachment = Attachment(guard, trace)
        self._held: dict[str, str | None] = {}  # By Pipecat's id for a call, the group that it came in.
        self._running: dict[str, tuple[Ruling, str | None]] = {}  # Likewise, with its ruling.
        parts = list(_within(self))
        self._contexts = [part.context for part in parts if isinstance(part, LLMUserAggregator)]
        self._models = models = [part for part in parts if isinstance(part, LLMService)]
        if not models:
            raise UptakeError("there is no LLM service in this pipeline, so it has no calls to guard")
        inputs = [part for part in parts if isinstance(part, BaseInputTransport)]
        outputs = [part for part in parts if isinstance(part, BaseOutputTransport)]
        for part in inputs or self.entry_processors:
            part.add_event_handler("on_before_push_frame", self._from_the_caller)
        for part in outputs:
            part.add_event_handler("on_before_push_frame", self._played)
        self._has_output = bool(outputs)
        for model in models:
            model.add_event_handler("on_before_process_frame", self._to_the_model)
            model.add_event_handler("on_before_push_frame", self._from_the_model)
            # This runs in the call's own task, which an interruption cancels, and before its timeout begins. The public
            # `run_function_calls` is awaited by the model's loop, where a hold would stall the agent's speech.
            model._run_function_call = partial(self._run, model, model._run_function_call)  # type: ignore[method-assign]

    @property
    def call(self) -> GuardedCall:
        """From when the pipeline starts. It has the `rulings`, and can be told more with `know`."""
        return self._attachment.call

    async def setup(self, setup: FrameProcessorSetup) -> None:  # type: ignore[override]
        await self._attachment.open()
        for model, context in product(self._models, self._contexts):  # The first turn is heard with the tools' words.
            self._brief(model, context)
        await super().setup(setup)

    async def cleanup(self) -> None:
        try:
            await super().cleanup()  # type: ignore[no-untyped-call]
        finally:
            await self._attachment.close()

    async def _run(self, model: LLMService[Any], run: Runner, item: FunctionCallRunnerItem) -> None:
        name = item.function_name
        if not model.has_function(name) or _is_pipecats(model, name):  # Pipecat answers these itself.
            await run(item)
            return
        self._brief(model, item.context)
        self._held[item.tool_call_id] = item.group_id
        try:
            await asyncio.sleep(0)  # The rest of its group arrives.
            ruling = await self.call.check(name, dict(item.arguments or {}))
        except asyncio.CancelledError:
            await _answer(model, item, withdrawal(name), run_llm=False)
            raise
        finally:
            self._held.pop(item.tool_call_id, None)
        if ruling.allowed:
            self._running[item.tool_call_id] = ruling, item.group_id
            await run(item)
        else:
            await _answer(model, item, ruling.message, run_llm=False if self._holds(item.group_id) else item.run_llm)

    def _holds(self, group: str | None) -> bool:
        """Pipecat asks the model again when a group has no call in progress, and cannot see one that is held."""
        return group is not None and group in self._held.values()

    def _from_the_caller(self, _: FrameProcessor, frame: frames.Frame) -> None:
        match frame:
            case frames.InputAudioRawFrame():
                self._attachment.hear(frame.audio, frame.sample_rate, frame.num_channels)
            case frames.InputTextRawFrame():
                self.call.type(frame.text)
            case frames.LLMMessagesAppendFrame():
                for text in _texts(frame.messages, ("user",)):
                    self.call.type(text)

    def _played(self, _: FrameProcessor, frame: frames.Frame) -> None:
        """The output transport passes words on as it plays them."""
        if isinstance(frame, frames.TTSTextFrame) or (isinstance(frame, frames.LLMTextFrame) and frame.skip_tts):
            self.call.said(frame.text if frame.includes_inter_frame_spaces else f"{frame.text} ")

    def _to_the_model(self, model: LLMService[Any], frame: frames.Frame) -> None:
        if isinstance(frame, frames.LLMContextFrame):
            self._brief(model, frame.context)

    def _from_the_model(self, _: FrameProcessor, frame: frames.Frame) -> None:
        """A call that is cancelled or timed out may have had its effect, so it is never reported as failed."""
        if isinstance(frame, frames.LLMTextFrame) and not self._has_output:
            self.call.said(frame.text)
        elif isinstance(frame, frames.FunctionCallResultFrame) and frame.tool_call_id in self._running:
            ruling, group = self._running[frame.tool_call_id]
            if self._holds(group):
                frame.run_llm = False
            if not frame.properties or frame.properties.is_final:
                del self._running[frame.tool_call_id]  # The result goes upstream too, and is told once.
                self.call.returned(ruling, frame.result, error=frame.error or _error_in(frame.result))

    def _brief(self, model: LLMService[Any], context: LLMContext) -> None:
        instruction = model._settings.system_instruction
        known = [instruction if isinstance(instruction, str) else "", *_texts(context.get_messages(), APP_ROLES)]
        tools = getattr(context.tools or model._service_tools(), "standard_tools", [])
        self._attachment.brief(known, [tool.to_default_dict() for tool in tools])


async def _answer(model: LLMService[Any], item: FunctionCallRunnerItem, message: str, *, run_llm: bool | None) -> None:
    """In place of the tool. Even for an asynchronous tool it is a plain result, since it comes before any work."""
    # Versions after 1.15 read the last two, and without them would announce the call again as they cancel it.
    vars(item).update(settled=True, in_progress_sent=True, result_delivered=True)
    call = {"function_name": item.function_name, "tool_call_id": item.tool_call_id, "arguments": item.arguments}
    await model.broadcast_frame(
        frames.FunctionCallInProgressFrame, **call, cancel_on_interruption=True, group_id=item.group_id
    )
    await model.broadcast_frame(frames.FunctionCallResultFrame, **call, result=message, run_llm=run_llm)


def _is_pipecats(model: LLMService[Any], name: str) -> bool:
    """Such as the tool that cancels another. One that an app's own extension brings is guarded."""
    schema = model.get_llm_adapter().builtin_tools.get(name)
    return schema is not None and getattr(schema.handler, "__module__", "pipecat.").startswith("pipecat.")


def _error_in(result: Any) -> str | None:
    """A Pipecat handler reports a failure, by custom, as {"error": ...}."""
    return str(result["error"]) if isinstance(result, dict) and result.get("error") else None


def _within(processor: FrameProcessor) -> Iterator[FrameProcessor]:
    for part in processor.processors:
        yield part
        yield from _within(part)


def _texts(messages: Sequence[Any], roles: Sequence[str]) -> Iterator[str]:
    for message in messages:
        if isinstance(message, dict) and message.get("role") in roles:
            content = message.get("content") or []
            parts = [{"text": content}] if isinstance(content, str) else content
            if text := " ".join(part.get("text", "") for part in parts).strip():
                yield text
