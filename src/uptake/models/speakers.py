"""The speaker encoder: a stretch of speech as a unit vector, close to those of the same voice."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import numpy.typing as npt
from faster_whisper.feature_extractor import FeatureExtractor

from uptake.models.runtime import onnx_session

Samples = npt.NDArray[np.float32]

RATE = 16_000
HOP = RATE // 100
FFT = 400
BANDS = 40
WINDOW = 160  # Frames: the length that it was trained on.

_BANK = FeatureExtractor.get_mel_filters(RATE, FFT, n_mels=BANDS).astype(np.float32)
_TAPER = np.hanning(FFT + 1)[:-1].astype(np.float32)


def mel_powers(samples: Samples) -> Samples:
    """A row of 40 bands for every 10 ms."""
    frames = np.lib.stride_tricks.sliding_window_view(np.pad(samples, FFT // 2), FFT)[::HOP]
    return np.asarray(np.einsum("tf,bf->tb", np.abs(np.fft.rfft(frames * _TAPER)) ** 2, _BANK), np.float32)


class SpeakerEncoder:
    def __init__(self, folder: Path) -> None:
        self._session = onnx_session(folder / "model.onnx", thread_count=1, cpu_only=True)

    def embed(self, stretches: Sequence[Samples]) -> list[Samples]:
        """Each stretch is rows of `mel_powers`. Their windows go in one batch, which costs little more than one."""
        owners, windows = [], []
        for owner, mels in enumerate(stretches):
            spare = max(0, len(mels) - WINDOW)
            for start in np.linspace(0, spare, 1 + round(spare / WINDOW + 0.4)).astype(int):
                owners.append(owner)
                windows.append(mels[start : start + WINDOW])
        lengths = np.array([len(window) for window in windows], np.int32)
        batch = np.stack([np.pad(window, ((0, lengths.max() - len(window)), (0, 0))) for window in windows], axis=1)
        vectors = unit(self._session.run(None, {"mels": batch, "lengths": lengths})[0][0])
        return [unit(vectors[np.equal(owners, owner)].mean(axis=0)) for owner in range(len(stretches))]


def unit(vectors: Samples) -> Samples:
    return np.asarray(vectors / (np.linalg.norm(vectors, axis=-1, keepdims=True) + 1e-9), np.float32)
