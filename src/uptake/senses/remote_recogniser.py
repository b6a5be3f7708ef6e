"""Final words from an OpenAI-compatible transcription server."""

import asyncio
import os
from collections.abc import Sequence
from functools import lru_cache
from http import HTTPStatus

import numpy as np
from pydantic import BaseModel, FiniteFloat, ValidationError

from uptake.core.settings import Settings
from uptake.errors import UptakeError
from uptake.languages.language import Language
from uptake.languages.phrases import plain_words
from uptake.media.audio import RATE, Samples, rms_by_hop, to_wav
from uptake.models import remote
from uptake.timeline.values import Word

KEY_VARIABLE = "UPTAKE_RECOGNISER_KEY"
PATIENCE = 0.8  # Of the core's deadline for hearing, so that the trace tells which server was late.
LONGEST_PROMPT = 600  # Characters. Of a longer one Whisper keeps the end, and the likeliest words come first.
SHORTEST_ECHO = 5  # Words of prompt. A shorter one may really have been said.
QUIET = 0.1  # Of the loudest moment.
HOPS_A_SECOND = 100

WITH_TIMES = {"response_format": "verbose_json", "timestamp_granularities[]": ["word", "segment"]}
LISTS_LANGUAGES = "gpt-transcribe"  # OpenAI's successor to whisper-1, which also gives no times.
REFUSALS = (HTTPStatus.BAD_REQUEST, HTTPStatus.UNPROCESSABLE_ENTITY)


class _TimedWord(BaseModel):
    word: str
    start: FiniteFloat
    end: FiniteFloat
    probability: FiniteFloat | None = None  # OpenAI gives none; servers built on faster-whisper do.


class _Segment(BaseModel):
    no_speech_prob: float | None = None
    avg_logprob: float | None = None

    def is_speech(self, settings: Settings) -> bool:
        return (self.no_speech_prob or 0) < settings.no_speech and (self.avg_logprob or 0) > settings.unlikely_words


class _Transcription(BaseModel):
    text: str
    words: list[_TimedWord] | None = None
    segments: list[_Segment] | None = None


class RemoteRecogniser:
    def __init__(self, url: str, model: str | None) -> None:
        self._url = remote.route(url, "/audio/transcriptions")
        self._model = model or "whisper-1"
        self._lists_languages = self._model.startswith(LISTS_LANGUAGES)
        self._gives_times = not self._lists_languages

    async def words(
        self, audio: Samples, start: float, prompt: str, language: Language, settings: Settings
    ) -> list[Word]:
        prompt, patience = prompt[:LONGEST_PROMPT], PATIENCE * settings.hearing_deadline
        try:
            heard = await asyncio.wait_for(self._transcribe(to_wav(audio, RATE), prompt, language), patience)
        except TimeoutError:
            raise UptakeError(f"{remote.public(self._url)}: no words came within {patience:g} s") from None
        # For a mere noise, a recogniser makes words up, or repeats its prompt.
        plain = plain_words(heard.text)
        noise = heard.segments and not any(segment.is_speech(settings) for segment in heard.segments)
        if noise or not plain or (len(plain) >= SHORTEST_ECHO and plain == plain_words(prompt)):
            return []
        timed = [word for word in heard.words or [] if _letters(word.word)] or _spread(heard.text, audio)
        return _placed(language.writing.words(heard.text.strip()), timed, start, len(audio) / RATE)

    async def _transcribe(self, wav: bytes, prompt: str, language: Language) -> _Transcription:
        form = {"model": self._model, "languages[]" if self._lists_languages else "language": language.code}
        form |= {"prompt": prompt} if prompt else {}
        if self._gives_times:
            try:
                return await self._send(wav, form | WITH_TIMES)
            except remote.Refused as refusal:
                if refusal.status not in REFUSALS:
                    raise
        heard = await self._send(wav, form | {"response_format": "json"})
        self._gives_times = False  # Only now is it plain that the format was what it refused.
        return heard

    async def _send(self, wav: bytes, form: remote.Form) -> _Transcription:
        files = {"file": ("speech.wav", wav, "audio/wav")}
        response = await remote.send("POST", self._url, os.environ.get(KEY_VARIABLE), form=form, files=files)
        try:
            return _Transcription.model_validate_json(response.content)
        except ValidationError as error:
            raise UptakeError(f"{remote.public(self._url)}: the answer is not a transcription") from error


@lru_cache(16)
def recogniser_at(url: str, model: str | None) -> RemoteRecogniser:
    """Shared, so that each call need not find out again what the server offers."""
    return RemoteRecogniser(url, model)


def _letters(text: str) -> int:
    return sum(map(str.isalnum, text))


def _spread(text: str, audio: Samples) -> list[_TimedWord]:
    """All the text as one word, which lasts as long as the speech."""
    levels = rms_by_hop(audio, RATE // HOPS_A_SECOND)
    loud = np.flatnonzero(levels >= QUIET * levels.max())
    return [_TimedWord(word=text, start=loud[0] / HOPS_A_SECOND, end=(loud[-1] + 1) / HOPS_A_SECOND)]


def _placed(written: Sequence[str], timed: Sequence[_TimedWord], offset: float, seconds: float) -> list[Word]:
    """A server's timed words lack their marks, and may be cut otherwise, so the two are matched letter by letter."""
    spans = [np.linspace(word.start, word.end, _letters(word.word) + 1).clip(0, seconds) for word in timed]
    starts = offset + np.maximum.accumulate(np.concatenate([span[:-1] for span in spans]))
    ends = np.maximum(starts, offset + np.concatenate([span[1:] for span in spans]))
    chances = [
        1 if word.probability is None else word.probability for word in timed for _ in range(_letters(word.word))
    ]
    edges = np.cumsum([0, *map(_letters, written)])
    edges = edges * len(starts) // max(1, edges[-1])
    words = []
    for text, at, after in zip(written, edges, edges[1:], strict=False):
        first = min(at, len(starts) - 1)
        last = max(first, after - 1)
        start, end, confidence = (
            round(float(x), 2) for x in (starts[first], ends[last], min(chances[first : last + 1]))
        )
        words.append(Word(text=text, start=start, end=end, confidence=confidence))
    return words
