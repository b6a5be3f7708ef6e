"""A hand that asks for the floor, and one that is only busy. Lengths are in faces, from forehead to chin."""

import math

import numpy as np

from uptake.senses.face.landmarks import MIDDLE_KNUCKLE, WRIST
from uptake.senses.face.measures import CHIN, FOREHEAD
from uptake.senses.face.regions import Points, bearing, distance
from uptake.senses.face.signals import Latch
from uptake.timeline.sight import FaceCue

KNUCKLES, FINGERTIPS = [5, 9, 13, 17], [8, 12, 16, 20]

STRAIGHT = 1.5  # Times as far from the wrist as its knuckle is. A straight finger's tip is at 1.8, a curled one's at 1.
UPRIGHT = math.radians(40)
SHOULDER = 0.7  # Faces below the chin: the lowest that the knuckles of a raised hand come.
HEAD = (0.58, 0.8)  # Faces from the middle of the face, across and along it, to just outside the ears and the hair.
HELD_OUT = 0.85  # Faces from wrist to knuckle. At the face that is 0.55, so this hand is well in front of it.
STILL = 1.5  # Faces a second.


class Hands:
    def __init__(self) -> None:
        self.jostling = False  # A hand is at the head or busy beside it, and the head may move with it.
        self._knuckles: list[Points] = []
        self._seen = -math.inf
        self._raised = Latch(rise=0.18, fall=0.3)  # With the picture that it takes to see it still, about 0.3 s.
        self._fidget = Latch(rise=0.35, fall=0.5)  # A hand on its way up has arrived by then.

    def update(self, hands: list[Points], mesh: Points, at: float) -> set[FaceCue]:
        face = distance(mesh[FOREHEAD], mesh[CHIN])
        self.jostling = raised = restless = False
        for hand in hands:
            moved = min((distance(hand[MIDDLE_KNUCKLE, :2], was) for was in self._knuckles), default=math.inf)
            high = hand[MIDDLE_KNUCKLE, 1] < mesh[CHIN, 1] + SHOULDER * face
            if _touches_head(hand, mesh, face) or moved > STILL * face * (at - self._seen):
                restless, self.jostling = True, self.jostling or high
            elif high and _is_open(hand):
                raised = True
        self._knuckles, self._seen = [hand[MIDDLE_KNUCKLE, :2] for hand in hands], at
        fidgeting = self._fidget.update(restless, at)
        if self._raised.update(raised, at):
            return {"raised_hand"}
        return {"fidget"} if fidgeting else set()


def _is_open(hand: Points) -> bool:
    """With its fingers straight, and pointing up."""
    reach = np.linalg.norm(hand[:, :2] - hand[WRIST, :2], axis=1)
    lean = bearing(hand[WRIST], hand[FINGERTIPS].mean(axis=0)) + math.pi / 2
    return bool((reach[FINGERTIPS] > STRAIGHT * reach[KNUCKLES]).all()) and abs(lean) < UPRIGHT


def _touches_head(hand: Points, mesh: Points, face: float) -> bool:
    if distance(hand[WRIST, :2], hand[MIDDLE_KNUCKLE, :2]) > HELD_OUT * face:
        return False
    middle = (mesh[:, :2].min(axis=0) + mesh[:, :2].max(axis=0)) / 2
    offsets = (hand[KNUCKLES + FINGERTIPS, :2] - middle) / face / HEAD
    return bool(np.linalg.norm(offsets, axis=1).min() < 1)
