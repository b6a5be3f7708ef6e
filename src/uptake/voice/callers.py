"""Given words in a named voice, for a language that has a synthesiser of its own."""

import re
from collections.abc import Sequence

import numpy as np

from uptake.errors import UptakeError
from uptake.languages.language import language_of
from uptake.languages.spacing import joined
from uptake.media.audio import RATE, resample
from uptake.models import catalog, shelf
from uptake.voice.kokoro import Kokoro, voice_styles
from uptake.voice.names import voice_language
from uptake.voice.synthesis import PEAK, Sound
from uptake.voice.timing import timed


def speak(words: Sequence[str], voice: str, speed: float = 1.0, rate: int = RATE) -> Sound:
    """`voice` is one of a language's own, or one of Kokoro's."""
    language = language_of(voice_language(voice))
    text = joined(map(language.speakable.pronounced, words))
    if voice in language.voice.OWN:
        samples = resample(*language.synthesiser.synthesise(text, voice, speed), rate)
        samples *= np.float32(PEAK / np.abs(samples).max(initial=1e-6))
    elif re.fullmatch(catalog.KOKORO_VOICE, voice):
        styles, kokoro = voice_styles(voice), shelf.load(catalog.CATALOG["kokoro"], Kokoro)
        samples = resample(kokoro.speak(text, styles, voice.startswith("b"), speed, language), RATE, rate)
    else:
        raise UptakeError(f"{voice}: neither a Kokoro voice nor one that comes with a language")
    return timed(samples, rate, words, language)
