"""Whisper, SmolLM2 and Piper behind OpenAI's routes: python -m guarded.services CACHE --port N"""

import asyncio
import secrets
from collections import Counter
from functools import cache, partial
from pathlib import Path
from typing import Any

import typer
from aiohttp import web
from peers.services.hearing import Ears
from peers.services.messages import chunk
from peers.services.voice import RATE, Voice

from guarded import prompting
from guarded.memory import Memory
from guarded.model import Model
from uptake.media.audio import from_pcm, to_wav


async def make_app(folder: Path, threads: int) -> web.Application:
    model = Model(threads, folder / "states", prompting.opening())
    speak, ears_for = Voice().with_own_cache(), cache(Ears)
    heard, written, spoken = (Memory(folder / name) for name in ("heard", "written", "spoken"))
    routes, busy = web.RouteTableDef(), Counter[str]()  # Requests in hand, by API key.
    await ears_for("").transcribe(to_wav(from_pcm(await speak("Hello.")), RATE))  # The first run of each is slow.

    @web.middleware
    async def counted(request: web.Request, handler: Any) -> web.StreamResponse:
        key, is_work = request.headers.get("Authorization", ""), request.method == "POST"
        busy[key] += is_work
        try:
            return await handler(request)
        finally:
            busy[key] -= is_work

    @routes.get("/v1/busy")
    async def is_busy(request: web.Request) -> web.Response:
        return web.json_response(busy[request.headers["Authorization"]] > 0)

    @routes.post("/v1/audio/transcriptions")
    async def transcribe(request: web.Request) -> web.Response:
        form = await request.post()
        wav, prompt = form["file"].file.read(), form.get("prompt", "")

        async def work() -> bytes:
            return (await ears_for(prompt).transcribe(wav)).encode()

        return web.json_response({"text": (await heard.answer((wav, prompt), work)).decode()})

    @routes.post("/v1/audio/speech")
    async def say(request: web.Request) -> web.Response:
        text = (await request.json())["input"].strip()
        pcm = await spoken.answer((text,), partial(speak, text))
        return web.Response(body=pcm, content_type="audio/pcm", headers={"x-request-id": secrets.token_hex(4)})

    @routes.post("/v1/chat/completions")
    async def chat(request: web.Request) -> web.Response:
        asked = await request.json()
        messages, tools = asked["messages"], [tool["function"] for tool in asked.get("tools") or []]
        prefix, rest = prompting.prompt(messages, tools)
        grammar = prompting.grammar(messages, [] if asked.get("tool_choice") == "none" else tools)
        bias = {} if messages[-1]["role"] == "tool" else {"Call": prompting.READINESS}

        async def work() -> bytes:
            return (await model.reply(prefix, rest, grammar, bias)).encode()

        reply = await written.answer((prefix, rest, grammar, bias), work, partial(model.read, prefix))
        delta = prompting.delta(reply.decode())
        end = chunk({}, "tool_calls" if "tool_calls" in delta else "stop")
        body = chunk({"role": "assistant", **delta}) + end + b"data: [DONE]\n\n"
        return web.Response(body=body, content_type="text/event-stream")

    app = web.Application(client_max_size=2**25, middlewares=[counted])
    app.add_routes(routes)
    return app


def main(cache_folder: Path, threads: int = 1, port: int = 8001) -> None:
    app, loop = make_app(cache_folder, threads), asyncio.new_event_loop()
    web.run_app(app, host="127.0.0.1", port=port, handler_cancellation=True, access_log=None, loop=loop)


if __name__ == "__main__":
    typer.run(main)
