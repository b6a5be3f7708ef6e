"""Speech, smiles, laughter and frowns. Lengths are in spans, the distance between the eyes' outer corners."""

import numpy as np

from uptake.senses.face.measures import Features, Pose
from uptake.senses.face.signals import Latch, Recent, turns
from uptake.timeline.sight import FaceCue

SYLLABLES = 0.7  # Seconds, in which a speaker's lips both part and close. A smile or a yawn is slower.
LIP_STROKE = 0.01  # Spans: 1 mm. The mesh shows only about half of a small opening.
LIP_JITTER = 0.7  # Spans more, divided by the head's width in pixels.
LIP_PLAY = 0.15  # Of the narrowest gap, besides: lips that stay apart, as in a grin, are fitted less well.
LIP_SLIP = 0.0008  # Spans more for each degree that the head turns meanwhile, since the mesh slips on the lips.

SMILE, SMILE_OVER = 0.665, 0.64  # Spans of grin. Mouths at rest have from 0.48 to 0.62.
LAUGH_GAP = 0.1  # Spans that the lips stay apart. Someone who talks through a smile closes them.
LAUGH_BOB = 3.0  # Degrees, if it is the head that pulses and not the jaw.

BROW_MEMORY = 30.0  # Seconds.
BROW_REST = 0.33  # The quantile that is their rest. It is low, since brows are raised more often than lowered.
ACQUAINTED = 1.5  # Seconds of a face, before which its rest is not known.
LONGEST_LOOK = 0.2  # Seconds that one picture may count for.
FROWN, TILTED_FROWN = 0.03, 0.022  # Spans under that rest. Brows that drop by 4 or 5 mm lose about 0.035.
FROWN_OVER = 0.6  # Of those.
TILT = 8.0  # Degrees from the head's own usual roll.
SAME_VIEW = 9.0  # Degrees of yaw or pitch. Brows that are seen from another angle cannot be compared.


class Expressions:
    def __init__(self) -> None:
        self._mouth, self._brows = Recent(SYLLABLES), Recent(BROW_MEMORY)
        self._speech = Latch(rise=0, fall=0.2)
        self._smile = Latch(rise=0.25, fall=0.3)  # An "ee" is shorter.
        self._laugh = Latch(rise=0.25, fall=0.4)
        self._frown = Latch(rise=0.5, fall=0.3)  # A blink or a stressed word is shorter.

    def update(self, features: Features, pose: Pose, at: float) -> set[FaceCue]:
        _, gaps, yaws, pitches = self._mouth.add(at, features.gap, pose.yaw, pose.pitch)
        doubt = LIP_JITTER / pose.width + LIP_PLAY * max(gaps.min(), 0) + LIP_SLIP * max(np.ptp(yaws), np.ptp(pitches))
        pulsing = len(turns(gaps, LIP_STROKE + doubt)) > 2
        grinning = features.grin > (SMILE_OVER if self._smile.on else SMILE)
        laughing = grinning and gaps.min() > LAUGH_GAP and (pulsing or len(turns(pitches, LAUGH_BOB)) > 3)
        holding: dict[FaceCue, bool] = {
            "mouth_moving": self._speech.update(pulsing, at),
            "smile": self._smile.update(bool(grinning), at),
            "laugh": self._laugh.update(bool(laughing), at),
            "puzzled": self._frown.update(not grinning and self._frowning(features, pose, at), at),
        }
        return {cue for cue, holds in holding.items() if holds}

    def _frowning(self, features: Features, pose: Pose, at: float) -> bool:
        times, brows, yaws, pitches, rolls = self._brows.add(at, features.brows, pose.yaw, pose.pitch, pose.roll)
        alike = np.maximum(abs(yaws - pose.yaw), abs(pitches - pose.pitch)) < SAME_VIEW
        if np.diff(times, prepend=times[0])[alike].clip(max=LONGEST_LOOK).sum() < ACQUAINTED:
            return False
        least = TILTED_FROWN if abs(pose.roll - np.median(rolls)) > TILT else FROWN
        return bool(
            np.quantile(brows[alike], BROW_REST) - features.brows > least * (FROWN_OVER if self._frown.on else 1)
        )
