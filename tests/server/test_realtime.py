"""The official SDK against /v1/realtime. Every event must validate against the SDK's own types."""

import asyncio
import base64
import json
from unittest.mock import AsyncMock, Mock

import pytest
from realtime_client import connected
from serving import BOOK, STORY, spoken, until

from uptake.media.g711 import to_g711
from uptake.server.realtime.turns import Turns
from uptake.timeline import commands, events
from uptake.wire.messages import WireError


@pytest.fixture
def client(server):
    with connected(server) as opened:
        yield opened


def calls(response):
    return [item for item in response["output"] if item["type"] == "function_call"]


def text(response):
    parts = [part for item in response["output"] for part in item.get("content", [])]
    return " ".join(part.get("transcript") or part.get("text", "") for part in parts)


def tell_story(client):
    client.send("response.create", response={"instructions": f'Say "{STORY}"'})
    for _ in range(3):
        delta = client.until("response.output_audio_transcript.delta")
    return delta["item_id"]


def test_a_corrected_spoken_request_reaches_the_client_once(client, server):
    client.update(type="realtime", tools=[BOOK], audio={"input": {"transcription": {}}})
    client.say("Book a table for four people.", 0.6, "No, sorry, six people.")
    while not (made := calls(client.response())):
        pass
    assert [(call["name"], json.loads(call["arguments"])) for call in made] == [("book_table", {"people": 6})]
    assert "tool.held" in [record["type"] for record in server.trace()]
    client.answer(made[0], '{"table_number": 12}')
    while (told := client.response())["metadata"] is None:
        pass
    assert told["metadata"] == {"mine": "yes"} and "table number is 12" in text(told)
    sound = [
        e["delta"] for e in client.seen if e["type"] == "response.output_audio.delta" and e["response_id"] == told["id"]
    ]
    assert len(b"".join(map(base64.b64decode, sound))) > 48_000
    assert client.count("response.function_call_arguments.done") == 1
    assert client.count("conversation.item.input_audio_transcription.completed") >= 1


@pytest.mark.slow
def test_the_beta_names_with_manual_turns_on_the_phone_codec(server):
    with connected(server, beta=True) as client:
        formats = dict.fromkeys(("input_audio_format", "output_audio_format"), "g711_ulaw")
        updated = client.update(tools=[BOOK], turn_detection=None, voice="alloy", **formats)
        assert updated["uptake_ignored"] == ["voice"] and updated["session"]["voice"] != "alloy"
        client.say("Book a table for", 2.5, "three people.", rate=8000, encode=to_g711)
        client.send("input_audio_buffer.commit")
        client.until("conversation.item.created")
        assert not client.count("response.created")
        client.send("response.create")
        (call,) = calls(client.response())
        assert json.loads(call["arguments"]) == {"people": 3}
        client.answer(call, "It is by the window.")
        assert "by the window" in text(client.response())
        assert client.count("response.audio.delta") and not client.count("input_audio_buffer.speech_started")


def test_text_in_and_out_and_a_declared_read_is_not_held(client, server):
    client.update(output_modalities=["text"], tools=[BOOK | {"effect": "read"}])
    client.write("Book a table.")
    assert "people" in text(client.response())
    client.write("Five.")
    assert json.loads(calls(client.response())[0]["arguments"]) == {"people": 5}
    assert client.count("response.output_text.delta") and not client.count("response.output_audio.delta")
    assert "tool.held" not in [record["type"] for record in server.trace()]
    client.update(tools=[])
    client.write("No, make that two.")
    assert not calls(client.response())


def test_an_audio_item_is_heard(client):
    client.update(tools=[BOOK])
    audio = base64.b64encode(b"".join(map(base64.b64decode, spoken("Book a table for two people.")))).decode()
    client.send(
        "conversation.item.create",
        item={"type": "message", "role": "user", "content": [{"type": "input_audio", "audio": audio}]},
    )
    client.send("response.create")
    assert json.loads(calls(client.response())[0]["arguments"]) == {"people": 2}


@pytest.mark.slow
def test_without_create_response_it_waits_to_be_asked(client):
    client.update(tools=[BOOK], audio={"input": {"turn_detection": {"type": "server_vad", "create_response": False}}})
    client.say("Book a table for two people.")
    client.until("conversation.item.done")
    client.say(2.0, "Thank you very much.")
    client.until("input_audio_buffer.speech_stopped")
    assert not client.count("response.created")
    client.send("response.create")
    assert calls(client.response())


