"""How the parts of a call reach its loop."""

from asyncio import Future
from collections.abc import Coroutine
from typing import Any, Literal, Protocol, TypeVar

from uptake.timeline.events import Event

T = TypeVar("T")
Stage = Literal["hearing", "planning", "voice", "checking", "seeing"]


class Port(Protocol):
    @property
    def now(self) -> float: ...

    def post(self, kind: type[Event], delay: float = 0.0, /, **fields: Any) -> None:
        """Tell the core, on the first frame that is `delay` seconds from now, and with that frame's time."""

    def spawn(self, work: Coroutine[Any, Any, T], stage: Stage | None = None, revision: int | None = None) -> Future[T]:
        """Run work beside the loop. Its time is charged to the call, and its failure is a fault of `stage`."""
