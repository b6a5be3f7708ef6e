"""The spellings of the Realtime API, and how to tell which a server has."""

from dataclasses import dataclass
from typing import Literal

from uptake.bench.targets.remote.tools import Tools
from uptake.wire.messages import Json

PCM = {"type": "audio/pcm", "rate": 24_000}


@dataclass(frozen=True)
class Dialect:
    flat: bool = True  # The beta's session, with no `audio` object.
    clone: bool = False  # It nests its tools, has one audio format, and takes instructions only for the session.
    hears: int = 24_000
    truncates: bool = True
    takes_text: bool = True
    pictures: Literal["items", "video"] | None = None

    def session(self, instructions: str, tools: Tools, detection: str | None, voice: str | None, effects: bool) -> Json:
        """What is not given is left as the server has it."""
        nested = [{"type": "function", "function": tool} for tool in tools.declared]
        functions = nested if self.clone else tools.as_functions(with_effects=effects)
        shared = {"instructions": instructions} | ({"tools": functions} if functions else {})
        listening: Json = {"turn_detection": {"type": detection}} if detection else {}
        speaking: Json = {"voice": voice} if voice else {}
        if not self.flat:
            audio = {"input": {"format": PCM} | listening, "output": {"format": PCM} | speaking}
            return {"type": "realtime", "output_modalities": ["audio"], "audio": audio} | shared
        formats = {} if self.clone else {"input_audio_format": "pcm16", "output_audio_format": "pcm16"}
        return {"modalities": ["text", "audio"]} | formats | listening | speaking | shared


DIALECTS = {
    "ga": Dialect(flat=False, pictures="items"),
    "beta": Dialect(),
    "qwen": Dialect(clone=True, hears=16_000, truncates=False, takes_text=False, pictures="video"),
    "step": Dialect(clone=True),
}


def dialect_of(session: Json, vendor: str, model: str) -> str:
    """`session` is from `session.created`. Any server can run a Qwen model, so its shape counts before its model."""
    if vendor in DIALECTS:
        return vendor
    if session.get("type") == "realtime" or not session.keys() & {"modalities", "input_audio_format"}:
        return "ga"
    named = str(session.get("model") or model).lower()
    return next((clone for clone in ("qwen", "step") if named.startswith(clone)), "beta")


def turn_detection_in(session: Json) -> Json | None:
    return session.get("turn_detection") or ((session.get("audio") or {}).get("input") or {}).get("turn_detection")
