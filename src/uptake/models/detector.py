"""The object detector: which of 80 everyday kinds of thing are in a picture, and where."""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import numpy.typing as npt
from scipy.special import softmax

from uptake.media.pictures import Picture, resized
from uptake.models.runtime import onnx_session

STRIDE = 32  # Pixels to a feature.
FEATURES = 130  # A sixth of what it was trained on, which still finds whatever is held up to a camera.
LEAST_SCORE = 0.5
WIDTH = 256
MEAN, DEVIATION = np.array([0.485, 0.456, 0.406], np.float32), np.array([0.229, 0.224, 0.225], np.float32)


@dataclass(frozen=True)
class Detection:
    kind: str
    score: float
    box: tuple[float, float, float, float]  # Left, top, right and bottom, as shares of the picture.

    @property
    def area(self) -> float:
        return (self.box[2] - self.box[0]) * (self.box[3] - self.box[1])


class Detector:
    def __init__(self, folder: Path) -> None:
        self._session = onnx_session(folder / "model.onnx", thread_count=1)
        self._kinds: dict[str, str] = json.loads((folder / "labels.json").read_bytes())

    def detect(self, picture: Picture) -> list[Detection]:
        height, width, _ = picture.shape
        rows = max(1, round((FEATURES * height / width) ** 0.5))
        columns = max(1, round(FEATURES / rows))
        pixels = (resized(picture, columns * STRIDE, rows * STRIDE) / np.float32(255) - MEAN) / DEVIATION
        feed = {"pixels": pixels.transpose(2, 0, 1)[None].astype(np.float32), "places": _places(rows, columns)}
        logits, boxes = self._session.run(None, feed)
        scores = softmax(logits[0], axis=1)[:, :-1]  # The last class is "nothing".
        middles, sizes = np.hsplit(boxes[0], 2)
        corners = np.hstack([middles - sizes / 2, middles + sizes / 2]).clip(0, 1)
        return [
            Detection(self._kinds[str(row.argmax())], float(row.max()), tuple(box.tolist()))
            for row, box in zip(scores, corners, strict=True)
            if row.max() >= LEAST_SCORE
        ]


def _places(rows: int, columns: int) -> npt.NDArray[np.float32]:
    """Sines and cosines in turn: of each feature's row, and then of its column."""
    periods = 10_000 ** (np.arange(WIDTH // 4) / (WIDTH // 4))
    turns = (np.indices((rows, columns)).reshape(2, -1).T + 1) / (rows, columns) * 2 * np.pi
    angles = turns[..., None] / periods
    return np.stack([np.sin(angles), np.cos(angles)], axis=-1).reshape(rows * columns, WIDTH).astype(np.float32)
