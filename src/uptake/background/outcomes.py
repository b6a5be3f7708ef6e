"""What a tool can hand back, beside a plain result."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Progress:
    """Yielded by a tool to say how far it has got. The agent says the latest when the line has been quiet a while."""

    text: str


@dataclass(frozen=True)
class Final:
    """Yielded last by an async generator, which has no other way to return a result."""

    result: Any


class Declined(Exception):
    """Raised by a tool that will not or cannot do what was asked. Its message is the reason, and is spoken."""


class OutcomeUnknown(Exception):
    """Raised by a write that was sent and never answered, so that it may or may not have happened."""
