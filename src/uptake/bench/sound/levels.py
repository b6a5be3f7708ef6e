"""How loud a sound is, and where it begins and ends."""

import numpy as np

from uptake.media.audio import RATE, Samples, rms, rms_by_hop

SPEECH_LEVEL = 0.05  # RMS: -26 dBFS, the level at which telephone speech is tested.
HOP = RATE // 200  # 5 ms.
FAINTEST = 0.02  # Of a clean sound's loudest moment. Anything fainter is its silence.
IN_FULL_VOICE = 0.1  # Of the same. Only what is louder counts towards its level.


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def envelope(samples: Samples) -> Samples:
    return rms_by_hop(samples, HOP)


def sounding_level(samples: Samples) -> float:
    """RMS while it sounds, however long its pauses are."""
    loudness = envelope(samples)
    return max(rms(loudness[loudness > IN_FULL_VOICE * loudness.max()]), 1e-9)


def levelled(samples: Samples) -> Samples:
    return samples * np.float32(SPEECH_LEVEL / sounding_level(samples))


def sounding(samples: Samples, faintest: float = FAINTEST) -> slice:
    loudness = envelope(samples)
    (loud,) = np.nonzero(loudness >= faintest * loudness.max())
    return slice(int(loud[0]) * HOP, (int(loud[-1]) + 1) * HOP)
