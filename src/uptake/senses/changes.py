"""Where, in unbroken speech or after a pause, one voice gives way to another."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np
from scipy.ndimage import maximum_filter1d

from uptake.core.company import chance
from uptake.core.settings import Settings
from uptake.media.audio import Samples
from uptake.models.speakers import mel_powers
from uptake.senses.marks import FRAMES_A_SECOND, Mark, Marker, frames_of, level_of, loudness
from uptake.timeline.values import Likeness

# Frames. A seam is sought this far back, and needs this much before it and after it.
SEAM_REACH, SHORTEST_HEAD, SHORTEST_TAIL = 240, 30, 90
DEEP_GAP = 25  # Decibels under the speech around it. Stops inside words are shallower.
# The odds, before it is heard, that the speaker has changed: after a long pause, a short one, a gap and none.
AFTER_A_PAUSE, AFTER_A_BREATH, AT_A_GAP, IN_FULL_FLOW = 1 / 2, 1 / 4, 1 / 5, 1 / 25
WORTH_WATCHING = 0.25  # The probability of a change from which later looks start at it.
ENOUGH_SPEECH = 2.2  # Seconds, after which a voice grows little clearer.
LONG_PAUSE = 0.45  # Seconds.
RETURN_WINDOW = 100  # Frames in which the user's voice is listened for, behind another.


class Seam(NamedTuple):
    frame: int
    odds: float


@dataclass(frozen=True)
class Finding:
    """`kept` is the turn's speech, without what belongs to `other`, which comes after `at` or before it."""

    kept: Mark | None
    other: Mark | None = None
    where: Literal["after", "before", "throughout"] = "after"
    at: float = 0.0  # Seconds into the audio.
    suspect: tuple[Seam, Mark] | None = None  # A change that more speech may bear out, and the turn up to it.


def odds_after(pause: float) -> float:
    return AFTER_A_PAUSE if pause >= LONG_PAUSE else AFTER_A_BREATH


def likeliest_seam(decibels: Samples, nearer_by: float) -> Seam | None:
    """The deepest gap, or the sharpest step in level."""
    frames = np.arange(max(SHORTEST_HEAD, len(decibels) - SEAM_REACH), len(decibels) - SHORTEST_TAIL)
    if not len(frames):
        return None
    earlier = maximum_filter1d(decibels, 61, origin=30)[frames]
    later = np.maximum.accumulate(decibels[::-1])[::-1][frames]
    depth = np.minimum(np.minimum(earlier, later) - decibels[frames], DEEP_GAP + 10)
    step = np.maximum(earlier - later, later - np.maximum.accumulate(decibels)[frames])
    # A step is seen from as long as half a second after it, so of equals the earliest is taken.
    best = int(np.argmax(depth / 2 + 2 * np.clip(step - 3, 0, 10) * (depth > 0) - 0.02 * np.arange(len(frames))))
    return Seam(int(frames[best]), AT_A_GAP if depth[best] >= DEEP_GAP or step[best] >= nearer_by else IN_FULL_FLOW)


class Changes:
    def __init__(self, marker: Marker, settings: Settings) -> None:
        self._marker, self._settings = marker, settings

    def review(self, audio: Samples, odds: float, before: Mark | None, focus: Mark | None, ended: bool) -> Finding:
        """`before` is the turn up to this audio, `odds` those of a change there, `focus` the voice last served."""
        rows, settings = frames_of(audio), self._settings
        seam = likeliest_seam(loudness(rows), settings.nearer_by)
        whole, *halves = self._marker.measure(rows, *(np.split(rows, [seam.frame]) if seam else []))
        splits = []
        suspect = None
        if before and odds:
            splits.append((self._changed(before, whole, focus, odds, may_move=odds >= AT_A_GAP), 0.0, before, whole))
        if seam and halves[1].seconds >= settings.brief_speech:
            earlier = before + halves[0] if before else halves[0]
            changed = self._changed(earlier, halves[1], focus, seam.odds, may_move=seam.odds >= AT_A_GAP and ended)
            splits.append((changed, seam.frame / FRAMES_A_SECOND, earlier, halves[1]))
            suspect = (seam, earlier) if changed >= max(WORTH_WATCHING, splits[0][0]) else None
        for changed, at, earlier, later in sorted(splits, key=lambda split: -split[0]):
            least = settings.likely_change if ended or later.seconds >= ENOUGH_SPEECH else settings.sure_change
            if changed >= least and self._prefers(later, earlier, focus):
                return Finding(later, earlier, "before", at)
            if changed >= least:
                return Finding(earlier, later, "after", at)
        turn = before + whole if before else whole
        if focus and not ended:  # At a pause the gate itself decides, with the words to help it.
            like = self._marker.compare(turn, focus)
            unlike = self._unlike(like, turn, 1 / settings.owner_odds)
            if like.louder < settings.nearer_by and unlike >= settings.sure_change:
                return Finding(None, turn, "throughout")
        return Finding(turn, suspect=suspect)

    def returned(self, audio: Samples, user: Mark, other: Mark) -> tuple[float | None, Mark]:
        """How far into the audio the user has begun again, if they have; and how it ends."""
        rows = frames_of(audio)
        seam = likeliest_seam(loudness(rows), self._settings.nearer_by) if len(rows) > 1.6 * RETURN_WINDOW else None
        start = seam.frame if seam and seam.odds >= AT_A_GAP else max(0, len(rows) - int(1.6 * RETURN_WINDOW))
        (latest,) = self._marker.measure(rows[start:])
        as_user, as_other = self._marker.compare(latest, user), self._marker.compare(latest, other)
        back = as_user.same > max(0.5, as_other.same)
        return start / FRAMES_A_SECOND if back else None, latest

    def _changed(self, earlier: Mark, later: Mark, focus: Mark | None, odds: float, *, may_move: bool) -> float:
        if later.level - earlier.level >= self._settings.nearer_by:
            earlier, later, may_move = later, earlier, False  # The network compares a voice with a near one.
        if focus and self._marker.compare(earlier, focus).same > 0.5:
            earlier = focus + earlier
        like = self._marker.compare(later, earlier)
        if not may_move:
            like = like.model_copy(update={"same": like.same + like.moved, "moved": 0.0})
        return self._unlike(like, min(later, earlier, key=lambda mark: mark.seconds), odds)

    def _unlike(self, like: Likeness, mark: Mark, odds: float) -> float:
        if mark.seconds < self._settings.brief_speech:  # Only its distance can be told.
            return chance(odds * like.distant, like.same + like.moved + like.other)
        return chance(odds * (like.other + like.distant + like.moved / 2), like.same)

    def _prefers(self, later: Mark, earlier: Mark, focus: Mark | None) -> bool:
        if focus:
            first, second = (self._marker.compare(mark, focus).same for mark in (earlier, later))
            if max(first, second) > 0.3:
                return second > first
        return later.level - earlier.level >= self._settings.nearer_by


def loudest_lately(audio: Samples) -> float:
    return level_of(loudness(mel_powers(audio)))
