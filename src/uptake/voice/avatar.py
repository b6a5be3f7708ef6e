"""The agent's own face, as it listens and as it speaks. It follows the call, and decides nothing in it."""

from uptake.timeline import commands, events
from uptake.timeline.commands import Command
from uptake.timeline.events import Event, Posed
from uptake.timeline.sight import FacePart
from uptake.timeline.values import Line, Phase
from uptake.voice.visemes import CLOSED

Pose = tuple[str, float]

RESTING: dict[FacePart, Pose] = {
    "avatar.expression": ("neutral", 1.0),
    "avatar.gaze": ("neutral", 1.0),
    "avatar.gesture": ("none", 1.0),
    "avatar.mouth": (CLOSED, 0.0),
}
# All in seconds.
GESTURE = 0.7
FEELING = 5.0  # For which it shares the user's.
WORTH_A_NOD = 1.5  # Of speech before a pause.
GESTURE_GAP = 1.5

SORRY = {"failed", "timed_out", "unknown", "declined", "undo_failed", "already_done", "may_stand", "lost", "no_answer"}
STARTLED = {"warn", "wary", "revised"}
AGREEING = {"acting", "murmur", "noted", "go_on", "undone"}
SHARED: dict[str, Pose] = {"glad": ("happy", 1.0), "sad": ("sad", 0.8), "anxious": ("sad", 0.4), "angry": ("sad", 0.4)}
STRESSED_LETTERS = 6  # A word so long is likely to carry a stress.
FELT = 0.5


class Avatar:
    def __init__(self) -> None:
        self._shown: dict[FacePart, Pose] = {}
        self._line: Line | None = None
        self._speaking = self._user_has_spoken = False
        self._cues: tuple[str, ...] = ()
        self._feeling, self._felt_at = "", -FEELING
        self._gesture, self._gesture_at = "none", -GESTURE_GAP
        self._user_began = 0.0

    def note(self, record: Event | Command) -> None:
        match record:
            case commands.Say():
                self._line = record.line
            case events.Speaking() if self._line:
                self._speaking = True
                self._begin(self._opening(self._line, record.text), record.t)
            case events.Uttered() if self._speaking and len(record.word.text) >= STRESSED_LETTERS:
                self._begin("beat", record.t, unless_lately=True)
            case events.Said():
                self._line, self._speaking, self._gesture = None, False, "none"
            case events.SpeechStarted():
                self._user_began, self._user_has_spoken = record.start, True
            case events.SpeechStopped() if record.end - self._user_began >= WORTH_A_NOD and not self._speaking:
                self._begin("nod", record.t, unless_lately=True)
            case events.Heard() | events.Framed() if (signs := record.cues.signs) and signs.felt >= FELT:
                self._feeling, self._felt_at = signs.feeling, record.t
            case events.Glimpsed():
                if "puzzled" in record.cues and "puzzled" not in self._cues:
                    self._begin("tilt", record.t)
                self._cues = record.cues

    def pose(self, now: float, mouth: Pose, phase: Phase) -> list[Posed]:
        """What has changed since the frame before."""
        wanted: dict[FacePart, Pose] = {
            "avatar.expression": self._expression(now),
            "avatar.gaze": ("lookUp", 0.6) if phase in ("working", "waiting") else RESTING["avatar.gaze"],
            "avatar.gesture": (self._gesture if now - self._gesture_at < GESTURE else "none", 1.0),
            "avatar.mouth": mouth,
        }
        changed = {part: pose for part, pose in wanted.items() if pose != self._shown.get(part)}
        self._shown = wanted
        return [Posed(t=now, type=part, name=name, weight=weight) for part, (name, weight) in changed.items()]

    def _expression(self, now: float) -> Pose:
        line = self._line if self._speaking else None
        if line and line.kind in STARTLED:
            return "surprised", 0.8
        if line and (line.kind in SORRY or line.idle):
            return "sad", 0.4
        if line and line.kind == "empathise":
            return SHARED[line.about]
        if now - self._felt_at < FEELING and self._feeling in SHARED:  # Words outweigh a smile, which may be brave.
            return SHARED[self._feeling]
        if "laugh" in self._cues or "smile" in self._cues:
            return "happy", 1.0 if "laugh" in self._cues else 0.6
        return ("relaxed", 0.5) if line and line.kind == "result" else RESTING["avatar.expression"]

    def _opening(self, line: Line, text: str) -> str:
        if line.kind in ("commentary", "notice") and not (self._user_has_spoken or self._gesture_at > 0):
            return "wave"
        if line.kind in AGREEING:
            return "nod"
        return (
            "shake" if line.kind in SORRY else "tilt" if text.endswith(("?", "\N{FULLWIDTH QUESTION MARK}")) else "beat"
        )

    def _begin(self, gesture: str, now: float, *, unless_lately: bool = False) -> None:
        if not (unless_lately and now - self._gesture_at < GESTURE_GAP):
            self._gesture, self._gesture_at = gesture, now
