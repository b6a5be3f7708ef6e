"""The values that events and commands carry."""

import hashlib
import json
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

Effect = Literal["read", "write", "confirm", "motion"]
Arguments = dict[str, Any]
Spelling = Literal["letters", "digits"] | None  # What the user is likely to answer in, a character at a time.

LOOK_UP = "look_up"  # The tool that answers from documents and the web. It takes a question whole.


def digest(arguments: Arguments) -> str:
    return hashlib.sha256(json.dumps(arguments, sort_keys=True).encode()).hexdigest()[:16]


class Value(BaseModel):
    model_config = ConfigDict(frozen=True)


class Record(Value):
    """One line of a trace."""

    t: float
    type: str


class Word(Value):
    text: str
    start: float
    end: float
    confidence: float = 1.0  # The recogniser's probability for the least likely piece of it.


class Cues(Value):
    """What the senses make of the user's words, apart from their meaning."""

    finished: float = 1.0  # The probability that a turn could end on these words.
    backchannel: bool = False  # Nothing but "mm-hm" and its like.
    stop: bool = False
    hesitant: bool = False
    characters: bool = False  # They end in digits or spelt letters.


class ToolPolicy(Value):
    """All that the core knows about a tool."""

    effect: Effect = "write"
    timeout: float = 60.0
    undoable: bool = False
    prefetch: bool = False
    after_speech: bool = False
    remote: bool = False  # The app at the other end of the line runs it.
    repeatable: bool = False  # A write that needs no yes to be made twice.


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
]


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


class Remark(Value):
    """An entry in the history. The agent's entries hold what was played, not what was generated."""

    by: Literal["user", "agent"]
    text: str
    filler: bool = False  # "One moment" and its like.
    call: str | None = None  # Whose result it tells.


class Situation(Value):
    """What a planner is told."""

    words: str
    doubtful: tuple[str, ...] | None = None  # Those of the words that may have been misheard. None if they were typed.
    history: tuple[Remark, ...] = ()
    calls: tuple[CallView, ...] = ()
    draft: Proposal | None = None
    notes: tuple[str, ...] = ()
    instructions: tuple[str, ...] = ()
