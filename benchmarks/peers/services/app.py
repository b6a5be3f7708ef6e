"""The routes: python -m peers.services.app TOOLS.json llm|instant --port N"""

import asyncio
import json
import secrets
from collections import defaultdict
from contextlib import aclosing
from pathlib import Path

import typer
from aiohttp import web

from peers.services.hearing import Ears, prompt_for
from peers.services.language_model import SmallModel
from peers.services.messages import chunk
from peers.services.stand_in import StandIn
from peers.services.voice import Voice
from peers.task import Mode
from uptake import load_tools


async def make_app(tools: Path, mode: Mode) -> web.Application:
    voice, model = Voice(), StandIn() if mode == "instant" else SmallModel()
    ears, routes = Ears(prompt_for(tool.spec for tool in load_tools(tools))), web.RouteTableDef()
    phrases = defaultdict(voice.with_own_cache)  # By API key, so that no peer profits from another's phrases.

    @routes.post("/v1/afresh")
    async def afresh(_: web.Request | None = None) -> web.Response:
        """The model's cache is left with the prefix, and without the words that the last peer was played."""
        if isinstance(model, SmallModel):
            await model.read_prefix(json.loads(tools.read_bytes()))
        return web.Response()

    @routes.post("/v1/audio/transcriptions")
    async def transcribe(request: web.Request) -> web.Response:
        return web.json_response({"text": await ears.transcribe((await request.post())["file"].file.read())})

    @routes.post("/v1/audio/speech")
    async def speak(request: web.Request) -> web.Response:
        pcm = await phrases[request.headers["Authorization"]]((await request.json())["input"])
        return web.Response(body=pcm, content_type="audio/pcm", headers={"x-request-id": secrets.token_hex(4)})

    @routes.post("/v1/chat/completions")
    async def chat(request: web.Request) -> web.StreamResponse:
        asked, finish = await request.json(), "stop"
        tools = [tool["function"] for tool in asked.get("tools") or []]
        response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        await response.prepare(request)
        async with aclosing(model.deltas(asked["messages"], tools)) as deltas:
            async for delta in deltas:
                finish = "tool_calls" if "tool_calls" in delta else finish
                await response.write(chunk({"role": "assistant", **delta}))
        await response.write(chunk({}, finish) + b"data: [DONE]\n\n")
        return response

    @routes.put("/v1/expected/{call}")
    async def expect(request: web.Request) -> web.Response:
        model.expected[request.match_info["call"]] = await request.json()
        return web.Response()

    await afresh()
    app = web.Application(client_max_size=2**25)
    app.add_routes(routes)
    return app


def main(tools: Path, mode: Mode, port: int = 8001) -> None:
    # Work that a peer gives up, as on an interruption, is given up here too.
    app, loop = make_app(tools, mode), asyncio.new_event_loop()
    web.run_app(app, host="127.0.0.1", port=port, handler_cancellation=True, access_log=None, loop=loop)


if __name__ == "__main__":
    typer.run(main)
