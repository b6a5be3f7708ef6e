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
JITTER = 3.0  # Degrees. A smaller stroke may be the landmarks' own.
RETURN = 0.65  # The least share of a stroke that the next must undo, for the head to have come back.

# A swing is a stroke with another before it and after it.
# In degrees: a smaller one is a part of sitting and listening, and a larger one is a look round the room.
NOD_SWING, SHAKE_SWING = (9.0, 50.0), (11.0, 85.0)
BUSY = 2.0  # Times the least swing, from a head that talks or laughs, since it bobs anyway.
FLANKS = (0.25, 2.0)  # The other two strokes, in swings: not a glance that overshoots, nor a hitch in a larger move.
SLOWEST_SWING = 0.8  # Seconds.
LONGEST_TURN = 0.6  # Seconds at either end. A head that stays longer has stopped to look at something.
UNEVEN = 2.2  # Times as long at one end as at the other. A gesture has a beat.

# A single nod is a dip and back, and has more to prove than a swing.
DIP = (5.0, 22.0)  # Degrees. The keyboard is further down.
LONGEST_DIP = 0.4  # Seconds in its lower half. To read anything takes longer than that.
DIP_ONSET = 0.5  # Seconds before the bottom, from which its depth is taken.
RUN_UP = 1.3  # The most that the chin may have risen just before, in dips. More, and the dip is a hitch in the rise.

# These tell a head that turns on its neck from a body or a camera that moves, and from a bad fit of the landmarks.
TRAVEL = (0.4, 2.2)  # Head widths that the nose moves across the picture for each radian. On a neck it is about 1.
CROSSTALK = 0.5  # The most that the head may turn any other way, in strokes, beyond its jitter.
LOOMING = 0.2  # The most that it may grow or shrink, as a share.
BOLD_SHAKE, LEEWAY = 25.0, 1.7  # Degrees, and times those two. So wide a shake takes the shoulders with it.


@dataclass(frozen=True)
class _Track:
    """A head's recent past, along the axis of one gesture."""

    times: Series
    angle: Series
    nose: Series
    other_angles: Series
    width: Series
    busy: Series

    def on_its_neck(self, ends: list[int], leeway: float = 1) -> bool:
        span, strokes = slice(ends[0], ends[-1] + 1), np.diff(self.angle[ends])
        width, largest = self.width[span].mean(), np.abs(strokes).max()
        travel = np.diff(self.nose[ends]) / width / np.radians(strokes)
        return bool(
            travel.min() >= TRAVEL[0]
            and travel[np.abs(strokes).argmax()] <= TRAVEL[1]
            and np.ptp(self.other_angles[:, span], axis=1).max() <= leeway * CROSSTALK * largest + JITTER / 2
            and np.ptp(self.width[span]) <= leeway * LOOMING * width
        )

    def turn(self, start: int, tip: int, end: int, depth: float) -> tuple[float, float]:
        """The middle and the length of the time within `depth` of a turn's tip, which is itself lost in jitter."""
        level = self.angle[tip] - math.copysign(depth, self.angle[tip] - self.angle[start])
        came, left = self._crossing(level, start, tip), self._crossing(level, tip, end)
        return (came + left) / 2, left - came

    def since(self, seconds: float) -> int:
        return int(np.searchsorted(self.times, seconds))

    def _crossing(self, level: float, start: int, end: int) -> float:
        short_of_it = (self.angle[start:end] - level) * (self.angle[end] - self.angle[start]) <= 0
        before = start + int(np.flatnonzero(short_of_it).max(initial=0))
        share = (level - self.angle[before]) / (self.angle[before + 1] - self.angle[before])
        return float(self.times[before] + share * (self.times[before + 1] - self.times[before]))


class Gestures:
    def __init__(self) -> None:
        self._recent, self._seen = Recent(MEMORY), -math.inf
        self._gesture: Gesture | None = None
        self._until = -math.inf

    def update(self, pose: Pose, at: float, busy: bool = False) -> Gesture | None:
        """`busy` says that the head has another reason to move just now."""
        if at - self._seen > LONGEST_GAP:
            self._recent = Recent(MEMORY)
        self._seen = at
        past = self._recent.add(at, pose.yaw, pose.pitch, pose.roll, *pose.nose, pose.width, busy)
        times, yaw, pitch, roll, x, y, width, busyness = past
        nodding = _Track(times, pitch, y, np.array([yaw, roll]), width, busyness)
        shaking = _Track(times, yaw, x, np.array([pitch, roll]), width, busyness)
        self._note("nod", _swing_ends(nodding, *NOD_SWING, downward=True) or _dip_ends(nodding))
        self._note("shake", _swing_ends(shaking, *SHAKE_SWING))
        return self._gesture if at < self._until else None

    def _note(self, gesture: Gesture, ends: float | None) -> None:
        if ends is not None and ends + LINGER > self._until:
            self._gesture, self._until = gesture, ends + LINGER


def _swing_ends(track: _Track, least: float, widest: float, downward: bool = False) -> float | None:
    """If the last three strokes go to and fro: when the third should end, at the pace of the second."""
    if len(ends := turns(track.angle, JITTER)[-4:]) < 4:
        return None
    into, swing, out = np.abs(np.diff(track.angle[ends]))
    flank = FLANKS[0] * swing
    if min(into, out) <= flank or max(into, out) > FLANKS[1] * swing or not RETURN * into <= swing <= widest:
        return None
    start, there, back, end = ends
    first, first_stay = track.turn(start, there, back, flank)
    second, second_stay = track.turn(there, back, end, flank)
    pace, (shorter, longer) = second - first, sorted([first_stay, second_stay])
    if pace > SLOWEST_SWING or longer > min(LONGEST_TURN, UNEVEN * shorter):
        return None
    start += int(np.argmax(track.times[start:there] >= first - 1.5 * pace))  # What came long before is no part of it.
    least *= BUSY if track.busy[start : end + 1].any() else 1
    # A nod is made by its downward strokes, which may be the outer two.
    telling = min(into, swing, out) if downward and track.angle[back] < track.angle[there] else swing
    leeway = LEEWAY if swing > BOLD_SHAKE and not downward else 1
    return second + pace if telling >= least and track.on_its_neck([start, there, back, end], leeway) else None


def _dip_ends(track: _Track) -> float | None:
    """If the last two strokes go briskly down and back: when the second should end."""
    pitch, ends = track.angle, turns(track.angle, JITTER)
    if len(ends) < 3 or pitch[ends[-1]] > pitch[ends[-2]]:
        return None
    top, bottom, end = ends[-3:]
    start = max(top, track.since(track.times[bottom] - DIP_ONSET))
    start += int(pitch[start:bottom].argmin())
    depth, back = pitch[bottom] - pitch[start], pitch[bottom] - pitch[end]
    risen = pitch[track.since(track.times[start] - DIP_ONSET) : start + 1].max() - pitch[start]
    if not DIP[0] <= depth <= DIP[1] or not RETURN <= back / depth <= 1 / RETURN or risen > RUN_UP * depth:
        return None
    middle, length = track.turn(start, bottom, end, depth / 2)
    seen_twice = np.count_nonzero(pitch[start:end] > pitch[start] + FLANKS[0] * depth) > 1  # One picture may be wrong.
    sure = length <= LONGEST_DIP and seen_twice and not track.busy[start : end + 1].any()
    return middle + length if sure and track.on_its_neck([start, bottom, end]) else None
