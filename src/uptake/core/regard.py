"""What the user's face has shown, and what that says of a pause or of an utterance."""

from collections import deque
from dataclasses import dataclass
from typing import get_args

from uptake.core.settings import Settings
from uptake.timeline.events import Glimpsed, SpeechStarted, SpeechStopped
from uptake.timeline.sight import FaceCue
from uptake.timeline.values import Voice

CHANGES_KEPT = 400  # Well over the longest utterance's.
STRETCHES_KEPT = 40
# Shares of an utterance.
IN_VIEW = 0.9
MOSTLY = 0.6
HARDLY = 0.1


@dataclass(frozen=True)
class Bearing:
    """How the one person in view looked while an utterance was heard. With nobody in view, all are false."""

    spoke: bool = False
    faced: bool = False
    kept_still: bool = False
    turned_away: bool = False


NOT_SEEN = Bearing()


class Regard:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self._changes: deque[Glimpsed] = deque(maxlen=CHANGES_KEPT)
        self._speech: deque[tuple[float, float | None]] = deque(maxlen=STRETCHES_KEPT)
        self._began: dict[FaceCue, float] = {}
        self._ended: dict[FaceCue, float] = {}

    @property
    def has_looked(self) -> bool:
        return bool(self._changes)

    def glimpsed(self, event: Glimpsed) -> set[FaceCue]:
        """The cues that have just begun."""
        cues = event.cues if "present" in event.cues else ()
        before = set(self._changes[-1].cues if self._changes else ())
        self._changes.append(event.model_copy(update={"cues": cues}))
        self._began |= dict.fromkeys(begun := set(cues) - before, event.t)
        self._ended |= dict.fromkeys(before - set(cues), event.t)
        return begun

    def heard(self, event: SpeechStarted | SpeechStopped) -> None:
        if isinstance(event, SpeechStarted):
            self._speech.append((event.start, None))
        elif self._speech:
            self._speech[-1] = (self._speech[-1][0], event.end)

    def since(self, cue: FaceCue) -> float | None:
        """None unless it holds now."""
        return self._began[cue] if self._changes and cue in self._changes[-1].cues else None

    def lately(self, cue: FaceCue, now: float, seconds: float) -> bool:
        return self.since(cue) is not None or (cue in self._ended and now - self._ended[cue] < seconds)

    def is_thinking(self, paused_at: float, now: float) -> bool:
        """Someone who never looks at the camera is not thinking, and must not be kept waiting."""
        if self.since("present") is None or not self.lately("looking_away", now, self.settings.gaze_return):
            return False
        in_the_pause = self.since("looking_away") is not None or self._ended["looking_away"] > paused_at + 0.3
        return in_the_pause and paused_at - self._began["looking_away"] < self.settings.habitual_gaze

    def bearing(self, voice: Voice, now: float) -> Bearing:
        if not self.has_looked:
            return NOT_SEEN
        spans = self._spans(voice, now)
        seconds = sum(end - start for start, end in spans)
        if seconds < self.settings.brief_speech or self._seconds("present", spans) < IN_VIEW * seconds:
            return NOT_SEEN
        share = {cue: self._seconds(cue, spans) / seconds for cue in get_args(FaceCue)}
        hidden = share["turned_away"] + share["fidget"] >= MOSTLY  # In profile, or behind a hand.
        return Bearing(
            spoke=share["mouth_moving"] >= MOSTLY,
            faced=share["looking_away"] < 1 - MOSTLY,
            kept_still=share["mouth_moving"] < HARDLY and not hidden,
            turned_away=share["turned_away"] >= MOSTLY,
        )

    def _spans(self, voice: Voice, now: float) -> list[tuple[float, float]]:
        """The utterance without its pauses. Another voice's pauses are not known."""
        own = [(start, now if end is None else end) for start, end in self._speech if (end or now) > voice.start]
        begins_so = own and own[0][0] < voice.start + self.settings.brief_speech
        return own if begins_so else [(voice.start, voice.start + voice.seconds)]

    def _seconds(self, cue: FaceCue, spans: list[tuple[float, float]]) -> float:
        ends = [*(change.t for change in list(self._changes)[1:]), float("inf")]
        held = [(change.t, end) for change, end in zip(self._changes, ends, strict=False) if cue in change.cues]
        return sum(max(0.0, min(b, end) - max(a, start)) for a, b in held for start, end in spans)
