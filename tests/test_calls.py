"""Whole calls through the real models, by the public API."""

import asyncio
import json
import time
from dataclasses import dataclass
from datetime import date
from pathlib import Path

import numpy as np
import pytest
from helpers import agent_with, converse, speech

from uptake import UptakeError, load_tools, read_audio, read_trace, replay, tool
from uptake.media.audio import RATE, resample, to_pcm
from uptake.timeline.commands import Command

ORDERS = Path(__file__).parents[2] / "shared" / "data" / "coffee_orders"


@tool(effect="read")
async def get_forecast(city: str) -> dict:
    """Get the weather forecast for a city."""
    return {"sky": "clear", "temperature_c": 21}


@dataclass
class Delivery:
    delivery_id: int


def florist(log):
    def recall(delivery: Delivery):
        log.append(("recall", delivery))

    @tool(undo=recall)
    def send_flowers(recipient: str, day: date) -> Delivery:
        """Send flowers to someone."""
        log.append((recipient, day))
        return Delivery(len(log))

    return agent_with(send_flowers, get_forecast)


def test_speech_in_one_call_and_a_spoken_answer_out(tmp_path):
    agent = agent_with(get_forecast)
    call = converse(agent, speech("What's the weather like in Madrid?"), trace=tmp_path / "trace.jsonl")
    assert call.calls == [("get_forecast", {"city": "Madrid"})]
    assert call.said.endswith("The sky is clear and the temperature is 21 degrees Celsius.")

    # What came out of the loudspeaker really is that sentence.
    overheard = " ".join(turn.text for turn in converse(agent_with(), call.audio).of("turn.ended"))
    assert "21 degrees" in overheard

    trace = read_trace(tmp_path / "trace.jsonl")
    assert trace.records == call.records
    assert list(replay(trace)) == [record for record in call.records if isinstance(record, Command)]


@pytest.mark.slow
def test_partial_transcripts_and_word_times():
    first = speech("I was thinking about the mountains and the sea all of last week.")
    call = converse(agent_with(), np.concatenate([first, speech("It was lovely weather.")]))
    heard = call.of("user.words")
    assert any(words.text and not words.final for words in heard)
    assert heard[-1].words[-1].text.strip(".") == "weather"
    assert heard[-1].words[-1].end == pytest.approx(call.of("user.stopped")[-1].end, abs=0.35)


def test_a_spoken_correction_after_a_pause_reaches_the_tool_alone():
    log = []
    converse(florist(log), speech("Send flowers tomorrow to Laura.", 0.7, "No, sorry, to Peter."))
    assert log == [("Peter", date(2026, 5, 21))]


def test_a_late_correction_is_undone_and_redone():
    log = []
    call = converse(florist(log), "Send flowers to Laura tomorrow.", "Actually, make it Friday.")
    assert log == [("Laura", date(2026, 5, 21)), ("recall", Delivery(1)), ("Laura", date(2026, 5, 22))]
    assert "undone" in call.said


def test_it_asks_aloud_and_takes_the_spoken_answer():
    call = converse(agent_with(get_forecast), speech("What's the weather forecast?"), speech("London."))
    assert "What is the city?" in call.said
    assert call.calls == [("get_forecast", {"city": "London"})]


@pytest.mark.slow
@pytest.mark.parametrize(("answer", "started"), [("Yes.", 1), ("No.", 0)])
def test_a_read_back_and_a_short_spoken_answer(answer, started):
    @tool(effect="confirm")
    def donate(dollars: int):
        """Donate money."""

    call = converse(agent_with(donate), "Donate twenty dollars.", speech(answer))
    assert "The dollars is 20" not in call.said
    assert "20 dollars" in call.said
    assert len(call.calls) == started


@pytest.mark.slow
def test_a_barge_in_cuts_within_a_frame_and_history_holds_what_was_played():
    story = "Once upon a time there was a very long story that went on and on and on without ever reaching its end."

    async def talk_over(call):
        call.commentary(story)
        call.hear(speech(1.5, "Sorry, what's the weather in Madrid?"))

    call = converse(agent_with(get_forecast), talk_over)
    cut, said = call.of("agent.cut")[0], call.of("agent.said")[0]
    assert said.text and story.startswith(said.text) and said.text != story
    assert said.words[-1].end <= cut.t
    next_line = call.of("agent.speaking")[1].t
    assert np.abs(call.audio[int((cut.t - 0.3) * RATE) : int(cut.t * RATE)]).max() > 0.01
    assert not call.audio[int((cut.t + 0.02) * RATE) : int(next_line * RATE)].any()
    assert call.calls == [("get_forecast", {"city": "Madrid"})]


