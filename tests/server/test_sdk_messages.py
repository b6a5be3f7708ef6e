"""Messages that the vendors' own libraries can write, read with no server and no model."""

import asyncio
from unittest.mock import AsyncMock, Mock

import pytest
from openai.types import live as sdk_live
from openai.types import realtime as sdk
from openai.types.beta import realtime as sdk_beta
from twilio.request_validator import RequestValidator

from uptake.server.realtime.turns import Turns
from uptake.timeline import commands
from uptake.wire import live, realtime
from uptake.wire.messages import WireError, choose
from uptake.wire.twilio import is_signed


def read(protocol, event):
    return choose(event.to_dict(), "type", protocol.CLIENT_EVENTS)


@pytest.mark.parametrize(
    ("types", "options"),
    [
        (sdk, {"audio": {"output": {"voice": "marin"}}, "max_output_tokens": 99, "input": None}),
        (sdk, {"parallel_tool_calls": False, "reasoning": {"effort": "low"}}),
        (sdk_beta, {"voice": "ash", "temperature": 0.7, "max_response_output_tokens": "inf"}),
    ],
)
def test_what_has_no_effect_in_a_session_is_no_error_in_a_response(types, options):
    event = types.ResponseCreateEvent(type="response.create", response=options | {"instructions": "Greet."})
    assert read(realtime, event).response.overrides == {"instructions": "Greet."}


@pytest.mark.parametrize("options", [{"audio": {"output": {"format": {"type": "audio/pcmu"}}}}, {"input": []}])
def test_what_would_change_a_response_is_still_refused(options):
    with pytest.raises(WireError, match="not supported"):
        read(realtime, sdk.ResponseCreateEvent(type="response.create", response=options))


def test_the_language_may_be_listed_and_stays_until_it_is_changed():
    session, heard = realtime.Session(), []
    for each in ({"languages": ["ja"]}, {"prompt": "Inns."}, {"language": "en"}, {"languages": ["ja", "en"]}):
        written = {"audio": {"input": {"transcription": sdk.AudioTranscription(**each).to_dict()}}}
        session, ignored = realtime.updated(session, written, beta=False, languages=("en", "ja"))
        heard.append((session.language, [path.rpartition(".")[2] for path in ignored]))
    assert heard == [("ja", []), ("ja", ["prompt"]), ("en", []), (None, ["languages"])]


def test_a_call_in_a_history_needs_no_id():
    item = {"type": "function_call", "name": "book", "arguments": "{}"}
    assert read(realtime, sdk.ConversationItemCreateEvent(type="conversation.item.create", item=item)).item.call_id


def test_lives_backend_takes_the_items_of_the_responses_api():
    def item(**fields):
        return read(live, sdk_live.ResponseItemCreateEvent(type="response.item.create", item=fields)).item

    output = {"type": "function_call_output", "call_id": "c", "name": "book"}
    assert item(**output, output=[{"type": "input_text", "text": "Booked."}]).output == "Booked."
    assert item(role="assistant", content="Hello.", phase="final_answer").text == "Hello."
    with pytest.raises(WireError, match="only text"):
        item(**output, output=[{"type": "input_image", "file_id": "f"}])


def test_a_timeout_spans_the_silence():
    sent = {}
    turns = Turns(Mock(now=9.0), lambda kind, **fields: sent.update({kind: fields}), AsyncMock())
    turns.session = realtime.Session(turn_detection={"idle_timeout_ms": 6000})
    asyncio.run(turns.relay(commands.Say.model_construct(t=9.0, speech=1, line=Mock(kind="check_in"))))
    kind = "input_audio_buffer.timeout_triggered"
    event = sdk.InputAudioBufferTimeoutTriggered(type=kind, event_id="e", **sent[kind])
    assert (event.audio_start_ms, event.audio_end_ms) == (3000, 9000)


@pytest.mark.parametrize("algorithm", ["HMAC_SHA1", "HMAC_SHA256"])
def test_a_signature_passes_just_where_twilios_own_check_passes_it(algorithm):
    twilio, form = RequestValidator("token"), {"From": "+15550100"}
    hosts = ("a.example", "a.example:443", "a.example:8443", "b.example")
    urls = [f"https://{host}/twilio/voice?desk=1" for host in hosts]
    for signed in urls:
        signature = twilio.compute_signature(signed, form, algorithm)
        ours = [is_signed(signature, "token", url, form.items()) for url in urls]
        assert ours == [twilio.validate(url, form, signature, algorithm) for url in urls]
