"""The last few pictures, in memory only, and which of them showed something."""

from collections import deque
from collections.abc import Set
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from uptake.languages.english.showing import PERSON

if TYPE_CHECKING:
    from uptake.media.pictures import Picture

GLANCES_KEPT = 12
SHOWINGS_KEPT = 2


@dataclass(eq=False)
class Glance:
    taken: float
    picture: "Picture | None" = None  # None where an app told of the things.
    still: bool = False  # It was sent by itself, and not as a frame.
    things: tuple[str, ...] = ()
    name: str = ""  # The viewer's, for what it shows.
    chances: dict[str, float] = field(default_factory=dict)  # The viewer's, for things that were sought in it.


class Glances:
    def __init__(self) -> None:
        self.backdrop: Set[str] = {PERSON}
        self.kept: deque[Glance] = deque(maxlen=GLANCES_KEPT)
        self.showings: list[tuple[str, Glance]] = []  # The latest first.

    @property
    def latest(self) -> Glance:
        return self.kept[-1] if self.kept else Glance(0)

    def add(self, glance: Glance) -> None:
        """A thing was shown if it came, or else if it was there from the start and went."""
        before, known = self.latest, {thing for thing, _ in self.showings}
        came = [thing for thing in self._movable(glance) if self.kept and thing not in before.things]
        went = [thing for thing in self._movable(before) if thing not in glance.things and thing not in known]
        new = [(thing, glance) for thing in came[:1]] + [(thing, before) for thing in went[:1]]
        if glance.still:
            new = [(self.foremost(glance), glance)]
        older = [(thing, at) for thing, at in self.showings if not thing or thing not in dict(new)]
        self.showings = (new + older)[:SHOWINGS_KEPT]
        self.kept.append(glance)

    def foremost(self, glance: Glance) -> str:
        shown = (thing for thing, _ in self.showings if thing in glance.things)
        return next(shown, next(iter(self._movable(glance)), ""))

    def _movable(self, glance: Glance) -> list[str]:
        return [thing for thing in glance.things if thing not in self.backdrop]
