"""From the last syllables before a pause, and the words: is the turn over, or does the voice hang in the air?

This head was fitted to the default recogniser's encoder, on people's real pauses.
"""

import numpy as np
from scipy.special import logit

from uptake.media.audio import RATE, Samples
from uptake.models.head import log_odds, probability
from uptake.senses.onset import onset_features
from uptake.senses.recogniser import Recogniser

LAST_SOUND = int(0.8 * RATE)
AFTER_SPEECH = 0.064  # Seconds of the pause that it hears.
SUREST_WORDS = 0.999


def sound_and_words(recogniser: Recogniser, audio: Samples, finished: float) -> Samples:
    """`finished` is the probability from the words alone."""
    sound = onset_features(recogniser, np.pad(audio, (LAST_SOUND, 0))[-LAST_SOUND:])
    return np.append(sound, np.float32(logit(np.clip(finished, 1 - SUREST_WORDS, SUREST_WORDS))))


def is_over(recogniser: Recogniser, audio: Samples, finished: float) -> float:
    return probability(log_odds("ending", sound_and_words(recogniser, audio, finished)))
