import asyncio
from itertools import pairwise

import numpy as np
import pytest

from uptake.errors import UptakeError
from uptake.languages.english import ENGLISH
from uptake.languages.japanese import JAPANESE
from uptake.languages.japanese.synthesiser import for_kokoro
from uptake.media.audio import RATE, rms
from uptake.models.catalog import CATALOG
from uptake.timeline.events import Said, Uttered
from uptake.timeline.signs import Style
from uptake.voice.callers import speak
from uptake.voice.mouth import Mouth
from uptake.voice.names import voice_language
from uptake.voice.renderers import OwnRenderer, PiperRenderer, ServerRenderer, check_voice, renderer_for
from uptake.voice.synthesis import PEAK

WORDS = ["はい、", "12800円を", "送ります。"]


def renderer(voice, language, url=None):
    return renderer_for(voice, url, None, CATALOG["voice"], CATALOG["kokoro"], language)


class Loop:
    now = 0.0

    def spawn(self, work, stage):
        self.job = asyncio.ensure_future(work)
        return self.job


async def played(text, cut_after=None):
    loop = Loop()
    mouth = Mouth(renderer(None, JAPANESE), RATE, loop, JAPANESE)
    mouth.say(1, text, Style())
    mouth.language = ENGLISH  # Only the next line would be in it.
    await loop.job
    while True:
        for event in mouth.play(RATE // 50)[1]:
            if isinstance(event, Said):
                return event
            if isinstance(event, Uttered) and event.word.text == cut_after:
                mouth.cut(1)
        loop.now += 0.02


def test_words_are_timed_by_their_sounds_and_a_pause_lies_between_them():
    sound = speak(WORDS, "mei")
    yes, amount, verb = sound.words
    assert [word.text for word in sound.words] == WORDS and np.abs(sound.samples).max() == pytest.approx(PEAK)
    assert rms(sound.samples[: RATE // 10]) > 0.01 and len(sound.samples) / RATE - verb.end < 0.25
    assert (
        0.12 < amount.start - yes.end < 0.35
        and rms(sound.samples[int(yes.end * RATE) : int(amount.start * RATE)]) < 0.01
    )
    assert amount.end - amount.start > 1.5 * (verb.end - verb.start)


def test_the_mouth_follows_the_vowels():
    shapes = speak(["あいうえお"], "mei").visemes
    assert [shape.name for shape in shapes] == ["aa", "ih", "ou", "ee", "oh"]
    assert all(one.start < other.start for one, other in pairwise(shapes))


def test_pace_is_honoured():
    slow, quick = (speak(WORDS, "mei", speed).words[-1].end for speed in (0.8, 1.2))
    assert slow / quick == pytest.approx(1.5, rel=0.12)


def test_the_shifted_voices_differ_in_pitch():
    def pitch(voice):
        vowel = speak(["あーー"], voice).samples[RATE // 10 : RATE // 4]
        return RATE / (30 + np.correlate(vowel, vowel, "full")[len(vowel) + 29 :][:150].argmax())

    assert pitch("mei-low") * 1.4 < pitch("mei") < pitch("mei-high") / 1.05


def test_marks_alone_make_no_sound():
    assert not len(speak(["。"], "mei").samples)


def test_kokoro_is_given_the_signs_that_it_was_trained_on():
    assert for_kokoro("ちょっと、銀行に行きます。Mで3千？") == ["ʨoʔto, ɡʲiŋkoː ɲi ikʲi masɨ.", "emɯ de saɴʣeɴ?"]


def test_a_voice_speaks_its_own_language_only():
    voices = ("mei-low", "jf_alpha", "af_heart", "en_US-john-medium", "mine.onnx")
    assert [voice_language(voice) for voice in voices] == ["ja", "ja", "en", "en", "en"]
    assert isinstance(renderer("af_heart", JAPANESE), OwnRenderer)
    assert isinstance(renderer("jf_alpha", ENGLISH), PiperRenderer)
    assert isinstance(renderer("alloy", JAPANESE, "http://127.0.0.1:9"), ServerRenderer)


def test_an_unknown_voice_is_refused_with_those_there_are():
    check_voice("mei")
    with pytest.raises(UptakeError, match="mei-low"):
        check_voice("meii")


def test_a_line_is_played_whole_and_without_spaces():
    said = asyncio.run(played("はい。Park Innは、駅の前です。"))
    assert (said.text, said.rest) == ("はい。Park Innは、駅の前です。", "")


def test_a_line_that_is_cut_is_picked_up_at_its_clause():
    said = asyncio.run(played("はい。朝は晴れて、夜は雨が降ります。以上です。", cut_after="雨が"))
    assert said.text == "はい。朝は晴れて、夜は雨が"
    assert (said.rest, said.near) == ("朝は晴れて、夜は雨が降ります。以上です。", "夜は雨が降ります。以上です。")
