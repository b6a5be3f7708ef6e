"""The proxy's server, between a real client and a stand-in, with a guard that does as it is told."""

import asyncio
import json
import logging
import socket
from contextlib import ExitStack, suppress
from threading import Event, Thread
from types import SimpleNamespace

import httpx
import numpy as np
import pytest
import uvicorn
from agent_events import Live, Realtime, call_item, calls_in, event, kinds, output_item
from fakes import FakeGuard
from serving import PATIENCE, until
from upstreams import read_until, send, stand_in
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from uptake.errors import UptakeError
from uptake.media.audio import read_stereo
from uptake.server.access import Access
from uptake.server.keepalive import Keepalive
from uptake.server.proxy.app import make_app
from uptake.server.proxy.guardian import Guardian
from uptake.server.proxy.host import ProxyHost
from uptake.server.proxy.recording import Recording
from uptake.server.proxy.remote import RemoteGuard
from uptake.server.proxy.upstream import parse_upstream
from uptake.server.running import reserve
from uptake.wire.client import KEY_VARIABLE, PATHS

ROME, GA = call_item("a", city="Rome"), Realtime()
THEIRS, OWN, KEPT = "sk-the-clients-key", "the-proxys-own-key", "sk-kept-by-the-proxy"


@pytest.fixture
def start(tmp_path, monkeypatch, caplog):
    monkeypatch.delenv(KEY_VARIABLE, raising=False)
    monkeypatch.setattr(logging.getLogger("uptake"), "propagate", True)
    caplog.set_level(logging.INFO, "uptake")

    def start(protocol="realtime", url=None, tail="", key=None, fails_open=False):
        upstream, guard, (ours, theirs) = stack.enter_context(stand_in()), FakeGuard(), socket.socketpair()
        (
            guardian := Thread(target=asyncio.run, args=[Guardian(guard, protocol, tmp_path, False).serve(theirs)])
        ).start()
        stack.callback(guardian.join)
        endpoint = parse_upstream(f"{protocol}:{url or upstream.url}{tail}")
        host = ProxyHost(RemoteGuard(ours, fails_open=fails_open), endpoint, most_calls=1)
        listener = stack.enter_context(reserve("127.0.0.1", 0))
        listener.listen()
        server = uvicorn.Server(uvicorn.Config(make_app(host, Access(key)), ws=Keepalive, log_config=None))
        (thread := Thread(target=server.run, args=[[listener]])).start()
        stack.callback(thread.join)
        stack.callback(setattr, server, "should_exit", True)
        address = f"127.0.0.1:{listener.getsockname()[1]}"

        def dial(path=PATHS[protocol], key=THEIRS, headers=(), **more):
            headers = ({"Authorization": f"Bearer {key}"} if key else {}) | dict(headers)
            return stack.enter_context(connect(f"ws://{address}{path}", additional_headers=headers, proxy=None, **more))

        def get(path):
            return httpx.get(f"http://{address}{path}", trust_env=False, timeout=PATIENCE)

        return SimpleNamespace(upstream=upstream, call=guard.latest, dial=dial, get=get, channel=theirs)

    with ExitStack() as stack:
        yield start
    assert not any(key in caplog.text for key in (THEIRS, OWN, KEPT))


def last_words(client):
    messages = []
    with pytest.raises(ConnectionClosed) as closed:
        while True:
            messages.append(json.loads(client.recv(PATIENCE)))
    assert not any(key in f"{messages} {closed.value}" for key in (OWN, KEPT))
    return messages, closed.value.rcvd.code


@pytest.mark.parametrize("dialect", [GA, Live()])
def test_frames_flow_while_a_write_is_held_and_its_outcome_reaches_the_guard(start, dialect):
    proxy = start(dialect.protocol)
    client, agent = proxy.dial(), proxy.upstream.accept()
    send(agent, *dialect.turn("r1", ROME))
    answer = proxy.call.asked()
    read_until(client, "response.created")
    frames = ['{ "type":"input_audio_buffer.append","audio":"AAAAAA==" }', b"\x01\x02", "{", "é" * 400_000]
    for source, sink in ((client, agent), (agent, client)):
        for frame in frames:
            source.send(frame)
        assert [sink.recv(PATIENCE) for _ in frames] == frames
    answer.set_result(None)
    assert calls_in(read_until(client, dialect.end_kind)) == ["call_a"]
    send(client, {"type": dialect.create_item, "item": output_item("a", "[7]")})
    read_until(agent, dialect.create_item)
    assert until(lambda: proxy.call.returns) == [([7], None)] and len(proxy.call.heard) == 2


