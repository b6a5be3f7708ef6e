"""A client of Gemini Live."""

import asyncio
import json
from base64 import urlsafe_b64decode

from uptake.bench.play.briefing import Briefing
from uptake.bench.targets.remote.call import RemoteCall
from uptake.bench.targets.remote.tools import Tools
from uptake.media.audio import Samples, to_pcm
from uptake.wire.client import Endpoint
from uptake.wire.messages import Json, new_id, to_base64

MODEL = "gemini-3.8-live"


class GeminiCall(RemoteCall):
    SETTINGS = ("model", "voice")
    hears = 16_000

    def __init__(self, endpoint: Endpoint, briefing: Briefing) -> None:
        super().__init__(endpoint, briefing)
        self._tools, self._instructions = Tools(briefing), briefing.prompt
        self._running: dict[str, asyncio.Task[None]] = {}
        self._set_up = self._muted = False

    async def begin(self) -> None:
        model = self.settings.get("model") or MODEL
        generation: Json = {"responseModalities": ["AUDIO"]}
        if voice := self.settings.get("voice"):
            generation["speechConfig"] = {"voiceConfig": {"prebuiltVoiceConfig": {"voiceName": voice}}}
        setup = {"model": model if "/" in model else f"models/{model}", "generationConfig": generation} | self._system
        if functions := [_declaration(**tool) for tool in self._tools.declared]:
            setup["tools"] = [{"functionDeclarations": functions}]
        self.send({"setup": setup})
        await self.expect("setupComplete", lambda: self._set_up)
        self.briefing.on_text(lambda text, by: self._input(text=f"{by}: {text}" if by else text))
        self.briefing.on_instructions(self._instruct)
        self.briefing.on_pictures(self.see)

    def send_frame(self, samples: Samples, *, muted: bool) -> None:
        if not muted:
            self._input(audio={"data": to_base64(to_pcm(samples)), "mimeType": f"audio/pcm;rate={self.hears}"})
        elif not self._muted:
            self._input(audioStreamEnd=True)
        self._muted = muted
        if jpeg := self.due_picture(repeat=True):
            self._input(video={"data": to_base64(jpeg), "mimeType": "image/jpeg"})

    def receive(self, data: str | bytes) -> None:
        message = json.loads(data)
        if error := message.get("error"):
            raise self.endpoint.failure("it reported an error", error)
        self._set_up |= "setupComplete" in message
        content = message.get("serverContent") or {}
        for part in (content.get("modelTurn") or {}).get("parts") or []:
            if (blob := part.get("inlineData")) and blob.get("mimeType", "audio/pcm").startswith("audio/"):
                self.play_pcm(urlsafe_b64decode(blob.get("data", "") + "=="))  # Either alphabet, padded or not.
        if content.get("interrupted"):
            self.playback.clear()
        for call in (message.get("toolCall") or {}).get("functionCalls") or []:
            self._running[call.get("id") or new_id("call")] = self.start(self._answer(call))
        for cancelled in (message.get("toolCallCancellation") or {}).get("ids") or []:
            if task := self._running.pop(cancelled, None):
                task.cancel()

    @property
    def _system(self) -> Json:
        return {"systemInstruction": {"parts": [{"text": self._instructions}]}}

    def _input(self, **fields: object) -> None:
        self.send({"realtimeInput": fields})

    def _instruct(self, text: str) -> None:
        self._instructions += f"\n{text}"
        self.send({"contextUpdate": self._system})

    async def _answer(self, call: Json) -> None:
        result, error = await self._tools.run(call["name"], call.get("args"))
        named = {key: call[key] for key in ("id", "name") if key in call}
        response = {"error": error} if error else {"output": result}
        self.send({"toolResponse": {"functionResponses": [named | {"response": response}]}})


def _declaration(name: str, description: str, parameters: Json) -> Json:
    return {"name": name, "description": description, "parametersJsonSchema": parameters}
