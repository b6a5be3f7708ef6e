"""Uptake's own transcriber, with its weights, window, prompt and noise filter, but without the cost of word times."""

import io
import wave
from collections.abc import Iterable

from uptake import Settings
from uptake.languages.english import ENGLISH
from uptake.media.audio import RATE, from_pcm, resample
from uptake.models import catalog, shelf
from uptake.models.scheduler import Priority
from uptake.models.whisper import Encoded
from uptake.planning.schema import Form
from uptake.planning.vocabulary import vocabulary
from uptake.senses.recogniser import Decoded, Recogniser
from uptake.senses.transcriber import Hearing, Transcriber
from uptake.timeline.values import ToolSpec, Word


class _Untimed(Recogniser):
    def align(self, encoded: Encoded, decoded: Decoded, offset: float) -> list[Word]:
        return [Word(text=text, start=offset, end=offset) for text in decoded.text.split()]


def prompt_for(tools: Iterable[ToolSpec]) -> str:
    return vocabulary(Form(spec, ENGLISH) for spec in tools)


class Ears:
    def __init__(self, prompt: str) -> None:
        recogniser = shelf.load(catalog.CATALOG["words"], _Untimed)
        self._transcriber = Transcriber([Hearing(ENGLISH, recogniser, recogniser, prompt)], shelf.SCHEDULER, Settings())

    async def transcribe(self, wav: bytes) -> str:
        with wave.open(io.BytesIO(wav)) as file:
            samples = resample(from_pcm(file.readframes(file.getnframes())), file.getframerate(), RATE)
        words = await self._transcriber.words(samples, 0, Priority.FINAL_WORDS, whole=True) if len(samples) else []
        return " ".join(word.text for word in words)
