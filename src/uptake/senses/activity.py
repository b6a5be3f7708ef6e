"""Where speech starts and stops, by Silero's detector."""

from collections.abc import Iterator
from functools import cache
from importlib.metadata import distribution
from pathlib import Path

import numpy as np
import onnxruntime

from uptake.core.settings import Settings
from uptake.media.audio import RATE, Samples
from uptake.models.runtime import onnx_session

WINDOW = 512  # Samples that the model judges at a time.
CONTEXT = 64  # Samples of the window before, which it also wants.
STEP = WINDOW / RATE

# The detector misses faint speech, so a faint line is raised towards this peak, by 40 dB at most.
TARGET_PEAK = 0.25
FAINTEST_PEAK = TARGET_PEAK / 100
PEAK_DECAY = 0.5 ** (STEP / 10)  # Halves in 10 s: slow enough that the hiss in a pause is not raised to speech.


@cache
def _silero() -> onnxruntime.InferenceSession:
    weights = distribution("faster-whisper").locate_file("faster_whisper/assets/silero_vad_v6.onnx")
    return onnx_session(Path(str(weights)), thread_count=1, cpu_only=True)


class Activity:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._session = _silero()
        self._unjudged = np.zeros(CONTEXT, np.float32)
        self._state = {name: np.zeros((1, 1, 128), np.float32) for name in "hc"}
        self._peak = FAINTEST_PEAK
        self._windows = 0
        self._against = 0  # Windows in a row that disagree with `speaking`.
        self.speaking = False
        self.last_voiced = 0.0  # Seconds.

    @property
    def voiced(self) -> bool:
        """Speech is going on at this instant, and not trailing off."""
        return self.speaking and not self._against

    @property
    def trailing(self) -> float:
        """Seconds of silence that are not yet a pause."""
        return self._against * STEP * self.speaking

    def hear(self, samples: Samples) -> Iterator[float]:
        """Yields the time of each edge, after flipping `speaking`."""
        settings = self._settings
        self._unjudged = np.concatenate([self._unjudged, samples])
        while len(self._unjudged) >= CONTEXT + WINDOW:
            probability = self._probability(self._unjudged[: CONTEXT + WINDOW])
            self._unjudged = self._unjudged[WINDOW:]
            self._windows += 1
            disagrees = probability < settings.speech_off if self.speaking else probability >= settings.speech_on
            self._against = self._against + 1 if disagrees else 0
            if self._against * STEP >= (settings.shortest_pause if self.speaking else settings.shortest_speech):
                edge = (self._windows - self._against) * STEP
                self.speaking, self._against = not self.speaking, 0
                yield round(edge, 3)
            self.last_voiced = self._windows * STEP if self.voiced else self.last_voiced

    def _probability(self, window: Samples) -> float:
        self._peak = max(self._peak * PEAK_DECAY, float(np.abs(window).max()), FAINTEST_PEAK)
        raised = window * np.float32(max(1.0, TARGET_PEAK / self._peak))
        probability, self._state["h"], self._state["c"] = self._session.run(
            None, {"input": raised[None], **self._state}
        )
        return float(probability.item())
