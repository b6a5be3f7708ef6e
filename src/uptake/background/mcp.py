"""The tools of an MCP server, as Uptake's own."""

import asyncio
import json
import logging
import uuid
import weakref
from collections.abc import AsyncGenerator, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NoReturn

from uptake.background.outcomes import Final, Progress
from uptake.background.tools import Function, Tool
from uptake.background.tools_file import described_tool
from uptake.errors import UptakeError
from uptake.extras import lacking
from uptake.inputs.schemas import check_count, resolved
from uptake.timeline.values import ToolSpec

if TYPE_CHECKING:
    from mcp import types

    from uptake.background.mcp_connection import Connection

log = logging.getLogger("uptake")

KEY_IN_META = "uptake/idempotencyKey"
KEY_PARAMETERS = ("idempotency_key", "idempotencyKey")


def mcp_tools(server: str, *, headers: Mapping[str, str] | None = None) -> list[Tool]:
    """The tools of an MCP server. The connection lasts until they are all discarded, or the program ends.

    Args:
        server: An http(s) URL, or a command line that starts a server on stdio. No shell reads it.
        headers: Sent with each request to a URL.
    """
    try:
        from uptake.background.mcp_connection import Connection
        from uptake.background.mcp_transports import transport_for
    except ImportError as error:
        raise UptakeError(lacking("an MCP server", "mcp")) from error
    connection = Connection(transport_for(server, headers or {}))
    lease = _Lease(connection)
    weakref.finalize(lease, connection.stop)
    tools: dict[str, Tool] = {}
    offered = connection.list_tools()
    try:
        check_count(len(offered))
    except UptakeError as error:
        connection.stop()
        raise UptakeError(f"{connection.name}: {error}") from None
    for number, listed in enumerate(offered, start=1):
        try:
            if listed.name in tools:
                raise UptakeError(f"{listed.name}: an earlier tool has that name")
            keyed = [name for name in KEY_PARAMETERS if name in _properties(listed.input_schema)]
            tools[listed.name] = Tool(_spec(listed, number, keyed), _body(lease, listed.name, keyed))
        except UptakeError as error:
            # As text, since a handler that kept the traceback would keep the lease.
            log.warning("%s: skipped a tool: %s", connection.name, str(error))
    return list(tools.values())


@dataclass(frozen=True)
class _Lease:
    """Held by the tools alone. The connection cannot tell when they are gone, since its own thread holds it too."""

    connection: "Connection"


def _properties(schema: dict[str, Any]) -> dict[str, Any]:
    properties = schema.get("properties")
    return properties if isinstance(properties, dict) else {}


def _spec(listed: "types.Tool", number: int, keyed: list[str]) -> ToolSpec:
    hints = listed.annotations.model_dump(by_alias=True) if listed.annotations else {}
    entry = {"name": listed.name, "description": listed.description, "inputSchema": listed.input_schema}
    spec = described_tool(entry | {"annotations": hints}, number).spec
    schema = dict(spec.parameters)
    if keyed:  # Or else the agent would ask the user for the key.
        schema["properties"] = {name: value for name, value in _properties(schema).items() if name not in keyed}
        if isinstance(schema.get("required"), list):
            schema["required"] = [name for name in schema["required"] if name not in keyed]
    resolved(listed.name, schema)  # The planner would refuse it, which would cost the agent all of its tools.
    return spec.model_copy(update={"parameters": schema})


def _refuse(text: str) -> NoReturn:
    raise ValueError(text)


def _body(lease: _Lease, name: str, keyed: list[str]) -> Function:
    async def body(idempotency_key: str = "", **arguments: Any) -> AsyncGenerator[Progress | Final, None]:
        loop = asyncio.get_running_loop()
        reports: asyncio.Queue[str | None] = asyncio.Queue()

        async def report(progress: float, total: float | None, message: str | None) -> None:
            if (text := _progress(progress, total, message)) and not loop.is_closed():
                loop.call_soon_threadsafe(reports.put_nowait, text)

        # An empty key would make every call a repeat of the first.
        arguments |= dict.fromkeys(keyed, idempotency_key or uuid.uuid4().hex)
        meta = {KEY_IN_META: idempotency_key} if idempotency_key else {}
        answer = asyncio.wrap_future(lease.connection.call(name, arguments, meta, report))
        answer.add_done_callback(lambda _: reports.put_nowait(None))
        try:
            while text := await reports.get():
                yield Progress(text)
        finally:
            answer.cancel()
        yield Final(_result(*answer.result()))

    body.__name__ = name
    return body


def _progress(done: float, total: float | None, message: str | None) -> str:
    if message and message.strip():
        return " ".join(message.split())
    if total and 0 <= done / total <= 1:
        return f"It is {round(100 * done / total)} percent done."
    return ""  # A count with no total would mean nothing to a listener.


def _result(structured: Any, blocks: list[str]) -> Any:
    if isinstance(structured, dict) and list(structured) == ["result"]:  # How the SDK sends what is not an object.
        return structured["result"]
    if structured is not None:
        return structured
    try:
        values = [json.loads(block, parse_constant=_refuse) for block in blocks]
    except (ValueError, RecursionError):
        return "\n".join(blocks)
    return values[0] if len(values) == 1 else values or None
