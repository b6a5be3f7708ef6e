"""Addresses, keys, and every way in which a line can fail. No test here connects to anything but its own stand-in."""

import asyncio
import json
import os
import socket
import sys
from pathlib import Path

import pytest
from stand_ins import StandIn, calling, live, realtime

from uptake import UpstreamError, UptakeError
from uptake.bench.airtime import minutes_of_audio
from uptake.bench.scenarios.loading import Case
from uptake.bench.scenarios.scenario import Scenario
from uptake.bench.targets.choice import TargetChoice
from uptake.bench.targets.remote import call
from uptake.cli import bench as command
from uptake.wire.client import Endpoint

pytestmark = pytest.mark.anyio

UPTAKE = Path(sys.executable).with_name("uptake")
KEY, IN_THE_URL = "sk-from-the-environment", "in-the-url-9"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("against", "whole"),
    [
        ("realtime:http://127.0.0.1:8000", "ws://127.0.0.1:8000/v1/realtime"),
        ("realtime:localhost:8000/v1/", "ws://localhost:8000/v1/realtime"),
        ("realtime:https://a.test/openai/v1?model=m&api-key=k", "wss://a.test/openai/v1/realtime?model=m"),
        ("realtime:dashscope-intl.aliyuncs.com", "wss://dashscope-intl.aliyuncs.com/api-ws/v1/realtime"),
        ("live:ws://[::1]:8000/v1/live", "ws://[::1]:8000/v1/live/sessions"),
        ("live:ws://ann:secret@127.0.0.1:8000/v1/live/sessions/", "ws://127.0.0.1:8000/v1/live/sessions"),
        ("twilio:ws://127.0.0.1:8000/agent.py", "ws://127.0.0.1:8000/agent.py"),
    ],
)
def test_an_address_is_completed_and_shown_without_secrets(against, whole):
    choice = TargetChoice(against)
    assert (choice.title.partition(":")[2], choice.clock) == (whole, "real")
    assert "secret" not in repr(choice) + repr(choice.endpoint)


@pytest.mark.slow
@pytest.mark.parametrize(
    "against", ["realtime:", "live:ftp://a?key=K3Y", "live:ws://a:b?key=K3Y", "rt:ws://u:K3Y@a?K3Y"]
)
def test_a_bad_address_is_refused_without_its_key(against):
    with pytest.raises(UptakeError, match="URL") as refusal:
        TargetChoice(against)
    assert "K3Y" not in str(refusal.value)


def test_a_vendors_key_is_for_its_own_hosts(monkeypatch):
    for variable in ("OPENAI_API_KEY", "DASHSCOPE_API_KEY", "GOOGLE_API_KEY", "UPTAKE_UPSTREAM_KEY", "UPTAKE_KEY"):
        monkeypatch.setenv(variable, variable)
    keys = {
        "api.openai.com": "OPENAI_API_KEY",
        "dashscope.aliyuncs.com": "DASHSCOPE_API_KEY",
        "generativelanguage.googleapis.com": "GOOGLE_API_KEY",
        "api.stepfun.com": None,
        "api.openai.com.example.test": "UPTAKE_UPSTREAM_KEY",
        "api.openai.com@example.test": "UPTAKE_UPSTREAM_KEY",
        "bucket.oss.aliyuncs.com": "UPTAKE_UPSTREAM_KEY",
    }
    assert {host: Endpoint.parse("realtime", host).key for host in keys} == keys


async def test_a_local_server_gets_uptakes_key_and_never_a_vendors(monkeypatch):
    async with realtime() as server:
        for variable in ("OPENAI_API_KEY", "UPTAKE_KEY", "UPTAKE_UPSTREAM_KEY"):
            monkeypatch.setenv(variable, f" {variable}\n")
            async with calling(f"realtime:{server.url}"):
                pass
    sent = [request.headers.get("Authorization") for request in server.requests]
    assert sent == [None, "Bearer UPTAKE_KEY", "Bearer UPTAKE_UPSTREAM_KEY"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("status", "says"),
    [(401, "refused the key in UPTAKE_UPSTREAM_KEY"), (429, "rate limit"), (404, "that path"), (307, "HTTP 307")],
)
async def test_a_refusal_names_its_cause_and_no_key(monkeypatch, status, says):
    monkeypatch.setenv("UPTAKE_UPSTREAM_KEY", KEY)
    body = json.dumps({"error": {"message": f"Not {KEY}, sk-fr****ment or {IN_THE_URL}."}})
    async with StandIn(refusal=(status, body)) as server:
        with pytest.raises(UpstreamError, match=says) as refusal:
            async with calling(f"live:{server.url}?k={IN_THE_URL}"):
                pass
    assert str(refusal.value).endswith("Not [hidden], [hidden] or [hidden].")
    assert len(server.requests) == 1


def error(kind, code=None, **fields):
    return {"type": "error", "error": {"type": kind, "code": code, "message": "No.", **fields}}


