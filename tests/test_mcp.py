import asyncio
import gc
import inspect
import logging
import os
import shlex
import signal
import socket
import subprocess
import sys
import threading
import time
import traceback
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from uptake import UptakeError
from uptake.background import mcp_connection
from uptake.background.mcp import mcp_tools
from uptake.background.mcp_connection import ToolError
from uptake.background.outcomes import Final, OutcomeUnknown, Progress

SERVER = [sys.executable, str(Path(__file__).with_name("mcp_server.py"))]
HEADERS = {"Authorization": "Bearer sesame"}
PATIENCE = 120  # Seconds. It only turns a hang into a failure.


class Served:
    """The test server, and its tools."""

    def __init__(self, kind):
        self.http, self.port, self.process = "http" in kind, 0, None
        self.command = [*SERVER, "--old"] if "old" in kind else SERVER

    def __enter__(self):
        if self.http:
            self.start()
        try:
            tools = mcp_tools(self.url, headers=HEADERS) if self.http else mcp_tools(shlex.join(self.command))
        except BaseException:
            self.kill()
            raise
        self.tools = {tool.spec.name: tool for tool in tools}
        return self

    def __exit__(self, *_):
        self.tools.clear()
        self.kill()

    def start(self):
        with socket.create_server(("127.0.0.1", self.port)) as listener:
            self.port, number = listener.getsockname()[1], listener.fileno()
            self.process = subprocess.Popen([*self.command, f"--socket={number}"], pass_fds=[number])
        self.url = f"http://127.0.0.1:{self.port}/mcp"

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.wait()

    async def steps(self, name, **arguments):
        return [step async for step in self.tools[name].body(**arguments)]

    def call(self, name, **arguments):
        return run(self.steps(name, **arguments))[-1].result


