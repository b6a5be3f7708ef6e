"""Kokoro-82M: many natural voices, at a tenth of Piper's speed, and without word times."""

import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from piper import PhonemeType, PiperConfig, PiperVoice

from uptake.errors import UptakeError, one_line
from uptake.languages.english import ENGLISH
from uptake.languages.language import Language
from uptake.media.audio import RATE, Samples, resample
from uptake.models import catalog, store
from uptake.models.download import VOICES_VARIABLE, given_voice
from uptake.models.runtime import onnx_session, threads

NATIVE_RATE = 24_000
STYLE_WIDTH = 256


class Kokoro:
    def __init__(self, folder: Path) -> None:
        self._session = onnx_session(folder / "model.onnx", threads())
        self._ids = json.loads((folder / "tokenizer.json").read_bytes())["model"]["vocab"]

    def speak(self, text: str, styles: Samples, british: bool, speed: float, language: Language = ENGLISH) -> Samples:
        pieces = [np.zeros(0, np.float32)]
        for sentence in self._phonemes(text, british, language):
            tokens = [self._ids[sign] for sign in ("$", *sentence, "$") if sign in self._ids]
            if len(tokens) > len(styles):
                raise UptakeError(f"{text[:40]}…: a sentence is too long for Kokoro; split it")
            inputs = {"input_ids": [tokens], "style": styles[None, len(tokens) - 2], "speed": np.full(1, speed, "f4")}
            pieces.append(self._session.run(None, inputs)[0].ravel())
        return resample(np.concatenate(pieces), NATIVE_RATE, RATE)

    def _phonemes(self, text: str, british: bool, language: Language) -> Sequence[Sequence[str]]:
        if language.voice.OWN:
            return language.synthesiser.for_kokoro(text)
        # espeak-ng has one accent for the whole process, and only a PiperVoice holds the lock on it.
        config = PiperConfig(len(self._ids), 1, NATIVE_RATE, "en" if british else "en-us", {}, PhonemeType.ESPEAK)
        return PiperVoice(self._session, config).phonemize(text)


def voice_styles(voice: str) -> Samples:
    """A voice is one style vector for each length of sentence."""
    model = catalog.kokoro_voice(voice)
    try:
        file = given_voice(model) or store.fetch(model) / "styles.bin"
        return np.fromfile(file, np.float32).reshape(-1, STYLE_WIDTH)
    except (UptakeError, OSError, ValueError) as error:
        raise UptakeError(
            f"{voice}: this Kokoro voice could not be had ({one_line(error)}); "
            f"{VOICES_VARIABLE} may name a folder that holds {voice}.bin"
        ) from error
