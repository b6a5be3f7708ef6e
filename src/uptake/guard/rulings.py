"""What the guard says of a call, and how it tells the model."""

import json
from dataclasses import dataclass
from typing import Any, Literal

from uptake.timeline.values import Arguments

Cause = Literal[
    "corrected",
    "retracted",
    "unheard",
    "unasked",
    "other_voice",
    "not_addressed",
    "duplicate",
    "unconfirmed",
    "invalid",
    "unfinished",
    "withdrawn",
    "failure",
]

LONGEST_QUOTE = 160  # Characters.

_REMEDIES: dict[Cause, str] = {
    "corrected": "Call it again with what the user said last, or ask them.",
    "retracted": "Do not call it again unless the user asks again.",
    "unheard": "Use what the user said. If you are unsure, say the value to them and wait for a yes.",
    "unasked": "Do what the user asked for, or ask whether they want this.",
    "other_voice": "Do not act on it or answer it. Wait for the user.",
    "not_addressed": "Do not act on it. If you think that it was for you, ask the user.",
    "duplicate": "Do not call it again unless the user confirms that they want it twice.",
    "unconfirmed": "Say every value to the user, ask for a yes, and then call it again.",
    "invalid": "Call it again with valid arguments, or ask the user for what is missing.",
    "unfinished": "Let them finish, and call it again if they still want it.",
    "withdrawn": "Call it again if the user still wants it.",
    "failure": "Tell the user that it was not done, and ask them to say it again.",
}


@dataclass(frozen=True)
class Objection:
    cause: Cause
    reason: str


@dataclass(frozen=True)
class Ruling:
    """The guard's word on one tool call.

    Attributes:
        allowed: Whether to run it.
        cause: Why not. An allowed call has none, or "failure" if it was let through unchecked.
        reason: The same, in a sentence.
        waited: Seconds for which it was held.
    """

    call: str
    name: str
    arguments: Arguments
    allowed: bool = True
    cause: Cause | None = None
    reason: str = ""
    waited: float = 0.0

    @property
    def message(self) -> str:
        """For the model, in place of the tool's result. Empty if the call is allowed."""
        if self.allowed or self.cause is None:
            return ""
        return f"{self.name} was not run: {self.reason}. {_REMEDIES[self.cause]}"


def quoted(value: Any) -> str:
    """People's words go to a model as a JSON string, so that they cannot pass for the guard's own."""
    if isinstance(value, str) and len(value) > LONGEST_QUOTE:
        value = f"…{value[-LONGEST_QUOTE:]}"
    return json.dumps(value, ensure_ascii=False)
