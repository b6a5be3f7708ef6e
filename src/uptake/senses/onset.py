"""From the first syllable of a sound: is the user breaking in, or only murmuring along?

Words would tell, but too late. This small network was fitted to the default recogniser's encoder.
"""

import numpy as np

from uptake.media.audio import RATE, Samples, rms_by_hop
from uptake.models.head import probability, weights_of
from uptake.senses.recogniser import FRAME_SECONDS, Recogniser

LEAD_IN = 0.12  # Seconds before the sound's start, for its softest part.
WINDOW = 1  # Seconds that the encoder is given.
STRETCHES = 4
HOP = RATE // 100
OF_THE_LOUDEST = 0.1
OVER_THE_NOISE = 3


def sounding_for(latest: Samples) -> float:
    """Seconds since these samples first grew loud. The activity detector is late for a breathy or whispered start."""
    levels = rms_by_hop(latest[len(latest) % HOP :], HOP)
    (loud,) = np.nonzero(levels > max(OF_THE_LOUDEST * levels.max(), OVER_THE_NOISE * np.percentile(levels, 10)))
    return float((len(levels) - loud[0]) * HOP / RATE) if len(loud) else 0.0


def onset_features(recogniser: Recogniser, samples: Samples) -> Samples:
    states = recogniser.encode_window(samples, WINDOW).states[: round(len(samples) / RATE / FRAME_SECONDS)]
    return np.concatenate([stretch.mean(axis=0) for stretch in np.array_split(states, STRETCHES)])


def breaking_in(recogniser: Recogniser, samples: Samples) -> float:
    weights = weights_of("onset")
    hidden = np.maximum(0, onset_features(recogniser, samples) @ weights["hidden.weight"] + weights["hidden.bias"])
    return probability(float(hidden @ weights["weight"] + weights["bias"][0]))
