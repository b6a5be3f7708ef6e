"""The bench's own ears. They get no prompt, so they cannot be led to the words that a scenario hopes for."""

from collections.abc import Iterator, Sequence

import numpy as np
from pydantic import TypeAdapter

from uptake.bench.files import cached
from uptake.bench.sound.levels import HOP, envelope
from uptake.languages.english import ENGLISH
from uptake.languages.language import Language
from uptake.media.audio import RATE, Samples, resample, to_pcm
from uptake.models import catalog, shelf
from uptake.models.catalog import Model
from uptake.senses.recogniser import Recogniser
from uptake.timeline.values import Word

LONGEST_PIECE = 20 * RATE
SEAM_SEARCH = 5 * RATE
LEAD = 0.4  # Seconds of silence, without which the multilingual models mishear the first sound.
NO_SPEECH = 0.8  # The recogniser's probability, above which its words are its own invention.

WORDS = TypeAdapter(list[Word])
CHANCES = TypeAdapter(dict[str, float])


def recogniser(language: Language = ENGLISH, *, careful: bool = True) -> Recogniser:
    return shelf.load(_model(language, careful), Recogniser)


def shifted(words: list[Word], seconds: float) -> list[Word]:
    return [
        w.model_copy(update={"start": round(w.start + seconds, 3), "end": round(w.end + seconds, 3)}) for w in words
    ]


def spoken_in(samples: Samples, rate: int, among: Sequence[Language]) -> Language:
    if len(among) == 1:
        return among[0]
    model = catalog.CATALOG["multi_partials"]

    def make() -> bytes:
        ears = shelf.load(model, Recogniser)
        return CHANCES.dump_json(ears.languages(ears.encode(resample(samples, rate, RATE)[:LONGEST_PIECE])))

    chances = CHANCES.validate_json(cached("languages", (model.revision, rate, to_pcm(samples)), make))
    return max(among, key=lambda language: chances[language.code])


def transcribe(
    samples: Samples, rate: int, among: Sequence[Language] = (ENGLISH,), careful: bool = True, closely: bool = False
) -> list[Word]:
    """In the likeliest of these languages. Without `careful`, a third of the work may do.

    `closely` is how the agent itself listens: on a window no longer than the speech, which is quicker.
    """
    language = spoken_in(samples, rate, among)

    def make() -> bytes:
        ears, lead = recogniser(language, careful=careful), 0 if language is ENGLISH else LEAD
        pieces = _pieces(np.pad(resample(samples, rate, RATE), (round(lead * RATE), 0)))
        words = [word for start, piece in pieces for word in _words(ears, piece, start, language, closely)]
        return WORDS.dump_json([_earlier(word, lead) for word in words])

    key = (_model(language, careful).revision, rate, to_pcm(samples), *[language.code] * (language is not ENGLISH))
    return WORDS.validate_json(cached("transcripts", (*key, *["closely"] * closely), make))


def _earlier(word: Word, seconds: float) -> Word:
    return word.model_copy(update={"start": max(0.0, word.start - seconds), "end": max(0.0, word.end - seconds)})


def _model(language: Language, careful: bool) -> Model:
    return catalog.CATALOG["words" if language is ENGLISH else "multi_words" if careful else "multi_partials"]


def _pieces(samples: Samples) -> Iterator[tuple[float, Samples]]:
    start = 0
    while len(samples) - start > LONGEST_PIECE:
        earliest = start + LONGEST_PIECE - SEAM_SEARCH
        loudness = envelope(samples[earliest : earliest + SEAM_SEARCH]).reshape(-1, 20).mean(axis=1)
        seam = earliest + (int(loudness.argmin()) * 20 + 10) * HOP
        yield start / RATE, samples[start:seam]
        start = seam
    yield start / RATE, samples[start:]


def _words(ears: Recogniser, samples: Samples, start: float, language: Language, closely: bool) -> list[Word]:
    encoded = ears.encode_closely(samples) if closely else ears.encode(samples)
    decoded = ears.decode(encoded, "", language)
    if decoded.looped:
        encoded = ears.encode(samples, full=True)
        decoded = ears.decode(encoded, "", language)
    return ears.align(encoded, decoded, start) if decoded.tokens and decoded.no_speech < NO_SPEECH else []
