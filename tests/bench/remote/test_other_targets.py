"""`live:`, `gemini:`, `moshi:` and `twilio:`, each with a stand-in that is held to its vendor's own package."""

import base64
import json
import time
from urllib.parse import parse_qs, urlsplit

import numpy as np
import pytest
from openai.types.live import ClientEvent, ServerEvent
from stand_ins import PICTURE, RATE, StandIn, calling, conforms, live, pitch_of, tone, tone64
from twilio.request_validator import RequestValidator

from uptake import UpstreamError
from uptake.bench.play.desk import ToolError
from uptake.bench.targets.remote.playback import Playback
from uptake.media.audio import from_pcm
from uptake.media.g711 import from_g711, to_g711
from uptake.media.opus import OpusReader
from uptake.wire.messages import new_session_id

pytestmark = pytest.mark.anyio

LIVE = {"takes": conforms(ClientEvent), "gives": conforms(ServerEvent)}


def decoded(pieces):
    return b"".join(map(base64.b64decode, pieces))


def backend(kind, **fields):
    return {"type": "response.event", "event_id": "e", "delegation_id": "d1", "event": {"type": kind, **fields}}


def called(call_id, name):
    item = {"type": "function_call", "call_id": call_id, "name": name, "arguments": "{}", "status": "completed"}
    return backend("response.output_item.done", item=item)


async def test_live_carries_sound_and_waits_for_every_output_before_going_on():
    async with live(**LIVE) as server, calling(f"live:{server.url}/v1?model=gpt-live-1.2") as bench:
        await server.send({"type": "session.output_audio.delta", "delta": tone64(0.3)})
        await server.send(backend("response.created"), called("c1", "trips_find"), called("c2", "book"))
        await server.send(backend("response.completed"))
        await bench.until(lambda: len(bench.calls) == 2)
        bench.calls[0][2].set_result({"trips": 2})
        await bench.until(lambda: len(bench.audible) >= 15)
        assert len(server.sent("response.item.create")) == 1
        assert not server.sent("response.create")
        bench.calls[1][2].set_result(None)
        await bench.until(lambda: server.sent("response.create"))
    session = server.received[0]["session"]
    assert (server.requests[0].path, session["model"]) == ("/v1/live/sessions", "gpt-live-1.2")
    assert [tool["name"] for tool in session["delegation"]["responses"]["tools"]] == ["trips_find", "book"]
    assert [each["item"]["output"] for each in server.sent("response.item.create")] == ['{"trips": 2}', "null"]
    heard = from_pcm(decoded(each["audio"] for each in server.sent("session.input_audio.append")))
    assert pitch_of(heard, 24_000) == pytest.approx(500, abs=5)
    assert pitch_of(np.concatenate(bench.audible), RATE) == pytest.approx(440, abs=5)
    assert server.received[-1]["type"] == "session.close"


async def test_live_takes_text_and_instructions_and_its_time_runs_while_muted():
    async with live(**LIVE) as server, calling(f"live:{server.url}?voice=marin") as bench:
        bench.links["instructions"]("Be brief.")
        bench.links["text"]("Hello", None)
        bench.microphone = None
        await bench.step(2)
    assert [each["type"] for each in server.received[1:-1]] == [
        "session.instructions.append",
        "response.item.create",
        "session.input_audio.mute",
        "session.input_audio.append",
        "response.create",
        "session.input_audio.append",
    ]
    assert "pictures" not in bench.links


async def test_live_tells_effects_only_to_uptake():
    async with live(new_session_id("live")) as server, calling(f"live:{server.url}"):
        pass
    tools = server.sent("session.update")[0]["session"]["delegation"]["responses"]["tools"]
    assert [tool["effect"] for tool in tools] == ["read", "write"]


async def test_a_bench_that_is_behind_still_sends_and_reads_all_at_once():
    """It then never sleeps, and must not starve its own socket."""
    async with live() as server, calling(f"live:{server.url}") as bench:
        await server.send(*[{"type": "session.output_audio.delta", "delta": tone64(0.02)}] * 40, called("c1", "book"))
        for _ in range(20):
            time.sleep(0.03)
            await bench.step()
        assert bench.calls
        assert len(server.sent("session.input_audio.append")) >= 15


