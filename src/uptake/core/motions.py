"""A body does one thing at a time, and stops on the word."""

from collections.abc import Iterator

from uptake.core.agenda import Agenda
from uptake.core.entry import Entry
from uptake.core.register import Register
from uptake.timeline.commands import Command


class Motions:
    def __init__(self, agenda: Agenda, register: Register) -> None:
        self._agenda, self._register = agenda, register

    def halt(self, now: float, reason: str) -> Iterator[Command]:
        """It does not wait for the turn to end. What was about to start, or was to follow, does not."""
        live = [entry for entry in self._live() if entry.consent == "given"]
        if under_way := [entry for entry in live if entry.working or entry.cleared]:
            told = under_way[0].line("stopped" if under_way[0].working else "dropped")
            for entry in live:
                entry.halted = 0 if entry in under_way else None
            yield from self._end(live, now, reason)
            self._agenda.add(told)

    def turn_over(self) -> None:
        for entry in self._register.in_hand:
            entry.halted = None if entry.halted is None else entry.halted + 1

    def make_way(self, now: float) -> Iterator[Command]:
        """A new goal, once it needs nothing but time, takes the place of the earlier ones."""
        goals = [entry for entry in self._register.in_hand if entry.moves and entry.cleared and not entry.has_its_place]
        if not goals:
            return
        goal = goals[-1]
        goal.has_its_place = True
        for entry in (entry for entry in self._register.in_hand if entry.halted is not None):
            entry.halted = None
            self._agenda.forget(entry.call)
        if not goal.proposal.queues:
            earlier = (entry for entry in self._live() if entry.asked_in < goal.asked_in)
            yield from self._end(list(earlier), now, "the user gave a new goal")

    def must_wait(self, entry: Entry) -> bool:
        live = self._live() if entry.moves else []
        return entry in live and any(e.working or (e.cleared and live.index(e) < live.index(entry)) for e in live)

    def failed(self, entry: Entry, now: float) -> Iterator[Command]:
        """What was queued took it for granted."""
        for queued in self._live() if entry.moves else []:
            if queued.cleared:
                yield queued.move("dropped", now, f"it waited for {entry.proposal.name}, which did not succeed")
                self._agenda.add(queued.line("skipped"))

    def _live(self) -> list[Entry]:
        return [entry for entry in self._register.in_hand if entry.moves and entry.state in ("held", "running")]

    def _end(self, entries: list[Entry], now: float, reason: str) -> Iterator[Command]:
        for entry in entries:
            yield entry.move("cancelled" if entry.working else "dropped", now, reason)
            self._agenda.forget(entry.call)
