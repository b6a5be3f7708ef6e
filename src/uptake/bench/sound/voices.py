"""Words as sound, with the time of each word. Every phrase is rendered once and then kept."""

import re
from collections.abc import Callable
from pathlib import Path

import numpy as np
from safetensors.numpy import load, save

from uptake.bench.files import cached
from uptake.bench.scenarios.languages import default_voice, language_of_voice
from uptake.bench.sound.alignment import align, speech_bounds
from uptake.bench.sound.levels import FAINTEST, levelled, sounding
from uptake.errors import UptakeError
from uptake.languages.english import ENGLISH
from uptake.languages.language import Language
from uptake.languages.spacing import joined
from uptake.media.audio import RATE, Samples, from_pcm, read_audio, to_pcm
from uptake.models import catalog, shelf
from uptake.timeline.values import Word
from uptake.voice.callers import speak
from uptake.voice.kokoro import Kokoro, voice_styles
from uptake.voice.synthesis import Sound, Synthesiser

WHISPERED = 0.004  # Of the loudest moment. OpenJTalk may begin and end on a syllable that is nearly as faint.


def synthesised(words: list[str], voice: str, speed: float = 1.0) -> Sound:
    """With no silence before or after, so that a scenario's pauses are exact."""
    plain = _piper if language_of_voice(voice) is ENGLISH else _own
    render = _kokoro if re.fullmatch(catalog.KOKORO_VOICE, voice) else plain
    return _kept(
        (voice, speed), words, lambda: _trimmed(render(words, voice, speed), WHISPERED if render is _own else FAINTEST)
    )


def recorded(clip: Path, words: list[str], language: Language = ENGLISH) -> Sound:
    """Without a transcript, all the speech in it is one word."""

    def make() -> Sound:
        samples = read_audio(clip)
        if words:
            return _aligned(samples, words, language)
        start, end = speech_bounds(samples)
        return Sound(samples, [Word(text="", start=start, end=end)])

    return _kept((clip.read_bytes(), bool(words)), words or [f"({clip.name})"], make)


def _piper(words: list[str], voice: str, speed: float) -> Sound:
    name = "voice" if voice == catalog.CATALOG["voice"].title else "caller"  # So that it is not fetched twice.
    return _audible(
        shelf.load(catalog.choose({name: voice})[name], Synthesiser).speak(" ".join(words), RATE, speed), words, voice
    )


def _own(words: list[str], voice: str, speed: float) -> Sound:
    return _audible(speak(words, voice, speed), words, voice)


def _kokoro(words: list[str], voice: str, speed: float) -> Sound:
    if (language := language_of_voice(voice)) is not ENGLISH:
        return _aligned(_own(words, voice, speed).samples, words, language)
    styles = voice_styles(voice)
    samples = shelf.load(catalog.CATALOG["kokoro"], Kokoro).speak(" ".join(words), styles, voice[0] == "b", speed)
    return _aligned(samples, words, language)


def _audible(sound: Sound, words: list[str], voice: str) -> Sound:
    if not sound.words:
        raise UptakeError(f"{joined(words)!r}: the voice {voice} makes no sound for this")
    return sound


def _aligned(samples: Samples, words: list[str], language: Language) -> Sound:
    return Sound(samples, align(samples, synthesised(words, default_voice(language)), language))


def _trimmed(sound: Sound, faintest: float) -> Sound:
    kept = sounding(sound.samples, faintest)
    length = len(sound.samples[kept]) / RATE
    times = (np.array([(word.start, word.end) for word in sound.words]) - kept.start / RATE).clip(0, length)
    times[0, 0], times[-1, 1] = 0, length
    return Sound(sound.samples[kept], [Word(text="", start=start, end=end) for start, end in times])


def _kept(key: tuple[object, ...], words: list[str], render: Callable[[], Sound]) -> Sound:
    def make() -> bytes:
        sound = render()
        times = np.round([(word.start, word.end) for word in sound.words], 3)
        return save({"pcm": np.frombuffer(to_pcm(levelled(sound.samples)), "<i2"), "times": times})

    stored = load(cached("speech", (*key, words), make))
    timed = [Word(text=text, start=start, end=end) for text, (start, end) in zip(words, stored["times"], strict=True)]
    return Sound(from_pcm(stored["pcm"]), timed)