@pytest.mark.slow
def test_a_barge_in_cancels_the_response_and_truncation_shortens_the_history(client, server):
    item = tell_story(client)
    client.say("Sorry, stop, I have another question.")
    cut = client.response()
    assert cut["status_details"] == {"type": "cancelled", "reason": "turn_detected"}
    assert client.count("input_audio_buffer.speech_started") == 1 and "January" not in text(cut)
    client.send("conversation.item.truncate", item_id=item, content_index=0, audio_end_ms=99_000)
    assert client.until("error")["error"]["param"] == "audio_end_ms"
    client.send("conversation.item.truncate", item_id=item, content_index=0, audio_end_ms=750)
    client.until("conversation.item.truncated")
    assert server.traced("app.truncated")[0]["text"] in ("The", "The bakery")


@pytest.mark.slow
def test_a_backchannel_never_reaches_the_client(client):
    tell_story(client)
    client.say("Yeah.")
    assert text(client.response()) == STORY
    assert not client.count("input_audio_buffer.speech_started")


def test_cancel_stops_the_speech_and_drops_a_held_write(client, server):
    tell_story(client)
    client.send("response.cancel")
    assert client.response()["status_details"]["reason"] == "client_cancelled"
    client.update(tools=[BOOK], output_modalities=["text"])
    client.write("Book a table for two people.")
    client.until("response.output_text.delta")
    client.send("response.cancel")
    assert not calls(client.response())
    assert server.traced("tool.dropped")


@pytest.mark.parametrize("opening", ["Say hello!", "Please introduce yourself to the user."])
def test_an_opening_instruction_in_the_users_name_gets_a_greeting(client, opening):
    client.update(tools=[BOOK], output_modalities=["text"])
    client.write(opening)
    assert text(client.response()).startswith("Hello")


def test_what_the_sessions_instructions_quote_is_not_the_greeting(client):
    client.update(instructions='Never say "cheap".', output_modalities=["text"])
    client.send("response.create", response={"instructions": 'Never say "cheap".\nGreet the user.'})
    assert text(client.response()).startswith("Hello")


@pytest.mark.parametrize(("last", "people"), [([], []), ([{"role": "user", "content": "Book a table for five."}], [5])])
def test_of_a_packed_history_only_an_open_request_is_acted_on(client, last, people):
    client.update(tools=[BOOK], output_modalities=["text"])
    past = [{"role": "user", "content": "Book a table for two people."}, {"role": "assistant", "content": "Done."}]
    client.write(f"\n This is a previously saved conversation. Go on.\n\n{json.dumps(past + last)}\n\nThis is the end.")
    answer = client.response()
    assert [json.loads(call["arguments"])["people"] for call in calls(answer)] == people
    assert people or "anything else" in text(answer).lower()


@pytest.mark.parametrize(("output", "told"), [("{'table_number': 12}", "table number is 12"), ("COMPLETED", "Done")])
def test_a_frameworks_spelling_of_a_result_is_understood(client, output, told):
    client.update(tools=[BOOK], output_modalities=["text"])
    client.write("Book a table for two people.")
    client.answer(calls(client.response())[0], output)
    assert told in (said := text(client.response())) and output not in said


def test_a_message_that_is_deleted_and_made_again_is_not_acted_on_again(client):
    client.update(tools=[BOOK], output_modalities=["text"])
    client.add("mine", "Book a table for two people.")
    client.send("response.create")
    client.answer(calls(client.response())[0], "Booked.")
    client.response()
    client.send("conversation.item.delete", item_id="mine")
    client.add("mine", "Book a table for three people.")
    client.send("response.create")
    assert "anything else" in text(client.response()).lower()


def test_items_keep_their_places_and_their_ids(client):
    client.add("b", "Be brief.", "system")
    client.add("a", "Be kind.", "system", previous_item_id="root")
    client.add("c", "Be quick.", "system")
    assert [client.until("conversation.item.added")["previous_item_id"] for _ in "bac"] == [None, None, "b"]
    client.add("c", "Be quick.", "system")
    assert client.until("error")["error"]["code"] == "item_create_duplicate_item_id"


def test_a_transcript_is_sent_once_and_kept(client):
    client.update(audio={"input": {"transcription": {}}})
    client.say("Thank you very much.")
    item = client.until("conversation.item.added")["item"]
    assert item["content"][0]["transcript"] is None
    heard = client.until("conversation.item.input_audio_transcription.completed")["transcript"]
    client.send("conversation.item.retrieve", item_id=item["id"])
    assert client.until("conversation.item.retrieved")["item"]["content"][0]["transcript"] == heard