def test_a_refusal_goes_to_the_model_and_into_the_calls_summary(start, caplog):
    proxy = start()
    client, agent = proxy.dial(), proxy.upstream.accept()
    send(agent, *GA.turn("r1", ROME))
    proxy.call.asked().set_result("corrected")
    assert read_until(agent, "response.create")[0]["item"]["output"] == proxy.call.rulings[0].message
    assert kinds(read_until(client, "response.done")) == ["response.created", "response.done"]
    client.close()
    until(lambda: "stopped 1 of 1 tool calls: book (corrected)" in caplog.text)


@pytest.mark.parametrize(("on_failure", "calls"), [("refuse", []), ("allow", ["call_a"])])
def test_a_check_that_fails_refuses_the_write_unless_the_user_chose_otherwise(start, on_failure, calls):
    proxy = start(fails_open=on_failure == "allow")
    client = proxy.dial()
    send(proxy.upstream.accept(), *GA.turn("r1", ROME))
    proxy.call.asked().set_exception(RuntimeError("broken"))
    assert calls_in(read_until(client, "response.done")) == calls


def test_without_its_guard_the_proxy_carries_sound_refuses_writes_and_is_not_ready(start):
    proxy = start()
    client, agent = proxy.dial(), proxy.upstream.accept()
    send(agent, *GA.turn("r1", ROME))
    proxy.call.asked()
    proxy.channel.shutdown(socket.SHUT_RDWR)
    assert "could not be checked" in read_until(agent, "response.create")[0]["item"]["output"]
    send(agent, *GA.audio("r2"))
    assert not calls_in(read_until(client, "response.output_audio.delta"))
    assert (proxy.get("/ready").status_code, proxy.get("/health").json()["status"]) == (503, "guard_failed")


def test_a_guard_that_hangs_delays_no_sound_and_its_write_is_refused(start, monkeypatch):
    monkeypatch.setattr("uptake.server.proxy.remote.LONGEST_SILENCE", 0.5)
    proxy, let_go = start(), Event()
    proxy.call.hear = lambda audio: let_go.wait()
    client, agent = proxy.dial(), proxy.upstream.accept()
    try:
        for _ in range(3):
            send(client, event("input_audio_buffer.append", audio="AAAAAA=="))
            read_until(agent, "input_audio_buffer.append")
        send(agent, *GA.turn("r1", ROME))
        assert not calls_in(read_until(client, "response.done"))
    finally:
        let_go.set()


def test_a_held_write_is_withdrawn_when_the_client_leaves(start):
    proxy = start()
    client, agent = proxy.dial(), proxy.upstream.accept()
    send(agent, *GA.turn("r1", ROME))
    answer = proxy.call.asked()
    send(client, event("last"))
    client.close()
    assert kinds(last_words(agent)[0]) == ["last"]
    until(lambda: answer.cancelled() and proxy.get("/health").json()["calls"] == 0)


def test_the_clients_query_headers_and_key_go_upstream(start):
    proxy = start(tail="/v1?version=2")
    proxy.dial("/v1/realtime?model=m&version=1", headers={"OpenAI-Beta": "realtime=v1", "Cookie": "a=b"})
    request = proxy.upstream.accept().request
    assert request.path == "/v1/realtime?version=2&model=m" and "Cookie" not in request.headers
    assert (request.headers["Authorization"], request.headers["OpenAI-Beta"]) == (f"Bearer {THEIRS}", "realtime=v1")


def test_a_browsers_subprotocols_become_headers(start):
    proxy = start()
    client = proxy.dial(
        key=None, subprotocols=["realtime", f"openai-insecure-api-key.{THEIRS}", "openai-beta.realtime-v1"]
    )
    headers = proxy.upstream.accept().request.headers
    assert (headers["Authorization"], headers["OpenAI-Beta"]) == (f"Bearer {THEIRS}", "realtime=v1")
    assert client.subprotocol == "realtime"


@pytest.mark.parametrize("kept", [KEPT, ""])
def test_the_proxys_own_key_admits_a_client_and_goes_no_further(start, monkeypatch, kept):
    monkeypatch.setenv(KEY_VARIABLE, kept)
    proxy = start(key=OWN)
    with pytest.raises(InvalidStatus, match="401"):
        proxy.dial()
    proxy.dial(f"/v1/realtime?token={OWN}", key=OWN, headers={"api-key": OWN})
    request = proxy.upstream.accept().request
    assert OWN not in f"{request.path} {request.headers}"
    assert request.headers.get("Authorization") == (f"Bearer {kept}" if kept else None)