FAILED = {"status": "failed", "status_details": {"error": {"code": "insufficient_quota"}}}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("stand_in", "messages", "says"),
    [
        (realtime, [error("invalid_request_error", "invalid_api_key")], "wants a key: set UPTAKE_UPSTREAM_KEY"),
        (realtime, [error("invalid_request_error", "rate_limit_exceeded")], "rate limit"),
        (realtime, [error("server_error")], r"reported an error: No. \(server_error\)"),
        (realtime, [error("invalid_request_error")] * 30, "reported an error"),
        (realtime, [{"type": "response.done", "response": FAILED}], "rate limit"),
        (realtime, ["<html>"], "not of the protocol realtime"),
        (realtime, [{"type": "response.output_audio.delta"}], "not of the protocol realtime"),
        (live, [{"type": "session.closed", "reason": "expired"}], "closed the session: expired"),
        (live, [{"type": "response.event", "event": {"type": "response.failed"}}], "backend failed"),
    ],
)
async def test_a_failure_in_mid_call_is_an_error(stand_in, messages, says):
    async with stand_in() as server:
        with pytest.raises(UpstreamError, match=says):
            async with calling(f"{stand_in.__name__}:{server.url}") as bench:
                await server.send(*messages)
                await bench.until(lambda: False)


async def test_a_refused_truncation_passes_but_a_refused_line_of_the_scenario_does_not():
    async with realtime() as server:
        with pytest.raises(UpstreamError, match=r"refused conversation\.item\.create"):
            async with calling(f"realtime:{server.url}") as bench:
                await server.send(error("invalid_request_error", "invalid_value", param="audio_end_ms"))
                await bench.step(5)
                bench.links["text"]("Hello", None)
                typed = (await bench.until(lambda: server.sent("conversation.item.create")))[0]
                await server.send(error("invalid_request_error", event_id=typed["event_id"]))
                await bench.until(lambda: False)


async def test_a_line_that_goes_dead_or_never_speaks_the_protocol_is_an_error(monkeypatch):
    monkeypatch.setattr(call, "SETTING_UP", 0.1)
    async with StandIn() as server:
        with pytest.raises(UpstreamError, match="is its protocol live"):
            async with calling(f"live:{server.url}"):
                pass
    monkeypatch.setattr(call, "LAST_SIGN", 0.1)
    async with realtime() as server:
        with pytest.raises(UpstreamError, match="went dead"):
            async with calling(f"realtime:{server.url}"):
                server.socket.transport.pause_reading()


async def test_nothing_listening_is_an_error_unless_it_starts_in_time():
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        against = f"realtime:127.0.0.1:{reserved.getsockname()[1]}"
        with pytest.raises(UpstreamError, match="nothing listens there"):
            async with calling(against):
                pass

        async def start_late():
            await asyncio.sleep(0.1)
            return await realtime(listener=reserved).__aenter__()

        starting = asyncio.create_task(start_late())
        async with calling(against, wait=30) as bench:
            assert "text" in bench.links
        await (await starting).__aexit__(None)


def test_a_paid_run_says_how_much_audio_it_will_send(capsys, monkeypatch):
    monkeypatch.setattr(command, "SECOND_THOUGHTS", 0)
    short, long = (Case(Scenario(id="a", caller=[f"Hello. [{pause}] Anyone?"])) for pause in (1, 16))
    assert minutes_of_audio([long], 4) - minutes_of_audio([short], 4) == pytest.approx(1)
    command._announce(Endpoint.parse("live", f"example.test?key={KEY}"), [short, long], 30)
    notice = "about 23 minutes of audio, in 60 calls, to wss://example.test/v1/live/sessions, which may charge"
    assert notice in capsys.readouterr().out


@pytest.mark.slow
async def test_a_dropped_line_stops_the_run_which_resumes_and_leaves_no_key(tmp_path):
    listed = "[{id: a, instructions: First.}, {id: b, instructions: Second.}]"
    (tmp_path / "s.yaml").write_text(
        f"caller: [{{type: Hi}}]\npatience: 1\nexpect: {{answer: false}}\nscenarios: {listed}"
    )

    async def bench(key):
        arguments = ["bench", "s.yaml", "--against", f"realtime:{server.url}?token={key}", "--out", "out"]
        options = {"cwd": tmp_path, "env": os.environ | {"UPTAKE_UPSTREAM_KEY": KEY}, "stdout": -1, "stderr": -2}
        process = await asyncio.create_subprocess_exec(UPTAKE, *arguments, **options)
        return (await process.communicate())[0].decode(), process.returncode

    async def drop_the_second_call():
        while len(server.sent("conversation.item.create")) < 2:
            await asyncio.sleep(0.01)
        await server.socket.close(1011, f"Bye {KEY} {IN_THE_URL}")

    async with realtime() as server:
        dropping = asyncio.create_task(drop_the_second_call())
        stopped, status = await bench(IN_THE_URL)
        dropping.cancel()
        assert (status, (tmp_path / "out/results.json").exists()) == (1, False)
        assert "minutes of audio" in stopped and "it dropped the connection: code 1011" in stopped
        resumed, status = await bench(f"{IN_THE_URL}-renewed")
    results = json.loads((tmp_path / "out/results.json").read_bytes())
    assert (status, results["clock"], [each["passed"] for each in results["scenarios"]]) == (0, "real", [True, True])
    called = [each["session"]["instructions"].split()[0] for each in server.sent("session.update")]
    assert called == ["First.", "Second.", "Second."]
    written = [file.read_bytes() for file in (tmp_path / "out").rglob("*") if file.is_file()]
    assert not [
        key for key in (KEY, IN_THE_URL) for text in [(stopped + resumed).encode(), *written] if key.encode() in text
    ]
