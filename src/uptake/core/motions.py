"""A body does one thing at a time, and stops on the word."""

from collections.abc import Iterator

from uptake.core.agenda import Agenda
from uptake.core.entry import Entry
from uptake.timeline.commands import Command
from uptake.timeline.values import Plan


class Motions:
    def __init__(self, agenda: Agenda, entries: dict[str, Entry]) -> None:
        self._agenda, self._entries = agenda, entries

    def halt(self, now: float, reason: str) -> Iterator[Command]:
        """It does not wait for the turn to end. What was to follow does not start."""
        if running := [entry for entry in self._live() if entry.working]:
            yield from self._end(self._live(), now, reason)
            self._agenda.add(running[-1].line("stopped"))

    def make_way(self, plan: Plan, revision: int, now: float) -> Iterator[Command]:
        """After a plan's calls have been entered. A new goal takes the place of the earlier ones."""
        if any(entry.asked_in == revision and entry.consent == "given" for entry in self._live()):
            older = [entry for entry in self._live() if entry.asked_in != revision and not plan.queues]
            yield from self._end(older, now, "the user gave a new goal")
            for entry in self._entries.values():
                if entry.policy.effect == "motion" and entry.state == "cancelled":
                    self._agenda.forget(entry.call)

    def must_wait(self, entry: Entry) -> bool:
        live = self._live()
        return entry in live and any(other.working or other.cleared for other in self._others(entry, live))

    def failed(self, entry: Entry, now: float) -> Iterator[Command]:
        """What was queued took it for granted."""
        for queued in self._live() if entry.policy.effect == "motion" else []:
            if queued.cleared:
                yield queued.move("dropped", now, f"it waited for {entry.proposal.name}, which did not succeed")
                self._agenda.add(queued.line("skipped"))

    def _live(self) -> list[Entry]:
        return [e for e in self._entries.values() if e.policy.effect == "motion" and e.state in ("held", "running")]

    def _others(self, entry: Entry, live: list[Entry]) -> list[Entry]:
        return [other for at, other in enumerate(live) if other.working or at < live.index(entry)]

    def _end(self, entries: list[Entry], now: float, reason: str) -> Iterator[Command]:
        for entry in entries:
            yield entry.move("cancelled" if entry.working else "dropped", now, reason)
            self._agenda.forget(entry.call)
