"""The values that events and commands carry."""

import hashlib
import json
from collections.abc import Iterable
from typing import Any, Literal, Self

from uptake.timeline.record import Value
from uptake.timeline.sight import Lookout, Sighting
from uptake.timeline.signs import Signs, Style, Tone

Effect = Literal["read", "write", "confirm", "motion"]
GatePolicy = Literal["wearer", "room", "off"]
# Why a call waits for a yes: it may not have been meant for the agent, or for this tool, or came from other people.
Doubt = Literal["unsure", "vague", "quoted", "guest"] | None
GateDecision = Literal["silence", "answer", "tool", "ask", "on_hold"]
Arguments = dict[str, Any]
Spelling = Literal["letters", "digits"] | None  # What the user is likely to answer in, a character at a time.

LOOK_UP = "look_up"  # The tool that answers from documents and the web. It takes a question whole.


def digest(arguments: Arguments) -> str:
    return hashlib.sha256(json.dumps(arguments, sort_keys=True).encode()).hexdigest()[:16]


class Word(Value):
    text: str
    start: float
    end: float
    confidence: float = 1.0  # The recogniser's probability for the least likely piece of it.


class Likeness(Value):
    """A stretch of speech beside a known voice: four probabilities that make 1, before anything else is weighed."""

    same: float  # That voice, as near as it was.
    moved: float  # That voice, farther off.
    other: float  # Another, as near.
    distant: float  # Another, farther off.
    louder: float = 0.0  # Decibels.


class Voice(Value):
    """How an utterance sounds."""

    start: float  # When it began, which also names it.
    seconds: float  # Of speech.
    like: dict[str, Likeness] = {}  # By the name of each voice that the call knows.


class Framing(Value):
    """Whom words were meant for, by their wording alone: four probabilities that make 1."""

    request: float  # The agent.
    talk: float = 0.0  # Anyone: an answer, a story, a remark.
    aside: float = 0.0  # Another person.
    musing: float = 0.0  # The speaker.
    meant: str = ""  # The words without those of their sentences that were for someone else, where some were.


class Cues(Value):
    """What the senses make of the user's words, apart from their meaning."""

    finished: float = 1.0  # The probability that a turn could end on these words.
    backchannel: bool = False  # Nothing but "mm-hm" and its like.
    stop: bool = False
    hesitant: bool = False
    characters: bool = False  # They end in digits or spelt letters.
    answer: bool = False  # Nothing but "yes", "no", "never mind" or their like.
    repairs: bool = False  # They change something that was asked for before.
    hands_over: bool = False  # The speaker is passing the phone to someone else.
    framing: Framing | None = None  # None where the gate is off, or the app vouches for the words.
    signs: Signs | None = None  # None where the role is off.
    tone: Tone | None = None
    trails_off: bool = False  # A sentence is well begun, and stops where a word should come.
    halts: bool | None = None  # They tell a body to stop. None where the agent has no motions.
    laughter: bool = False  # Nothing but "ha ha", with or without a backchannel.
    over: float | None = None  # As `finished`, from their sound too. Only at a pause, and where that can be judged.
    spells: bool = False  # Nothing but a value, a character at a time.


class ToolPolicy(Value):
    """All that the core knows about a tool."""

    effect: Effect = "write"
    timeout: float = 60.0
    undoable: bool = False
    prefetch: bool = False
    after_speech: bool = False
    remote: bool = False  # The app at the other end of the line runs it.
    repeatable: bool = False  # A write that needs no yes to be made twice.
    secret: tuple[str, ...] = ()  # Arguments whose values are never stored.

    def hiding(self, names: Iterable[str]) -> Self:
        return self.model_copy(update={"secret": tuple(sorted({*self.secret, *names}))})


class ToolSpec(Value):
    """A tool as the models see it. `parameters` is a JSON Schema."""

    name: str
    description: str = ""
    parameters: dict[str, Any] = {}
    policy: ToolPolicy = ToolPolicy()


class Proposal(Value):
    """A call that a model would like to make."""

    name: str
    arguments: Arguments
    missing: tuple[str, ...] = ()  # Required arguments that were not said. Such a proposal is a draft.
    question: str = ""  # Asks for the first of them.
    replaces: str | None = None  # The call that this one corrects.
    request: str = ""  # All the words that it was read from, so that a later turn can be read with them.
    after: str = ""  # It waits for the call of this tool that comes before it, whose result may supply what is missing.
    mended: tuple[str, ...] = ()  # Arguments that the user corrected, to be said back.
    check: str = ""  # Spells out the values that may have been misheard.
    spelling: Spelling = None  # Of its question, or else of its check.
    needs_yes: bool = False  # Whatever its effect, since something other than the user may have prompted it.
    by: str = ""  # Who asked, unless it was the owner. Only they and the owner may confirm or correct it.
    doubt: Doubt = None
    fit: float = 1.0  # The reader's probability that the words ask for this tool, where they gave it no value.
    queues: bool = False  # As a motion, it is to follow those in hand, and not to replace them.


