"""The turned squares that are cut from a picture for a model, and the way back from the model's pixels."""

import math
from dataclasses import dataclass

import numpy as np
import numpy.typing as npt
from PIL import Image

Points = npt.NDArray[np.float64]  # A row for each: pixels to the right, down, and for some away from the camera.


def distance(one: Points, other: Points) -> float:
    return math.dist(one, other)


def bearing(start: Points, end: Points) -> float:
    """Radians clockwise from the picture's right."""
    return math.atan2(end[1] - start[1], end[0] - start[0])


def rotation(angle: float) -> Points:
    """Its columns are the right and the down of something that is turned clockwise by `angle`."""
    return np.array([[math.cos(angle), -math.sin(angle)], [math.sin(angle), math.cos(angle)]])


@dataclass(frozen=True)
class Region:
    centre: Points
    side: float
    angle: float = 0.0
    mirrored: bool = False

    @classmethod
    def whole(cls, image: Image.Image) -> "Region":
        return cls(np.array(image.size) / 2, max(image.size))

    @classmethod
    def around(cls, points: Points, angle: float, margin: float, lift: float = 0.0) -> "Region":
        """`margin` times the points' extent, and moved towards its own top by `lift` times their height."""
        upright = points[:, :2] @ rotation(angle)
        low, high = upright.min(axis=0), upright.max(axis=0)
        centre = (low + high) / 2 - (0, lift * (high - low)[1])
        return cls(rotation(angle) @ centre, margin * float(max(high - low)), angle)

    def cut(self, image: Image.Image, size: int) -> npt.NDArray[np.uint8]:
        """What lies outside the picture is black."""
        shrink = max(1, int(self.side / size))  # Sampling alone would alias, and the landmarks would shiver.
        affine = np.column_stack([self._axes(size), self.placed(np.zeros((1, 2)), size)[0]]) / shrink
        source = image.reduce(shrink) if shrink > 1 else image
        return np.asarray(
            source.transform((size, size), Image.Transform.AFFINE, affine.ravel().tolist(), Image.Resampling.BILINEAR)
        )

    def placed(self, points: Points, size: int) -> Points:
        """Where points of a cut of that size lie in the picture."""
        flat = (points[:, :2] - size / 2) @ self._axes(size).T + self.centre
        return np.column_stack([flat, points[:, 2:] * self.side / size])

    def _axes(self, size: int) -> Points:
        return rotation(self.angle) * (-1 if self.mirrored else 1, 1) * self.side / size
