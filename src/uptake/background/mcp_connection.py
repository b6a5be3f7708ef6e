"""A connection to an MCP server. It has its own thread and loop, so that calls on any other loop can share it."""

import asyncio
import atexit
import logging
import math
import threading
from concurrent.futures import Future
from contextlib import suppress
from typing import Any, cast

import anyio
import httpx2
from mcp import Client, MCPError, types
from mcp.client import MCPMessage, SendNext
from mcp.shared.dispatcher import ProgressFnT
from mcp.shared.exceptions import ConnectionClosedError
from mcp.types.methods import validate_server_result
from pydantic import ValidationError

from uptake.background.mcp_transports import Http, Refused, Stdio, Unanswered, without_urls
from uptake.background.outcomes import OutcomeUnknown
from uptake.errors import UptakeError, one_line
from uptake.timeline.values import Arguments

log = logging.getLogger("uptake")

CONNECT_SECONDS = 30.0  # To connect, and again to list the tools. `npx` may first have a package to fetch.
CLOSE_SECONDS = 10.0  # The SDK asks a process to end, then tells it to, then kills it.
MOST_PAGES = 100
THREAD = "uptake-mcp"

# The SDK words these as it does a server's refusals, though they mean that the answer was lost.
LOST_ANSWERS = (
    "Connection closed",
    "SSE stream failed",
    "Failed to parse",
    "Server response contains undecodable",
    "Unexpected content type",
    "server answered a request with 202",
)

# These log whole URLs, and a traceback for each stray line that a server prints.
for _name in ("httpx2", "mcp.client.streamable_http", "mcp.client.stdio"):
    logging.getLogger(_name).addFilter(lambda record: record.threadName != THREAD)

Answer = tuple[Any, list[str]]  # The structured content, and the blocks of text.


class ToolError(Exception):
    """The server answered that the call failed."""


class _NotSent(Exception):
    """The server did not act on the request, so it is safe to send again."""


class _Link:
    """One session with the server, which for a command is one process."""

    def __init__(self) -> None:
        self.ready = asyncio.Event()
        self.client: Client | None = None
        self.fault = "it was closed"  # Why there is no client.
        self.scope = anyio.CancelScope(deadline=anyio.current_time() + CONNECT_SECONDS)
        self.calls = 0
        self.lost = False

    def close_if_spent(self) -> None:
        # Over HTTP, the other calls in flight may yet be answered.
        if self.lost and not self.calls:
            self.scope.cancel()


