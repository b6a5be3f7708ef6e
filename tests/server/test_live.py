"""The official SDK against /v1/live/sessions. Every event must validate against the SDK's own types."""

import base64
import json
from contextlib import contextmanager

import pytest
from openai import OpenAI
from openai.types.live import ServerEvent
from openai.types.responses import ResponseStreamEvent
from pydantic import TypeAdapter
from serving import BOOK, PATIENCE, spoken

EVENTS, NESTED = TypeAdapter(ServerEvent), TypeAdapter(ResponseStreamEvent)
RESPONSES = {"type": "responses", "responses": {"model": "any", "tools": [BOOK]}}


class Client:
    def __init__(self, connection):
        self.connection, self.seen = connection, []

    def until(self, kind, holding=""):
        while True:
            event = json.loads(self.connection._connection.recv(PATIENCE))
            EVENTS.validate_python(event)
            if event["type"] == "response.event":
                NESTED.validate_python(event := event["event"])
            self.seen.append(event)
            assert event["type"] != "error" or kind == "error", event
            if event["type"] == kind and holding in json.dumps(event):
                return event

    def say(self, *script, **options):
        for piece in spoken(*script, **options):
            self.connection.session.input_audio.append(audio=piece)

    def joined(self, kind):
        return [event["delta"] for event in self.seen if event["type"] == f"session.{kind}.delta"]

    def count(self, kind):
        return sum(event["type"] == kind for event in self.seen)


@contextmanager
def connected(server, start=True, **session):
    with OpenAI(api_key="none", base_url=f"{server.url}/v1").live.connect() as connection:
        client = Client(connection)
        if start:
            connection.session.start(session={"model": "gpt-live-1.1", **session}, event_id="first")
            assert client.until("session.started")["client_event_id"] == "first"
        yield client


@pytest.mark.slow
def test_client_delegation_waits_for_the_correction_and_speaks_the_answer(server):
    with connected(server, audio={"format": {"type": "audio/pcm", "rate": 16_000}}) as client:
        client.say("Book me a flight to Rome.", 0.6, "No, sorry, to Paris.", rate=16_000)
        delegation = client.until("session.delegation.created")["delegation"]
        assert delegation["target"] == "client" and "Paris" in "".join(client.joined("input_transcript"))
        client.connection.session.commentary.append(content="You fly at noon.", delegation_id=delegation["id"])
        client.until("session.commentary.appended")
        client.until("session.output_transcript.delta", "noon")
        client.connection.session.close()
        assert client.until("session.closed")["reason"] == "close_requested"
    assert client.count("session.delegation.created") == 1
    assert "".join(client.joined("output_transcript")).endswith("You fly at noon.")
    assert any(b"".join(map(base64.b64decode, client.joined("output_audio"))))


@pytest.mark.slow
def test_responses_delegation_completes_a_spoken_tool_call(server):
    with connected(server, delegation=RESPONSES) as client:
        client.say("Book a table for three people.")
        assert client.until("session.delegation.created")["delegation"]["target"] == "responses"
        call = client.until("response.output_item.done")["item"]
        assert (call["name"], json.loads(call["arguments"])) == ("book_table", {"people": 3})
        client.until("response.completed")
        output = {"type": "function_call_output", "call_id": call["call_id"], "output": "It is by the window."}
        client.connection.response.item.create(item=output)
        client.connection.response.create()
        client.until("response.output_text.done", "window")
        client.until("session.output_transcript.delta", "window")
    assert client.count("session.delegation.created") == 1


def test_unasked_context_history_and_mute(server):
    history = [{"role": "assistant", "content": [{"type": "output_text", "text": "Your code is seventeen."}]}]
    with connected(server, input=history, speech_eagerness="low", audio={"output": {"voice": "marin"}}) as client:
        assert "voice" in client.until("info")["message"]
        session = client.connection.session
        session.thinking.append(content="A secret.", delegation_id=None)
        session.instructions.append(content="Be brief.", delegation_id=None)
        client.until("session.instructions.appended")
        session.input_audio.mute()
        client.until("session.input_audio.muted")
        client.say("Book me a flight to Rome.")
        session.input_audio.unmute()
        client.until("session.input_audio.unmuted")
        client.say("Could you say that again?")
        client.until("session.output_transcript.delta", "seventeen")
    assert "Rome" not in "".join(client.joined("input_transcript"))
    assert "secret" not in "".join(client.joined("output_transcript"))
    assert [pushed["channel"] for pushed in server.traced("background.pushed")] == ["thinking", "instructions"]


def test_tools_can_be_changed_but_not_the_kind_of_delegation(server):
    with connected(server, delegation={"type": "responses", "responses": {"model": "any"}}) as client:
        client.connection.session.update(session={"delegation": {"type": "client"}})
        assert client.until("error")["error"]["param"] == "session.delegation.type"
        client.connection.session.update(session={"delegation": {"type": "responses", "responses": {"tools": [BOOK]}}})
        assert client.until("session.updated")["session"]["delegation"] == RESPONSES
        client.connection.response.item.create(item={"role": "user", "content": "Book a table for two people."})
        client.connection.response.create()
        assert client.until("response.output_item.done", "function_call")["item"]["arguments"] == '{"people": 2}'


@pytest.mark.parametrize(
    ("started", "message", "code"),
    [
        (False, {"type": "session.input_audio.append", "audio": ""}, "session_not_started"),
        (False, {"type": "session.start", "session": {}}, "missing_required_parameter"),
        (False, {"type": "session.start", "session": {"model": "m", "store": True}}, "invalid_value"),
        (False, {"type": "session.start", "session": {"model": "m", "delegation": {"type": "decisions"}}},
         "invalid_value"),
        (False, {"type": "session.start", "session": {"model": "m", "colour": "red"}}, "unknown_parameter"),
        (False, {"type": "session.start", "session": {"model": "m", "input": [{"role": "user", "content": [
            {"type": "input_image", "image_url": "data:image/png;base64,AAAA"}]}]}}, "invalid_value"),
        (True, {"type": "session.start", "session": {"model": "m"}}, "session_already_started"),
        (True, {"type": "decision.create"}, "unsupported_event"),
        (True, {"type": "response.create"}, "invalid_event"),
        (True, {"type": "session.commentary.append", "content": "Hi"}, "missing_required_parameter"),
        (True, {"type": "session.commentary.append", "content": "Hi", "delegation_id": "x"}, "invalid_value"),
    ],
)  # fmt: skip
def test_a_bad_message_gets_an_error_that_names_it(server, started, message, code):
    with connected(server, started) as client:
        client.connection._connection.send(json.dumps(message | {"event_id": "bad"}))
        error = client.until("error")["error"]
        assert (error["code"], error["client_event_id"]) == (code, "bad")


def test_an_instruction_to_greet_is_followed_and_not_read_out(server):
    with connected(server) as client:
        client.connection.session.commentary.append(content="Greet the caller warmly.", delegation_id=None)
        assert client.until("session.output_transcript.delta")["delta"] == "Hello."
