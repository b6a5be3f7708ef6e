"""The timed memory of what was in view, the standing requests about it, and words that it has made false."""

from collections import deque

from uptake.core.agenda import Agenda
from uptake.core.ledger import Decisions
from uptake.timeline.commands import Sought
from uptake.timeline.events import Seen
from uptake.timeline.sight import Lookout, Sighting
from uptake.timeline.values import Line, Plan

SIGHTINGS_KEPT = 20
MOST_LOOKOUTS = 8
A_SLOW_LOOK = 3.0  # Seconds after a line by which any change during it has been seen.
MOMENT = 0.5  # Seconds after a line in which a change still seems to belie it.


class Scene:
    def __init__(self, agenda: Agenda) -> None:
        self._agenda = agenda
        self.memory: deque[Sighting] = deque(maxlen=SIGHTINGS_KEPT)
        self._lookouts: dict[Lookout, bool] = {}  # Whether the opposite has been seen, so that the change is news.
        self._claim: Line | None = None  # The latest line about what is in view.
        self._claimed_until: float | None = None  # When that line ended.
        self._sought: tuple[str, ...] = ()

    def commit(self, plan: Plan, now: float) -> Decisions:
        if plan.lookouts is not None:
            kept = list(self._lookouts.items())[len(plan.lookouts) - MOST_LOOKOUTS :] if plan.lookouts else []
            self._lookouts = dict(kept) | {lookout: lookout.armed for lookout in plan.lookouts}
        self._claim = Line(kind="reply", text=plan.reply, rests_on=plan.rests_on) if plan.rests_on else None
        self._claimed_until = None
        yield from self._seek(now)

    def said(self, line: Line | None, now: float) -> None:
        if line and line.rests_on:
            self._claimed_until = now

    @property
    def has_a_claim(self) -> bool:
        return self._claim is not None

    def advance(self, now: float) -> Decisions:
        if self._claim and self._claimed_until is not None and now - self._claimed_until >= A_SLOW_LOOK:
            self._claim = None
            yield from self._seek(now)

    def seen(self, event: Seen) -> Decisions:
        sighting, now = event.sighting, event.t
        if not self.memory or set(self.memory[-1].things) != set(sighting.things):
            self.memory.append(sighting)
        yield from self._revise(sighting, now)
        for lookout, armed in list(self._lookouts.items()):
            wanted, opposite = (sighting.missing, sighting.found)[:: 1 if lookout.until == "gone" else -1]
            self._lookouts[lookout] |= lookout.thing in opposite
            if armed and lookout.thing in wanted:
                del self._lookouts[lookout]
                self._agenda.add(Line(kind=lookout.until, about=lookout.thing))
        yield from self._seek(now)

    def _revise(self, sighting: Sighting, now: float) -> Decisions:
        if self._claimed_until is not None and sighting.taken > self._claimed_until + MOMENT:
            self._claim = None
        if self._claim and (gone := [thing for thing in self._claim.rests_on if thing in sighting.missing]):
            before = self.memory[-2].things if len(self.memory) > 1 else ()
            new = next((thing for thing in sighting.things if thing not in before), "")
            self._claim = None
            yield from self._agenda.revise(Line(kind="revised", about=gone[0], result=new), now)

    def _seek(self, now: float) -> Decisions:
        things = [*(lookout.thing for lookout in self._lookouts), *(self._claim.rests_on if self._claim else ())]
        if (sought := tuple(dict.fromkeys(things))) != self._sought:
            self._sought = sought
            yield Sought(t=now, things=sought)
