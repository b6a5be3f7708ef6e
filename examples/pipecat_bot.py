"""A guarded Pipecat bot: `uptake bench smoke --against pipecat:examples/pipecat_bot.py --out out`.

It hears, thinks and speaks through the OpenAI-compatible server at OPENAI_BASE_URL, with OPENAI_API_KEY. To see what
the guard changes, run it again with WATCH_ONLY=1.
"""

import os

from pipecat.audio.vad.silero import SileroVADAnalyzer
from pipecat.pipeline.worker import PipelineWorker
from pipecat.processors.aggregators.llm_context import LLMContext
from pipecat.processors.aggregators.llm_response_universal import LLMContextAggregatorPair, LLMUserAggregatorParams
from pipecat.services.openai.llm import OpenAILLMService
from pipecat.services.openai.stt import OpenAISTTService
from pipecat.services.openai.tts import OpenAITTSService
from pipecat.transports.base_transport import BaseTransport
from pipecat.workers.runner import WorkerRunner

from uptake import Guard
from uptake.bench.targets.frameworks.pipecat import BenchArguments
from uptake.guard.pipecat import GuardedPipeline

URL, KEY = os.environ["OPENAI_BASE_URL"], os.environ["OPENAI_API_KEY"]


async def run_bot(transport: BaseTransport, bench: BenchArguments) -> None:
    stt = OpenAISTTService(base_url=URL, api_key=KEY)
    settings = OpenAILLMService.Settings(system_instruction=bench.instructions)
    llm = OpenAILLMService(base_url=URL, api_key=KEY, settings=settings)
    tts = OpenAITTSService(base_url=URL, api_key=KEY)
    turns = LLMUserAggregatorParams(vad_analyzer=SileroVADAnalyzer())
    context = LLMContextAggregatorPair(LLMContext(tools=[*bench.tools]), user_params=turns)

    effects = {tool.name: tool.policy.effect for tool in bench.briefing.tools}
    guard = Guard(tools=effects, today=bench.briefing.today, watch_only="WATCH_ONLY" in os.environ)
    pipeline = GuardedPipeline(
        [transport.input(), stt, context.user(), llm, tts, transport.output(), context.assistant()],
        guard=guard,
        trace=bench.briefing.folder / "trace.jsonl",
    )
    worker = PipelineWorker(pipeline)

    async def hung_up(*_: object) -> None:
        await worker.cancel()

    transport.add_event_handler("on_client_disconnected", hung_up)
    runner = WorkerRunner(handle_sigint=bench.handle_sigint)
    await runner.add_workers(worker)
    await runner.run()
