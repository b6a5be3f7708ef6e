"""A guarded call's two channels. Neither end sends sound at the pace at which it is heard, so each is queued."""

from collections.abc import Callable
from pathlib import Path

from uptake.guard.proxy.overhearing import RATE
from uptake.media.audio import Samples, StereoWriter
from uptake.media.buffer import SampleBuffer


class Recording:
    def __init__(self, path: Path, clock: Callable[[], float]) -> None:
        self._file, self._clock = StereoWriter(path, RATE), clock
        self._caller, self._agent = SampleBuffer(), SampleBuffer()
        self._written = 0

    def heard(self, samples: Samples) -> None:
        self.catch_up()
        self._caller.push(samples)

    def played(self, samples: Samples) -> None:
        self.catch_up()
        self._agent.push(samples)

    def interrupted(self) -> None:
        self.catch_up()
        self._agent.clear()

    def catch_up(self) -> None:
        self._write(round(self._clock() * RATE) - self._written)

    def close(self) -> None:
        self.catch_up()
        self._write(max(len(self._caller), len(self._agent)))
        self._file.close()

    def _write(self, length: int) -> None:
        if length > 0:
            self._file.write(self._caller.pop(length), self._agent.pop(length))
            self._written += length
