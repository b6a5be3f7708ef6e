"""A guarded call that lives inside a framework, which opens and closes it from hooks of its own."""

from collections.abc import Iterable
from contextlib import AsyncExitStack
from functools import lru_cache
from pathlib import Path
from typing import Any

from uptake.errors import UptakeError
from uptake.guard.call import GuardedCall
from uptake.guard.config import Guard
from uptake.guard.rulings import Ruling
from uptake.media.audio import RATE, from_pcm
from uptake.media.stream import StreamResampler


class Attachment:
    def __init__(self, guard: Guard, trace: str | Path | None) -> None:
        self.guard, self._trace = guard, trace
        self._stack = AsyncExitStack()
        self._call: GuardedCall | None = None
        self._resampler_from = lru_cache(1)(lambda rate: StreamResampler(rate, RATE))
        self._declared: list[dict[str, Any]] | None = None
        self.is_open = False

    @property
    def call(self) -> GuardedCall:
        if self._call is None:
            raise UptakeError("the guarded call begins when the agent starts")
        return self._call

    async def open(self) -> None:
        if not self.is_open:
            self._call = await self._stack.enter_async_context(self.guard.call(sample_rate=RATE, trace=self._trace))
            self._declared, self.is_open = None, True

    async def close(self) -> None:
        self.is_open = False
        await self._stack.aclose()

    def hear(self, pcm: bytes, rate: int, channels: int) -> None:
        self.call.hear(self._resampler_from(rate)(from_pcm(pcm).reshape(-1, channels).mean(axis=1)))

    def brief(self, context: Iterable[str], tools: list[dict[str, Any]]) -> None:
        """A framework gives its model all of this anew with each request."""
        for text in context:
            self.call.know(text)
        if tools != self._declared:
            self._declared = tools
            self.call.declare(tools)


def withdrawal(name: str) -> str:
    """What the model is told of a call that was interrupted while it was held."""
    return Ruling("", name, {}, False, "withdrawn", "the user interrupted before it began").message
