"""Whether someone looks at the agent, which is wherever they mostly look, if that is near enough to the camera."""

import math
from dataclasses import dataclass

import numpy as np

from uptake.senses.face.measures import Glance, Pose
from uptake.senses.face.signals import Latch, Recent
from uptake.timeline.sight import FaceCue

# Degrees from rest.
ASIDE = 21.0  # Head and eyes together. A laptop's screen reaches about 17 each way.
UP_OR_DOWN = 17.0  # The landmarks show only about two thirds of a move up or down.
HEAD_ASIDE = 28.0  # Whatever the eyes seem to do, since they are hard to read from there.
TURNED = 36.0
BACK = 0.75  # Of each of those, within which a look has to come to have returned.
RETURNING = 20.0  # Degrees a second towards rest, at which a head is only swinging through.

# The rest is learned.
DRIFT = 0.7  # Degrees a second, so that a long thought hardly moves it.
FURTHEST_REST = 18.0  # Degrees from the camera. No amount of facing someone else makes them the agent.
FIRST_PITCH = 8.0  # Degrees that are taken on trust from the first picture: cameras sit high and low, and noses differ.

LOWERED = 0.68  # Of their usual opening. Lids follow the eyes down, and show it better than the pupils do.
LID_MEMORY = 20.0  # Seconds.
BLINK = 0.35  # Seconds. Lids that are down for longer are not blinking.
ONSET, RELEASE = 0.12, 0.15  # Seconds: two or three pictures.


@dataclass
class _Rest:
    """Creeps towards each value, and so settles on their median."""

    degrees: float = 0.0

    def offset(self, value: float, seconds: float) -> float:
        step = np.clip(value - self.degrees, -DRIFT * seconds, DRIFT * seconds)
        self.degrees = float(np.clip(self.degrees + step, -FURTHEST_REST, FURTHEST_REST))
        return value - self.degrees


class Gaze:
    def __init__(self, first: Pose, at: float) -> None:
        self._yaw, self._across = _Rest(), _Rest()
        self._down = _Rest(float(np.clip(first.pitch, -FIRST_PITCH, FIRST_PITCH)))
        self._lids, self._eyes = Recent(LID_MEMORY), (0.0, 0.0)
        self._pose, self._seen = first, at
        self._away, self._turned, self._lowered = Latch(ONSET, RELEASE), Latch(ONSET, RELEASE), Latch(BLINK, 0)

    def update(self, pose: Pose, glance: Glance, at: float, others: set[FaceCue]) -> set[FaceCue]:
        """`others` are the cues that move a head or narrow its eyes for reasons of their own."""
        seconds, gesturing = min(max(at - self._seen, 0.0), 1.0), not others.isdisjoint({"nod", "shake"})
        learning = 0.0 if self._turned.on else seconds
        lids_down = glance.openness < LOWERED * np.median(self._lids.add(at, glance.openness)[1])
        if not lids_down:  # A hidden pupil is taken to be where it was.
            self._eyes = (glance.right, glance.down)
        yaw = abs(self._yaw.offset(pose.yaw, learning))
        across = abs(self._across.offset(pose.yaw + self._eyes[0], learning))
        down = abs(self._down.offset(pose.pitch + self._eyes[1], learning))
        swinging = self._off_rest(self._pose) - self._off_rest(pose) > RETURNING * seconds
        self._pose, self._seen = pose, at

        def beyond(latch: Latch, share: float) -> bool:
            return latch.update(not gesturing and (share > BACK if latch.on else share > 1 and not swinging), at)

        away = beyond(self._away, max(yaw / HEAD_ASIDE, across / ASIDE, down / UP_OR_DOWN))
        lowered = self._lowered.update(bool(lids_down) and not gesturing and "smile" not in others, at)
        if beyond(self._turned, yaw / TURNED):
            return {"looking_away", "turned_away"}
        return {"looking_away"} if away or lowered else set()

    def _off_rest(self, pose: Pose) -> float:
        return math.hypot(pose.yaw - self._yaw.degrees, pose.pitch - self._down.degrees)