def run(coroutine):
    return asyncio.run(asyncio.wait_for(coroutine, PATIENCE))


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def alive(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return False
    return True


def warnings(caplog):
    return [
        record.getMessage() for record in caplog.records if (record.name, record.levelname) == ("uptake", "WARNING")
    ]


@pytest.fixture(autouse=True)
def heard(monkeypatch):
    monkeypatch.setattr(logging.getLogger("uptake"), "propagate", True)  # The command line's tests turn it off.


@pytest.fixture(scope="module", params=["stdio", "http", "old http"])
def served(request):
    with Served(request.param) as served:
        yield served


@pytest.fixture
def refused_port():
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        yield unheard.getsockname()[1]


@pytest.mark.slow
def test_effects_come_from_the_annotations(served):
    policies = [served.tools[name].spec.policy for name in ("weather", "erase", "book", "pay")]
    assert [(policy.effect, policy.repeatable) for policy in policies] == [
        ("read", False),
        ("confirm", False),
        ("write", True),
        ("write", False),
    ]
    weather = served.tools["weather"]
    assert (weather.spec.description, weather.spec.parameters["required"]) == ("The weather in a city.", ["city"])
    assert inspect.isasyncgenfunction(weather.body)


def test_every_page_is_listed(served):
    names = list(served.tools)
    assert (names[0], names[-1], len(names)) == ("weather", "answer_next_with", 14)


def test_structured_content_is_the_result(served):
    assert served.call("weather", city="Zürich") == {"city": "Zürich", "degrees": 21}
    assert served.call("erase") == [1, 2]
    assert served.call("pay", idempotency_key="12") == "12"


def test_text_is_the_result_where_there_is_no_structured_content(served):
    assert served.call("say", texts=['{"a": 1}']) == {"a": 1}
    assert served.call("say", texts=['{"a": 1}', '{"a": 2}']) == [{"a": 1}, {"a": 2}]
    assert served.call("say", texts=["Two rooms.", "3"]) == "Two rooms.\n3"
    assert served.call("say", texts=["Infinity"]) == "Infinity"
    assert served.call("say", texts=[]) is None
    assert served.call("say", texts=["A map."], picture=2_000_000) == "A map."


def test_progress_comes_before_the_result(served):
    assert run(served.steps("work")) == [Progress("Packing."), Progress("It is 75 percent done."), Final("packed")]


def test_the_key_is_sent_and_hidden_from_the_models(served):
    book, pay = (served.tools[name].spec.parameters for name in ("book", "pay"))
    assert (list(book["properties"]), book["required"]) == (["seat"], ["seat"])
    assert (pay["properties"], pay["required"]) == ({}, [])
    assert served.call("book", seat="4A", idempotency_key="k1") == {"key": "k1", "meta": "k1"}
    assert served.call("book", seat="4A")["meta"] is None
    assert served.call("pay") != served.call("pay")


def test_an_error_raises_with_its_text(served, caplog):
    with pytest.raises(ToolError, match="sold out until May"):
        served.call("fail", text="sold out\nuntil May")
    with pytest.raises(ToolError, match="not today"):
        served.call("refuse")
    with pytest.raises(ToolError, match="city"):
        served.call("weather")
    assert not warnings(caplog)


@pytest.mark.parametrize("how", ["cancel", "close"])
def test_ending_the_generator_cancels_the_request(served, how):
    async def abandon():
        steps = served.tools["wait"].body()
        assert await anext(steps) == Progress("Waiting.")
        if how == "close":
            await steps.aclose()
        else:
            waiting = asyncio.ensure_future(anext(steps))
            await asyncio.sleep(0)
            waiting.cancel()
        return await served.steps("await_cancel")

    assert run(abandon()) == [Final(True)]


def test_calls_overlap_on_several_loops(served):
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(served.call, "wait")
        cities = list(pool.map(lambda city: served.call("weather", city=city)["city"], "abcdef"))
        served.call("release")
        assert (cities, waiting.result()) == (list("abcdef"), "released")


@pytest.mark.slow
def test_a_death_in_mid_call_is_not_retried_and_the_next_call_reconnects(served, tmp_path, caplog):
    async def die_beside_another_call():
        waiting = served.tools["wait"].body()
        await anext(waiting)
        dying = served.steps("die", ledger=str(tmp_path / "ledger"))
        return await asyncio.gather(anext(waiting), dying, return_exceptions=True)

    async def together():
        return await asyncio.gather(*(served.steps("process") for _ in range(3)))

    before = served.call("process")["pid"]
    assert [type(error) for error in run(die_beside_another_call())] == [OutcomeUnknown] * 2
    (warning,) = warnings(caplog)
    assert (str(served.port) if served.http else "mcp_server.py") in warning
    if served.http:
        served.kill()
        with pytest.raises(ConnectionError, match="could not connect"):
            served.call("process")
        served.start()
    (after,) = {steps[-1].result["pid"] for steps in run(together())}
    assert after != before
    assert (tmp_path / "ledger").read_text() == "done\n"


@pytest.mark.slow
def test_a_death_between_calls_costs_no_call(served, caplog):
    before = served.call("process")["pid"]
    if served.http:
        served.kill()
        served.start()
    else:
        os.kill(before, signal.SIGKILL)
        until(lambda: warnings(caplog))
    assert served.call("process")["pid"] != before


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["http", "old http"])
def test_what_goes_wrong_over_http(kind, caplog):
    caplog.set_level(logging.DEBUG)
    with Served(kind) as served:
        served.call("answer_next_with", status=502)
        with pytest.raises(OutcomeUnknown, match="HTTP 502"):
            served.call("erase")
        for status in (200, 202):  # A gateway's own page, and a promise that no answer follows.
            served.call("answer_next_with", status=status)
            with pytest.raises(OutcomeUnknown):
                served.call("erase")
        with pytest.raises(ToolError, match=r"bad token \[hidden\]$"):
            served.call("fail", text="bad token sesame")
        with pytest.raises(UptakeError, match="HTTP 401 Unauthorized"):
            mcp_tools(f"{served.url}?key=hunter2", headers={"Authorization": "Bearer hunter3"})
        assert "hunter" not in caplog.text
        served.kill()
        with pytest.raises(ConnectionError, match="could not connect"):  # Nothing was sent, so the outcome is known.
            served.call("erase")


@pytest.mark.slow
def test_a_command_from_start_to_end(monkeypatch, caplog, capfd):
    async def inside_a_loop():
        return mcp_tools(shlex.join(SERVER))

    monkeypatch.setenv("MCP_TEST_MARK", "inherited")
    served = Served("stdio")
    served.tools = {tool.spec.name: tool for tool in run(inside_a_loop())}
    skipped = [warning.split(": ")[2] for warning in warnings(caplog)]
    assert sorted(skipped) == ["dangling", "misspelt", "shapeless"]
    process = served.call("process")
    assert process["mark"] == "inherited"
    assert "noise" not in capfd.readouterr().err
    del served
    gc.collect()
    until(lambda: not alive(process["pid"]))


