"""What the guard is told of a conversation."""

import base64

import numpy as np
import pytest
from agent_events import Live, message_item, output_item
from fakes import FakeCall

from uptake.guard.proxy.events import Event
from uptake.guard.proxy.overhearing import RATE, Overhearing
from uptake.media.audio import to_pcm
from uptake.media.g711 import to_g711

BOOK, LOOK = {"type": "function", "name": "book"}, {"type": "function", "name": "look"}
PITCH = 440


class Overheard(FakeCall):
    def __init__(self, model=""):
        super().__init__()
        self.overhearing = Overhearing(self, model)

    def app(self, kind, **fields):
        self.overhearing.from_client(Event.of({"type": kind, **fields}))

    def agent(self, kind, **fields):
        self.overhearing.from_upstream(Event.of({"type": kind, **fields}))

    def plays_a_second_of_tone(self, rate, law=None, kind="input_audio_buffer.append"):
        tone = 0.5 * np.sin(2 * np.pi * PITCH * np.arange(rate, dtype=np.float32) / rate)
        data = to_g711(tone, law) if law else to_pcm(tone)
        for at in range(0, len(data), 999):  # So that pieces end within a sample.
            self.app(kind, audio=base64.b64encode(data[at : at + 999]).decode())
        strengths = np.abs(np.fft.rfft(self.heard)) ** 2
        return len(self.heard) == RATE and strengths[PITCH] > 0.95 * strengths.sum()


def nested(chosen):
    return {"audio": {"input": {"format": chosen}}}


@pytest.mark.parametrize(
    ("session", "rate", "law"),
    [
        ({}, 24_000, None),
        (nested({"type": "audio/pcm", "rate": 16_000}), 16_000, None),
        (nested({"type": "pcm", "sample_rate": 48_000}), 48_000, None),
        (nested({"type": "audio/pcmu"}), 8000, "pcm_mulaw"),
        (nested({"type": "audio/pcma"}), 8000, "pcm_alaw"),
        ({"input_audio_format": "g711_ulaw"}, 8000, "pcm_mulaw"),
        ({"input_audio_format": "g711_alaw", "output_audio_format": "pcm16"}, 8000, "pcm_alaw"),
        ({"input_audio_format": "pcm16", "model": "qwen3-omni"}, 16_000, None),
        ({"audio": {"format": {"type": "audio/pcm", "rate": 16_000}}}, 16_000, None),
        ({"audio": {"format": {"type": "audio/pcmu", "rate": 8000}}}, 8000, "pcm_mulaw"),
    ],
)
@pytest.mark.parametrize("by", ["app", "agent"])
def test_audio_is_heard_in_whatever_format_either_end_chose(session, rate, law, by):
    call = Overheard()
    call.app("session.update", session=session) if by == "app" else call.agent("session.created", session=session)
    assert call.plays_a_second_of_tone(rate, law)


def test_a_late_session_created_does_not_undo_the_clients_choice():
    call = Overheard()
    call.app("session.update", session=nested({"type": "audio/pcmu"}) | {"tools": [BOOK]})
    call.agent("session.created", session=nested({"type": "audio/pcm"}) | {"tools": []})
    assert call.plays_a_second_of_tone(8000, "pcm_mulaw") and call.tools == ["book"]


def test_a_refused_update_changes_nothing():
    call = Overheard()
    call.app("session.update", event_id="e", session=nested({"type": "audio/pcmu"}) | {"tools": [BOOK]})
    call.agent("error", error={"event_id": "e"})
    assert call.plays_a_second_of_tone(24_000) and call.tools == []


def test_a_muted_caller_is_heard_as_silence():
    call = Overheard()
    call.app("session.input_audio.mute")
    call.plays_a_second_of_tone(24_000, kind="session.input_audio.append")
    assert len(call.heard) == RATE and not call.heard.any()


def test_what_the_guard_cannot_hear_or_stop_is_named_once(caplog):
    call = Overheard()
    for _ in range(2):
        call.app("session.update", session=nested({"type": "audio/opus"}) | {"tools": [BOOK, {"type": "mcp"}]})
    call.app("input_audio_buffer.append", audio="AAAA")
    assert ["audio format" in each or "MCP" in each for each in caplog.messages] == [True, True]
    assert call.tools == ["book"] and not len(call.heard)


def test_tools_and_instructions_come_from_sessions_and_responses():
    call = Overheard()
    backend = {"instructions": "Backend.", "tools": [BOOK]}
    history = [{"role": "user", "content": [{"type": "input_text", "text": "Earlier."}]}]
    call.app(
        "session.start", session={"instructions": "Voice.", "delegation": {"responses": backend}, "input": history}
    )
    call.app("response.create", response={"tools": [LOOK], "instructions": "Once."})
    call.app("session.thinking.append", content="Context.")
    assert call.tools == ["book", "look"] and not call.typed
    assert sorted(call.known) == ["Backend.", "Context.", "Earlier.", "Once.", "Voice."]


def test_only_the_users_messages_count_as_typed():
    call = Overheard()
    for role in ("user", "system", "assistant"):
        call.app("conversation.item.create", item=message_item(1, role) | {"content": [{"text": f"By {role}."}]})
    call.app("conversation.item.create", item=message_item(2, "user") | {"content": [{"audio": "AAAAAA=="}]})
    assert (call.typed, call.known, len(call.heard)) == (["By user."], ["By system.", "By assistant."], 2)


def test_the_agents_words_are_told_once_whether_or_not_they_came_in_pieces():
    call = Overheard()
    call.agent("response.output_audio_transcript.delta", item_id="1", delta="Two")
    call.agent("response.output_audio_transcript.delta", item_id="1", delta=" seats?")
    call.agent("response.output_audio_transcript.done", item_id="1", transcript="Two seats?")
    call.agent("response.text.done", item_id="2", text="Fine.")
    call.overhearing.from_upstream(Event.of(Live().nested("response.output_text.delta", delta="Unspoken.")))
    call.agent("session.output_transcript.delta", delta="Bye.")
    assert call.words == "Two seats? Fine. Bye."


@pytest.mark.parametrize(
    ("output", "result"),
    [
        ('{"id": 7, "error": null}', {"id": 7, "error": None}),
        ("Booked with no error.", "Booked with no error."),
        ('{"error": "full"}', None),
        ('{"success": false}', None),
        ('{"status": "failed"}', None),
        ("Error: it timed out", None),
        ("An internal error occurred", None),
    ],
)
def test_an_output_is_a_result_or_a_failure(output, result):
    call = Overheard()
    call.overhearing.allowed("call_a", object())
    call.app("response.item.create", item=output_item("a", output))
    assert call.returns == [(result, None if result else output)]
