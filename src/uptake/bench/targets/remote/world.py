"""The tools of the call in progress, over HTTP and MCP, for an agent whose protocol cannot be given them.

It has a thread of its own, so that its address answers between calls too.
"""

import asyncio
import socket
import threading
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from importlib.util import find_spec
from typing import Any

import uvicorn
from starlette.applications import Starlette
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import Request
from starlette.responses import JSONResponse

from uptake.background.results import as_json
from uptake.bench.play.briefing import Briefing
from uptake.bench.play.desk import ToolError, ToolRefusal
from uptake.bench.targets.remote.tools import arguments_in
from uptake.errors import UptakeError
from uptake.timeline.values import Arguments, ToolSpec

HOST = "127.0.0.1"
LARGEST_BODY = 1_000_000  # Bytes.


class NoCall(ToolError):
    def __init__(self) -> None:
        super().__init__("no call is in progress")


class WorldServer:
    def __init__(self, port: int) -> None:
        try:
            listener = socket.create_server((HOST, port))
        except OSError as error:
            problem = f"the scenarios' tools cannot be served on port {port}: {error.strerror}; see --world-port"
            raise UptakeError(problem) from error
        self.url = f"http://{HOST}:{listener.getsockname()[1]}"
        self.has_mcp = bool(find_spec("mcp"))
        self._briefing: Briefing | None = None  # The last one stays, for a client that lists tools as it connects.
        self._loop: asyncio.AbstractEventLoop | None = None
        self._pending: set[Future[Any]] = set()
        self._lock = threading.Lock()
        self._server = uvicorn.Server(uvicorn.Config(self._app(), log_config=None, log_level="critical", ws="none"))
        self._thread = threading.Thread(target=self._server.run, args=([listener],), daemon=True)
        self._thread.start()

    @property
    def tools(self) -> list[ToolSpec]:
        return self._briefing.tools if self._briefing else []

    def close(self) -> None:
        self._server.should_exit = True
        self._thread.join()

    @contextmanager
    def serving(self, briefing: Briefing) -> Iterator[None]:
        self._briefing, self._loop = briefing, asyncio.get_running_loop()
        try:
            yield
        finally:
            with self._lock:
                self._loop = None
                for answer in self._pending:
                    answer.cancel()

    async def call(self, name: str, arguments: Arguments) -> Any:
        return as_json(await self._in_the_call(lambda briefing: briefing.call_tool(name, arguments)))

    async def _in_the_call(self, work: Callable[[Briefing], Awaitable[Any]]) -> Any:
        async def run(briefing: Briefing) -> Any:
            return await work(briefing)

        with self._lock:
            if not (self._loop and self._briefing):
                raise NoCall
            self._pending.add(answer := asyncio.run_coroutine_threadsafe(run(self._briefing), self._loop))
        try:
            await asyncio.wait([mirror := asyncio.wrap_future(answer)])
        finally:
            answer.cancel()  # Which stops a motion, if it is the agent that gave up.
            with self._lock:
                self._pending.discard(answer)
        if mirror.cancelled():
            raise NoCall
        return mirror.result()

    def _app(self) -> Starlette:
        if self.has_mcp:
            from uptake.bench.targets.remote.world_mcp import mcp_app

            app = mcp_app(lambda: self.tools, self.call)
        else:
            app = Starlette()
        app.add_route("/call", self._describe)
        app.add_route("/tools/{name}", self._use, ["POST"])
        app.add_route("/tools/{name}/undo", self._use, ["POST"])
        app.add_middleware(TrustedHostMiddleware, allowed_hosts=[HOST, "localhost"])
        return app

    async def _describe(self, request: Request) -> JSONResponse:
        if not (briefing := self._briefing):
            return _refused(409, NoCall())
        tools = [tool.model_dump(exclude={"policy"}) | {"effect": tool.policy.effect} for tool in briefing.tools]
        facts = {name: getattr(briefing, name) for name in ("prompt", "instructions", "today", "role", "language")}
        return JSONResponse(as_json(facts | {"tools": tools}))

    async def _use(self, request: Request) -> JSONResponse:
        name, body = request.path_params["name"], b""
        if "origin" in request.headers:
            return _refused(403, "a web page may not call these tools")
        async for chunk in request.stream():
            if len(body := body + chunk) > LARGEST_BODY:
                return _refused(413, f"the body is over the limit of {LARGEST_BODY} bytes")
        if (arguments := arguments_in(body.decode("utf-8-sig", "replace"))) is None:
            return _refused(400, "the body must be a JSON object of the arguments")
        try:
            if request.url.path.removeprefix(f"/tools/{name}"):
                return JSONResponse(await self._in_the_call(lambda briefing: briefing.undo_tool(name, arguments)))
            return JSONResponse(await self.call(name, arguments))
        except NoCall as error:
            return _refused(409, error)
        except ToolRefusal as error:
            return _refused(422, error)
        except ToolError as error:
            return _refused(500 if any(tool.name == name for tool in self.tools) else 404, error)


def _refused(status: int, problem: object) -> JSONResponse:
    return JSONResponse({"error": str(problem)}, status)