@pytest.mark.slow
def test_it_keeps_listening_while_a_tool_runs():
    counting, answered = asyncio.Event(), asyncio.Event()

    @tool(effect="read")
    async def count_sheep() -> str:
        """Count the sheep."""
        counting.set()
        await answered.wait()
        return "There are nine sheep."

    @tool(effect="read")
    async def get_forecast(city: str) -> str:
        """Get the weather forecast for a city."""
        answered.set()
        return "It will be sunny."

    async def ask_twice(call):
        call.hear(speech("Please count the sheep for me."))
        await asyncio.wait_for(counting.wait(), 60)
        call.hear(speech(1.0, "What's the weather in Madrid?"))

    call = converse(agent_with(count_sheep, get_forecast), ask_twice)
    assert call.said.count("nine sheep") == call.said.count("sunny") == 1


def raises():
    raise ConnectionError("secret host is down")


def exits():
    raise SystemExit(3)


def hangs():
    time.sleep(30)


@pytest.mark.parametrize(("body", "told"), [(raises, "went wrong"), (exits, "went wrong"), (hangs, "took too long")])
def test_a_broken_tool_is_reported_aloud_and_the_call_goes_on(body, told):
    @tool(timeout=0.5)
    def water_plants():
        """Water the plants."""
        body()

    call = converse(agent_with(water_plants, get_forecast), "Water the plants.", "What's the weather in Oslo?")
    assert [failed.name for failed in call.of("tool.failed")] == ["water_plants"]
    assert told in call.said
    assert "secret" not in call.said and "Done" not in call.said
    assert "clear" in call.said


def test_a_motion_stops_on_the_word():
    moving = []

    @tool(effect="motion")
    async def drive_forward():
        """Drive forward."""
        moving.append(True)
        try:
            await asyncio.sleep(30)
        finally:
            moving.append(False)

    call = converse(agent_with(drive_forward), "Drive forward.", speech("Stop!"))
    assert moving == [True, False]
    assert call.of("tool.cancelled")
    assert call.said.endswith("Stopped.")


@pytest.mark.parametrize("kind", ["silence", "hiss", "hum", "clicks"])
def test_silence_and_noise_cause_nothing(kind):
    t = np.arange(3 * RATE) / RATE
    sounds = {
        "silence": 0 * t,
        "hiss": np.random.default_rng(0).normal(0, 0.1, len(t)),
        "hum": 0.3 * np.sin(2 * np.pi * 100 * t) + 0.2 * np.sin(2 * np.pi * 440 * t),
        "clicks": 0.9 * (np.arange(len(t)) % 4000 < 20),
    }
    call = converse(agent_with(get_forecast), sounds[kind])
    assert not any(heard.text for heard in call.of("user.words"))
    assert not call.calls and not call.audio.any()


@pytest.mark.slow
def test_a_turn_longer_than_the_recogniser_s_window():
    ramble = "We spent the whole of the summer walking in the hills and talking about all that we had seen there"
    words = speech(*[f"{ramble}, and"] * 7, "so what is the weather forecast for Madrid?")
    assert len(words) > 32 * RATE
    assert "Madrid" in converse(agent_with(get_forecast), words).of("turn.ended")[-1].text


@pytest.mark.slow
def test_bytes_at_another_rate_in_small_pieces_on_the_real_clock():
    pcm = to_pcm(resample(speech("What's the weather in Madrid?"), RATE, 24_000))

    async def microphone(call):
        for at in range(0, len(pcm), 1000):
            call.hear(pcm[at : at + 1000])

    call = converse(agent_with(get_forecast), microphone, sample_rate=24_000, clock="real")
    assert call.calls == [("get_forecast", {"city": "Madrid"})]
    assert {len(frame.pcm) for frame in call.frames} == {960}


def test_it_speaks_first_only_with_a_greeting():
    assert converse(agent_with()).said == ""
    assert converse(agent_with(greeting="Good morning.")).said == "Good morning."


def test_bad_arguments_name_their_cause():
    with pytest.raises(UptakeError, match="sample_rate: 11025"):
        agent_with().call(sample_rate=11_025)
    with pytest.raises(UptakeError, match="2 tools have this name"):
        agent_with(get_forecast, get_forecast)
    with pytest.raises(UptakeError, match="one channel"):
        agent_with().call().hear(np.zeros((2, 100)))


@pytest.mark.slow
@pytest.mark.skipif(not ORDERS.exists(), reason="Picovoice's spoken orders are not beside the checkout")
def test_real_people_s_orders():
    agent = agent_with(*load_tools(ORDERS / "tools.json"))
    rows = [json.loads(line) for line in (ORDERS / "labels.jsonl").read_bytes().splitlines()]
    rows = [row for row in rows if row["speaker"] in ("v02", "v06")][::2]
    right = [converse(agent, read_audio(ORDERS / row["file"])).calls == [tuple(row["call"].values())] for row in rows]
    assert sum(right) >= len(rows) - 1 >= 7
