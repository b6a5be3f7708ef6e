"""Scripts with pauses, such as "to Oslo <0.7> no, Bergen", as sound."""

import re

import numpy as np

from uptake.bench.sound.voices import synthesised
from uptake.media.audio import RATE, Samples

PAUSE = r"\s*<([\d.]+)>\s*"
VOICES = {
    "dev": ["en_US-kristin-medium", "en_US-bryce-medium"],
    "test": ["en_US-ljspeech-medium", "en_US-norman-medium", "en_GB-cori-high"],
}


def silence(seconds: float) -> Samples:
    return np.zeros(round(seconds * RATE), np.float32)


def spoken(script: str, voice: str) -> Samples:
    sounds = [silence(0.2)]
    for at, piece in enumerate(re.split(PAUSE, script)):
        if piece:
            sounds.append(silence(float(piece)) if at % 2 else synthesised(_for_a_voice(piece).split(), voice).samples)
    return np.concatenate(sounds)


def written(script: str) -> str:
    return re.sub(PAUSE, " ", script).strip()


def _for_a_voice(text: str) -> str:
    """A synthesiser reads the letter A as the article."""
    return re.sub(r"(?<=[\w,] )A(?= )|^A(?= (?:[A-Z\d]\b|as in|for ))", "Eh", text)
