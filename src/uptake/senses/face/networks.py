"""Running MediaPipe's networks: those that place landmarks in a region, and those that search a whole picture."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from ai_edge_litert.interpreter import Interpreter
from PIL import Image

from uptake.senses.face.regions import Points, Region, distance

STDERR = 2
SAME_THING = 0.5  # Box widths. Two boxes whose centres are nearer than this are round one face, or one palm.


class Network:
    def __init__(self, path: Path, black: float = 0.0) -> None:
        """The network takes brightness on a scale from `black` to 1."""
        self._interpreter = Interpreter(str(path), num_threads=1)
        with _hushed():
            self._interpreter.allocate_tensors()
        [given] = self._interpreter.get_input_details()
        self._input, self._black = given["index"], black
        self._outputs = [output["index"] for output in self._interpreter.get_output_details()]
        self.size = int(given["shape"][1])

    def __call__(self, image: Image.Image, region: Region) -> list[Points]:
        """Each output, flattened."""
        pixels = region.cut(image, self.size).astype(np.float32) * ((1 - self._black) / 255) + self._black
        self._interpreter.set_tensor(self._input, pixels[None])
        self._interpreter.invoke()
        return [self._interpreter.get_tensor(index).ravel().astype(np.float64) for index in self._outputs]


@dataclass(frozen=True)
class Box:
    centre: Points
    side: float
    keypoints: Points


class Detector:
    """A single-shot detector: each anchor of a grid gives a score, and a box and keypoints as offsets from itself."""

    def __init__(self, network: Network, grids: Mapping[int, int]) -> None:
        """`grids` gives the anchors in each cell, by the cell's width in pixels."""
        self._network = network
        self._anchors = np.concatenate([_grid(network.size, cell).repeat(n, axis=0) for cell, n in grids.items()])

    def __call__(self, image: Image.Image, region: Region) -> list[Box]:
        """Whatever is likelier there than not, surest first."""
        offsets, logits = self._network(image, region)
        likely = np.argsort(-logits)[: np.count_nonzero(logits > 0)]
        size, boxes = self._network.size, list[Box]()
        for row, anchor in zip(offsets.reshape(len(logits), -1, 2)[likely], self._anchors[likely], strict=True):
            points = region.placed(row + anchor, size)
            box = Box(points[0], float(row[1].max()) * region.side / size, points[2:])
            if all(distance(box.centre, surer.centre) > SAME_THING * max(box.side, surer.side) for surer in boxes):
                boxes.append(box)
        return boxes


def _grid(size: int, cell: int) -> Points:
    centres = np.arange(cell / 2, size, cell)
    return np.stack(np.meshgrid(centres, centres), axis=-1).reshape(-1, 2)


@contextmanager
def _hushed() -> Iterator[None]:
    """LiteRT announces its delegate from C++, with no setting against it. Its errors are raised, so none is lost."""
    kept = None
    with suppress(OSError), Path(os.devnull).open("wb") as nowhere:  # A service may have no standard error.
        kept = os.dup(STDERR)
        os.dup2(nowhere.fileno(), STDERR)
    try:
        yield
    finally:
        if kept is not None:
            os.dup2(kept, STDERR)
            os.close(kept)
