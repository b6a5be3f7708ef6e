"""The tools of a call, served to an agent whose protocol cannot carry them."""

import asyncio
import json
import socket

import httpx
import mcp
import pytest
from stand_ins import StandIn, calling, realtime

from uptake import UptakeError, load_tools
from uptake.bench.play.desk import ToolError, ToolRefusal
from uptake.bench.targets.choice import TargetChoice

pytestmark = pytest.mark.anyio


async def answered(bench, request, outcome):
    before, task = len(bench.calls), asyncio.create_task(request)
    answer = (await bench.until(lambda: bench.calls[before:]))[0][2]
    (answer.set_exception if isinstance(outcome, Exception) else answer.set_result)(outcome)
    await bench.until(task.done)
    return task.result()


async def test_over_http(tmp_path):
    async with (
        StandIn() as server,
        calling(f"twilio:{server.url}", world_port=0) as bench,
        httpx.AsyncClient(base_url=bench.target.world.url, trust_env=False, timeout=30) as http,
    ):
        described = (await http.get("/call")).json()
        for outcome, status, body in (
            ({"number": 31}, 200, {"number": 31}),
            (ToolRefusal("it is full"), 422, {"error": "it is full"}),
            (ToolError("it broke"), 500, {"error": "it broke"}),
        ):
            reply = await answered(bench, http.post("/tools/book", json={"city": "Rome"}), outcome)
            assert (reply.status_code, reply.json()) == (status, body)
        assert (await http.post("/tools/book/undo", json={"city": "Rome"})).status_code == 200
        assert (await http.post("/tools/other")).status_code == 404
        assert (await http.post("/tools/book", content="[1]")).status_code == 400
        assert (await http.post("/tools/book", content=" " * 1_000_001)).status_code == 413
        assert (await http.post("/tools/book", headers={"Origin": "http://localhost"})).status_code == 403
    assert [call[:2] for call in bench.calls] == [("book", {"city": "Rome"})] * 3
    assert bench.undone == [("book", {"city": "Rome"})]
    assert (described["today"], described["prompt"]) == ("2026-05-20", bench.briefing.prompt)
    described["tools"][0]["name"] = "find"
    (tmp_path / "tools.json").write_text(json.dumps(described["tools"]))
    assert [tool.spec.policy.effect for tool in load_tools(tmp_path / "tools.json")] == ["read", "write"]


@pytest.mark.parametrize("mode", ["auto", "legacy"])
async def test_over_mcp_in_place_of_the_protocol(mode):
    async with (
        realtime() as server,
        calling(f"realtime:{server.url}", world_port=0) as bench,
        mcp.Client(f"{bench.target.world.url}/mcp", mode=mode) as client,
    ):
        listed = (await client.list_tools()).tools
        found = await answered(bench, client.call_tool("trips.find", {"city": "Rome"}), ["Lyon"])
        failed = await answered(bench, client.call_tool("book", {}), ToolError("it is full"))
    assert "tools" not in server.received[0]["session"]
    assert {tool.name: tool.annotations.read_only_hint for tool in listed} == {"trips.find": True, "book": False}
    assert (found.is_error, found.content[0].text) == (False, '["Lyon"]')
    assert (failed.is_error, failed.content[0].text) == (True, "it is full")


async def test_cancelling_over_mcp_reaches_the_tool():
    async with (
        StandIn() as server,
        calling(f"twilio:{server.url}", world_port=0) as bench,
        mcp.Client(f"{bench.target.world.url}/mcp") as client,
    ):
        moving = asyncio.create_task(client.call_tool("book", {}))
        answer = (await bench.until(lambda: bench.calls))[0][2]
        moving.cancel()
        assert await bench.until(answer.cancelled)


async def test_a_request_that_outlasts_its_call_is_answered():
    async with StandIn() as server, httpx.AsyncClient(trust_env=False, timeout=30) as http:
        async with calling(f"twilio:{server.url}", world_port=0) as bench:
            late = asyncio.create_task(http.post(f"{bench.target.world.url}/tools/book"))
            await bench.until(lambda: bench.calls)
        assert (await late).json() == {"error": "no call is in progress"}


def test_a_port_in_use_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(UptakeError, match="see --world-port"):
        TargetChoice("twilio:ws://127.0.0.1:1", world_port=taken.getsockname()[1]).build()
