"""A call's incoming sound, which may come early, late or not at all."""

from uptake.media.audio import Samples
from uptake.media.buffer import SampleBuffer
from uptake.timeline.events import Dropout
from uptake.timeline.port import Port

# Sound that has kept coming for this many seconds, with no longer break than the second figure, is a live stream.
STREAM, LONGEST_BREAK = 1.0, 2.0


class Microphone(SampleBuffer):
    """When a recording runs out, the caller has stopped. When a stream does, it may be only the line that has."""

    def __init__(self, port: Port) -> None:
        super().__init__()
        self._port = port
        self._first = self._latest = 0.0  # Arrivals.
        self._dropped_out = False

    @property
    def streaming(self) -> bool:
        return self._latest - self._first >= STREAM

    def push(self, samples: Samples) -> None:
        if self._port.now - self._latest > LONGEST_BREAK:
            self._first = self._port.now
        self._latest = self._port.now
        super().push(samples)

    def end_stream(self) -> None:
        """The sender has said that it stops on purpose."""
        self._first = self._latest

    def frame(self, length: int, *, more_expected: bool) -> Samples:
        dropped_out = more_expected and self.streaming and len(self) < length
        if dropped_out != self._dropped_out:
            self._dropped_out = dropped_out
            self._port.post(Dropout, over=not dropped_out)
        return self.pop(length)
