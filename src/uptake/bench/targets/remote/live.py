"""A client of OpenAI's Live API. Tools go through its Responses delegation."""

from base64 import b64decode

from uptake.bench.play.briefing import Briefing
from uptake.bench.targets.remote.dialects import PCM
from uptake.bench.targets.remote.openai import OpenAICall, message_item
from uptake.media.audio import Samples, to_pcm
from uptake.wire.client import Endpoint
from uptake.wire.messages import Json, to_base64

MODEL, BACKEND = "gpt-live-1.1", "gpt-5.6-luna"


class LiveCall(OpenAICall):
    SETTINGS = ("model", "backend", "voice")

    def __init__(self, endpoint: Endpoint, briefing: Briefing) -> None:
        super().__init__(endpoint, briefing)
        self._muted = self._closing = False
        self._responses: set[str] = set()  # The delegations in which one is running.

    async def begin(self) -> None:
        prompt, functions, voice = self.briefing.prompt, self.tools.as_functions(), self.settings.get("voice")
        backend: Json = {"model": self.settings.get("backend") or BACKEND, "instructions": prompt}
        session = {
            "model": self.settings.get("model") or MODEL,
            "instructions": prompt,
            "audio": {"format": PCM} | ({"output": {"voice": voice}} if voice else {}),
            "delegation": {"type": "responses", "responses": backend | ({"tools": functions} if functions else {})},
        }
        self.send_essential("session.start", session=session)
        await self.expect("session.started", lambda: self.begun)
        self.briefing.on_text(self._type)
        self.briefing.on_instructions(self._instruct)

    def send_frame(self, samples: Samples, *, muted: bool) -> None:
        if muted != self._muted:
            self._muted = muted
            self.send({"type": f"session.input_audio.{'mute' if muted else 'unmute'}"})
        # Even while muted: the session's time moves only as audio arrives.
        self.send({"type": "session.input_audio.append", "audio": to_base64(to_pcm(samples))})
        self.playback.catch_up()
        if not (self._responses or self.running):  # It refuses to go on while any call lacks its output.
            self.ask_for_the_response()

    def take(self, event: Json) -> None:
        match event.get("type"):
            case "session.started":
                self.begun = True
            case "session.output_audio.delta":
                self.play_pcm(b64decode(event["delta"]))
            case "response.event":
                self._follow_the_backend(event["event"], event.get("delegation_id") or "")
            case "session.closed" if not self._closing:
                raise self.endpoint.failure("it closed the session", event.get("reason") or "")

    def returned(self, output: Json, response: str) -> None:
        self.send_essential("response.item.create", item=output)
        self.owes_a_response = True

    def end(self) -> None:
        self._closing = True
        self.send({"type": "session.close"})

    def _follow_the_backend(self, event: Json, delegation: str) -> None:
        match event.get("type"):
            case "response.created":
                self.response_began()
                self._responses.add(delegation)
            case "response.output_item.done":
                self.start_call(event["item"], delegation)
            case "response.completed" | "response.incomplete":
                self._responses.discard(delegation)
            case "response.failed" | "error":
                raise self.failure("its backend failed", (event.get("response") or {}).get("error") or event)

    def _type(self, text: str, by: str | None) -> None:
        self.send_essential("response.item.create", item=message_item("user", text, by))
        self.owes_a_response = True

    def _instruct(self, text: str) -> None:
        self.send_essential("session.instructions.append", content=text, delegation_id=None)
