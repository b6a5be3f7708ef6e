"""Both speaking at once, through the real models."""

import asyncio

import numpy as np
import pytest
from helpers import Heard, agent_with, converse, speech

from uptake import Audio, Settings, tool
from uptake.media.audio import RATE
from uptake.media.buffer import SampleBuffer
from uptake.senses.echo import Echo
from uptake.senses.onset import sounding_for
from uptake.voice.mouth import _phrase_start

STORY = "The bakery opens at seven in the morning on weekdays, and it stays open until six in the evening all year."


def over_the_story(*script, **options):
    return converse(agent_with(greeting=STORY, **options), at_once=speech(1.5, *script))


def with_echo(gain, said=None, rate=RATE):
    async def run():
        heard, echo, user = Heard(), SampleBuffer(), SampleBuffer()
        echo.push(np.zeros(int(0.15 * rate), "f4"))
        user.push(np.zeros(0, "f4") if said is None else said / 3)
        async with agent_with(greeting=STORY).call(clock="fast", sample_rate=rate) as call:
            call.hear(np.zeros(rate // 50))
            async for output in call:
                if not isinstance(output, Audio):
                    heard.records.append(output)
                elif output.t < 10:
                    echo.push(output.samples * gain)
                    call.hear(echo.pop(rate // 50) + user.pop(rate // 50))
                else:
                    call.finish()
        return heard

    return asyncio.run(run())


@pytest.mark.slow
@pytest.mark.parametrize("rate", [8000, 24_000])
def test_it_does_not_hear_its_own_echo(rate):
    call = with_echo(0.1, rate=rate)
    assert call.said == STORY and not call.of("turn.ended")


@pytest.mark.slow
@pytest.mark.parametrize("gain", [0, 0.1])
def test_a_barge_in_keeps_its_first_words_with_an_echo_or_without(gain):
    call = with_echo(gain, speech(2.5, "Wait, what time is it in London?"))
    assert call.of("agent.cut")
    assert call.of("turn.ended")[0].text.lower().startswith("wait")


@pytest.mark.slow
def test_hold_on_is_waited_out_and_the_answer_goes_on():
    call = over_the_story("Hang on, I need to find a pen.", 9.0, "Okay, I'm back.")
    lines = call.of("agent.said")
    assert [line.text for line in lines[1:]] == ["Take your time.", STORY]
    assert lines[2].words[0].start > call.of("user.stopped")[-1].end


@pytest.mark.slow
def test_a_greeting_that_cannot_be_skipped():
    call = over_the_story("Sorry, what can you do?", greeting_skippable=False)
    assert call.of("agent.said")[0].text == STORY and len(call.of("agent.said")) == 2


@pytest.mark.parametrize(("cut", "first"), [(2, "The"), (4, "at"), (11, "and"), (13, "and"), (15, "until")])
def test_a_sentence_is_picked_up_at_a_phrase(cut, first):
    assert STORY.split()[_phrase_start(STORY.split(), cut)] == first


@pytest.mark.slow
@pytest.mark.parametrize("loudness", [0.3, 0.02])
def test_the_echo_canceller_does_not_swallow_a_correction_at_the_agent_s_first_word(loudness):
    @tool
    def book_table(people: int):
        """Book a table."""

    async def run():
        # On a slow machine, the usual window would be over before the agent's first word.
        async with agent_with(book_table, settings=Settings(correction_window=5)).call(clock="fast") as call:
            call.hear(speech("Book a table for four people.") * loudness)
            async for output in call:
                if output.type == "agent.speaking" and output.speech == 1:
                    call.hear(speech("No, sorry, six people.")[int(0.3 * RATE) :] * loudness)
                elif output.type == "tool.started":
                    return output.arguments
        return None

    assert asyncio.run(run()) == {"people": 6}


def test_the_echo_canceller_adds_no_sound_to_a_silent_line():
    echo, voice = Echo(Settings().expected_echo), speech(STORY)[: 2 * RATE].reshape(-1, 320)
    assert not any(echo.cancel(np.zeros(320, "f4"), frame, False).any() for frame in voice)


@pytest.mark.parametrize(("hiss", "seconds"), [(0, 0.25), (0.004, 0.25), (0.2, 0)])
def test_a_sound_is_dated_from_where_it_rose_above_the_noise(hiss, seconds):
    rng = np.random.default_rng(0)
    breath = np.concatenate([np.zeros(2400), rng.normal(0, 0.03, 2400), rng.normal(0, 0.1, 1600)])
    assert sounding_for(breath + rng.normal(0, hiss, len(breath))) == seconds
