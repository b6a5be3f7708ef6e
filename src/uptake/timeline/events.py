"""Events: what the core is told."""

from typing import Any, Literal

from uptake.timeline.record import Record
from uptake.timeline.roles import Role
from uptake.timeline.sight import FaceCue, FacePart, Sighting, Trouble
from uptake.timeline.signs import Directive, Finding
from uptake.timeline.values import Cues, Plan, Proposal, ToolPolicy, Voice, Word


class Tick(Record):
    """Time has passed. A trace keeps only the ticks on which something was decided."""

    type: Literal["clock.tick"] = "clock.tick"


class SpeechStarted(Record):
    type: Literal["user.started"] = "user.started"
    start: float


class SpeechStopped(Record):
    type: Literal["user.stopped"] = "user.stopped"
    end: float
    taken_over: bool = False  # There is speech still, but in another voice.


class Sounded(Record):
    """How the open turn sounds so far. It comes before the final words."""

    type: Literal["user.voice"] = "user.voice"
    voice: Voice


class Overheard(Record):
    """A whole utterance in another voice than the one that was being listened to."""

    type: Literal["other.words"] = "other.words"
    text: str
    end: float
    voice: Voice
    words: tuple[Word, ...] = ()
    cues: Cues = Cues()


class Onset(Record):
    """How the user's speech over the agent sounds, before its words are known."""

    type: Literal["user.onset"] = "user.onset"
    start: float  # Of the sound, which may be earlier than that of the detected speech.
    breaking_in: float  # A probability.


class Gap(Record):
    """A break between phrases, too short to be a pause. It is told only while the agent wants to cut in."""

    type: Literal["user.gap"] = "user.gap"


class Heard(Record):
    """Every word of the open turn so far. It is final if it covers the speech up to a pause."""

    type: Literal["user.words"] = "user.words"
    text: str
    through: float  # Where the audio that was transcribed ends.
    final: bool
    words: tuple[Word, ...] = ()
    cues: Cues = Cues()
    early: bool = False  # A pause may just have begun. If it lasts, the final words are these.


class Halted(Record):
    """Words that tell a moving body to stop. They come well before the turn's transcript."""

    type: Literal["user.halt"] = "user.halt"
    text: str


class Glimpsed(Record):
    """All that the user's face and hands show, whenever that changes."""

    type: Literal["user.face"] = "user.face"
    cues: tuple[FaceCue, ...] = ()
    trouble: Trouble = ""


class Seen(Record):
    type: Literal["scene.changed"] = "scene.changed"
    sighting: Sighting


class Typed(Record):
    type: Literal["user.typed"] = "user.typed"
    text: str
    cues: Cues = Cues()
    by: str | None = None  # A member of a group chat.
    quoted: tuple[str, ...] = ()
    direct: bool = False  # The app vouches that it is for the agent.


class Framed(Record):
    """The cues of a typed message, with those that take a model to read."""

    type: Literal["user.framed"] = "user.framed"
    text: str
    cues: Cues


class Planned(Record):
    type: Literal["plan.made"] = "plan.made"
    revision: int
    plan: Plan


class Checked(Record):
    """What a check of the user's words found. The reasoner's part of it comes later, by itself."""

    type: Literal["watch.checked"] = "watch.checked"
    check: int
    findings: tuple[Finding, ...] = ()
    slow: bool = False


class Instructed(Record):
    """What the app's instructions say about taking turns. Standing ones, the agent's own, replace the last such."""

    type: Literal["app.instructed"] = "app.instructed"
    directives: tuple[Directive, ...]
    standing: bool = False


class Returned(Record):
    """A tool's code, or its undo, has ended. The ledger decides what that means."""

    type: Literal["work.returned"] = "work.returned"
    call: str
    undo: bool = False
    result: Any = None
    error: str | None = None
    quiet: bool = False  # The app tells the outcome in its own words.
    told: bool = False  # The result is the partial results together.
    unknown: bool = False  # In spite of the error, it may have happened.
    declined: bool = False  # The error is the tool's reason, for the user to hear.


