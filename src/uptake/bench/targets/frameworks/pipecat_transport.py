"""A Pipecat transport whose client is the bench."""

import asyncio
from collections.abc import Callable

from pipecat.frames.frames import (
    ErrorFrame,
    Frame,
    InputAudioRawFrame,
    InputTransportMessageFrame,
    InterruptionFrame,
    LLMMessagesAppendFrame,
    OutputAudioRawFrame,
    OutputTransportReadyFrame,
    StartFrame,
)
from pipecat.processors.frame_processor import FrameDirection
from pipecat.processors.frameworks.rtvi.models import MESSAGE_LABEL, PROTOCOL_VERSION
from pipecat.transports.base_input import BaseInputTransport
from pipecat.transports.base_output import BaseOutputTransport
from pipecat.transports.base_transport import BaseTransport, TransportParams

from uptake.clock import FRAMES_A_SECOND
from uptake.media.audio import Samples, from_pcm, to_pcm
from uptake.media.buffer import SampleBuffer
from uptake.media.stream import StreamResampler

CLIENT = "caller"
AHEAD = 0.1  # Seconds that wait to be played, so that a late task leaves no gap.
READY = {
    "label": MESSAGE_LABEL,
    "type": "client-ready",
    "id": "ready",
    "data": {"version": PROTOCOL_VERSION, "about": {"library": "uptake"}},
}


class Microphone(BaseInputTransport):
    def __init__(self, params: TransportParams, rate: int, failed: Callable[[ErrorFrame], None]) -> None:
        super().__init__(params)
        self._rate, self._failed = rate, failed
        self.open = asyncio.Event()

    async def start(self, frame: StartFrame) -> None:
        await super().start(frame)
        self._resampled = StreamResampler(self._rate, self.sample_rate)
        await self.set_transport_ready(frame)

    async def process_frame(self, frame: Frame, direction: FrameDirection) -> None:
        if isinstance(frame, ErrorFrame):  # Every error passes here on its way upstream.
            self._failed(frame)
        elif isinstance(frame, OutputTransportReadyFrame):  # All between the two ends has started.
            self.open.set()
        await super().process_frame(frame, direction)

    async def hear(self, samples: Samples) -> None:
        await self.push_audio_frame(InputAudioRawFrame(to_pcm(self._resampled(samples)), self.sample_rate, 1))

    async def type(self, text: str, by: str | None) -> None:
        """As an RTVI client's text arrives."""
        await self.broadcast_interruption()  # type: ignore[no-untyped-call]
        content = f"{by}: {text}" if by else text
        await self.push_frame(LLMMessagesAppendFrame([{"role": "user", "content": content}], run_llm=True))

    async def instruct(self, text: str) -> None:
        await self.push_frame(LLMMessagesAppendFrame([{"role": "developer", "content": text}], run_llm=False))


class Speaker(BaseOutputTransport):
    def __init__(self, params: TransportParams) -> None:
        super().__init__(params)
        self._waiting, self._room = SampleBuffer(), asyncio.Event()

    async def start(self, frame: StartFrame) -> None:
        await super().start(frame)
        await self.set_transport_ready(frame)

    async def process_frame(self, frame: Frame, direction: FrameDirection) -> None:
        await super().process_frame(frame, direction)
        if isinstance(frame, InterruptionFrame):
            self._waiting.clear()

    async def write_audio_frame(self, frame: OutputAudioRawFrame) -> bool:
        self._waiting.push(from_pcm(frame.audio))
        if len(self._waiting) > AHEAD * self.sample_rate:
            self._room.clear()
            await self._room.wait()
        return True

    def play(self) -> Samples:
        frame = self._waiting.pop(self.sample_rate // FRAMES_A_SECOND)
        if len(self._waiting) <= AHEAD * self.sample_rate:
            self._room.set()
        return frame


class BenchTransport(BaseTransport):
    def __init__(self, rate: int, failed: Callable[[ErrorFrame], None]) -> None:
        super().__init__()
        params = TransportParams(audio_in_enabled=True, audio_out_enabled=True, audio_out_sample_rate=rate)
        self._microphone, self._speaker = Microphone(params, rate, failed), Speaker(params)
        self._register_event_handler("on_client_connected")
        self._register_event_handler("on_client_disconnected")

    def input(self) -> Microphone:
        return self._microphone

    def output(self) -> Speaker:
        return self._speaker

    async def connect(self) -> None:
        await self._call_event_handler("on_client_connected", CLIENT)
        await self._microphone.broadcast_frame(InputTransportMessageFrame, message=READY)

    async def hang_up(self) -> None:
        await self._call_event_handler("on_client_disconnected", CLIENT)
