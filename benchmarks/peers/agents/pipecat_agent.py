"""Pipecat's cascade, as its own project template builds it: Silero, Smart Turn, and interruption on speech."""

import sys

import uvicorn
from fastapi import FastAPI, WebSocket
from line import CLEAR, RATE_IN, RATE_OUT, READY, CallersTools, flags
from loguru import logger
from pipecat.adapters.llm.schemas.function_schema import FunctionSchema
from pipecat.audio.turn.smart_turn.base_smart_turn import SmartTurnParams
from pipecat.audio.turn.smart_turn.local_smart_turn_v3 import LocalSmartTurnAnalyzerV3
from pipecat.audio.vad.silero import SileroVADAnalyzer
from pipecat.audio.vad.vad_analyzer import VADParams
from pipecat.frames.frames import Frame, InputAudioRawFrame, InterruptionFrame, OutputAudioRawFrame
from pipecat.pipeline.pipeline import Pipeline
from pipecat.pipeline.worker import PipelineParams, PipelineWorker
from pipecat.processors.aggregators.llm_context import LLMContext
from pipecat.processors.aggregators.llm_response_universal import LLMContextAggregatorPair, LLMUserAggregatorParams
from pipecat.serializers.base_serializer import FrameSerializer
from pipecat.services.llm_service import FunctionCallParams
from pipecat.services.openai.llm import OpenAILLMService
from pipecat.services.openai.stt import OpenAISTTService
from pipecat.services.openai.tts import OpenAITTSService
from pipecat.transports.websocket.fastapi import FastAPIWebsocketParams, FastAPIWebsocketTransport
from pipecat.turns.user_stop import TurnAnalyzerUserTurnStopStrategy
from pipecat.turns.user_turn_strategies import UserTurnStrategies
from pipecat.workers.runner import WorkerRunner

FLAGS = flags()
app = FastAPI()


class Serializer(FrameSerializer):
    def __init__(self, tools: CallersTools) -> None:
        super().__init__()
        self._tools = tools

    async def serialize(self, frame: Frame) -> str | bytes | None:
        if isinstance(frame, OutputAudioRawFrame):
            return frame.audio
        return CLEAR if isinstance(frame, InterruptionFrame) else None

    async def deserialize(self, data: str | bytes) -> Frame | None:
        return InputAudioRawFrame(data, RATE_IN, 1) if isinstance(data, bytes) else self._tools.returned(data)


def schemas(tools: CallersTools) -> list[FunctionSchema]:
    async def handle(params: FunctionCallParams) -> None:
        await params.result_callback(await tools.run(params.function_name, dict(params.arguments)))

    return [
        FunctionSchema(
            t["name"], t["description"], t["parameters"]["properties"], t["parameters"].get("required", []), handle
        )
        for t in FLAGS.tools
    ]


def turn_taking() -> LLMUserAggregatorParams:
    smart_turn = LocalSmartTurnAnalyzerV3(params=SmartTurnParams(**FLAGS.options.get("smart_turn", {})))
    return LLMUserAggregatorParams(
        vad_analyzer=SileroVADAnalyzer(params=VADParams(**FLAGS.options.get("vad", {}))),
        user_turn_strategies=UserTurnStrategies(stop=[TurnAnalyzerUserTurnStopStrategy(turn_analyzer=smart_turn)]),
    )


@app.websocket("/call")
async def call(socket: WebSocket) -> None:
    await socket.accept()
    instructions, tools = (await socket.receive_json())["instructions"], CallersTools(socket.send_text)
    params = FastAPIWebsocketParams(audio_in_enabled=True, audio_out_enabled=True, serializer=Serializer(tools))
    transport = FastAPIWebsocketTransport(socket, params)
    local = {"base_url": FLAGS.services, "api_key": f"pipecat-{FLAGS.port}"}
    stt, tts = OpenAISTTService(**local), OpenAITTSService(**local)
    llm = OpenAILLMService(**local, settings=OpenAILLMService.Settings(system_instruction=instructions))
    user, assistant = LLMContextAggregatorPair(LLMContext(tools=schemas(tools)), user_params=turn_taking())
    pipeline = Pipeline([transport.input(), stt, user, llm, tts, transport.output(), assistant])
    rates = PipelineParams(audio_in_sample_rate=RATE_IN, audio_out_sample_rate=RATE_OUT)
    worker = PipelineWorker(pipeline, params=rates, enable_rtvi=False)  # The caller has no use for its messages.

    @worker.event_handler("on_pipeline_started")
    async def started(*_: object) -> None:
        await socket.send_text(READY)

    @transport.event_handler("on_client_disconnected")
    async def hung_up(*_: object) -> None:
        await worker.cancel()

    runner = WorkerRunner(handle_sigint=False)
    await runner.add_workers(worker)
    await runner.run()


if __name__ == "__main__":
    logger.remove()
    logger.add(sys.stderr, level="WARNING")
    uvicorn.run(app, host="127.0.0.1", port=FLAGS.port, log_level="warning", ws_ping_interval=None)
