"""A client's loudspeaker: sound arrives at any pace, and is played at its own."""

from collections import Counter, deque
from dataclasses import dataclass

import numpy as np

from uptake.bench.play.sounds import AUDIBLE
from uptake.clock import FRAMES_A_SECOND
from uptake.media.audio import Samples

CUSHION = 3  # Frames to have in hand, or to wait for, before starting. With none, each late packet is a click.
MOST_SILENCE = 6  # Frames of a steady track's silence to keep. Any more would delay all that follows, for good.


@dataclass
class _Piece:
    samples: Samples
    label: str
    audible: bool


class Playback:
    def __init__(self, rate: int) -> None:
        self.rate, self._frame_length = rate, rate // FRAMES_A_SECOND
        self._pieces: deque[_Piece] = deque()
        self._waited = 0
        self._played: Counter[str] = Counter()
        self._marks: list[str] = []

    @property
    def waiting(self) -> list[str]:
        """The labels of the sound that is yet to be played, in order."""
        return list(dict.fromkeys(piece.label for piece in self._pieces if len(piece.samples)))

    def played_ms(self, label: str) -> int:
        return self._played[label] * 1000 // self.rate

    def push(self, samples: Samples, label: str = "") -> None:
        if len(samples):
            self._pieces.append(_Piece(samples, label, bool(np.abs(samples).max() >= AUDIBLE)))

    def mark(self, name: str) -> None:
        self._pieces.append(_Piece(np.zeros(0, np.float32), name, audible=False))

    def passed_marks(self) -> list[str]:
        """Each is given once, when all before it has been played or cleared."""
        while self._pieces and not len(self._pieces[0].samples):
            self._marks.append(self._pieces.popleft().label)
        passed, self._marks = self._marks, []
        return passed

    def clear(self) -> None:
        self._pieces = deque(piece for piece in self._pieces if not len(piece.samples))
        self._waited = 0

    def catch_up(self) -> None:
        """For a track that never stops: after a hold-up, its silence is skipped."""
        if not any(piece.audible for piece in self._pieces):
            self._take(self._length - MOST_SILENCE * self._frame_length)

    def frame(self) -> Samples:
        self._waited = self._waited + 1 if self._length else 0
        if self._waited < CUSHION and self._length < CUSHION * self._frame_length:
            return np.zeros(self._frame_length, np.float32)
        self._waited = CUSHION
        taken = self._take(self._frame_length)
        return np.pad(taken, (0, self._frame_length - len(taken)))

    @property
    def _length(self) -> int:
        return sum(len(piece.samples) for piece in self._pieces)

    def _take(self, wanted: int) -> Samples:
        taken = [np.zeros(0, np.float32)]
        while self._pieces and wanted > 0:
            piece = self._pieces[0]
            if not len(piece.samples):
                self._marks.append(piece.label)
            taken.append(piece.samples[:wanted])
            piece.samples, wanted = piece.samples[wanted:], wanted - len(taken[-1])
            self._played[piece.label] += len(taken[-1])
            if not len(piece.samples):
                self._pieces.popleft()
        return np.concatenate(taken)
