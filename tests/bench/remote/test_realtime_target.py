"""`--against realtime:URL`, with a stand-in that is held to the vendors' own packages."""

import asyncio
import base64
import json

import numpy as np
import pytest
from openai.types.beta import realtime as beta
from openai.types.realtime import RealtimeClientEvent, RealtimeServerEvent
from stand_ins import PICTURE, RATE, calling, conforms, pitch_of, realtime, tone64

from uptake.bench.play.desk import ToolError
from uptake.bench.targets.remote.dialects import dialect_of
from uptake.media.audio import from_pcm
from uptake.wire.messages import new_session_id

pytestmark = pytest.mark.anyio

GA = {"takes": conforms(RealtimeClientEvent), "gives": conforms(RealtimeServerEvent)}
BETA = {"takes": conforms(beta.RealtimeClientEvent), "gives": conforms(beta.RealtimeServerEvent)}
FLAT = {"modalities": ["text", "audio"], "input_audio_format": "pcm16"}
QWEN = FLAT | {"model": "qwen3-omni-flash-realtime", "turn_detection": {"type": "server_vad"}}


def event(kind, **fields):
    return {"type": kind, "event_id": "e", **fields}


def sound(seconds, item="item_1", kind="response.output_audio.delta", pitch=440):
    place = {"response_id": "r1", "item_id": item, "output_index": 0, "content_index": 0}
    return event(kind, **place, delta=tone64(seconds, pitch=pitch))


def response(stage, *output):
    return event(f"response.{stage}", response={"id": "r1", "output": list(output)})


def call(call_id, name, arguments='{"city": "Rome"}', status="completed"):
    return {"type": "function_call", "call_id": call_id, "name": name, "arguments": arguments, "status": status}


def item_done(item):
    return event("response.output_item.done", response_id="r1", output_index=0, item=item)


def arguments_done(item):
    fields = {name: item[name] for name in ("call_id", "name", "arguments")}
    return event("response.function_call_arguments.done", response_id="r1", item_id="i", output_index=0, **fields)


SPEECH_STARTED = event("input_audio_buffer.speech_started", item_id="u", audio_start_ms=0)
SPEECH_STOPPED = event("input_audio_buffer.speech_stopped", item_id="u", audio_end_ms=0)


def heard(server):
    return from_pcm(b"".join(base64.b64decode(each["audio"]) for each in server.sent("input_audio_buffer.append")))


def outputs(server):
    items = [each["item"] for each in server.sent("conversation.item.create")]
    return {item["call_id"]: json.loads(item["output"]) for item in items if "call_id" in item}


def test_the_check_refuses_what_the_sdk_does_not_know():
    with pytest.raises(AssertionError, match="effect"):
        GA["takes"](event("session.update", session={"type": "realtime", "tools": [{"name": "a", "effect": "read"}]}))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("session", "checks", "delta", "hears"),
    [
        (None, GA, "response.output_audio.delta", 24_000),
        (FLAT, BETA, "response.audio.delta", 24_000),
        (FLAT | {"model": "step-audio-2"}, {}, "response.audio.delta", 24_000),
        (QWEN, {}, "response.audio.delta", 16_000),
    ],
    ids=["ga", "beta", "step", "qwen"],
)
async def test_sound_keeps_its_pitch_and_pace_in_each_dialect(session, checks, delta, hears):
    async with realtime(session, **checks) as server, calling(f"realtime:{server.url}") as bench:
        await server.send(sound(0.4, kind=delta))
        await bench.until(lambda: bench.audible)
        await bench.until_silent()
    assert server.requests[0].path == "/v1/realtime"
    assert server.received[0]["session"]["instructions"] == "Sell trips & tours. Today is Wednesday, 2026-05-20."
    assert len(bench.audible) in (20, 21)
    assert pitch_of(np.concatenate(bench.audible), RATE) == pytest.approx(440, abs=5)
    assert len(heard(server)) == len(bench.frames) * hears // 50
    assert pitch_of(heard(server), hears) == pytest.approx(500, abs=5)


