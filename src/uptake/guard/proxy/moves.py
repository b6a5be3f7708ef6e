"""What a relay asks of whoever holds the sockets and the guard, and the calls that it is about."""

from dataclasses import dataclass, field
from typing import Literal

from uptake.guard.proxy.events import Event, Frame
from uptake.wire.messages import Json


@dataclass(eq=False)
class Response:
    """As the client sees it: it stays open there for as long as its end is kept back."""

    id: str
    delegation: str
    announced: bool = False
    aside: bool = False  # Outside the conversation, so the model cannot be told of its calls.
    end: Event | None = None
    closed: bool = False
    calls: list["Call"] = field(default_factory=list)
    guests: list["Call"] = field(default_factory=list)  # Released after their own response had to be closed.
    vacant: list[int] = field(default_factory=list)  # The output indexes of calls that the client has not seen.
    length: int = 0

    @property
    def running(self) -> bool:
        return self.announced and self.end is None

    @property
    def undecided(self) -> list["Call"]:
        return [call for call in self.calls if call.stage in ("arriving", "held")]

    def make_room(self, index: int) -> int:
        index = max(index, self.length) if self.guests else index
        self.vacant.append(index)
        self.length = max(self.length, index + 1)
        return index


@dataclass(eq=False)
class Call:
    response: Response
    item: Json = field(default_factory=lambda: {"type": "function_call"})
    stage: Literal["arriving", "held", "released", "dropped"] = "arriving"
    events: list[Event] = field(default_factory=list)
    kinds: set[str] = field(default_factory=set)  # Of its events so far.
    index: int | None = None  # In its response's output, and once released, in that of the response that showed it.
    shown_in: Response | None = None

    @property
    def id(self) -> str:
        return str(self.item.get("call_id") or "")

    @property
    def name(self) -> str:
        return str(self.item.get("name") or "")

    @property
    def arguments(self) -> Json | str:
        given = self.item.get("arguments")
        return given if isinstance(given, dict) else str(given or "{}")


@dataclass(frozen=True)
class ToClient:
    frame: Frame


@dataclass(frozen=True)
class ToUpstream:
    frame: Frame


@dataclass(frozen=True)
class Check:
    """Ask the guard, and give its answer to `Relay.ruled`."""

    call: Call


@dataclass(frozen=True)
class Withdraw:
    """Stop asking."""

    call: Call


Move = ToClient | ToUpstream | Check | Withdraw
