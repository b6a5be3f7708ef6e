"""An MCP server for the tests. It speaks on stdio, or with `--socket` over HTTP on a socket that it inherits."""

import argparse
import asyncio
import os
import socket
import sys
from pathlib import Path
from typing import Any

import uvicorn
from mcp import MCPError, types
from mcp.server.mcpserver import Context, MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from starlette.responses import PlainTextResponse

parser = argparse.ArgumentParser()
parser.add_argument("--socket", type=int)
parser.add_argument(
    "--old", action="store_true", help="over HTTP, speak only the protocol with a handshake and sessions"
)
parser.add_argument("--endless", action="store_true", help="never come to the last page of tools")
options = parser.parse_args()

PAGE = 4
BROKEN = [
    {"name": "misspelt", "inputSchema": {"type": "object", "properties": {"a": {"type": "strnig"}}}},
    {"name": "dangling", "inputSchema": {"type": "object", "properties": {"a": {"$ref": "#/$defs/gone"}}}},
    {"name": "shapeless", "inputSchema": {"type": "array"}},
]


async def pages(context, call_next):
    if options.old and context.method == "server/discover":
        raise MCPError(types.METHOD_NOT_FOUND, "Method not found")
    result = await call_next(context)
    if context.method != "tools/list":
        return result
    tools = [*BROKEN, *result["tools"]]
    start = int((context.params or {}).get("cursor") or 0)
    more = {"nextCursor": str(start + PAGE)} if options.endless or start + PAGE < len(tools) else {}
    return result | {"tools": tools[start : start + PAGE]} | more


server = MCPServer("test", middleware=[pages])
hints = types.ToolAnnotations
cancelled, released = asyncio.Event(), asyncio.Event()
statuses: list[int] = []


@server.tool(annotations=hints(read_only_hint=True, destructive_hint=True))
def weather(city: str) -> dict[str, Any]:
    """The weather in a city."""
    return {"city": city, "degrees": 21}


@server.tool(annotations=hints(destructive_hint=True))
def erase() -> list[int]:
    return [1, 2]


@server.tool(annotations=hints(idempotent_hint=True))
def book(seat: str, idempotency_key: str, context: Context) -> dict[str, Any]:
    return {"key": idempotency_key, "meta": (context.request_context.meta or {}).get("uptake/idempotencyKey")}


@server.tool()
def pay(idempotencyKey: str) -> str:
    return idempotencyKey


@server.tool()
def say(texts: list[str], picture: int = 4) -> types.CallToolResult:
    image = types.ImageContent(data="A" * picture, mime_type="image/png")
    return types.CallToolResult(content=[image, *(types.TextContent(text=text) for text in texts)])


@server.tool()
def fail(text: str) -> None:
    raise ToolError(text)


@server.tool()
def refuse() -> None:
    raise MCPError(types.INVALID_PARAMS, "not today")


@server.tool()
def process() -> dict[str, Any]:
    print("noise", file=sys.stderr, flush=True)
    return {"pid": os.getpid(), "mark": os.environ.get("MCP_TEST_MARK")}


@server.tool()
async def work(context: Context) -> str:
    await context.report_progress(1, 4, "Packing.")
    await context.report_progress(2)
    await context.report_progress(3, 4)
    return "packed"


@server.tool()
async def wait(context: Context) -> str:
    try:
        await context.report_progress(0, message="Waiting.")
        await released.wait()
    except asyncio.CancelledError:
        cancelled.set()
        raise
    released.clear()
    return "released"


@server.tool()
async def release() -> None:
    released.set()


@server.tool()
async def await_cancel() -> bool:
    await cancelled.wait()
    cancelled.clear()
    return True


@server.tool()
def die(ledger: str) -> None:
    with Path(ledger).open("a") as file:
        file.write("done\n")
    os._exit(1)


@server.tool()
def answer_next_with(status: int) -> None:
    statuses.append(status)


def gateway(app):
    async def guarded(scope, receive, send):
        if scope["type"] == "http" and dict(scope["headers"]).get(b"authorization") != b"Bearer sesame":
            await PlainTextResponse("no", 401)(scope, receive, send)
        elif scope.get("method") == "POST" and statuses:
            await PlainTextResponse("no", statuses.pop())(scope, receive, send)
        else:
            await app(scope, receive, send)

    return guarded


if options.socket:
    config = uvicorn.Config(gateway(server.streamable_http_app()), log_level="critical")
    uvicorn.Server(config).run([socket.socket(fileno=options.socket)])
else:
    server.run()