async def test_a_barge_in_drops_the_rest_and_says_how_much_was_heard():
    async with realtime(**GA) as server, calling(f"realtime:{server.url}") as bench:
        await server.send(response("created"), sound(8), sound(1, "item_2"))
        await bench.until(lambda: len(bench.audible) >= 10)
        await server.send(SPEECH_STARTED, sound(1, "item_2"))  # The second was already on its way.
        await bench.until_silent()
        played = len(bench.audible) * 20
        await server.send(response("done"), SPEECH_STOPPED, response("created"), sound(0.2, "item_3", pitch=900))
        await bench.until(lambda: len(bench.audible) * 20 >= played + 200)
    cuts = {each["item_id"]: each["audio_end_ms"] for each in server.sent("conversation.item.truncate")}
    assert played < 4000
    assert cuts == {"item_1": pytest.approx(played, abs=20), "item_2": 0}
    assert pitch_of(np.concatenate(bench.audible[-8:]), RATE) == pytest.approx(900, abs=10)


async def test_an_answer_heard_whole_is_not_truncated_nor_one_that_may_not_be_interrupted():
    async with realtime(**GA) as server, calling(f"realtime:{server.url}") as bench:
        await server.send(response("created"), sound(0.1), response("done"))
        await bench.until(lambda: bench.audible)
        await bench.until_silent()
        await server.send(SPEECH_STARTED)
        firm = {"input": {"turn_detection": {"type": "server_vad", "interrupt_response": False}}}
        await server.send(event("session.updated", session={"type": "realtime", "audio": firm}))
        await server.send(sound(0.3, "item_2"), SPEECH_STARTED)
        await bench.until(lambda: len(bench.audible) >= 20)
    assert not server.sent("conversation.item.truncate")


@pytest.mark.parametrize(("session", "checks"), [(None, GA), (FLAT, BETA)], ids=["ga", "beta"])
async def test_tools_run_together_once_each_and_then_one_response_is_asked_for(session, checks):
    find, book = call("c1", "trips_find"), call("c2", "book")
    async with realtime(session, **checks) as server, calling(f"realtime:{server.url}") as bench:
        await server.send(response("created"), *[arguments_done(find)] * (not session), item_done(find))
        await server.send(item_done(book), item_done(call("c3", "book", '{"ci', "incomplete")))
        await server.send(item_done(call("c4", "book", "[1]")), response("done", find, book))
        await bench.until(lambda: len(bench.calls) == 2)
        bench.calls[1][2].set_exception(ToolError("it is full"))
        await bench.until(lambda: "c2" in outputs(server))
        await bench.step(10)
        assert not server.sent("response.create")
        bench.calls[0][2].set_result(["Lyon"])
        await bench.until(lambda: server.sent("response.create"))
        await bench.step(5)
    assert [tool["name"] for tool in server.received[0]["session"]["tools"]] == ["trips_find", "book"]
    assert [each[:2] for each in bench.calls] == [("trips.find", {"city": "Rome"}), ("book", {"city": "Rome"})]
    malformed = {"error": "the arguments are not a JSON object"}
    assert outputs(server) == {"c1": ["Lyon"], "c2": {"error": "it is full"}, "c4": malformed}
    assert len(server.sent("response.create")) == 1


@pytest.mark.parametrize("confirmed", [True, False])
async def test_a_result_that_comes_while_the_caller_speaks_is_told_once(confirmed):
    async with realtime(**GA) as server, calling(f"realtime:{server.url}") as bench:
        await server.send(response("created"), response("done", call("c1", "book")), SPEECH_STARTED)
        await bench.until(lambda: bench.calls)
        await bench.step(5)
        bench.calls[0][2].set_result("ok")
        created = (await bench.until(lambda: server.sent("conversation.item.create")))[0]
        await bench.step(5)
        assert not server.sent("response.create")
        await server.send(*[event("conversation.item.added", item=created["item"])] * confirmed)
        await server.send(SPEECH_STOPPED, response("created"), response("done"))
        await bench.step(30)
    assert len(server.sent("response.create")) == (0 if confirmed else 1)


async def test_a_call_that_comes_after_the_caller_has_gone_is_not_made():
    async with realtime(**GA) as server, calling(f"realtime:{server.url}") as bench:
        await server.send(item_done(call("c1", "book")))  # It is read while the line is being closed.
    assert not bench.calls


