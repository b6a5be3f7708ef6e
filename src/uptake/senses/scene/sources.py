"""What the watcher needs of its models: a spotter that lists things quickly, and a viewer for anything else."""

from collections.abc import Callable, Iterable, Set
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Protocol

from uptake.errors import UptakeError
from uptake.languages.english.showing import PERSON, bare
from uptake.threads import in_daemon_thread

if TYPE_CHECKING:
    from uptake.media.pictures import Picture

MOST_THINGS = 100
NICENESS = 10  # A tenth of a core that sound wants too. Any lower, and it could sit on the interpreter's lock.


class Spotter(Protocol):
    backdrop: Set[str]  # What nobody shows to a camera.

    async def prepare(self) -> None: ...

    async def spot(self, picture: "Picture") -> tuple[str, ...]:
        """The foremost first."""


class Viewer(Protocol):
    async def prepare(self) -> None: ...

    async def name(self, picture: "Picture") -> str: ...

    async def chance_of(self, thing: str, picture: "Picture") -> float: ...

    async def answer(self, question: str, picture: "Picture") -> str: ...


def tidied(things: Iterable[str]) -> tuple[str, ...]:
    return tuple(filter(None, map(bare, things)))[:MOST_THINGS]


@dataclass
class OwnSpotter:
    function: Callable[[Any], Iterable[str]]
    backdrop: Set[str] = frozenset({PERSON})

    async def prepare(self) -> None:
        """It is the app's to load."""

    async def spot(self, picture: "Picture") -> tuple[str, ...]:
        things = await in_daemon_thread(lambda: self.function(picture), NICENESS)
        named = [things] if isinstance(things, str) else list(things)
        if not all(isinstance(name, str) for name in named):
            raise UptakeError("scene: the function must return the names of things, as strings")
        return tidied(named)
