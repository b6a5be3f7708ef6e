"""What the peers' agents share: their flags, and the plain protocol of a WebSocket at /call.

The caller sends {"instructions"}, waits for {"type": "ready"}, and sends 16 kHz PCM. The agent sends 24 kHz PCM,
{"type": "clear"} to drop what is not yet played, and {"type": "tool", "id", "name", "arguments"} as a tool's code
starts, which the caller answers with {"id", "result"}.
"""

import argparse
import asyncio
import json
import secrets
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any

RATE_IN, RATE_OUT = 16_000, 24_000
READY, CLEAR = json.dumps({"type": "ready"}), json.dumps({"type": "clear"})


def flags() -> argparse.Namespace:
    parser = argparse.ArgumentParser()
    parser.add_argument("--tools", required=True, type=lambda path: json.loads(Path(path).read_bytes()))
    parser.add_argument("--services", required=True, help="The base URL of an OpenAI-compatible server.")
    parser.add_argument("--options", default={}, type=json.loads, help="End-of-turn settings, as JSON.")
    parser.add_argument("--port", required=True, type=int)
    return parser.parse_args()


class CallersTools:
    def __init__(self, send: Callable[[str], Awaitable[None]]) -> None:
        self._send = send
        self._results: dict[str, asyncio.Future[Any]] = {}

    async def run(self, name: str, arguments: dict[str, Any]) -> Any:
        call = secrets.token_hex(4)
        result = self._results[call] = asyncio.get_running_loop().create_future()
        await self._send(json.dumps({"type": "tool", "id": call, "name": name, "arguments": arguments}))
        return await result

    def returned(self, message: str) -> None:
        reply = json.loads(message)
        if not (result := self._results.pop(reply["id"])).done():
            result.set_result(reply["result"])
