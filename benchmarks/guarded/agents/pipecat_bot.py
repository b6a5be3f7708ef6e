"""Pipecat's cascade, as its own template builds it: Silero, Smart Turn, and interruption on speech."""

from guarded.stand import STAND
from pipecat.audio.vad.silero import SileroVADAnalyzer
from pipecat.frames.frames import InputAudioRawFrame, TranscriptionFrame, TTSTextFrame
from pipecat.pipeline.pipeline import Pipeline
from pipecat.pipeline.worker import PipelineWorker
from pipecat.processors.aggregators.llm_context import LLMContext
from pipecat.processors.aggregators.llm_response_universal import LLMContextAggregatorPair, LLMUserAggregatorParams
from pipecat.services.openai.llm import OpenAILLMService
from pipecat.services.openai.stt import OpenAISTTService
from pipecat.services.openai.tts import OpenAITTSService
from pipecat.workers.runner import WorkerRunner

SLOW = 30.0  # Seconds. Its timeouts suit a cloud.


async def run_bot(transport, bench):
    stand = STAND.get()
    local = {"base_url": stand.services, "api_key": stand.key}
    stt = OpenAISTTService(**local, settings=OpenAISTTService.Settings(prompt=stand.vocabulary))
    llm = OpenAILLMService(**local, settings=OpenAILLMService.Settings(system_instruction=stand.instructions))
    tts = OpenAITTSService(**local, stop_frame_timeout_s=SLOW)
    turns = LLMUserAggregatorParams(vad_analyzer=SileroVADAnalyzer(), user_turn_stop_timeout=SLOW)
    user, assistant = LLMContextAggregatorPair(LLMContext(tools=bench.tools), user_params=turns)
    processors = [transport.input(), stt, user, llm, tts, transport.output(), assistant]
    if stand.guard:
        from uptake.guard.pipecat import GuardedPipeline

        pipeline = stand.guarded = GuardedPipeline(processors, **stand.guarding)
    else:
        pipeline = Pipeline(processors)
    worker = PipelineWorker(pipeline, enable_rtvi=False)

    @user.event_handler("on_after_process_frame")
    def taken_in(_, frame):
        if isinstance(frame, InputAudioRawFrame):
            stand.taken_in = (stand.taken_in or 0) + frame.num_frames / frame.sample_rate

    @stt.event_handler("on_before_push_frame")
    def heard(_, frame):
        if isinstance(frame, TranscriptionFrame):
            stand.note("heard", text=frame.text)

    @transport.output().event_handler("on_before_push_frame")
    def said(_, frame):
        if isinstance(frame, TTSTextFrame):
            stand.note("said", text=frame.text)

    @transport.event_handler("on_client_disconnected")
    async def hung_up(*_):
        await worker.cancel()

    runner = WorkerRunner(handle_sigint=False)
    await runner.add_workers(worker)
    await runner.run()