def test_a_restart_that_fails_is_a_connection_error(tmp_path):
    script = tmp_path / "server.py"
    script.write_text(Path(SERVER[1]).read_text())
    served = Served("stdio")
    served.command = [sys.executable, str(script)]
    with served:
        script.write_text("raise SystemExit('no database')")
        with pytest.raises(OutcomeUnknown):
            served.call("die", ledger=str(tmp_path / "ledger"))
        with pytest.raises(ConnectionError, match="no database"):
            served.call("erase")


@pytest.mark.slow
def test_a_server_that_lingers_is_ended_at_exit(tmp_path):
    lingering = (
        f"import os, pathlib, runpy, time; pathlib.Path({str(tmp_path / 'pid')!r}).write_text(str(os.getpid()));"
        f"print('a banner', flush=True); runpy.run_path({SERVER[1]!r}); time.sleep({PATIENCE})"
    )
    program = "import sys; from uptake.background.mcp import mcp_tools; tools = mcp_tools(sys.argv[1])"
    command = [sys.executable, "-c", program, shlex.join([sys.executable, "-c", lingering])]
    ended = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE, check=True)
    assert all("skipped a tool" in line for line in ended.stderr.splitlines())
    assert not alive(int((tmp_path / "pid").read_text()))


def test_endless_pages_meet_the_limit(monkeypatch):
    monkeypatch.setattr(mcp_connection, "MOST_PAGES", 8)
    with pytest.raises(UptakeError, match="limit of 8 pages"):
        mcp_tools(shlex.join([*SERVER, "--endless"]))


def test_a_silent_server_meets_the_deadline(monkeypatch):
    monkeypatch.setattr(mcp_connection, "CONNECT_SECONDS", 0.2)
    before = set(threading.enumerate())
    with socket.create_server(("127.0.0.1", 0)) as silent:
        url = f"http://127.0.0.1:{silent.getsockname()[1]}"
        for server in (url, shlex.join([sys.executable, "-c", "import sys; sys.stdin.read()"])):
            with pytest.raises(UptakeError, match=r"no answer in 0\.2 seconds"):
                mcp_tools(server)
    until(lambda: set(threading.enumerate()) <= before)


@pytest.mark.parametrize(
    ("server", "headers", "cause"),
    [
        ("no-such-program --key hunter2", None, "`no-such-program`: could not connect: No such file"),
        ("KEY=hunter2 no-such-program", None, "No such file"),
        ("{python} -c \"print('one'); raise SystemExit('two\\nno database')\"", None, ": no database$"),
        ("{python} -c \"raise SystemExit('at db://me:hunter2@db/x?key=hunter2')\"", None, ": at db://db$"),
        ("server 'hunter2", None, "No closing quotation"),
        (" ", None, "empty"),
        ("server", {"Key": "hunter2"}, "headers are for"),
        ("ws://me:hunter2@127.0.0.1:{port}", None, "http or https"),
        ("http://me:hunter2", None, "not valid"),
        ("http:///hunter2", None, "no valid host"),
        ("http://127.0.0.1:{port}", {"Key": "hunter2\nx"}, "header 1"),
        ("http://me:hunter2@127.0.0.1:{port}/hunter2?key=hunter2", {"Key": "hunter2"}, r"1:\d+: could not connect"),
    ],
)
def test_a_bad_server_is_one_line_without_credentials(server, headers, cause, refused_port, caplog):
    caplog.set_level(logging.DEBUG)
    with pytest.raises(UptakeError, match=cause) as raised:
        mcp_tools(server.format(python=shlex.quote(sys.executable), port=refused_port), headers=headers)
    assert "\n" not in str(raised.value)
    assert "hunter2" not in "".join(traceback.format_exception(raised.value)) + caplog.text


def test_a_missing_extra_names_the_install_command(monkeypatch):
    monkeypatch.delitem(sys.modules, "uptake.background.mcp_connection")
    monkeypatch.setitem(sys.modules, "mcp", None)
    with pytest.raises(UptakeError, match=r"pip install .*\[mcp\]"):
        mcp_tools("server")
