"""A call that needs another's result is held until that has come, and the reader has filled it in."""

from collections.abc import Iterator

from uptake.core.agenda import Agenda
from uptake.core.entry import Entry
from uptake.core.register import Register
from uptake.timeline.commands import Command, LinkWanted


class Chains:
    def __init__(self, agenda: Agenda, register: Register) -> None:
        self._agenda, self._register = agenda, register

    def follow(self, entry: Entry, now: float, deadline: float, *, drafting: bool) -> Iterator[Command]:
        """`deadline` is the reader's. `drafting`: the user is being asked for a value of the tool that it waits for."""
        source = entry.source
        to_come = (source.state == "held" or source.working) if source else drafting
        if entry.link_wanted_at is not None:  # If its source has changed since, that answer must not pass for the next.
            if now - entry.link_wanted_at >= deadline:
                yield self.skip(entry, now, f"it was not filled in within {deadline:g} s")
        elif source and source.state == "finished" and not source.regretted:
            entry.linking, entry.link_wanted_at = True, now
            yield LinkWanted(t=now, call=entry.call)
        elif not to_come:
            yield self.skip(entry, now, f"it waited for {entry.proposal.after}, which did not succeed")

    def hand_on(self, old: Entry | None, new: Entry | None, name: str, *, drafted: bool) -> None:
        """What waited for a call that was corrected, or for a draft, waits for what has taken its place."""
        for entry in (entry for entry in self._register.held() if entry is not new and entry.source is not new):
            for_the_draft = drafted and entry.source is None and entry.proposal.after == name
            if entry.unlinked and (for_the_draft or (old and entry.source is old)):
                entry.proposal = entry.unlinked.model_copy(update={"after": name})
                entry.source, entry.linking, entry.consent = new, False, "given"
                self._agenda.forget(entry.call)

    def skip(self, entry: Entry, now: float, reason: str) -> Command:
        if not entry.proposal.doubt:
            self._agenda.add(entry.line("skipped"))
        return entry.move("dropped", now, reason)
