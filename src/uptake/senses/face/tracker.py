"""One call's camera: the cues of the face before it, or why there are none."""

import math
import zlib
from typing import get_args

import numpy as np
from PIL import Image

from uptake.media.pictures import Picture
from uptake.senses.face.expressions import Expressions
from uptake.senses.face.following import FACE_SEARCH, FaceFollower, HandFollower
from uptake.senses.face.gaze import Gaze
from uptake.senses.face.gestures import Gestures
from uptake.senses.face.hands import Hands
from uptake.senses.face.landmarks import Landmarker
from uptake.senses.face.measures import Features, Glance, Pose
from uptake.senses.face.regions import Points
from uptake.senses.face.signals import Latch
from uptake.timeline.sight import FaceCue, Trouble

# Brightness, out of 255, of a picture's brightest hundredth.
BLACK = 20  # Below this there is more noise than face.
DIM = 60  # Below this, the light is the likely reason that no face is found.
LIT = 160  # A darker picture is brought up to this.

FROZEN = 3.0  # Seconds of the very same picture.
MISSED = 0.5  # Seconds for which the cues outlast the face, so that a blur or a passing hand changes nothing.
MISSED_IN_PROFILE = 2.0  # The mesh loses a face that turns right away, though it is still there.


class FaceTracker:
    def __init__(self, landmarker: Landmarker) -> None:
        self._landmarker = landmarker
        self._face, self._hand_follower = FaceFollower(landmarker), HandFollower(landmarker)
        self._gestures, self._expressions, self._hands = Gestures(), Expressions(), Hands()
        self._gaze: Gaze | None = None
        self._frozen, self._checksum = Latch(FROZEN, 0), -1
        self._company = Latch(rise=1.5 * FACE_SEARCH, fall=1.5 * FACE_SEARCH)  # Two searches must agree.
        self._cues: set[FaceCue] = set()
        self._seen = -math.inf

    def see(self, picture: Picture, at: float) -> tuple[tuple[FaceCue, ...], Trouble]:
        """The cues that hold at `at` seconds, of which there are none in any trouble."""
        if trouble := self._look(picture, at):
            self._cues, self._expressions = set(), Expressions()  # The next face may have other brows.
        return tuple(cue for cue in get_args(FaceCue) if cue in self._cues), trouble

    def _look(self, picture: Picture, at: float) -> Trouble:
        brightness = float(np.percentile(picture[::8, ::8].max(axis=2), 99))
        previous, self._checksum = self._checksum, zlib.crc32(picture.tobytes())
        frozen = self._frozen.update(self._checksum == previous, at)
        if brightness < BLACK:
            return "" if self._outlasts(at) else "dark"
        if frozen:
            return "frozen"
        image = _lit(picture, brightness)
        if (mesh := self._face.follow(image, at)) is None:
            return "" if self._outlasts(at) else "dark" if brightness < DIM else "no_face"
        if (
            self._face.has_company and not self._cues
        ):  # No one has been taken for the user, so there is no doubt to give.
            self._company.on = True
        if self._company.update(self._face.has_company, at):
            return "several_faces"
        self._cues, self._seen = self._read(image, mesh, at), at
        return ""

    def _outlasts(self, at: float) -> bool:
        return bool(self._cues) and at - self._seen < (MISSED_IN_PROFILE if "turned_away" in self._cues else MISSED)

    def _read(self, image: Image.Image, mesh: Points, at: float) -> set[FaceCue]:
        pose, eyes = Pose.of_mesh(mesh), self._landmarker.eyes(image, mesh)
        cues: set[FaceCue] = {"present"}
        cues |= self._expressions.update(Features.of(mesh, eyes), pose, at)
        cues |= self._hands.update(self._hand_follower.follow(image, mesh, at), mesh, at)
        busy = self._hands.jostling or not cues.isdisjoint({"mouth_moving", "laugh"})
        if gesture := self._gestures.update(pose, at, busy):
            cues.add(gesture)
        self._gaze = self._gaze or Gaze(pose, at)
        away = self._gaze.update(pose, Glance.of(eyes, pose), at, cues)
        return (cues - {"puzzled"}) | away if away else cues  # A frown into the distance is thought, not a question.


def _lit(picture: Picture, brightness: float) -> Image.Image:
    image = Image.fromarray(picture)
    return image if brightness >= LIT else image.point(lambda level: min(255, level * LIT // int(brightness)))
