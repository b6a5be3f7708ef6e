"""The web page's socket. Audio is 16-bit samples in binary frames; the trace's own records come back as JSON.

Pictures go both ways as JSON, one at a time: the next is sent only once the last has been answered. So none is ever
queued, and on a slow line it is the pictures that give way, and not the sound.
"""

import asyncio
from typing import Literal

from starlette.websockets import WebSocket

from uptake.call import Audio, Output
from uptake.extras import has_vision
from uptake.server.connection import Connection
from uptake.server.host import Host
from uptake.server.pictures import Picture, decoded, encoded
from uptake.server.served import ServedCall
from uptake.wire.audio import Format, Transcoder
from uptake.wire.messages import LARGEST_WITHOUT_AUDIO, ImageFile, Json, Message, Text, WireError, choose, validated

RATE = 48_000  # Most browsers run at it, and so need no resampling.
CLOCK_EVERY = 5  # Frames.


class _Start(Message):
    type: str
    rate: int
    language: str | None = None  # To open in, if the agent has it.


class _Type(Message):
    type: str
    text: Text


class _Push(_Type):
    channel: Literal["commentary", "thinking", "instructions"]
    urgent: bool = False


class _Microphone(Message):
    type: str
    on: bool


class _Picture(Message):
    type: str
    image_url: ImageFile


class _ViewShown(Message):
    type: str


MESSAGES: dict[str, type[Message]] = {
    "start": _Start,
    "type": _Type,
    "push": _Push,
    "microphone": _Microphone,
    "picture": _Picture,
    "view.shown": _ViewShown,
}


class PageConnection(Connection):
    protocol = "page"

    def __init__(self, socket: WebSocket, host: Host) -> None:
        super().__init__(socket, host)
        self._frames: list[Audio] = []
        self._decoding: asyncio.Task[None] | None = None
        self._view_sent: Picture | None = None
        self._view_wanted = host.agent.camera is not None

    async def receive(self, message: Json) -> None:
        match chosen := choose(message, "type", MESSAGES):
            case _Start():
                await self._start(validated(Format, {"rate": chosen.rate}), chosen.language)
            case _Push(channel="commentary"):
                self.call.commentary(chosen.text, urgent=chosen.urgent)
            case _Push():
                getattr(self.call, chosen.channel)(chosen.text)
            case _Type():
                self.call.type(chosen.text)
            case _Microphone():
                self.call.steer("unmute" if chosen.on else "mute")
            case _Picture() if self._decoding and not self._decoding.done():
                self.send({"type": "picture.done", "dropped": True})
            case _Picture():
                self._decoding = self.aside(self._see(self.call, chosen.image_url))
            case _ViewShown():
                self._view_wanted = True

    def receive_bytes(self, data: bytes) -> None:
        if len(data) > LARGEST_WITHOUT_AUDIO:
            raise WireError("message_too_large", f"A frame may be up to {LARGEST_WITHOUT_AUDIO} bytes.")
        self.call.feed(self._decoder.decode(data))

    async def relay(self, output: Output) -> None:
        if not isinstance(output, Audio):
            self.send(output.model_dump(mode="json"))
            return
        # Silence goes through the resampler too, or the end of one line would be kept back until the next.
        voice = self._encoder.encode(output.samples)
        if voice and (output.phase == "speaking" or any(voice)):
            self.send(voice)
        self._frames.append(output)
        if len(self._frames) == CLOCK_EVERY:
            user = [round(float(abs(frame.heard).max()), 3) for frame in self._frames]
            agent = [round(float(abs(frame.samples).max()), 3) for frame in self._frames]
            self.send({"type": "clock", "t": self._frames[0].t, "phase": output.phase, "user": user, "agent": agent})
            self._frames = []
        if self._view_wanted and (view := self.call.own_view) is not None and view is not self._view_sent:
            self._view_sent, self._view_wanted = view, False
            self.aside(self._show(view))

    def refuse(self, error: WireError, cause: Json) -> None:
        self.send({"type": "error", "code": error.code, "message": str(error)})

    async def closing(self, reason: str) -> None:
        self.send({"type": "closed", "reason": "server_shutting_down" if self.host.draining else reason})

    async def _see(self, call: ServedCall, image: bytes) -> None:
        picture = None
        try:
            call.see(picture := await decoded(image, "image_url"))
        finally:
            self.send({"type": "picture.done", "dropped": picture is None})

    async def _show(self, view: Picture) -> None:
        self.send({"type": "view", "image_url": await encoded(view)})

    async def _start(self, chosen: Format, language: str | None) -> None:
        agent = self.host.agent_with_avatar
        await self.start(agent, RATE, language)
        self._decoder, self._encoder = Transcoder(chosen, RATE), Transcoder(chosen, RATE)
        self.call.steer("mute")  # Until there is a microphone: one who types is not checked on.
        specs = [each.spec for each in self.host.tools]
        tools = [{"name": spec.name, "description": spec.description, "effect": spec.policy.effect} for spec in specs]
        able = {"reasoner": agent.llm != "off", "vision": has_vision(), "view": agent.camera is not None}
        self.send({"type": "started", "tools": tools, **able})
