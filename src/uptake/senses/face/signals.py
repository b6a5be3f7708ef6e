"""Measurements over time, taken at uneven moments: their recent past, their turns, and verdicts that hold steady."""

from collections import deque
from dataclasses import dataclass

import numpy as np
import numpy.typing as npt

Series = npt.NDArray[np.float64]


class Recent:
    """The last `seconds` of some measurements."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._rows: deque[tuple[float, ...]] = deque()

    def add(self, at: float, *values: float) -> Series:
        """A row of times, and then a row for each measurement."""
        while self._rows and self._rows[-1][0] >= at:
            self._rows.pop()
        while self._rows and self._rows[0][0] < at - self._seconds:
            self._rows.popleft()
        self._rows.append((at, *values))
        return np.array(self._rows).T


@dataclass
class Latch:
    """Comes on when its condition has held for `rise` seconds, and goes off when it has failed for `fall`."""

    rise: float
    fall: float
    on: bool = False
    _doubted: float | None = None

    def update(self, holds: bool, at: float) -> bool:
        if holds == self.on:
            self._doubted = None
            return self.on
        if self._doubted is None:
            self._doubted = at
        if at - self._doubted >= (self.rise if holds else self.fall):
            self.on, self._doubted = holds, None
        return self.on


def turns(values: Series, least: float) -> list[int]:
    """Where strokes of at least `least` begin and end, alternately up and down. The last may be unfinished."""
    for index in range(len(values)):
        if np.ptp(so_far := values[: index + 1]) >= least:
            ends = sorted([int(so_far.argmin()), int(so_far.argmax())])
            break
    else:
        return []
    for index in range(ends[-1] + 1, len(values)):
        onward = (values[index] - values[ends[-1]]) * np.sign(values[ends[-1]] - values[ends[-2]])
        if onward > 0:
            ends[-1] = index
        elif onward <= -least:
            ends.append(index)
    return ends
