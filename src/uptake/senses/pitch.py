"""The pitch of speech. It tells apart short stretches that the speaker encoder confuses."""

import numpy as np
from scipy import fft

from uptake.media.audio import RATE, Samples
from uptake.senses.signals import decimated

SLOW_RATE = 4000  # The harmonics that count are low ones.
FRAME, HOP = SLOW_RATE // 20, SLOW_RATE // 100
LOWEST, HIGHEST = 65, 400  # Hz.
PERIODIC = 0.65  # How like itself, one period later, a voiced frame is.
OCTAVE_COST = 0.04  # Two periods match about as well as one, so the shorter is favoured.

_TAPER = np.hanning(FRAME + 1)[:-1].astype(np.float32)
_LAGS = np.arange(SLOW_RATE // HIGHEST, SLOW_RATE // LOWEST)


def _autocorrelation(frames: Samples) -> Samples:
    lags = fft.irfft(np.abs(fft.rfft(frames, 2 * FRAME)) ** 2)
    return np.asarray(lags[..., _LAGS] / (lags[..., :1] + 1e-12), np.float32)


def semitones(samples: Samples, frames: int) -> Samples:
    """Above 1 Hz, for every 10 ms. 0 where the sound has no pitch."""
    slow = np.pad(decimated(samples, RATE // SLOW_RATE), (FRAME // 2, FRAME))
    windows = np.lib.stride_tricks.sliding_window_view(slow, FRAME)[::HOP][:frames]
    likeness = _autocorrelation((windows - windows.mean(axis=1, keepdims=True)) * _TAPER) / _autocorrelation(_TAPER)
    best = (likeness - OCTAVE_COST * np.log2(_LAGS)).argmax(axis=1)
    voiced = (likeness.max(axis=1) >= PERIODIC) & (best > 0)
    return np.asarray(12 * np.log2(SLOW_RATE / _LAGS[best]) * voiced, np.float32)
