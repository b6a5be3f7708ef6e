"""The voices that an agent can have: Piper, Kokoro, a language's own, or one on an OpenAI-compatible speech server."""

import os
import re
from functools import lru_cache
from typing import Protocol

import numpy as np

from uptake.errors import UptakeError
from uptake.languages.english import ENGLISH
from uptake.languages.language import Language, supported
from uptake.media.audio import RATE, Samples, decode_audio, resample
from uptake.models import catalog, remote, shelf
from uptake.models.catalog import Model
from uptake.models.scheduler import Priority
from uptake.threads import in_daemon_thread
from uptake.voice.callers import speak
from uptake.voice.kokoro import Kokoro, voice_styles
from uptake.voice.names import voice_language
from uptake.voice.synthesis import Sound, Synthesiser
from uptake.voice.timing import timed

KEY_VARIABLE = "UPTAKE_VOICE_KEY"
FULL_RATE = 24_000  # No voice holds more.
PATIENCE = 15.0  # Seconds, for a server.
PIPER_GEARING = 1.35  # It rounds each sound up to whole frames, and so changes pace less than it is told to.


class Renderer(Protocol):
    remembers: bool  # Its latest sentences, and is quick enough to voice one that may not be wanted.

    async def render(self, sentence: str, rate: int, pace: float, priority: Priority) -> Sound: ...

    def warm_up(self) -> Samples:
        """A moment of its sound, if it is made here."""


class PiperRenderer:
    remembers = True

    def __init__(self, synthesiser: Synthesiser, language: Language = ENGLISH) -> None:
        self._synthesiser, self._language = synthesiser, language
        self._ready: dict[str, Sound] = {}

    async def render(self, sentence: str, rate: int, pace: float, priority: Priority) -> Sound:
        if (ready := self._ready.get(sentence)) and (pace == 1 or sentence in self._language.lines.OPENERS):
            return _at_rate(ready, rate)
        return await shelf.SCHEDULER.run(priority, self._synthesiser.speak, sentence, rate, pace**PIPER_GEARING)

    def warm_up(self) -> Samples:
        self._ready = {each: self._synthesiser.speak(each, FULL_RATE, 1.0) for each in _kept_ready(self._language)}
        return self._synthesiser.speak(self._language.voice.WARM_UP, RATE, 1.0).samples


class OwnRenderer:
    """A voice that comes with a language."""

    remembers = True

    def __init__(self, voice: str, language: Language) -> None:
        self._voice, self._language = voice, language
        self._speak = lru_cache(64)(self._sound)
        self._ready: dict[str, Sound] = {}

    async def render(self, sentence: str, rate: int, pace: float, priority: Priority) -> Sound:
        ready = self._ready.get(sentence) if pace == 1 or sentence in self._language.lines.OPENERS else None
        return _at_rate(ready or await shelf.SCHEDULER.run(priority, self._speak, sentence, pace), rate)

    def warm_up(self) -> Samples:
        sentences, voice = _kept_ready(self._language), self._language.voice
        self._ready = {sentence: self._ready.get(sentence) or self._speak(sentence, 1.0) for sentence in sentences}
        return _at_rate(self._speak(voice.WARM_UP, 1.0), RATE).samples

    def _sound(self, sentence: str, pace: float) -> Sound:
        return speak(self._language.writing.words(sentence), self._voice, pace, FULL_RATE)


class KokoroRenderer:
    """It takes seconds, and on the scheduler it would keep the agent from hearing."""

    remembers = False

    def __init__(self, model: Model, voice: str, language: Language = ENGLISH) -> None:
        self._styles, self._british = voice_styles(voice), voice.startswith("b")  # A wrong name needs no download.
        self._kokoro, self._language = shelf.load(model, Kokoro), language
        self._speak = lru_cache(64)(self._sound)

    async def render(self, sentence: str, rate: int, pace: float, priority: Priority) -> Sound:
        return await in_daemon_thread(lambda: self._speak(sentence, rate, pace))

    def warm_up(self) -> Samples:
        return self._speak(self._language.voice.WARM_UP, RATE, 1.0).samples

    def _sound(self, sentence: str, rate: int, pace: float) -> Sound:
        language = self._language
        samples = self._kokoro.speak(_as_pronounced(sentence, language), self._styles, self._british, pace, language)
        return timed(resample(samples, RATE, rate), rate, language.writing.words(sentence), language)


class ServerRenderer:
    remembers = False

    def __init__(self, url: str, voice: str | None, model: str | None, language: Language = ENGLISH) -> None:
        self._language = language
        self._url = remote.route(url, "/audio/speech")
        self._request = {"model": model or "tts-1", "voice": voice or "alloy", "response_format": "wav"}

    async def render(self, sentence: str, rate: int, pace: float, priority: Priority) -> Sound:
        request = {**self._request, "input": _as_pronounced(sentence, self._language), "speed": pace}
        response = await remote.send("POST", self._url, os.environ.get(KEY_VARIABLE), request, PATIENCE)
        samples = await in_daemon_thread(lambda: decode_audio(response.content, str(remote.public(self._url)), rate))
        return timed(samples, rate, self._language.writing.words(sentence), self._language)

    def warm_up(self) -> Samples:
        return np.zeros(RATE // 2, np.float32)


def check_voice(voice: str) -> None:
    own = [name for language in supported().values() for name in language.voice.OWN]
    if voice not in own and not re.fullmatch(catalog.KOKORO_VOICE, voice):
        try:
            catalog.choose({"voice": voice})
        except UptakeError as error:
            raise UptakeError(f"voice: {error}, nor a Kokoro voice, such as af_heart, nor {', '.join(own)}") from error


def chosen_voice(voice: str | None, language: Language) -> str:
    """A voice speaks its own language, and the rest keep their defaults."""
    return voice if voice and voice_language(voice) == language.code else language.voice.DEFAULT


@lru_cache(16)
def renderer_for(
    voice: str | None, url: str | None, served_by: str | None, piper: Model, kokoro: Model, language: Language = ENGLISH
) -> Renderer:
    """A server speaks every language."""
    if url:
        return ServerRenderer(url, voice, served_by, language)
    voice = chosen_voice(voice, language)
    if voice in language.voice.OWN:
        return OwnRenderer(voice, language)
    if re.fullmatch(catalog.KOKORO_VOICE, voice):
        return KokoroRenderer(kokoro, voice, language)
    model = catalog.choose({"voice": voice})["voice"] if voice else piper
    return PiperRenderer(shelf.load(model, Synthesiser), language)


def _kept_ready(language: Language) -> list[str]:
    lines = language.lines
    wanted = [*lines.OPENERS, *(line for kind in language.voice.READY_KINDS for line in lines.LINES[kind])]
    return [each for line in wanted for each in language.speakable.sentences(line)]


def _as_pronounced(sentence: str, language: Language) -> str:
    return language.speakable.joined(map(language.speakable.pronounced, language.writing.words(sentence)))


def _at_rate(sound: Sound, rate: int) -> Sound:
    return Sound(resample(sound.samples, FULL_RATE, rate), sound.words, sound.visemes)