def test_a_hold_up_does_not_delay_a_steady_track_for_good_nor_shorten_its_pauses():
    playback, silence = Playback(8000), np.zeros(160, np.float32)

    def played(*pieces):
        for piece in pieces:
            playback.push(piece)
        playback.catch_up()
        return [bool(playback.frame().any()) for _ in range(60)]

    assert played(tone(0.1, 8000), *[silence] * 40, tone(0.1, 8000)).count(False) == 50
    assert played(tone(0.1, 8000), *[silence] * 40, tone(0.1, 8000))[45]
    for _ in range(100):
        playback.push(silence)
    playback.catch_up()
    assert played(tone(0.1, 8000)).index(True) == 6


def gemini():
    from google.genai import types

    def check(kind):
        return lambda message: kind.model_validate_json(message if isinstance(message, bytes) else json.dumps(message))

    return StandIn(
        answer=lambda message: "setup" in message and b'{"setupComplete": {}}',
        takes=check(types.LiveClientMessage),  # These types refuse an unknown field.
        gives=check(types.LiveServerMessage),
    )


def spoken(seconds):
    data = tone64(seconds).replace("+", "-").replace("/", "_")
    return {"serverContent": {"modelTurn": {"parts": [{"inlineData": {"data": data, "mimeType": "audio/pcm"}}]}}}


@pytest.mark.slow
async def test_gemini_carries_sound_and_stops_when_interrupted(monkeypatch):
    monkeypatch.setenv("UPTAKE_UPSTREAM_KEY", "own-key")
    async with gemini() as server, calling(f"gemini:{server.url}?model=m&voice=Puck") as bench:
        await server.send(spoken(8))
        await bench.until(lambda: len(bench.audible) >= 10)
        await server.send({"serverContent": {"interrupted": True}})
        await bench.until_silent()
    assert server.requests[0].path.endswith(".v1.GenerativeService.BidiGenerateContent")
    assert server.requests[0].headers["x-goog-api-key"] == "own-key"
    assert server.received[0]["setup"]["model"] == "models/m"
    assert len(bench.audible) < 200
    assert pitch_of(np.concatenate(bench.audible), RATE) == pytest.approx(440, abs=5)
    heard = from_pcm(decoded(each["realtimeInput"]["audio"]["data"] for each in server.sent("realtimeInput")))
    assert pitch_of(heard, 16_000) == pytest.approx(500, abs=5)


async def test_gemini_answers_calls_but_not_cancelled_ones_and_takes_every_link():
    calls = [{"id": f"c{number}", "name": "book", "args": {"city": "Rome"}} for number in range(3)]
    async with gemini() as server, calling(f"gemini:{server.url}") as bench:
        bench.microphone = None
        bench.links["text"]("Hello", None)
        bench.links["instructions"]("Be brief.")
        bench.links["pictures"](PICTURE)
        await server.send({"toolCall": {"functionCalls": calls}})
        await bench.until(lambda: len(bench.calls) == 3)
        await server.send({"toolCallCancellation": {"ids": ["c0"]}})
        await bench.until(bench.calls[0][2].cancelled)
        bench.calls[1][2].set_result(31)
        bench.calls[2][2].set_exception(ToolError("it is full"))
        await bench.until(lambda: len(server.sent("toolResponse")) == 2)
    assert [each["toolResponse"]["functionResponses"] for each in server.sent("toolResponse")] == [
        [{"id": "c1", "name": "book", "response": {"output": 31}}],
        [{"id": "c2", "name": "book", "response": {"error": "it is full"}}],
    ]
    inputs = [kind for each in server.sent("realtimeInput") for kind in each["realtimeInput"]]
    assert inputs[:3] == ["text", "audioStreamEnd", "video"]
    assert set(inputs[3:]) <= {"video"}
    instructions = server.sent("contextUpdate")[0]["contextUpdate"]["systemInstruction"]["parts"][0]["text"]
    assert instructions.startswith("Sell trips") and instructions.endswith("Be brief.")


def as_moshi_writes(seconds):
    sphn = pytest.importorskip("sphn")
    writer = sphn.OpusStreamWriter(24_000)
    return [writer.append_pcm(step) for step in tone(seconds, 24_000).reshape(-1, 1920)]


