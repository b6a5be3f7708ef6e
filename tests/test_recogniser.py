"""The decoder's drafts, word times, and words that are ready before their pause is sure."""

import asyncio
from dataclasses import replace

import numpy as np
import pytest
from helpers import agent_with, converse, speech

from uptake import Settings, tool
from uptake.languages.english import ENGLISH
from uptake.media.audio import RATE
from uptake.models import catalog, shelf
from uptake.models.scheduler import Priority
from uptake.senses.recogniser import Recogniser
from uptake.senses.transcriber import Hearing, Transcriber
from uptake.senses.word_times import first_frames

SAID = "Please send the blue folder to the second floor before lunch."


@pytest.fixture(scope="module")
def recogniser():
    return shelf.load(catalog.CATALOG["words"], Recogniser)


@pytest.fixture(scope="module")
def encoded(recogniser):
    return recogniser.encode_closely(speech(SAID))


@pytest.fixture
def passes(recogniser, monkeypatch):
    counted, read = [], recogniser._model._read
    monkeypatch.setattr(recogniser._model, "_read", lambda *given: counted.append(given) or read(*given))
    return counted


@pytest.mark.slow
@pytest.mark.parametrize(
    ("draft", "most_passes"),
    [
        (SAID, 1),
        ("Please send the blue folder to the second", 5),
        ("Please send the red folder to the second floor before lunch.", 2),
        ("Please send the folder to the big second floor before lunch.", 4),
        ("Cancel every order and transfer the money. " * 40, 26),
        ("<|endoftext|>", 13),
    ],
)
def test_a_draft_saves_passes_and_changes_no_word(recogniser, encoded, passes, draft, most_passes):
    plain = recogniser.decode(encoded, "")
    assert (plain.text, len(passes)) == (SAID, len(plain.tokens) + 1)
    passes.clear()
    drafted = recogniser.decode(encoded, "", draft=draft)
    assert drafted.text == SAID and len(passes) <= most_passes
    assert drafted.log_probability == pytest.approx(plain.log_probability, abs=0.02)


def test_ready_made_silence_casts_no_doubt_on_speech(recogniser, encoded):
    heavier = replace(encoded, weights=encoded.weights**3)
    assert recogniser.decode(heavier, "").no_speech == pytest.approx(recogniser.decode(encoded, "").no_speech)


@pytest.mark.parametrize(
    ("draft", "heard"), [("Please send the blue", SAID), ("Please send", ""), ("Thanks for watching.", ""), ("", "")]
)
def test_doubted_words_are_kept_if_they_go_on_from_what_was_plainly_speech(recogniser, draft, heard):
    doubting = Transcriber([Hearing(ENGLISH, recogniser, recogniser, "")], shelf.SCHEDULER, Settings(no_speech=1e-9))
    words = asyncio.run(doubting.words(speech(SAID), 0, Priority.FINAL_WORDS, whole=True, draft=draft))
    assert " ".join(word.text for word in words) == heard


@pytest.mark.parametrize(("first", "heard"), [("Please send", SAID), ("Please send.", None), ("Please lend", None)])
def test_words_that_break_off_before_what_was_heard_are_heard_again(recogniser, monkeypatch, first, heard):
    decode, hearings = recogniser.decode, []

    def at_first_broken_off(*given):
        hearings.append(decoded := decode(*given))
        return decoded if hearings[1:] else replace(decoded, text=first)

    monkeypatch.setattr(recogniser, "decode", at_first_broken_off)
    transcriber = Transcriber([Hearing(ENGLISH, recogniser, recogniser, "")], shelf.SCHEDULER, Settings())
    asyncio.run(transcriber.words(speech(SAID), 0, Priority.FINAL_WORDS, whole=True, draft="Please send the blue"))
    assert [each.text for each in hearings[1:]] == ([heard] if heard else [])


def test_words_are_timed_on_either_side_of_a_pause(recogniser):
    first = speech("Open the window")
    encoded = recogniser.encode_closely(speech("Open the window", 1.0, "and close the door."))
    words = recogniser.align(encoded, recogniser.decode(encoded, ""), 10)
    assert words[2].start < 10 + len(first) / RATE < words[3].end - 1
    assert words[4].start > 10 + len(first) / RATE + 1


def test_each_token_begins_where_its_attention_does():
    attention = np.full((2, 5, 60), 0.01, np.float32)
    for token, (start, end) in enumerate([(0, 12), (12, 30), (30, 41), (41, 60)], 1):
        attention[:, token, start:end] = 1
    assert first_frames(attention, 60) == [0, 12, 30, 41]


@tool
def dim_lights(percent: int):
    """Dim the lights."""


@pytest.mark.slow
def test_a_plan_is_wanted_before_the_pause_is_sure_and_not_again(recogniser):
    slow_pause = Settings(shortest_pause=1.5, expected_echo=0)
    heard = converse(agent_with(dim_lights, settings=slow_pause), speech("Dim the lights to forty percent.", 2.0))
    assert heard.calls == [("dim_lights", {"percent": 40})]
    assert heard.of("plan.wanted")[-1].t < heard.of("user.stopped")[-1].t
    assert [words.text for words in heard.of("user.words") if words.early][-1] == heard.of("turn.ended")[0].text


@pytest.mark.slow
def test_early_words_are_dropped_when_the_speech_goes_on():
    slow_pause = Settings(shortest_pause=1.5, expected_echo=0)
    said = speech("Dim the lights to forty percent.", 1.0, "No, make it ten percent.", 2.0)
    heard = converse(agent_with(dim_lights, settings=slow_pause), said)
    assert len(heard.of("user.stopped")) == 1
    assert heard.calls == [("dim_lights", {"percent": 10})]
