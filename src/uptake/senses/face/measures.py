"""What one picture's landmarks say of a head, its eyes and its features."""

import math
from dataclasses import dataclass

import numpy as np

from uptake.senses.face.landmarks import EYE_CORNERS, Eye
from uptake.senses.face.regions import Points, bearing, distance, rotation

# Of the mesh's 468 points. Pairs run from left to right in the picture.
FOREHEAD, NOSE_TIP, CHIN = 10, 4, 152
EARS = [234, 454]
OUTER_CORNERS, INNER_CORNERS = [33, 263], [133, 362]
MOUTH_CORNERS, INNER_LIPS, OUTER_LIPS = [61, 291], [13, 14], [0, 17]
BROW_HEADS = ([55, 107], [285, 336])
INNER_BROWS = [55, 107, 65, 66, 285, 336, 295, 296]

# In head widths, from the point midway between the ears, on a level head.
NOSE_AHEAD, NOSE_BELOW = 0.75, 0.1
PUPIL_ABOVE = 0.055  # Eye widths over the line between the corners, when it looks straight ahead.
EYE_SWEEP = 180.0  # Degrees that an eye turns to move its pupil by the eye's width.


@dataclass(frozen=True)
class Pose:
    """Degrees to the picture's right, down, and clockwise."""

    yaw: float
    pitch: float
    roll: float
    nose: Points
    width: float  # Pixels from ear to ear.

    @classmethod
    def of_keypoints(cls, keypoints: Points) -> "Pose":
        """From BlazeFace's six: the eyes, the nose, the mouth, the ears. The mouth moves in speech, and is not used."""
        eyes, nose, ears = keypoints[:2], keypoints[2], keypoints[4:]
        roll, width = bearing(*eyes), distance(*ears)
        right, down = (nose - ears.mean(axis=0)) @ rotation(roll) / width
        yaw = math.atan2(right, NOSE_AHEAD)
        pitch = math.atan2(down * math.cos(yaw) - NOSE_BELOW, NOSE_AHEAD)  # A turned head looks narrower than it is.
        return cls(math.degrees(yaw), math.degrees(pitch), math.degrees(roll), nose, width)

    @classmethod
    def of_mesh(cls, mesh: Points) -> "Pose":
        eyes = [mesh[list(corners)].mean(axis=0) for corners in EYE_CORNERS]
        return cls.of_keypoints(np.array([*eyes, mesh[NOSE_TIP], mesh[INNER_LIPS].mean(axis=0), *mesh[EARS]])[:, :2])


@dataclass(frozen=True)
class Glance:
    """How the eyes are turned in the head, in degrees, and how far they are open, in eye widths."""

    right: float
    down: float
    openness: float

    @classmethod
    def of(cls, eyes: list[Eye], pose: Pose) -> "Glance":
        widths = sum(distance(eye.outer, eye.inner) for eye in eyes)  # So the eye that is seen better counts for more.
        offsets = np.sum([eye.pupil - (eye.outer + eye.inner) / 2 for eye in eyes], axis=0)
        right, down = offsets @ rotation(math.radians(pose.roll)) / widths
        openness = sum(distance(eye.upper_lid, eye.lower_lid) for eye in eyes) / widths
        return cls(EYE_SWEEP * right, EYE_SWEEP * (down + PUPIL_ABOVE), openness)


@dataclass(frozen=True)
class Features:
    """As if seen from straight ahead, in spans: the distance between the eyes' outer corners, about 9 cm."""

    gap: float  # Between the lips.
    grin: float  # The mouth's width, plus the lift of its corners.
    brows: float  # The room between them, plus their height as each of two models sees it. A frown takes from all.

    @classmethod
    def of(cls, mesh: Points, eyes: list[Eye]) -> "Features":
        right = _unit(np.diff(mesh[EARS] + mesh[OUTER_CORNERS], axis=0)[0])
        down = mesh[CHIN] - mesh[FOREHEAD]
        down = _unit(down - right * (down @ right))
        span = distance(*mesh[OUTER_CORNERS])
        x, y = np.array([right, down]) @ mesh.T / span
        apart = x[BROW_HEADS[1]].mean() - x[BROW_HEADS[0]].mean()
        by_mesh = y[INNER_CORNERS].mean() - y[INNER_BROWS].mean()
        by_eyes = np.mean([(eye.outer + eye.inner) / 2 - eye.brow for eye in eyes], axis=0) @ down[:2] / span
        return cls(
            gap=np.diff(y[INNER_LIPS]).item(),
            grin=np.ptp(x[MOUTH_CORNERS]) + y[OUTER_LIPS].mean() - y[MOUTH_CORNERS].mean(),
            brows=apart + by_mesh + by_eyes,
        )


def _unit(vector: Points) -> Points:
    return vector / math.hypot(*vector)
