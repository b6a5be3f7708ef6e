"""A call's tools as an MCP server. This module needs the extra `mcp`."""

import json
from collections.abc import Awaitable, Callable
from typing import Any

from mcp import types
from mcp.server.lowlevel import Server
from starlette.applications import Starlette

from uptake.background.results import as_json
from uptake.bench.play.desk import ToolError
from uptake.timeline.values import Arguments, ToolSpec


def mcp_app(tools: Callable[[], list[ToolSpec]], call: Callable[[str, Arguments], Awaitable[Any]]) -> Starlette:
    async def list_tools(context: object, params: object) -> types.ListToolsResult:
        return types.ListToolsResult(tools=[_described(tool) for tool in tools()])

    async def call_tool(context: object, params: types.CallToolRequestParams) -> types.CallToolResult:
        try:
            text, failed = json.dumps(await call(params.name, params.arguments or {}), ensure_ascii=False), False
        except ToolError as error:
            text, failed = str(error), True
        return types.CallToolResult(content=[types.TextContent(type="text", text=text)], is_error=failed)

    server: Server[Any] = Server("uptake-bench", on_list_tools=list_tools, on_call_tool=call_tool)
    # With no sessions, a client that connected in one run can go on in the next.
    return server.streamable_http_app(stateless_http=True, json_response=True, json_cancel_on_disconnect=True)


def _described(tool: ToolSpec) -> types.Tool:
    effect, schema = tool.policy.effect, as_json({"type": "object"} | tool.parameters)
    hints = types.ToolAnnotations(read_only_hint=effect == "read", destructive_hint=effect == "confirm")
    return types.Tool(name=tool.name, description=tool.description, input_schema=schema, annotations=hints)