async def test_moshi_hears_and_is_heard_through_its_own_codec_library():
    sphn = pytest.importorskip("sphn")
    async with (
        StandIn(greeting=b"\x00") as server,
        calling(f"moshi:{server.url}?voice_prompt=A.pt", world_port=0) as bench,
    ):
        await server.send(b"\x02Hello", *(b"\x01" + pages for pages in as_moshi_writes(0.48)), b"\x06")
        await bench.until(lambda: len(bench.audible) >= 20)
        bench.microphone = None
        await bench.step(10)
    address = urlsplit(server.requests[0].path)
    assert address.path == "/api/chat"
    assert parse_qs(address.query) == {"voice_prompt": ["A.pt"], "text_prompt": [bench.briefing.prompt]}
    assert {message[0] for message in server.received} == {1}
    reader = sphn.OpusStreamReader(24_000)
    heard = np.concatenate([reader.append_bytes(message[1:]) for message in server.received])
    assert len(heard) == len(bench.frames) * 480
    assert pitch_of(heard, 24_000) == pytest.approx(500, abs=5)
    assert pitch_of(np.concatenate(bench.audible), RATE) == pytest.approx(440, abs=5)
    assert not bench.links


def test_ogg_may_be_cut_anywhere():
    stream, reader = b"".join(as_moshi_writes(0.48)), OpusReader()
    pieces = [reader.decode(stream[at : at + 7]) for at in range(0, len(stream), 7)]
    assert len(whole := OpusReader().decode(stream)) == 0.48 * 48_000
    assert np.array_equal(np.concatenate(pieces), whole)


def media(seconds):
    return {"event": "media", "media": {"payload": tone64(seconds, 8000, encode=to_g711)}}


def mark(name):
    return {"event": "mark", "mark": {"name": name}}


async def test_twilio_signs_numbers_and_returns_marks_once_played_or_cleared(monkeypatch):
    monkeypatch.setenv("TWILIO_AUTH_TOKEN", "token")
    async with StandIn() as server, calling(f"twilio:{server.url}/ws?desk=4", world_port=0) as bench:
        await bench.until(lambda: server.sent("start"))
        await server.send(media(0.3), mark("first"), media(8), mark("second"))
        await bench.until(lambda: server.sent("mark"))
        assert len(bench.audible) >= 15
        await bench.step(5)
        assert len(server.sent("mark")) == 1
        await server.send({"event": "clear"})
        await bench.until_silent()
        await server.send(mark("at once"))
        await bench.until(lambda: len(server.sent("mark")) == 3)
    signature = server.requests[0].headers["X-Twilio-Signature"]
    assert RequestValidator("token").validate(f"{server.url}/ws?desk=4", {}, signature)
    connected, start, *_, stop = server.received
    assert (connected["event"], start["start"]["customParameters"], stop["event"]) == (
        "connected",
        {"desk": "4"},
        "stop",
    )
    assert [each["sequenceNumber"] for each in server.received[1:]] == list(map(str, range(1, len(server.received))))
    assert [each["media"]["timestamp"] for each in server.sent("media")[:3]] == ["0", "20", "40"]
    assert [each["mark"]["name"] for each in server.sent("mark")] == ["first", "second", "at once"]
    assert len(bench.audible) < 200
    heard = from_g711(decoded(each["media"]["payload"] for each in server.sent("media")))
    assert pitch_of(heard, 8000) == pytest.approx(500, abs=5)


async def test_a_twilio_app_may_hang_up_once_it_has_spoken_but_not_crash():
    async def closed_with(code, *messages):
        async with StandIn() as server, calling(f"twilio:{server.url}", world_port=0) as bench:
            await bench.until(lambda: server.sent("start"))
            await server.send(*messages)
            await server.socket.close(code)
            await bench.step(10)
        return bench

    assert len((await closed_with(1000, media(0.1))).audible) >= 5
    for code, messages in ((1011, [media(0.1)]), (1000, [])):
        with pytest.raises(UpstreamError, match=f"dropped the connection: code {code}"):
            await closed_with(code, *messages)