@pytest.mark.parametrize(
    ("status", "code", "close"),
    [(401, "invalid_api_key", 1008), (429, "rate_limit_exceeded", 1013), (500, "upstream_unreachable", 1011)],
)
def test_an_upstream_that_refuses_the_call_is_an_error_and_a_close(start, status, code, close):
    proxy = start()
    proxy.upstream.refusal = status
    (message,), closed = last_words(proxy.dial())
    assert (message["error"]["code"], closed) == (code, close) and f"HTTP {status}" in message["error"]["message"]


def test_so_is_one_that_is_not_there(start):
    with reserve("127.0.0.1", 0) as unused:
        (message,), closed = last_words(start(url=f"ws://127.0.0.1:{unused.getsockname()[1]}").dial())
    assert "nothing listens" in message["error"]["message"] and closed == 1011


def test_an_upstream_that_drops_takes_the_held_write_with_it(start):
    proxy = start()
    client, agent = proxy.dial(), proxy.upstream.accept()
    send(agent, *GA.turn("r1", ROME))
    answer = proxy.call.asked()
    agent.socket.shutdown(socket.SHUT_RDWR)
    messages, closed = last_words(client)
    assert (kinds(messages), messages[-1]["error"]["code"], closed) == (
        ["response.created", "error"],
        "upstream_closed",
        1011,
    )
    until(answer.cancelled)


def test_a_clean_close_is_passed_on_after_all_that_came_before_it(start):
    proxy = start()
    client, agent = proxy.dial(), proxy.upstream.accept()
    send(agent, *(sent := [event("x") for _ in range(200)]))
    agent.close()
    assert last_words(client) == (sent, 1000)


def test_a_key_that_the_upstream_quotes_is_kept_from_the_client(start, monkeypatch):
    monkeypatch.setenv(KEY_VARIABLE, KEPT)
    proxy = start()
    client, agent = proxy.dial(), proxy.upstream.accept()
    send(agent, event("error", error={"code": "invalid_api_key", "message": f"Wrong key: {KEPT}"}))
    agent.close(3000, f"Wrong key: {KEPT}")
    messages, closed = last_words(client)
    assert (messages[0]["error"], closed) == ({"code": "invalid_api_key", "message": "Wrong key: [hidden]"}, 3000)


def test_capacity_is_reported_and_other_routes_say_where_to_call(start):
    proxy = start("live")
    assert proxy.get("/ready").status_code == 200 and "/v1/live/sessions" in proxy.get("/").text
    for path in ("/v1/realtime", "/twilio/stream", "/page"):
        with pytest.raises(InvalidStatus) as refusal:
            proxy.dial(path)
        assert b"/v1/live/sessions" in refusal.value.response.body
    proxy.dial()
    proxy.upstream.accept()
    (message,), closed = last_words(proxy.dial())
    assert (message["error"]["code"], closed, proxy.get("/ready").status_code) == ("server_at_capacity", 1013, 503)


@pytest.mark.parametrize("typed", [f"ws://127.0.0.1:1?key={KEPT}", "gemini:ws://127.0.0.1:1", "realtime:", ""])
def test_an_upstream_that_is_written_wrongly_is_named_without_its_key(typed):
    with pytest.raises(UptakeError, match="realtime:") as error:
        parse_upstream(typed)
    assert KEPT not in str(error.value)


def test_a_recording_plays_the_agent_at_the_pace_of_speech_until_it_is_cut_off(tmp_path):
    clock = SimpleNamespace(now=1.0)
    recording = Recording(tmp_path / "call.wav", lambda: clock.now)
    recording.played(np.full(5 * 24_000, 0.5, np.float32))
    clock.now = 2.0
    recording.heard(np.full(24_000, 0.25, np.float32))
    recording.interrupted()
    recording.close()
    channels, rate = read_stereo(tmp_path / "call.wav")
    assert channels.reshape(2, 3, rate).mean(axis=2).tolist() == [[0, 0, 0.25], [0, 0.5, 0]]


def test_a_client_that_is_over_the_rate_is_told_the_limit_and_dropped(start):
    client = start().dial()
    with suppress(ConnectionClosed):
        send(client, *[event("session.update", session={})] * 3000)
    error = read_until(client, "error")[-1]["error"]
    assert error["code"] == "rate_limit_exceeded" and "10 session updates and responses a second" in error["message"]
    with pytest.raises(ConnectionClosed) as closed:
        client.recv(PATIENCE)
    assert closed.value.rcvd.code == 1013
