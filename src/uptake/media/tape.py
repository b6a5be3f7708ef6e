"""The last half minute of a stream, by time."""

import numpy as np

from uptake.media.audio import RATE, Samples

KEPT = 30 * RATE


class Tape:
    def __init__(self) -> None:
        self._samples = np.zeros(2 * KEPT, np.float32)
        self._first = self._used = 0

    @property
    def now(self) -> float:
        return (self._first + self._used) / RATE

    def add(self, frame: Samples) -> None:
        if self._used + len(frame) > len(self._samples):
            self._samples[:KEPT] = self._samples[self._used - KEPT : self._used]
            self._first, self._used = self._first + self._used - KEPT, KEPT
        self._samples[self._used : self._used + len(frame)] = frame
        self._used += len(frame)

    def between(self, start: float, end: float) -> Samples:
        first, last = np.clip([round(time * RATE) - self._first for time in (start, end)], 0, self._used)
        return self._samples[first:last].copy()
