"""`--against pipecat:FILE.py`: the file's `run_bot`, as Pipecat's own template has it, on the bench's transport."""

import asyncio
import gc
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

import jsonref
from loguru import logger
from pipecat.adapters.llm.schemas.function_schema import FunctionSchema
from pipecat.frames.frames import ErrorFrame
from pipecat.runner.types import RunnerArguments
from pipecat.services.ai_service import AIService
from pipecat.services.llm_service import FunctionCallParams
from pipecat.utils.errors import ErrorCategory

from uptake.bench.play.briefing import Briefing, Exchange
from uptake.bench.play.desk import ToolError
from uptake.bench.play.target import Backstage, Target
from uptake.bench.targets.frameworks.hosting import entry_point, service_failed
from uptake.bench.targets.frameworks.pipecat_transport import BenchTransport
from uptake.errors import UpstreamError, one_line
from uptake.media.audio import Samples
from uptake.timeline.values import ToolSpec

CLOSING = 5.0  # Seconds that a bot is given to end itself, once the caller has gone.


@dataclass(kw_only=True)
class BenchArguments(RunnerArguments):
    """What `run_bot` is given beside its transport. `tools` have their handlers, and go in an `LLMContext`."""

    instructions: str
    tools: list[FunctionSchema]
    briefing: Briefing


class PipecatBot(Target):
    def __init__(self, file: Path) -> None:
        logger.remove()  # By default, it logs every frame's progress.
        logger.add(sys.stderr, level="WARNING", diagnose=False)
        self._file, self._run_bot = file, entry_point(file, "run_bot", "transport", "runner_args")

    @asynccontextmanager
    async def connect(self, briefing: Briefing, backstage: Backstage) -> AsyncIterator[Exchange]:
        failures: list[UpstreamError] = []
        transport = BenchTransport(briefing.sample_rate, lambda frame: failures.extend(_failure_in(frame)))
        microphone, speaker = transport.input(), transport.output()
        tools = [_at_the_desk(spec, briefing) for spec in briefing.tools]
        arguments = BenchArguments(instructions=briefing.prompt, tools=tools, briefing=briefing)

        async def exchange(heard: Samples | None) -> Samples:
            if failures:
                raise failures[0]
            if bot.done():
                bot.result()  # A bot may hang up, and the caller then hears silence.
            elif heard is not None:
                await microphone.hear(heard)
            return speaker.play()

        async def run() -> None:
            await self._run_bot(transport, arguments)

        bot = asyncio.create_task(run())
        try:
            await self._started(bot, microphone.open, failures)
            briefing.on_text(microphone.type)
            briefing.on_instructions(microphone.instruct)
            await transport.connect()
            yield exchange
        finally:
            await transport.hang_up()
            await asyncio.wait([bot], timeout=CLOSING)
            bot.cancel()
            await asyncio.wait([bot], timeout=CLOSING)
            await _let_clients_close()

    async def _started(self, bot: asyncio.Task[None], opened: asyncio.Event, failures: list[UpstreamError]) -> None:
        opening = asyncio.create_task(opened.wait())
        await asyncio.wait([bot, opening], return_when=asyncio.FIRST_COMPLETED)
        opening.cancel()
        if failures:
            raise failures[0]
        if not opened.is_set():
            error = bot.exception()
            cause = f"{type(error).__name__}: {one_line(error)}" if error else "it returned without running a pipeline"
            raise UpstreamError(f"{self._file}: run_bot did not start: {cause}") from error


async def _let_clients_close() -> None:
    """A service's HTTP client closes as it is collected, which would fail loudly on the next call's loop."""
    gc.collect()
    await asyncio.sleep(0.05)


def _failure_in(frame: ErrorFrame) -> list[UpstreamError]:
    """A fault in the bot's own code, such as a tool that raises, is part of how it does."""
    if not isinstance(frame.processor, AIService) or frame.category is ErrorCategory.APPLICATION:
        return []
    kind = frame.category.value.replace("_", " ") if frame.category not in (None, ErrorCategory.UNKNOWN) else ""
    return [service_failed(type(frame.processor).__name__, frame.exception, kind)]


def _at_the_desk(spec: ToolSpec, briefing: Briefing) -> FunctionSchema:
    async def handle(params: FunctionCallParams) -> None:
        try:
            result = await briefing.call_tool(spec.name, dict(params.arguments))
        except ToolError as error:
            result = {"error": str(error)}
        # Pipecat does not ask the model again after an empty result.
        await params.result_callback(result or {"result": result})

    # A FunctionSchema has no place for `$defs`. The loader fetches nothing.
    schema = jsonref.replace_refs(spec.parameters, loader={}.__getitem__, merge_props=True, proxies=False)
    return FunctionSchema(spec.name, spec.description, schema.get("properties", {}), schema.get("required", []), handle)
