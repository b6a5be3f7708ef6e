"""From where the hand should be to the angles of the joints. The hand always points down."""

import math
from collections.abc import Callable
from typing import NamedTuple, Self

import numpy as np
import numpy.typing as npt

Vector = npt.NDArray[np.float64]
Trajectory = Callable[[float], Vector]  # From the share of the time that has passed to the joints' angles.

# Metres, as in table.xml.
SHOULDER_HEIGHT = 0.12
LINK = 0.2  # The upper arm and the forearm alike.
HAND = 0.1
LONGEST_REACH = 0.37


class Pose(NamedTuple):
    """Of the point between the fingers. A straight line in these terms swings round the base, and never through it."""

    bearing: float
    reach: float
    height: float
    heading: float = 0.0  # Of the fingers, against the table's edges.

    @classmethod
    def at(cls, point: Vector, heading: float = 0.0) -> Self:
        x, y, z = point
        return cls(math.atan2(y, x), math.hypot(x, y), z, heading)

    def at_height(self, height: float) -> Self:
        return self._replace(height=height)

    def distance_to(self, other: "Pose") -> float:
        arc = (other.bearing - self.bearing) * (self.reach + other.reach) / 2
        return math.hypot(arc, other.reach - self.reach, other.height - self.height)

    def joints(self) -> Vector:
        """Base, shoulder, elbow, wrist and twist."""
        rise = self.height + HAND - SHOULDER_HEIGHT
        bend = math.acos(min(1.0, math.hypot(self.reach, rise) / (2 * LINK)))
        shoulder, elbow = math.atan2(rise, self.reach) + bend, -2 * bend
        return np.array([self.bearing, shoulder, elbow, -shoulder - elbow, self.heading - self.bearing])


def glide(start: Pose, end: Pose) -> Trajectory:
    """It starts and ends at rest."""

    def joints(share: float) -> Vector:
        eased = share * share * (3 - 2 * share)
        return Pose(*(a + eased * (b - a) for a, b in zip(start, end, strict=True))).joints()

    return joints
