"""How fast one client may send. Each allowance fills at its rate up to its burst, and a message draws on it."""

import time
from collections.abc import Callable
from typing import NamedTuple

from uptake.wire.messages import Json, WireError


class Allowance(NamedTuple):
    things: str
    a_second: int
    burst: int


# A browser's microphone gives up to 1,500 pieces a second. The bursts hold an hour's recording in pieces of 20 ms.
MESSAGES = Allowance("messages", 2_000, 200_000)
BYTES = Allowance("bytes", 20_000_000, 500_000_000)
TEXTS = Allowance("texts and items", 100, 5_000)  # The burst is the longest history that a client may bring along.
PICTURES = Allowance("pictures", 60, 600)
CHANGES = Allowance("session updates and responses", 10, 200)  # Each has the tools read anew.

_COSTLY = {
    **dict.fromkeys(["session.update", "session.start", "response.create", "input_audio_buffer.commit"], CHANGES),
    **dict.fromkeys(["conversation.item.create", "response.item.create", "type", "push", "dtmf"], TEXTS),
    **{f"session.{channel}.append": TEXTS for channel in ("commentary", "thinking", "instructions")},
    "picture": PICTURES,
}


class TooFast(WireError):
    """The call ends, since one from which messages had been dropped would go wrong in ways that are harder to see."""


class RateLimit:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._drawn: dict[Allowance, tuple[float, float]] = {}  # How much, as of when.

    def count_frame(self, frame: str | bytes) -> None:
        """Before it is parsed, so that what does not parse counts too."""
        self._draw(MESSAGES, 1)
        self._draw(BYTES, len(frame))

    def count_work(self, message: Json) -> None:
        kind = message.get("type", message.get("event"))
        if isinstance(kind, str) and kind in _COSTLY:
            self._draw(_COSTLY[kind], 1)
            self._draw(PICTURES, _pictures_in(message.get("item")))

    def _draw(self, allowance: Allowance, amount: int) -> None:
        now = self._clock()
        drawn, then = self._drawn.get(allowance, (0.0, now))
        drawn = max(0.0, drawn - (now - then) * allowance.a_second) + amount
        if drawn > allowance.burst:
            limit = f"{allowance.a_second} {allowance.things} a second, after a burst of {allowance.burst}"
            raise TooFast("rate_limit_exceeded", f"The client is over the limit of {limit}.")
        self._drawn[allowance] = drawn, now


def _pictures_in(item: object) -> int:
    parts = item.get("content") if isinstance(item, dict) else None
    return sum(isinstance(part, dict) and "image_url" in part for part in parts) if isinstance(parts, list) else 0
