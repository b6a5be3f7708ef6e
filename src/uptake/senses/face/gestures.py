"""Nods and shakes, from the strokes of a head's pitch and yaw. A nod may approve a payment, so a doubt means none."""

import math
from dataclasses import dataclass
from typing import Literal

import numpy as np

from uptake.senses.face.measures import Pose
from uptake.senses.face.signals import Recent, Series, turns

Gesture = Literal["nod", "shake"]

MEMORY = 2.0  # Seconds: three of the slowest strokes.
LONGEST_GAP = 0.35  # Seconds without a picture. A whole stroke could hide in more.
LINGER = 0.3  # Seconds that a gesture is held after its last stroke.
JITTER = 3.5  # Degrees. A smaller stroke may be the landmarks' own.
# Degrees in a stroke. A smaller one is a part of sitting and listening, and a larger one is a look round the room.
STROKES: dict[Gesture, tuple[float, float]] = {"nod": (5.0, 50.0), "shake": (10.0, 72.0)}
BUSY = 2.5  # Times the least stroke, from a head that talks or laughs, since it bobs anyway.
SLOWEST_STROKE = 0.75  # Seconds. A head that takes longer has stopped to look at something.
FLANK = 0.3  # Of a swing, the least that leads into it and out of it. A glance that overshoots has less.
RHYTHM = 2.5  # The most that those may be, in swings. A small hitch in a large move is no gesture.

# A single nod is a dip, and has more to prove than a swing.
DEEPEST_DIP = 22.0  # Degrees. The keyboard is further.
LONGEST_DIP = 0.42  # Seconds in its lower half. To read anything takes longer than that.
DIP_ONSET = 0.5  # Seconds before the bottom, from which its depth is taken.
RETURN = 0.65  # The least share of a stroke that the next must undo, for the head to have come back.

# These tell a head that turns on its neck from a body or a camera that moves.
CROSSTALK = 0.75  # The most that it may turn any other way, in strokes.
TRAVEL = 2.2  # Head widths that the nose may move for each radian. On a neck it moves about one.
LOOMING = 0.2  # The most that the head may grow or shrink, as a share.


@dataclass(frozen=True)
class _Track:
    """A head's recent past, along the axis of one gesture."""

    times: Series
    angle: Series
    other_angles: Series
    nose: Series
    width: Series
    busy: Series

    def on_its_neck(self, span: slice, stroke: float) -> bool:
        width = self.width[span].mean()
        return bool(
            np.ptp(self.other_angles[:, span], axis=1).max() <= CROSSTALK * stroke
            and math.hypot(*np.ptp(self.nose[:, span], axis=1)) <= TRAVEL * math.radians(stroke) * width
            and np.ptp(self.width[span]) <= LOOMING * width
        )

    def crossing(self, level: float, start: int, end: int) -> float:
        """When the angle last passed `level`, on its way between two turns."""
        beyond = (self.angle[start : end + 1] - level) * (self.angle[end] - self.angle[start]) > 0
        before = start + int(np.flatnonzero(~beyond)[-1])
        share = (level - self.angle[before]) / (self.angle[before + 1] - self.angle[before])
        return float(self.times[before] + share * (self.times[before + 1] - self.times[before]))


class Gestures:
    def __init__(self) -> None:
        self._recent, self._seen = Recent(MEMORY), -math.inf
        self._gesture: Gesture | None = None
        self._until = -math.inf

    def update(self, pose: Pose, at: float, busy: bool = False) -> Gesture | None:
        if at - self._seen > LONGEST_GAP:
            self._recent = Recent(MEMORY)
        self._seen = at
        past = self._recent.add(at, pose.yaw, pose.pitch, pose.roll, *pose.nose, pose.width, busy)
        times, yaw, pitch, roll = past[:4]
        nodding = _Track(times, pitch, np.array([yaw, roll]), past[4:6], *past[6:])
        shaking = _Track(times, yaw, np.array([pitch, roll]), past[4:6], *past[6:])
        self._note("nod", _swing_ends(nodding, *STROKES["nod"]) or _dip_ends(nodding))
        self._note("shake", _swing_ends(shaking, *STROKES["shake"]))
        return self._gesture if at < self._until else None

    def _note(self, gesture: Gesture, ends: float | None) -> None:
        if ends is not None and ends + LINGER > self._until:
            self._gesture, self._until = gesture, ends + LINGER


def _swing_ends(track: _Track, least: float, most: float) -> float | None:
    """If the last three strokes go to and fro: when the third should end, at the pace of the second."""
    if len(ends := turns(track.angle, JITTER)[-4:]) < 4:
        return None
    into, swing, out = np.abs(np.diff(track.angle[ends]))
    start, first, second, end = ends
    flank = max(FLANK * swing, JITTER)
    if min(into, out) < flank or max(into, out) > RHYTHM * swing or swing < RETURN * into:
        return None
    # A turn is timed by its two sides, since its very tip is lost in the jitter of a head that dwells there.
    times = [_turn_time(track, *ends[n : n + 3], depth=flank * 0.99) for n in (0, 1)]
    pace = times[1][0] - times[0][0]
    span = slice(max(start, int(np.searchsorted(track.times, times[0][0] - pace))), end + 1)
    least *= BUSY if track.busy[span].any() else 1
    brisk = max(pace, times[0][1], times[1][1]) <= SLOWEST_STROKE
    return times[1][0] + pace if least <= swing <= most and brisk and track.on_its_neck(span, swing) else None


def _turn_time(track: _Track, start: int, tip: int, end: int, depth: float) -> tuple[float, float]:
    """The middle and the length of the time that was spent within `depth` of a turn's tip."""
    level = track.angle[tip] - math.copysign(depth, track.angle[tip] - track.angle[start])
    came, left = track.crossing(level, start, tip), track.crossing(level, tip, end)
    return (came + left) / 2, left - came


def _dip_ends(track: _Track) -> float | None:
    """If the last two strokes go briskly down and back: when the second should end."""
    pitch, ends = track.angle, turns(track.angle, JITTER)
    if len(ends) < 3 or pitch[ends[-1]] > pitch[ends[-2]]:
        return None
    top, bottom, end = ends[-3:]
    onset = int(np.searchsorted(track.times, track.times[bottom] - DIP_ONSET))
    start = max(top, onset)
    depth, back = pitch[bottom] - pitch[start:bottom].min(initial=pitch[bottom]), pitch[bottom] - pitch[end]
    risen = pitch[max(0, top - (bottom - onset)) : top + 1].max() - pitch[top]
    if not (STROKES["nod"][0] <= depth <= DEEPEST_DIP and back >= RETURN * depth and depth >= RETURN * risen):
        return None
    span = slice(start, end + 1)
    middle, length = _turn_time(track, top, bottom, end, depth / 2)
    seen_twice = np.count_nonzero(pitch[span] > pitch[bottom] - RETURN * depth) > 1  # One bad fit is no nod.
    sure = length <= LONGEST_DIP and seen_twice and not track.busy[span].any() and track.on_its_neck(span, depth)
    return middle + length if sure else None
