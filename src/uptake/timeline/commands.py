"""Commands: what the core decides. Some have to be carried out, and others only explain."""

from typing import Any, Literal

from uptake.timeline.record import Record
from uptake.timeline.sight import FaceCue
from uptake.timeline.signs import Action, Directive, Finding, Matter, Style
from uptake.timeline.values import Arguments, GateDecision, Line


class TurnEnded(Record):
    type: Literal["turn.ended"] = "turn.ended"
    text: str
    revision: int
    end: float  # When the user's last word ended.
    reason: str


class TurnIgnored(Record):
    type: Literal["turn.ignored"] = "turn.ignored"
    text: str
    reason: str


class Gated(Record):
    """What an utterance gets, and why."""

    type: Literal["gate.decided"] = "gate.decided"
    start: float
    text: str
    speaker: str
    decision: GateDecision
    probabilities: dict[str, float]
    reason: str


class Recognised(Record):
    """Whose voice the utterance that began at `start` was, so that it is known next time."""

    type: Literal["gate.speaker"] = "gate.speaker"
    start: float
    speaker: str
    served: bool  # It is now the voice to listen to.
    moved: bool = False  # They have gone farther off, and stayed there.


class PlanWanted(Record):
    type: Literal["plan.wanted"] = "plan.wanted"
    revision: int
    by: Literal["reader", "reasoner"]


class PlanAbandoned(Record):
    type: Literal["plan.abandoned"] = "plan.abandoned"
    revision: int
    reason: str


class LinkWanted(Record):
    type: Literal["plan.link_wanted"] = "plan.link_wanted"
    call: str


class CheckWanted(Record):
    type: Literal["watch.wanted"] = "watch.wanted"
    check: int
    text: str
    final: bool
    matters: tuple[Matter, ...]
    speaker: str = ""
    cues: tuple[str, ...] = ()  # The words and subjects to stop the user at.
    settled: tuple[str, ...] = ()  # Words that have been disputed already.


class Weighed(Record):
    """What the agent does about something that it has noticed, and why."""

    type: Literal["watch.decided"] = "watch.decided"
    finding: Finding
    action: Action
    reason: str


class Adapted(Record):
    """From now on it takes turns or speaks differently: as it was told to, or because of how the user seems."""

    type: Literal["agent.adapted"] = "agent.adapted"
    reason: str
    directive: Directive | None = None
    style: Style = Style()


class Reacted(Record):
    """What the agent does about a gesture or a look, and why."""

    type: Literal["face.decided"] = "face.decided"
    cue: FaceCue
    action: Literal["listen", "yield", "consent", "refuse", "repeat"]
    reason: str


class Sought(Record):
    """The things whose coming and going matter from now on."""

    type: Literal["scene.sought"] = "scene.sought"
    things: tuple[str, ...]


class Say(Record):
    type: Literal["agent.say"] = "agent.say"
    speech: int
    line: Line


class Queued(Record):
    """A line has fallen due and must wait, on a tick that decided nothing else and that a trace would leave out."""

    type: Literal["agent.queued"] = "agent.queued"


class Cut(Record):
    type: Literal["agent.cut"] = "agent.cut"
    speech: int
    reason: str
    after_word: bool = False


class Duck(Record):
    type: Literal["agent.ducked"] = "agent.ducked"
    speech: int
    ducked: bool


class HangUp(Record):
    type: Literal["agent.hung_up"] = "agent.hung_up"
    reason: str


class Ruled(Record):
    """The guard's word on another agent's call. Where it only watches, the call has run whatever this says."""

    type: Literal["guard.ruled"] = "guard.ruled"
    call: str
    allowed: bool
    cause: str | None = None
    reason: str = ""
    enforced: bool = True


class ToolRecord(Record):
    call: str
    name: str
    arguments: Arguments
    reason: str = ""


class ToolHeld(ToolRecord):
    type: Literal["tool.held"] = "tool.held"


class ToolDropped(ToolRecord):
    type: Literal["tool.dropped"] = "tool.dropped"


class ToolStarted(ToolRecord):
    type: Literal["tool.started"] = "tool.started"


class ToolFinished(ToolRecord):
    type: Literal["tool.finished"] = "tool.finished"
    result: Any = None


class ToolFailed(ToolRecord):
    type: Literal["tool.failed"] = "tool.failed"


class ToolCancelled(ToolRecord):
    type: Literal["tool.cancelled"] = "tool.cancelled"


class ToolUndone(ToolRecord):
    type: Literal["tool.undone"] = "tool.undone"


class UndoStarted(ToolRecord):
    type: Literal["undo.started"] = "undo.started"


class UndoFailed(ToolRecord):
    type: Literal["undo.failed"] = "undo.failed"


Command = (
    TurnEnded
    | TurnIgnored
    | Gated
    | Recognised
    | PlanWanted
    | PlanAbandoned
    | LinkWanted
    | CheckWanted
    | Weighed
    | Adapted
    | Reacted
    | Sought
    | Say
    | Queued
    | Cut
    | Duck
    | HangUp
    | Ruled
    | ToolHeld
    | ToolDropped
    | ToolStarted
    | ToolFinished
    | ToolFailed
    | ToolCancelled
    | ToolUndone
    | UndoStarted
    | UndoFailed
)