class Plan(Value):
    """A model's response to one revision of the user's words."""

    proposals: tuple[Proposal, ...] = ()
    retracts: tuple[str, ...] = ()
    consent: bool = False  # The user said yes to a read-back.
    reply: str = ""
    keeps_draft: bool = False
    floor: Literal["hold", "resume"] | None = None  # "Hold on", or "carry on".
    dictating: Literal["maybe", "surely"] | None = None  # The words end inside a value.
    unsure: bool = False  # The reader hands over to the reasoner.
    by: Literal["reader", "reasoner"] = "reader"
    why: str = ""
    at_a_loss: bool = False  # The reply says only that the agent cannot help.
    remark: bool = False  # The words fit no tool, and ask nothing.
    looks: bool = False  # It is unsure only until it has had a look at the picture.
    rests_on: tuple[str, ...] = ()  # The things that the reply says are in view.
    lookouts: tuple[Lookout, ...] | None = None  # To add. None changes nothing, and none at all ends them all.


LineKind = Literal[
    "reply",
    "commentary",
    "urgent",
    "notice",
    "murmur",
    "check_in",
    "let_go",
    "looking",
    "acting",
    "thinking",
    "waiting",
    "ask",
    "read_back",
    "go_ahead",
    "for_me",
    "want_it",
    "from_quote",
    "from_guest",
    "not_yours",
    "again",
    "maybe_again",
    "check",
    "partial",
    "result",
    "failed",
    "timed_out",
    "unknown",
    "dropped",
    "skipped",
    "unconfirmed",
    "stopped",
    "undone",
    "undo_failed",
    "already_done",
    "may_stand",
    "lost",
    "no_answer",
    "warn",
    "wary",
    "correct",
    "query",
    "you_said",
    "i_said",
    "which_is_right",
    "still",
    "offer_word",
    "empathise",
    "flag",
    "hand_back",
    "go_on",
    "noted",
    "heard_out",
    "declined",
    "slower",
    "gone",
    "there",
    "revised",
]
# Lines that answer no turn.
UNPROMPTED = {"check_in", "let_go", "unconfirmed", "gone", "there", "revised", "notice", "urgent"}


class Line(Value):
    """Something to say. The core picks the kind and the facts; the voice finds the words."""

    kind: LineKind
    text: str = ""  # Where set, these words are said whatever the kind.
    call: str | None = None
    name: str = ""
    effect: Effect = "read"
    arguments: Arguments = {}
    result: Any = None
    mended: tuple[str, ...] = ()
    spelling: Spelling = None
    about: str = ""  # As in a finding.
    cuts_in: bool = False  # It is said while the user has the floor.
    idle: bool = False  # It is worth saying only if there is nothing better.
    rests_on: tuple[str, ...] = ()  # As in a plan.
    style: Style = Style()


# Speaking, or about to; thinking or acting; waiting on the app; or with the next move the user's.
Phase = Literal["speaking", "working", "waiting", "listening"]

CallState = Literal["held", "running", "finished", "undoing", "undone", "dropped", "failed", "cancelled"]


class CallView(Value):
    call: str
    name: str
    arguments: Arguments
    request: str
    state: CallState
    writes: bool
    wants_consent: bool
    recent: bool  # It was asked for in the last turn that was answered.
    result: Any = None
    after: str = ""
    source: str | None = None  # The call that it waits for.
    progress: str = ""
    spelt_back: bool = False
    offered: bool = False  # The agent asked whether it was wanted, and has had no yes.
    disputed: bool = False  # It waits only to hear which value is true.
    moves: bool = False
    halted: int | None = None  # Turns since it was stopped, if it could be taken up again.


class Remark(Value):
    """An entry in the history. The agent's entries hold what was played, not what was generated."""

    by: Literal["user", "agent"]
    text: str
    filler: bool = False  # "One moment" and its like.
    call: str | None = None  # Whose result it tells.
    speaker: str = ""  # Where the gate has told who.
    quotes: bool = False  # Some of it is not the user's own words.


class Situation(Value):
    """What a planner is told."""

    words: str
    doubtful: tuple[str, ...] | None = None  # Those of the words that may have been misheard. None if they were typed.
    history: tuple[Remark, ...] = ()
    calls: tuple[CallView, ...] = ()
    draft: Proposal | None = None
    quoted: tuple[str, ...] = ()  # Those stretches of the words that are someone else's.
    overheard: tuple[Remark, ...] = ()  # What was lately said, but not to the agent.
    notes: tuple[str, ...] = ()
    instructions: tuple[str, ...] = ()
    narrows: bool = False  # The words sound like a new condition on what was asked for.
    style: Style = Style()
    seen: tuple[Sighting, ...] = ()  # Each change in what is in view, the latest last.
    now: float = 0.0
