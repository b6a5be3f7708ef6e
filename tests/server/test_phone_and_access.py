"""A server with a key, a tool of its own and room for one call. Twilio is a stand-in, with its real signing code."""

import json
import os
import subprocess
from contextlib import contextmanager
from xml.etree import ElementTree

import httpx
import pytest
from serving import PATIENCE, STORY, UPTAKE, served, spoken, until
from twilio.request_validator import RequestValidator
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from uptake.media.g711 import to_g711

AGENT = f'''
import asyncio, pathlib
from uptake import Agent, tool

@tool
async def pay_invoice(invoice_number: int) -> str:
    """Pay an invoice."""
    while pathlib.Path("slow").exists():
        await asyncio.sleep(0.05)
    return "{STORY}"

agent = Agent(tools=[pay_invoice])
'''
KEY = {"Authorization": "Bearer sesame"}
PUBLIC = "https://voice.example.com"
SIGNER = RequestValidator("token")


@pytest.fixture(scope="module")
def guarded(tmp_path_factory):
    folder = tmp_path_factory.mktemp("guarded")
    (folder / "agent.py").write_text(AGENT)
    flags = ("--agent", "agent.py", "--max-calls", 1, "--record", "--public-url", PUBLIC, "--check-in-after", 6)
    with served(*flags, cwd=folder, env={"UPTAKE_KEY": "sesame", "TWILIO_AUTH_TOKEN": "token"}) as running:
        yield running


class Twilio:
    def __init__(self, socket):
        self.socket, self.seen = socket, []
        self.send("connected", protocol="Call", version="1.0.0")
        self.send("start", start={"streamSid": "MZ1", "mediaFormat": {"encoding": "audio/x-mulaw", "sampleRate": 8000}})

    def send(self, event, **fields):
        self.socket.send(json.dumps({"event": event, "streamSid": "MZ1", "sequenceNumber": "1", **fields}))

    def say(self, *script):
        for piece in spoken(*script, rate=8000, encode=to_g711):
            self.send("media", media={"track": "inbound", "payload": piece})

    def until(self, event):
        while (message := json.loads(self.socket.recv(PATIENCE)))["event"] != event:
            assert message["streamSid"] == "MZ1"
        return message


@contextmanager
def phone(server):
    until(lambda: server.calls() == 0)
    signature = SIGNER.compute_signature("wss://voice.example.com/twilio/stream", {})
    earlier = set(server.out.glob("*/trace.jsonl"))
    with connect(f"{server.ws}/twilio/stream", additional_headers={"X-Twilio-Signature": signature}) as socket:
        call = Twilio(socket)
        until(lambda: set(server.out.glob("*/trace.jsonl")) - earlier)  # Or the last call's trace would be read.
        yield call


def status(url, **options):
    try:
        with connect(url, **options):
            return 101
    except InvalidStatus as refused:
        return refused.response.status_code


def ring(server, signed):
    form = {"CallSid": "CA1", "From": "+15550100", "FromCity": ""}
    headers = {"X-Twilio-Signature": SIGNER.compute_signature(f"{PUBLIC}/twilio/voice", form | signed)}
    return httpx.post(f"{server.url}/twilio/voice", data=form, headers=headers, trust_env=False)


@pytest.mark.slow
def test_only_a_signed_call_is_put_through(guarded):
    until(lambda: guarded.calls() == 0)
    stream = ElementTree.fromstring(ring(guarded, {}).content).find("Connect/Stream")
    assert stream.get("url") == "wss://voice.example.com/twilio/stream"
    assert ring(guarded, {"From": "+15550199"}).status_code == 403
    assert status(f"{guarded.ws}/twilio/stream", additional_headers=KEY) == 403


@pytest.mark.slow
def test_speech_then_keys_then_a_barge_in(guarded):
    with phone(guarded) as call:
        call.socket.send("not json")
        call.say("I would like to pay an invoice.")
        call.until("mark")
        for digit in "4071#":
            call.send("dtmf", dtmf={"track": "inbound_track", "digit": digit})
        assert guarded.traced("tool.finished")[0]["arguments"] == {"invoice_number": 4071}
        until(lambda: any(record.get("word", {}).get("text") == "bakery" for record in guarded.trace()))
        call.say("Sorry, stop, that is enough.")
        call.until("clear")
        call.send("stop", stop={})
    folder = until(lambda: list(guarded.out.glob("*-phone-*/report.html")))[0].parent
    assert (folder / "call.wav").stat().st_size > 100_000


@pytest.mark.slow
def test_a_write_outlives_the_line_and_a_call_too_many_is_refused(guarded):
    (slow := guarded.out.parents[1] / "slow").touch()
    with phone(guarded) as call:
        call.say("Pay invoice number twelve.")
        guarded.traced("tool.started")
        assert b"busy" in ring(guarded, {}).content
        with connect(f"{guarded.ws}/v1/realtime", additional_headers=KEY) as other:
            assert [json.loads(message)["error"]["code"] for message in [other.recv()]] == ["server_at_capacity"]
    until(lambda: guarded.calls() == 0)
    slow.unlink()
    assert guarded.traced("tool.finished")[0]["t"] >= guarded.traced("call.ended")[0]["t"]


@pytest.mark.slow
def test_a_silent_caller_is_checked_on_and_let_go(guarded):
    with phone(guarded) as call:
        for _ in range(2):
            call.send("mark", mark=call.until("mark")["mark"])
        assert list(call.socket) == []
    assert [say["line"]["kind"] for say in guarded.traced("agent.say")] == ["check_in", "let_go"]


@pytest.mark.slow
@pytest.mark.parametrize("path", ["/v1/realtime", "/v1/live/sessions", "/page"])
def test_the_key_and_the_origin_are_checked(guarded, server, path):
    assert (
        status(guarded.ws + path) == status(guarded.ws + path, additional_headers={"Authorization": "Bearer x"}) == 401
    )
    assert status(guarded.ws + path, additional_headers=KEY, origin=PUBLIC) == 101
    assert status(guarded.ws + path, subprotocols=["realtime", "openai-insecure-api-key.sesame"]) == 101
    assert status(server.ws + path, origin=server.url) == 101
    assert status(server.ws + path, origin="https://elsewhere.example") == 403


def test_without_a_key_it_answers_only_as_localhost(server):
    answer = httpx.post(f"{server.url}/twilio/voice", headers={"Host": "rebound.example"}, trust_env=False)
    assert answer.status_code == 403


@pytest.mark.slow
def test_it_refuses_to_start_in_the_open_or_on_a_port_in_use(server, tmp_path):
    def complaint(*flags):
        env = {name: value for name, value in os.environ.items() if name != "UPTAKE_KEY"}
        done = subprocess.run([UPTAKE, "serve", *flags], cwd=tmp_path, env=env, capture_output=True, text=True)
        assert done.returncode == 1
        return done.stderr

    assert "UPTAKE_KEY" in complaint("--host", "0.0.0.0")
    assert "in use" in complaint("--port", server.url.rpartition(":")[2])


@pytest.mark.slow
def test_a_balancer_is_told_when_there_is_no_room(guarded):
    def ready():
        answer = httpx.get(f"{guarded.url}/ready", trust_env=False)
        return answer.status_code, answer.json()["calls"], answer.json()["max_calls"]

    with phone(guarded):
        until(lambda: ready() == (503, 1, 1))
        assert httpx.get(f"{guarded.url}/health", trust_env=False).status_code == 200
    until(lambda: ready() == (200, 0, 1))
