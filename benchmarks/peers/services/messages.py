"""The parts of OpenAI's chat messages that both language models need."""

import json
import secrets
from contextlib import suppress
from typing import Any

Json = dict[str, Any]


def text_of(message: Json) -> str:
    content = message.get("content") or ""
    text = content if isinstance(content, str) else " ".join(part.get("text", "") for part in content)
    with suppress(ValueError):  # Pipecat sends every result as JSON.
        if message["role"] == "tool" and isinstance(unquoted := json.loads(text), str):
            return unquoted
    return text


def call_delta(name: str, arguments: Json) -> Json:
    function = {"name": name, "arguments": json.dumps(arguments)}
    return {
        "tool_calls": [{"index": 0, "id": f"call_{secrets.token_hex(6)}", "type": "function", "function": function}]
    }


def chunk(delta: Json, finish: str | None = None) -> bytes:
    choice = {"index": 0, "delta": delta, "finish_reason": finish}
    whole = {"id": "chat", "object": "chat.completion.chunk", "created": 0, "model": "local", "choices": [choice]}
    return f"data: {json.dumps(whole)}\n\n".encode()
