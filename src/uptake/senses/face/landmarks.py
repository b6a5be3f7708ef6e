"""Faces, eyes and hands as points. The anchors, margins and numbering are those of MediaPipe's own graphs."""

import math
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from PIL import Image

from uptake.senses.face.networks import Box, Detector, Network
from uptake.senses.face.regions import Points, Region, bearing, rotation

# Each model was trained on regions of this many times the extent of its subject.
FACE_MARGIN, EYE_MARGIN, PALM_MARGIN, HAND_MARGIN = 1.5, 2.3, 2.6, 2.0
PALM_LIFT, HAND_LIFT = 0.5, 0.1  # Heights of the subject, towards the fingers.
SURE_HAND = 0.8  # Probability. The palm detector also fires on ears and cheeks.

# Of the face's 468 points. Pairs run from left to right in the picture.
EYE_CORNERS = ((33, 133), (362, 263))
# Of the 71 points round an eye.
OUTER, INNER, UPPER_LID, LOWER_LID = 0, 8, 12, 4
BROW = [52, 53, 67, 68, 69]  # Its half nearer the nose.
# Of the hand's 21 points.
WRIST, MIDDLE_KNUCKLE = 0, 9
PALM_AND_FIRST_JOINTS = [0, 1, 2, 3, 5, 6, 9, 10, 13, 14, 17, 18]


@dataclass(frozen=True)
class Eye:
    outer: Points
    inner: Points
    upper_lid: Points
    lower_lid: Points
    pupil: Points
    brow: Points


class Landmarker:
    """Keeps nothing between pictures, so calls share it, on one thread."""

    def __init__(self, folder: Path) -> None:
        self._near = Detector(Network(folder / "face_detection_short_range.tflite", black=-1), {8: 2, 16: 6})
        self._far = Detector(Network(folder / "face_detection_full_range_sparse.tflite", black=-1), {4: 1})
        self._palms = Detector(Network(folder / "palm_detection_lite.tflite"), {8: 2, 16: 6})
        self._mesh = Network(folder / "face_landmark.tflite")
        self._eye = Network(folder / "iris_landmark.tflite")
        self._hand = Network(folder / "hand_landmark_lite.tflite")

    def faces(self, image: Image.Image) -> list[Region]:
        """Largest first. One detector is for arm's length and one for a room, so a face may be given twice."""
        boxes = [box for detector in (self._near, self._far) for box in detector(image, Region.whole(image))]
        boxes.sort(key=lambda box: -box.side)
        return [Region(box.centre, FACE_MARGIN * box.side, bearing(*box.keypoints[:2])) for box in boxes]

    def mesh(self, image: Image.Image, region: Region) -> Points | None:
        """None if the region holds no face."""
        points, [logit] = self._mesh(image, region)
        return region.placed(points.reshape(-1, 3), self._mesh.size) if logit > 0 else None

    def eyes(self, image: Image.Image, mesh: Points) -> list[Eye]:
        eyes = []
        for side, corners in enumerate(mesh[list(pair)] for pair in EYE_CORNERS):
            # The model knows one eye, and is shown the other in a mirror.
            region = replace(Region.around(corners, bearing(*corners), EYE_MARGIN), mirrored=bool(side))
            rim, iris = (region.placed(p.reshape(-1, 3)[:, :2], self._eye.size) for p in self._eye(image, region))
            eyes.append(Eye(rim[OUTER], rim[INNER], rim[UPPER_LID], rim[LOWER_LID], iris[0], rim[BROW].mean(axis=0)))
        return eyes

    def palms(self, image: Image.Image, within: Region) -> list[Region]:
        return [_whole_hand(palm) for palm in self._palms(image, within)]

    def hand(self, image: Image.Image, region: Region) -> Points | None:
        """None if the region holds no hand."""
        points, [probability], *_ = self._hand(image, region)
        return region.placed(points.reshape(-1, 3), self._hand.size) if probability > SURE_HAND else None


def face_region(mesh: Points) -> Region:
    """Where to look for this face in the next picture."""
    return Region.around(mesh, bearing(mesh[EYE_CORNERS[0][0]], mesh[EYE_CORNERS[1][1]]), FACE_MARGIN)


def hand_region(hand: Points) -> Region:
    angle = bearing(hand[WRIST], hand[MIDDLE_KNUCKLE]) + math.pi / 2
    return Region.around(hand[PALM_AND_FIRST_JOINTS], angle, HAND_MARGIN, HAND_LIFT)


def _whole_hand(palm: Box) -> Region:
    wrist, _, middle_knuckle = palm.keypoints[:3]
    angle = bearing(wrist, middle_knuckle) + math.pi / 2
    centre = palm.centre + rotation(angle) @ np.array([0, -PALM_LIFT * palm.side])
    return Region(centre, PALM_MARGIN * palm.side, angle)
