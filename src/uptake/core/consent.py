"""Which calls need a yes, and what a yes covers: only a read-back that the user had heard whole before saying it."""

from uptake.core.agenda import Agenda
from uptake.core.entry import Entry
from uptake.timeline.values import LineKind

WHY_A_YES: dict[LineKind, str] = {
    "read_back": "it needs a yes",
    "again": "it has just been done, so it needs a yes",
    "maybe_again": "an earlier attempt may have gone through, so it needs a yes",
}


class Consent:
    def __init__(self, agenda: Agenda, entries: dict[str, Entry]) -> None:
        self._agenda, self._entries = agenda, entries
        self.unsettled: set[tuple[str, str]] = set()  # Writes that may or may not have happened, as `Entry.mark`s.

    def reason_to_ask(self, entry: Entry) -> LineKind | None:
        proposal, once_only = entry.proposal, entry.writes and not entry.policy.repeatable
        if once_only and entry.mark in self.unsettled:
            return "maybe_again"
        last = next((other for other in reversed(self._entries.values()) if other.stands), None)
        if once_only and not proposal.replaces and last and last.is_same(proposal):
            return "again"
        return "read_back" if entry.policy.effect == "confirm" or proposal.needs_yes else None

    def ask(self, entry: Entry) -> None:
        entry.consent = "wanted"
        self._agenda.add(entry.line(self.reason_to_ask(entry) or "read_back"))
        self._agenda.add(entry.line("go_ahead"))

    def read_back_heard(self, call: str, now: float) -> None:
        if (entry := self._entries[call]).consent == "wanted":
            entry.consent, entry.read_back_at = "asked", now

    def other_question_asked(self) -> None:
        """A yes would now be an answer to that, so the read-back must be said again."""
        for entry in self._entries.values():
            if entry.consent == "asked":
                entry.consent = "wanted"

    def answer(self, entry: Entry, *, yes: bool, began: float) -> bool:
        """Any turn but a timely yes has it read back again."""
        if yes and entry.consent == "asked" and began >= entry.read_back_at:
            entry.consent = "given"
        else:
            self.ask(entry)
        return entry.consent == "given"
