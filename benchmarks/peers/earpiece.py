"""The agent's sound as a caller would play it: at once if nothing is playing, and otherwise next."""

import numpy as np

from uptake.bench.play.sounds import AUDIBLE
from uptake.media.audio import Samples, rms_by_hop

HOP = 0.01  # Seconds.


class Earpiece:
    """Times are seconds since the call opened."""

    def __init__(self, rate: int) -> None:
        self.rate = rate
        self._tape = np.zeros(60 * rate, np.float32)
        self._queued_to = 0

    def receive(self, samples: Samples, now: float) -> None:
        if not samples.any():  # As a jitter buffer does. Or one late frame of a steady track would delay all the rest.
            return
        start = max(self._queued_to, round(now * self.rate))
        self._queued_to = start + len(samples)
        if self._queued_to > len(self._tape):
            self._tape = np.pad(self._tape, (0, self._queued_to))
        self._tape[start : self._queued_to] = samples

    def clear(self, now: float) -> None:
        self._queued_to = min(self._queued_to, round(now * self.rate))
        self._tape[self._queued_to :] = 0

    def played(self, start: float, end: float) -> Samples:
        first, last = round(start * self.rate), round(end * self.rate)
        samples = self._tape[first:last]
        return np.pad(samples, (0, max(0, last - first - len(samples))))

    def sounds(self, start: float, end: float) -> np.ndarray:
        """When each audible hop began."""
        return start + HOP * np.flatnonzero(rms_by_hop(self.played(start, end), round(HOP * self.rate)) >= AUDIBLE)

    def stretches(self, start: float, end: float, gap: float) -> list[tuple[float, float]]:
        """Of sound, between silences of at least `gap`."""
        sounds = self.sounds(start, end)
        runs = np.split(sounds, np.flatnonzero(np.diff(sounds) > gap + HOP / 2) + 1)
        return [(float(run[0]), float(run[-1]) + HOP) for run in runs if len(run)]
