"""The two protocols: OpenAI's Live for Uptake, and the plain one of agents/line.py for the peers."""

import base64
import json
from dataclasses import dataclass
from typing import Any, Literal

from uptake.media.audio import RATE


@dataclass(frozen=True)
class ToolCall:
    id: str
    name: str
    arguments: dict[str, Any]


@dataclass(frozen=True)
class Refusal:
    message: str


Received = bytes | ToolCall | Refusal | Literal["ready", "clear"] | None


class PlainWire:
    path, rate = "/call", 24_000

    def opening(self, instructions: str, tool: dict[str, Any]) -> str:
        return json.dumps({"instructions": instructions})

    def audio(self, pcm: bytes) -> str | bytes:
        return pcm

    def result(self, call: ToolCall, result: str) -> list[str]:
        return [json.dumps({"id": call.id, "result": result})]

    def read(self, message: str | bytes) -> Received:
        if isinstance(message, bytes):
            return message
        event = json.loads(message)
        return ToolCall(event["id"], event["name"], event["arguments"]) if event["type"] == "tool" else event["type"]


class LiveWire:
    """The tool is the client's, so that it is run and timed as the peers' is."""

    path, rate = "/v1/live/sessions", RATE

    def opening(self, instructions: str, tool: dict[str, Any]) -> str:
        session = {
            "model": "uptake",
            "instructions": instructions,
            "audio": {"format": {"type": "audio/pcm", "rate": RATE}},
            "delegation": {"type": "responses", "responses": {"tools": [tool]}},
        }
        return json.dumps({"type": "session.start", "session": session})

    def audio(self, pcm: bytes) -> str | bytes:
        return json.dumps({"type": "session.input_audio.append", "audio": base64.b64encode(pcm).decode()})

    def result(self, call: ToolCall, result: str) -> list[str]:
        item = {"type": "function_call_output", "call_id": call.id, "output": result}
        return [json.dumps({"type": "response.item.create", "item": item}), json.dumps({"type": "response.create"})]

    def read(self, message: str | bytes) -> Received:
        match json.loads(message):
            case {"type": "session.output_audio.delta", "delta": delta}:
                return base64.b64decode(delta)
            case {"event": {"type": "response.output_item.done", "item": {"type": "function_call"} as item}}:
                return ToolCall(item["call_id"], item["name"], json.loads(item["arguments"]))
            case {"type": "session.started"}:
                return "ready"
            case {"type": "error", "error": error}:
                return Refusal(error["message"])
        return None


Wire = PlainWire | LiveWire