class Connection:
    def __init__(self, transport: Http | Stdio) -> None:
        self.name, self._transport = transport.name, transport
        self._link: _Link | None = None
        self._holders: dict[asyncio.Task[None], _Link] = {}
        self._stopping = asyncio.Event()
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._run, name=THREAD, daemon=True)
        self._thread.start()
        atexit.register(self.close)

    def list_tools(self) -> list[types.Tool]:
        try:
            return asyncio.run_coroutine_threadsafe(self._list_tools(), self._loop).result()
        except BaseException:
            self.close()
            raise

    def call(self, name: str, arguments: Arguments, meta: dict[str, str], report: ProgressFnT) -> Future[Answer]:
        """Cancelling the future cancels the request."""
        if self._stopping.is_set():
            raise ConnectionError(f"{self.name}: it was closed")
        return asyncio.run_coroutine_threadsafe(self._call(name, arguments, meta, report), self._loop)

    def stop(self) -> None:
        with suppress(RuntimeError):  # It has stopped already.
            self._loop.call_soon_threadsafe(self._stopping.set)

    def close(self) -> None:
        self.stop()
        self._thread.join(CLOSE_SECONDS)

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        await self._stopping.wait()
        for link in self._holders.values():
            link.scope.cancel()
        await asyncio.gather(*self._holders)

    async def _hold(self, link: _Link) -> None:
        """The SDK needs one task to both open and close a session."""
        try:
            with link.scope:
                async with Client(
                    self._transport.open(lambda: self._lose(link, "its process ended")),
                    middleware=[self._intercept],
                    validate_tool_results=False,  # The tool did its work, so an odd result must not pass for a failure.
                ) as client:
                    link.client, link.scope.deadline = client, math.inf
                    link.ready.set()
                    await anyio.sleep_forever()
            if not self._stopping.is_set():
                link.fault = f"no answer in {CONNECT_SECONDS:g} seconds"
        except Exception as error:
            link.fault = self._cause(error)
        try:
            if link.client:
                self._lose(link, link.fault)
            elif not self._stopping.is_set() and (words := await self._transport.last_words()):
                link.fault += f": {words}"
        finally:
            link.lost = True
            link.ready.set()

    def _lose(self, link: _Link, cause: str) -> None:
        if link.client and not link.lost:
            link.lost = True
            if not self._stopping.is_set():
                log.warning("%s: the connection was lost: %s", self.name, cause)
            link.close_if_spent()

    async def _connected(self) -> tuple[_Link, Client]:
        """Calls that come together share one attempt, which goes on if they are cancelled."""
        if self._stopping.is_set():
            raise ConnectionError(f"{self.name}: it was closed")
        if not self._link or self._link.lost:
            self._link = _Link()
            holder = asyncio.create_task(self._hold(self._link))
            self._holders[holder] = self._link
            holder.add_done_callback(self._holders.pop)
        link = self._link
        await link.ready.wait()
        if not link.client:
            raise ConnectionError(f"{self.name}: could not connect: {link.fault}")
        return link, link.client

    async def _list_tools(self) -> list[types.Tool]:
        try:
            _, client = await self._connected()
        except ConnectionError as error:
            raise UptakeError(str(error)) from None
        tools: list[types.Tool] = []
        cursor = None
        try:
            with anyio.fail_after(CONNECT_SECONDS):
                for _page in range(MOST_PAGES):
                    page = await client.list_tools(cursor=cursor)
                    tools += page.tools
                    if not (cursor := page.next_cursor):
                        return tools
            cause = f"more than the limit of {MOST_PAGES} pages"
        except TimeoutError:
            cause = f"no answer in {CONNECT_SECONDS:g} seconds"
        except Exception as error:
            cause = self._cause(error)
        raise UptakeError(f"{self.name}: could not list its tools: {cause}")

    async def _call(self, name: str, arguments: Arguments, meta: dict[str, str], report: ProgressFnT) -> Answer:
        # Each error is raised from None, since its cause may quote a URL or a header.
        while True:
            earlier = self._link if self._link and self._link.ready.is_set() else None
            link, client = await self._connected()
            link.calls += 1
            try:
                if link.lost:
                    raise _NotSent("it closed the connection")
                answer = await client.call_tool(name, arguments, progress_callback=report, meta=cast(Any, meta or None))
            except _NotSent as error:
                self._lose(link, str(error))
                if link is earlier:  # Over HTTP, nothing shows that a server has gone until it is called.
                    continue
                raise ConnectionError(f"{self.name}: could not connect: {error}") from None
            except MCPError as error:
                if not isinstance(error, ConnectionClosedError) and not error.message.startswith(LOST_ANSWERS):
                    raise ToolError(self._plain(error.message)) from None
                self._lose(link, self._cause(error))
                raise OutcomeUnknown(f"{self.name}: no answer to {name}: {self._cause(error)}") from None
            except ValidationError:
                raise OutcomeUnknown(f"{self.name}: its answer to {name} is not valid MCP") from None
            finally:
                link.calls -= 1
                link.close_if_spent()
            if answer.is_error:
                raise ToolError(self._plain(" ".join(_texts(answer))) or f"{name} failed")
            return answer.structured_content, _texts(answer)

    async def _intercept(self, message: MCPMessage[Any], send: SendNext) -> dict[str, Any]:
        try:
            result = await send(message)
        except ConnectionClosedError as error:
            # Neither a stream that could not be resumed nor a call's second round is a request that was never made.
            first = error.message.startswith("HTTP request failed") and "requestState" not in message.params
            unsent = isinstance(error.__cause__, Refused | httpx2.ConnectError | httpx2.ConnectTimeout)
            if message.method == "tools/call" and first and unsent:
                raise _NotSent(self._cause(error)) from None
            raise
        if message.method == "tools/list" and isinstance(result.get("tools"), list):
            version = message.context.protocol_version
            return result | {"tools": [entry for entry in result["tools"] if self._sound(entry, result, version)]}
        return result

    def _sound(self, entry: Any, page: dict[str, Any], version: str) -> bool:
        """The SDK would refuse the whole page for one bad tool."""
        try:
            validate_server_result("tools/list", version, page | {"tools": [entry]})
        except ValidationError as error:
            for fault in error.errors():
                if fault["loc"][:1] == ("tools",):
                    name = entry.get("name") if isinstance(entry, dict) else None
                    where = ".".join(map(str, fault["loc"][2:]))
                    log.warning("%s: skipped a tool: %s: %s: %s", self.name, name or "unnamed", where, fault["msg"])
                    return False
        return True

    def _cause(self, error: BaseException) -> str:
        while isinstance(error, BaseExceptionGroup):
            error = error.exceptions[0]
        if isinstance(error.__cause__, Refused | Unanswered | httpx2.ConnectError):
            error = error.__cause__
        text = error.strerror if isinstance(error, OSError) and error.strerror else one_line(error)
        return self._plain(without_urls(text))

    def _plain(self, text: str) -> str:
        """On one line, since the runner reports only the first."""
        return " ".join(self._transport.hide(text).split())


def _texts(answer: types.CallToolResult) -> list[str]:
    blocks = (block.resource if isinstance(block, types.EmbeddedResource) else block for block in answer.content)
    return [block.text for block in blocks if isinstance(block, types.TextContent | types.TextResourceContents)]