def test_a_cancel_that_crosses_a_barge_in_spares_the_next_response():
    async def crossed():
        call, sent = Mock(now=5.0), []
        turns = Turns(call, lambda kind, **fields: sent.append(kind), AsyncMock())
        await turns.relay(commands.Say.model_construct(speech=1, line=Mock(kind="answer")))
        await turns.relay(events.SpeechStarted.model_construct(start=4.0))
        await turns.relay(commands.TurnEnded.model_construct(text="No, six."))
        with pytest.raises(WireError, match="no active response"):
            await turns.cancel()
        assert (sent.count("response.created"), sent.count("response.done")) == (2, 1)
        call.now += 1
        await turns.cancel()
        assert sent.count("response.done") == 2

    asyncio.run(crossed())


@pytest.mark.slow
@pytest.mark.parametrize(
    ("message", "code"),
    [
        ("{", "invalid_json"),
        ("[" * 100_000, "invalid_json"),
        (b"\0\0", "invalid_json"),
        ({"type": "output_audio_buffer.clear"}, "unsupported_event"),
        ({"type": ["x"]}, "unsupported_event"),
        ({"type": "input_audio_buffer.append", "audio": "not base64!"}, "invalid_value"),
        ({"type": "input_audio_buffer.append", "audio": "AA=="}, "invalid_value"),
        ({"type": "input_audio_buffer.append", "audio": "A" * 22_000_000}, "message_too_large"),
        ({"type": "input_audio_buffer.commit"}, "input_audio_buffer_commit_empty"),
        ({"type": "response.cancel"}, "response_cancel_not_active"),
        ({"type": "response.create", "response": {"conversation": "none"}}, "invalid_value"),
        ({"type": "session.update", "session": {"prompt": {"id": "p"}}}, "unknown_parameter"),
        ({"type": "session.update", "session": {"type": "transcription"}}, "invalid_value"),
        ({"type": "session.update", "session": {"tools": [{"type": "mcp", "name": "m"}]}}, "invalid_value"),
        ({"type": "session.update", "session": {"tools": [BOOK, BOOK]}}, "invalid_value"),
        ({"type": "session.update", "session": {"tools": [BOOK | {"parameters": {"type": 3}}]}}, "invalid_value"),
        ({"type": "conversation.item.create", "item": {"role": "user", "content": [{"type": "input_image"}]}},
         "invalid_value"),
        ({"type": "conversation.item.create", "item": {"type": "function_call_output", "call_id": "c", "output": ""}},
         "invalid_value"),
        ({"type": "conversation.item.delete", "item_id": "gone"}, "item_not_found"),
        ({"type": "conversation.item.retrieve", "item_id": "gone"}, "item_retrieve_invalid_item_id"),
    ],
    ids=lambda value: str(value)[:40],
)  # fmt: skip
def test_a_bad_message_gets_an_error_and_the_call_goes_on(client, message, code):
    client.connection._connection.send(json.dumps(message) if isinstance(message, dict) else message)
    assert client.until("error")["error"]["code"] == code
    assert client.update(instructions="Be brief.")["session"]["tools"] == []


def test_a_write_that_the_client_never_answers_still_ends_in_the_trace(server):
    with connected(server) as client:
        client.update(tools=[BOOK], output_modalities=["text"])
        client.write("Book a table for two people.")
        assert calls(client.response())
    assert "may have run" in server.traced("tool.failed")[0]["reason"]
    until(lambda: server.calls() == 0)


def test_a_recording_may_come_at_once_in_small_pieces(client):
    client.update(audio={"input": {"turn_detection": None}})
    piece = json.dumps({"type": "input_audio_buffer.append", "audio": base64.b64encode(bytes(960)).decode()})
    for _ in range(3000):
        client.connection._connection.send(piece)
    client.connection.input_audio_buffer.clear()
    assert client.until("input_audio_buffer.cleared")


def test_a_client_that_is_over_the_rate_is_told_the_limit_and_dropped(server):
    with connected(server) as client:
        pictures = {"type": "conversation.item.create", "item": {"content": [{"image_url": ""}] * 601}}
        client.connection._connection.send(json.dumps(pictures))
        error = client.until("error")["error"]
        assert error["code"] == "rate_limit_exceeded" and "60 pictures a second" in error["message"]
        until(lambda: server.calls() == 0)
