"""Which calls need a yes, and what a yes covers: only a read-back that the user had heard whole before saying it."""

from uptake.core.agenda import QUESTIONS, Agenda
from uptake.core.company import OWNER
from uptake.core.entry import Entry
from uptake.core.register import Register
from uptake.timeline.values import Cues, Doubt, LineKind, Plan, Proposal

WHY_A_YES: dict[LineKind, str] = {
    "read_back": "it needs a yes",
    "again": "it has just been done, so it needs a yes",
    "maybe_again": "an earlier attempt may have gone through, so it needs a yes",
    "for_me": "it may not have been meant for the agent, so it needs a yes",
    "want_it": "the words only hinted at it, so it needs a yes",
    "from_quote": "on hold: it was in quoted text, so it needs a yes",
    "from_guest": "on hold: it needs the owner's yes",
    "still": "it rests on something that is in doubt, so it needs a yes",
}
QUESTION_FOR: dict[Doubt, LineKind] = {
    "unsure": "for_me",
    "vague": "want_it",
    "quoted": "from_quote",
    "guest": "from_guest",
}


class Consent:
    def __init__(self, agenda: Agenda, register: Register) -> None:
        self._agenda, self._register = agenda, register
        self.unsettled: set[tuple[str, str]] = set()  # Writes that may or may not have happened, as `Entry.mark`s.

    def reason_to_ask(self, entry: Entry) -> LineKind | None:
        proposal, once_only = entry.proposal, entry.writes and not entry.policy.repeatable
        if once_only and entry.mark in self.unsettled:
            return "maybe_again"
        if proposal.doubt:
            return QUESTION_FOR[proposal.doubt]
        if entry.disputed:
            return "still"
        if once_only and not proposal.replaces and self._repeats_the_last(proposal):
            return "again"
        return "read_back" if entry.policy.effect == "confirm" or proposal.needs_yes else None

    def _repeats_the_last(self, proposal: Proposal) -> bool:
        """The last write that stands, the last of the same person's, or one that was asked for in the same turn."""
        anyones = self._register.latest(lambda other: other.stands)
        theirs = self._register.latest(lambda other: other.stands and other.proposal.by == proposal.by)
        twin = self._register.latest(lambda other: other.stands and other.is_same(proposal))
        return any(twin and last and last.asked_in == twin.asked_in for last in (anyones, theirs))

    def oversteps(self, party: str, plan: Plan, cues: Cues) -> bool:
        """They answer or correct, and the only call that they can mean is not theirs."""
        if party == OWNER or plan.consent or plan.retracts or any(proposal.replaces for proposal in plan.proposals):
            return False
        latest = self._register.latest(lambda entry: entry.writes)
        if latest is None or latest.is_up_to(party) or not (latest.state == "held" or latest.stands):
            return False
        if plan.proposals:
            return cues.repairs and any(proposal.name == latest.proposal.name for proposal in plan.proposals)
        return cues.repairs or (cues.answer and latest.state == "held")

    def ask(self, entry: Entry) -> None:
        """A guest's request is not raised while another call awaits a yes, which it would seem to have got."""
        entry.consent = "wanted"
        waiting = (other for other in self._register.held() if other.consent != "given" and other.put_to_them)
        if entry.proposal.doubt == "guest" and any(other.proposal.doubt != "guest" for other in waiting):
            return
        entry.put_to_them = True
        self._agenda.add(entry.line(kind := self.reason_to_ask(entry) or "read_back"))
        if kind not in QUESTIONS:
            self._agenda.add(entry.line("go_ahead"))

    def read_back_heard(self, call: str, now: float) -> None:
        """One yes may cover several calls only if one person surely asked for them all."""
        entry = self._register[call]
        for other in self._register.held():
            apart = entry.proposal.doubt or other.proposal.doubt or entry.proposal.by != other.proposal.by
            if apart and other is not entry and other.consent == "asked":
                other.consent = "wanted"
        if entry.consent == "wanted":
            entry.consent, entry.read_back_at = "asked", now

    def other_question_asked(self) -> None:
        """A yes would now be an answer to that, so the read-back must be said again."""
        for entry in self._register.held():
            if entry.consent == "asked":
                entry.consent = "wanted"

    def answer(self, waiting: list[Entry], party: str, *, yes: bool, began: float) -> list[Entry]:
        """Those that got their yes. Any other turn has a call read back again, unless it is only on hold."""
        theirs = [entry for entry in waiting if entry.is_up_to(party)]
        granted = [entry for entry in theirs if yes and entry.consent == "asked" and began >= entry.read_back_at]
        for entry in waiting:
            if entry in granted:
                entry.consent = "given"
            elif entry.proposal.doubt and not (yes and entry in theirs and _of_one_request(entry, granted)):
                entry.consent = "wanted" if entry in theirs else entry.consent
            elif entry in theirs or entry.consent == "wanted":
                if entry not in theirs:
                    self._agenda.forget(entry.call)
                self.ask(entry)
        return granted


def _of_one_request(entry: Entry, granted: list[Entry]) -> bool:
    return all(other.asked_in == entry.asked_in for other in granted)
