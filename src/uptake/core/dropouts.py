"""Silence that the line made up is no sign that the caller has nothing to correct."""

from collections import deque
from math import inf

from uptake.timeline.events import Dropout

REMEMBERED = 32


class Dropouts:
    def __init__(self) -> None:
        self._stretches: deque[tuple[float, float]] = deque(maxlen=REMEMBERED)

    def take(self, event: Dropout) -> None:
        if not event.over:
            self._stretches.append((event.t, inf))
        elif self._stretches:
            start, end = self._stretches.pop()
            self._stretches.append((start, min(end, event.t)))

    def within(self, since: float, now: float, patience: float) -> float:
        """Seconds, up to `patience`, after which a stream that has stopped is taken to be silent."""
        lost = 0.0
        for start, end in self._stretches:
            lost += max(0.0, min(end, now, start + patience) - max(start, since))
        return min(lost, patience)
