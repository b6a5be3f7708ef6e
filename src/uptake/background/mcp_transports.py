"""The two ways to reach an MCP server, and how to speak of one without showing its credentials."""

import logging
import os
import re
import shlex
import threading
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager, suppress
from itertools import takewhile
from typing import Any

import anyio
import httpx2
from mcp import StdioServerParameters, stdio_client
from mcp.client.streamable_http import streamable_http_client

from uptake.errors import UptakeError, one_line
from uptake.inputs.credentials import hidden
from uptake.threads import in_daemon_thread

log = logging.getLogger("uptake")

LARGEST_EVENT = 32_000_000  # Bytes. The SDK's limit would lose a result for the sake of a picture beside it.
LONGEST_LINE = 500  # Characters of a line of stderr.
SHORTEST_SECRET = 4  # Hiding the value of `?v=2` would hide every 2.

Streams = tuple[Any, Any]  # The SDK does not export their types.


class Refused(httpx2.RequestError):
    """An HTTP status which shows that the request was not acted on."""


class Unanswered(httpx2.RequestError):
    """An HTTP status in place of an answer, as from a gateway whose server has died."""


class Http:
    def __init__(self, address: str, headers: Mapping[str, str]) -> None:
        try:
            self._url = url = httpx2.URL(address)
        except (httpx2.InvalidURL, ValueError):
            raise UptakeError("the MCP server's URL is not valid") from None  # The error would quote it.
        if not url.host or not 0 <= (url.port or 0) <= 65535:
            raise UptakeError("the MCP server's URL has no valid host and port")
        self.name = f"MCP server {url.scheme}://{url.netloc.decode()}"  # Some services put the key in the path.
        self._headers = {name: value.strip() for name, value in headers.items()}
        for number, (name, value) in enumerate(self._headers.items(), start=1):
            if not re.fullmatch(r"[-!#$%&'*+.^_`|~0-9A-Za-z]+", name) or not re.fullmatch(r"[\t -~]*", value):
                raise UptakeError(f"{self.name}: header {number} has a character that HTTP does not allow")
        secrets = {url.username, url.password, *(value for _, value in url.params.multi_items())}
        secrets |= {part.partition("=")[2] for part in url.query.decode().split("&")}
        secrets |= {part for part in url.path.split("/") if len(part) >= 16}
        secrets |= {part for value in self._headers.values() for part in value.split()[-1:]}
        secrets |= set(self._headers.values())
        self._secrets = [secret for secret in secrets if len(secret) >= SHORTEST_SECRET]

    def hide(self, text: str) -> str:
        return hidden(text, self._secrets)

    async def last_words(self) -> str:
        return ""

    @asynccontextmanager
    async def open(self, on_end: Callable[[], None]) -> AsyncIterator[Streams]:
        async with (
            httpx2.AsyncClient(
                headers=self._headers,
                timeout=httpx2.Timeout(30, read=300),
                # Servers commonly drop an idle socket at 5 s, and a write sent just then would have no known outcome.
                limits=httpx2.Limits(max_connections=None, keepalive_expiry=4),
                event_hooks={"response": [_check_status]},
            ) as client,
            streamable_http_client(
                str(self._url), http_client=client, max_sse_event_size=LARGEST_EVENT, keep_open_on_network_error=True
            ) as streams,
        ):
            yield streams


async def _check_status(response: httpx2.Response) -> None:
    """The SDK reports all of these alike, though they differ in whether a write may have happened."""
    request, status = response.request, response.status_code
    # An older server may turn down the probe for the newer protocol with any status.
    if request.method != "POST" or status < 400 or request.headers.get("mcp-method") == "server/discover":
        return
    # A restarted server should answer an old session with 404, and many say 400.
    if status in (401, 403, 407, 429) or (status in (400, 404) and "mcp-session-id" in request.headers):
        raise Refused(f"HTTP {status} {response.reason_phrase}")
    if status >= 500 and b'"jsonrpc"' not in await response.aread():
        raise Unanswered(f"HTTP {status} {response.reason_phrase}")


class Stdio:
    def __init__(self, command: str) -> None:
        try:
            self._words = shlex.split(command)
        except ValueError as error:
            raise UptakeError(f"the MCP server's command line is not valid: {one_line(error)}") from error
        if not self._words:
            raise UptakeError("the MCP server must be a URL or a command line, and is empty")
        # Enough to tell servers apart. An option, or a URL that lacks its scheme, may hold credentials.
        program = re.sub(r".*:.*@|(?<=[=?]).*", "", self._words[0])
        plain = takewhile(re.compile(r"-[my]|[\w@./][\w@./-]*").fullmatch, self._words[1:3])
        self.name = f"MCP server `{' '.join([program, *plain])}`"
        self._reader: threading.Thread | None = None
        self._last_line = ""

    def hide(self, text: str) -> str:
        return re.sub(r"(?<=://)[^/\s]*@", "", text)

    async def last_words(self) -> str:
        """The last line that the process wrote to stderr."""
        if reader := self._reader:
            await in_daemon_thread(lambda: reader.join(1))  # Bounded, since a child of its own may hold the pipe.
        return self._last_line

    @asynccontextmanager
    async def open(self, on_end: Callable[[], None]) -> AsyncIterator[Streams]:
        parameters = StdioServerParameters(command=self._words[0], args=self._words[1:], env=dict(os.environ))
        source, sink = os.pipe()
        self._last_line, self._reader = "", threading.Thread(target=self._read_stderr, args=(source,), daemon=True)
        self._reader.start()
        relay, relayed = anyio.create_memory_object_stream[Any]()

        async def watch(messages: Any) -> None:
            """The SDK tells of the end only by failing a request, and then it is too late to know it was not sent."""
            with relay, suppress(anyio.BrokenResourceError, anyio.ClosedResourceError):
                async for message in messages:
                    await relay.send(message)
                on_end()

        with relay, relayed, os.fdopen(sink, "w") as stderr:
            async with stdio_client(parameters, stderr) as (messages, requests), anyio.create_task_group() as tasks:
                stderr.close()  # So that the pipe ends with the process.
                tasks.start_soon(watch, messages)
                yield relayed, requests
                tasks.cancel_scope.cancel()

    def _read_stderr(self, source: int) -> None:
        with os.fdopen(source, errors="replace") as stderr:
            while line := stderr.readline(100_000):
                if line := " ".join(re.sub(r"\x1b\[[0-9;?]*[A-Za-z]|[\x00-\x08\x0e-\x1f\x7f-\x9f]", "", line).split()):
                    self._last_line = without_urls(line)[:LONGEST_LINE]
                    log.debug("%s: %s", self.name, self._last_line)


def transport_for(server: str, headers: Mapping[str, str]) -> Http | Stdio:
    if scheme := re.match(r"\s*([A-Za-z][\w+.-]*)://", server):
        if scheme[1].lower() not in ("http", "https"):
            raise UptakeError(f"an MCP server's URL must be http or https, and this is {scheme[1]}")
        return Http(server.strip(), headers)
    if headers:
        raise UptakeError("headers are for an MCP server at a URL, and this is a command line")
    return Stdio(server)


def without_urls(text: str) -> str:
    """Cuts each URL down to its origin."""
    return re.sub(r"://(?:[^/\s]*@)?([^/?#\s]*)\S*", r"://\1", text)
