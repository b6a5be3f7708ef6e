"""The voices that an agent can have: Piper, Kokoro, or one on an OpenAI-compatible speech server."""

import os
import re
from functools import lru_cache
from typing import Protocol

import numpy as np

from uptake.errors import UptakeError
from uptake.languages.english.lines import OPENERS
from uptake.languages.english.speakable import pronounced
from uptake.media.audio import RATE, Samples, decode_audio, resample, rms_by_hop
from uptake.models import catalog, remote, shelf
from uptake.models.catalog import Model
from uptake.models.scheduler import Priority
from uptake.threads import in_daemon_thread
from uptake.timeline.values import Word
from uptake.voice.kokoro import Kokoro, voice_styles
from uptake.voice.synthesis import Sound, Synthesiser

KEY_VARIABLE = "UPTAKE_VOICE_KEY"
WARM_UP = "Okay."
FULL_RATE = 24_000  # No voice holds more.
PATIENCE = 15.0  # Seconds, for a server.
QUIET = 0.03  # Of the loudest moment. Servers and Kokoro pad a sentence, and the padding would delay it.
PIPER_GEARING = 1.35  # It rounds each sound up to whole frames, and so changes pace less than it is told to.


class Renderer(Protocol):
    async def render(self, sentence: str, rate: int, pace: float, priority: Priority) -> Sound: ...

    def warm_up(self) -> Samples:
        """A moment of its sound, if it is made here."""


class PiperRenderer:
    def __init__(self, synthesiser: Synthesiser) -> None:
        self._synthesiser = synthesiser
        self._openers: dict[str, Sound] = {}

    async def render(self, sentence: str, rate: int, pace: float, priority: Priority) -> Sound:
        if opener := self._openers.get(sentence):
            return Sound(resample(opener.samples, FULL_RATE, rate), opener.words, opener.visemes)
        return await shelf.SCHEDULER.run(priority, self._synthesiser.speak, sentence, rate, pace**PIPER_GEARING)

    def warm_up(self) -> Samples:
        self._openers = {opener: self._synthesiser.speak(opener, FULL_RATE, 1.0) for opener in OPENERS}
        return self._synthesiser.speak(WARM_UP, RATE, 1.0).samples


class KokoroRenderer:
    """It takes seconds, and on the scheduler it would keep the agent from hearing."""

    def __init__(self, model: Model, voice: str) -> None:
        self._styles, self._british = voice_styles(voice), voice.startswith("b")  # A wrong name needs no download.
        self._kokoro = shelf.load(model, Kokoro)
        self._speak = lru_cache(64)(self._sound)

    async def render(self, sentence: str, rate: int, pace: float, priority: Priority) -> Sound:
        return await in_daemon_thread(lambda: self._speak(sentence, rate, pace))

    def warm_up(self) -> Samples:
        return self._speak(WARM_UP, RATE, 1.0).samples

    def _sound(self, sentence: str, rate: int, pace: float) -> Sound:
        samples = self._kokoro.speak(_as_pronounced(sentence), self._styles, self._british, pace)
        return _with_estimated_times(resample(samples, RATE, rate), rate, sentence)


class ServerRenderer:
    def __init__(self, url: str, voice: str | None, model: str | None) -> None:
        self._url = f"{url.rstrip('/').removesuffix('/audio/speech')}/audio/speech"
        self._request = {"model": model or "tts-1", "voice": voice or "alloy", "response_format": "wav"}

    async def render(self, sentence: str, rate: int, pace: float, priority: Priority) -> Sound:
        request = {**self._request, "input": _as_pronounced(sentence), "speed": pace}
        response = await remote.send("POST", self._url, os.environ.get(KEY_VARIABLE), request, PATIENCE)
        samples = await in_daemon_thread(lambda: decode_audio(response.content, str(remote.public(self._url)), rate))
        return _with_estimated_times(samples, rate, sentence)

    def warm_up(self) -> Samples:
        return np.zeros(RATE // 2, np.float32)


def check_voice(voice: str) -> None:
    if not re.fullmatch(catalog.KOKORO_VOICE, voice):
        try:
            catalog.choose({"voice": voice})
        except UptakeError as error:
            raise UptakeError(f"voice: {error}, nor a Kokoro voice, such as af_heart") from error


@lru_cache(16)
def renderer_for(voice: str | None, url: str | None, served_by: str | None, piper: Model, kokoro: Model) -> Renderer:
    if url:
        return ServerRenderer(url, voice, served_by)
    if voice and re.fullmatch(catalog.KOKORO_VOICE, voice):
        return KokoroRenderer(kokoro, voice)
    return PiperRenderer(shelf.load(catalog.choose({"voice": voice})["voice"] if voice else piper, Synthesiser))


def _as_pronounced(sentence: str) -> str:
    return " ".join(map(pronounced, sentence.split()))


def _with_estimated_times(samples: Samples, rate: int, sentence: str) -> Sound:
    """Neither tells when a word is said, so each gets a share of the time by its length."""
    hop, words = rate // 100, sentence.split()
    levels = rms_by_hop(samples, hop)
    loud = np.flatnonzero(levels > QUIET * levels.max(initial=0))
    if not len(loud):
        return Sound(samples[:0], [])
    first = max(0, loud[0] - 2)
    lengths = np.cumsum([0, *(len(pronounced(word)) + 1 for word in words)])
    edges = lengths / lengths[-1] * (loud[-1] - first) / 100
    timed = [Word(text=word, start=start, end=end) for word, start, end in zip(words, edges, edges[1:], strict=False)]
    return Sound(samples[first * hop : (loud[-1] + 20) * hop], timed)
