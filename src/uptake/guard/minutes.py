"""What a call is checked against: who said what and when, and what was called before."""

from dataclasses import dataclass, field, replace
from itertools import takewhile
from typing import Any, Literal

from uptake.guard.rulings import Cause
from uptake.media.audio import Samples
from uptake.timeline.values import Arguments, Word

# Seconds. No model has acted on a word that began so shortly before its call.
REACTION = 0.1


@dataclass(frozen=True)
class Line:
    by: Literal["user", "agent", "other"]
    text: str
    start: float
    end: float
    words: tuple[Word, ...] = ()  # None, if it was typed.
    unserved: Literal["other_voice", "not_addressed"] = "other_voice"  # Why it is another's.
    quoted: tuple[str, ...] = ()
    lost: bool = False  # There was speech, and the recogniser failed on it.
    sound: Samples | None = field(default=None, compare=False, repr=False)
    muses: bool = False  # It is the user's own thinking aloud.

    @property
    def asks(self) -> bool:
        return any(mark in self.text for mark in "?\uff1f")


@dataclass(frozen=True)
class Attempt:
    """A call that the agent made."""

    call: str
    name: str
    arguments: Arguments
    at: float
    writes: bool = True
    state: Literal["held", "running", "finished", "failed", "refused"] = "held"
    cause: Cause | None = None
    result: Any = None
    ruled: bool = False

    @property
    def stands(self) -> bool:
        return self.writes and self.state in ("running", "finished")


@dataclass(frozen=True)
class Minutes:
    lines: tuple[Line, ...] = ()  # By their starts.
    attempts: tuple[Attempt, ...] = ()
    notes: tuple[str, ...] = ()  # The agent's instructions, and whatever else the app has told it.

    def of(self, by: str, since: float = -1.0) -> list[Line]:
        return [line for line in self.lines if line.by == by and line.text and line.end > since]

    def prompt_of(self, line: Line) -> Line | None:
        """The agent's words that this line of the user's answers."""
        before = [each for each in self.lines if each.start < line.start and each.by != "other"]
        prompts = list(takewhile(lambda each: each.by == "agent", reversed(before)))[::-1]
        return (
            replace(prompts[0], text="".join(each.text for each in prompts), end=prompts[-1].end) if prompts else None
        )

    def done_before(self, attempt: Attempt) -> list[Attempt]:
        """Where the guard only watches, the attempt and later ones may have finished before it is ruled on."""
        return [e for e in self.attempts if e.stands and e.name == attempt.name and (e.at < attempt.at or e.ruled)]

    def fresh_since(self, attempt: Attempt) -> float:
        """Words before this have had their call of the tool. Calls that came together share their words."""
        spoke = max((line.start for line in self.of("user") if line.start < attempt.at), default=0.0)
        return max((each.at for each in self.done_before(attempt) if each.at < spoke), default=-1.0)