class Progressed(Record):
    """A tool that is still running has said how far it has got, or has given part of its result."""

    type: Literal["work.progressed"] = "work.progressed"
    call: str
    text: str = ""
    partial: Any = None


class Linked(Record):
    """A call that waited for another, filled in from that one's result. None if the result left nothing to act on."""

    type: Literal["plan.linked"] = "plan.linked"
    call: str
    proposal: Proposal | None


class Unsettled(Record):
    """The journal has a write, from before this call, of which nobody knows whether it happened."""

    type: Literal["journal.unknown"] = "journal.unknown"
    name: str
    digest: str  # Of its arguments, which are another caller's and so stay out of this trace.


class Speaking(Record):
    """The first sound of a line."""

    type: Literal["agent.speaking"] = "agent.speaking"
    speech: int
    text: str


class Uttered(Record):
    """A word has been played to its end."""

    type: Literal["agent.word"] = "agent.word"
    speech: int
    word: Word


class Said(Record):
    """A line is over. `text` is what was played; `rest` is what a cut line would have to say to pick up again."""

    type: Literal["agent.said"] = "agent.said"
    speech: int
    text: str
    rest: str = ""
    near: str = ""  # The same from the start of the phrase that was cut, and not of its sentence.
    words: tuple[Word, ...] = ()


class Posed(Record):
    """A part of the agent's own face, from this frame of its sound until the next such event for that part."""

    type: FacePart
    name: str
    weight: float = 1.0


class Pushed(Record):
    """From the background: say this, know this, or behave so."""

    type: Literal["background.pushed"] = "background.pushed"
    channel: Literal["commentary", "thinking", "instructions"]
    text: str
    manner: Literal["commentary", "urgent", "notice"] = "commentary"  # A notice cannot be talked over.


class Recalled(Record):
    """Said before this call, or outside it."""

    type: Literal["app.recalled"] = "app.recalled"
    by: Literal["user", "agent"]
    text: str
    forget: bool = False  # It is to be taken out of the history, and not put in.


class Truncated(Record):
    """Only this much of a line reached the user."""

    type: Literal["app.truncated"] = "app.truncated"
    speech: int
    text: str


class Configured(Record):
    type: Literal["app.configured"] = "app.configured"
    tools: dict[str, ToolPolicy]
    settings: dict[str, float | bool]
    role: Role = Role()


class Switched(Record):
    """The user has changed language, and the agent follows."""

    type: Literal["call.language"] = "call.language"
    language: str


Spare = Literal["scene", "watcher", "partials"]


class Shed(Record):
    """The machine is overloaded, and this work is left undone from now on. With none, it has recovered."""

    type: Literal["call.shed"] = "call.shed"
    work: tuple[Spare, ...]
    backlog: float  # Seconds that urgent work has had to queue.


class Dropout(Record):
    """A live stream's sound has stopped coming, and silence takes its place; or that is over."""

    type: Literal["line.dropout"] = "line.dropout"
    over: bool = False


class Steered(Record):
    """While paused, the agent hears but neither answers nor speaks. To cancel is to give up the answer in hand."""

    type: Literal["app.steered"] = "app.steered"
    action: Literal["pause", "proceed", "cancel", "mute", "unmute"]


class Fault(Record):
    """A model failed."""

    type: Literal["fault"] = "fault"
    stage: Literal["hearing", "planning", "voice", "checking", "seeing"]
    message: str
    revision: int | None = None


class HungUp(Record):
    type: Literal["call.ended"] = "call.ended"


Event = (
    Tick
    | SpeechStarted
    | SpeechStopped
    | Sounded
    | Overheard
    | Onset
    | Gap
    | Heard
    | Halted
    | Glimpsed
    | Seen
    | Typed
    | Framed
    | Planned
    | Checked
    | Instructed
    | Returned
    | Progressed
    | Linked
    | Unsettled
    | Speaking
    | Uttered
    | Said
    | Posed
    | Pushed
    | Recalled
    | Truncated
    | Configured
    | Switched
    | Shed
    | Dropout
    | Steered
    | Fault
    | HungUp
)