async def test_typed_lines_instructions_pictures_and_muting():
    async with realtime(**GA) as server, calling(f"realtime:{server.url}?voice=ash&model=m&x=1") as bench:
        bench.microphone = None
        bench.links["instructions"]("Be brief.")
        bench.links["text"]("Hello", "Ann")
        bench.links["pictures"](PICTURE)
        await bench.step(5)
    instruction, typed, picture = (each["item"] for each in server.sent("conversation.item.create"))
    assert (instruction["role"], instruction["content"][0]["text"]) == ("system", "Be brief.")
    assert (typed["role"], typed["content"][0]["text"]) == ("user", "Ann: Hello")
    assert picture["content"][0]["image_url"].startswith("data:image/jpeg;base64,/9j/")
    assert len(server.sent("response.create")) == 1
    assert not server.sent("input_audio_buffer.append")
    assert server.requests[0].path == "/v1/realtime?model=m&x=1"
    assert server.received[0]["session"]["audio"]["output"]["voice"] == "ash"


async def test_effects_are_told_only_to_uptake():
    async with (
        realtime({"type": "realtime", "id": new_session_id("sess")}) as server,
        calling(f"realtime:{server.url}"),
    ):
        assert [tool["effect"] for tool in server.received[0]["session"]["tools"]] == ["read", "write"]


async def test_step_gets_the_beta_with_nested_tools():
    async with realtime(FLAT) as server, calling(f"realtime:{server.url}?dialect=step") as bench:
        bench.links["instructions"]("Be brief.")
        bench.links["text"]("Hello", None)
        await server.send(sound(2, kind="response.audio.delta"), SPEECH_STARTED)
        await bench.until(lambda: server.sent("conversation.item.truncate"))
    assert [tool["function"]["name"] for tool in server.received[0]["session"].pop("tools")] == ["trips_find", "book"]
    assert server.sent("session.update")[1]["session"]["instructions"].endswith("2026-05-20.\nBe brief.")
    for message in server.received:
        BETA["takes"](message)


async def test_qwen_gets_only_what_its_own_client_sends(monkeypatch):
    from dashscope.audio import qwen_omni as qwen

    monkeypatch.setenv("no_proxy", "127.0.0.1")

    def with_the_sdk(url, tools, events):
        callback = type("Listener", (qwen.OmniRealtimeCallback,), {"on_event": lambda _, each: events.append(each)})()
        client = qwen.OmniRealtimeConversation(QWEN["model"], callback, url=url, api_key="none")
        client.connect()
        client.update_session([qwen.MultiModality.TEXT, qwen.MultiModality.AUDIO], instructions="Hi.", tools=tools)
        client.append_audio("AAAA")
        client.append_video("AAAA")
        client.create_item({"type": "function_call_output", "call_id": "c1", "output": "1"})
        client.create_response()
        return client

    async with realtime(QWEN) as ours, calling(f"realtime:{ours.url}/api-ws/v1/realtime") as bench:
        bench.links["pictures"](PICTURE)
        await ours.send(sound(2, kind="response.audio.delta"), SPEECH_STARTED, SPEECH_STOPPED)
        await ours.send(arguments_done(call("c1", "book")))
        (await bench.until(lambda: bench.calls))[0][2].set_result(1)
        await bench.until(lambda: ours.sent("response.create"))
    async with realtime(QWEN) as theirs:
        events = []
        client = await asyncio.to_thread(with_the_sdk, theirs.url, ours.received[0]["session"]["tools"], events)
        async with asyncio.timeout(30):
            while not (theirs.sent("response.create") and len(events) == 2):
                await asyncio.sleep(0.01)
        await asyncio.to_thread(client.close)

    official = {message["type"]: message for message in theirs.received}
    assert [each["type"] for each in events] == ["session.created", "session.updated"]
    assert {message["type"] for message in ours.received} == set(official)
    for message in ours.received:
        assert message.keys() <= official[message["type"]].keys()
    assert ours.received[0]["session"].keys() <= official["session.update"]["session"].keys()
    assert ours.received[0]["session"]["modalities"] == official["session.update"]["session"]["modalities"]
    assert "text" not in bench.links


def test_a_dialect_is_told_by_host_then_shape_then_model():
    assert dialect_of({}, "qwen", "") == "qwen"
    assert dialect_of({"type": "realtime", "model": "Qwen3-Omni"}, "", "") == "ga"
    assert dialect_of(FLAT, "", "step-audio-2") == "step"
    assert dialect_of({"id": "a bare session"}, "openai", "") == "ga"
