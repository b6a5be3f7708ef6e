"""The only place where a tool is started. Models propose; the ledger holds, drops, starts, ends and undoes."""

from collections.abc import Iterator, Mapping, Set
from typing import NamedTuple

from uptake.core.agenda import Agenda
from uptake.core.chains import Chains
from uptake.core.company import OWNER
from uptake.core.consent import WHY_A_YES, Consent
from uptake.core.entry import Entry
from uptake.core.motions import Motions
from uptake.core.register import Register
from uptake.core.settings import Settings
from uptake.timeline.commands import Command
from uptake.timeline.events import Linked, Progressed, Returned
from uptake.timeline.values import CallView, Line, LineKind, Plan, Proposal, ToolPolicy

Decisions = Iterator[Command]


class Calm(NamedTuple):
    """A moment at which the user is silent and every word heard has been planned."""

    revision: int
    silence: float  # Seconds since the user made a sound.
    lull: float  # Seconds since either side did.
    hesitant: bool
    drafting: Set[str] = frozenset()  # The tools whose arguments someone is being asked for.
    checking: bool = False  # The words are still being checked against what is known.


class Ledger:
    def __init__(self, tools: Mapping[str, ToolPolicy], settings: Settings, agenda: Agenda) -> None:
        self.tools, self.settings, self._agenda = dict(tools), settings, agenda
        self._register = Register()
        self._guesses: list[Entry] = []  # Prefetched, and not yet asked for or discarded.
        self.consent = Consent(agenda, self._register)
        self.motions = Motions(agenda, self._register)
        self._chains = Chains(agenda, self._register)
        self._revision = 0

    @property
    def has_calls(self) -> bool:
        """Of the user's asking, at any time."""
        return self._register.latest(lambda entry: not entry.guessed) is not None

    @property
    def has_calls_in_hand(self) -> bool:
        return bool(self._register.in_hand)

    @property
    def idle(self) -> bool:
        return not any(entry.live for entry in self._register.in_hand)

    @property
    def owes_outcome(self) -> bool:
        """The user is waiting on a tool, as opposed to a tool waiting on the user or moving beside the talk."""
        return bool(self._register.in_hand) and any(map(self._is_awaited, self._register.in_hand))

    @property
    def waits_on_the_app(self) -> bool:
        """All that is owed is being run at the other end of the line."""
        owed = [e for e in self._register.in_hand if e.working or e.cleared]
        running = [entry for entry in owed if entry.working and entry.policy.remote]
        return bool(running) and all(entry in running or entry.corrects in running for entry in owed)

    @property
    def awaiting_a_yes(self) -> list[Entry]:
        return [entry for entry in self._register.held() if entry.consent != "given"]

    @property
    def about_to_start(self) -> set[str]:
        return {entry.call for entry in self._register.held() if entry.consent == "given"}

    @property
    def writes_about_to_start(self) -> list[Entry]:
        return [e for e in self._register.in_hand if e.state == "held" and e.consent == "given" and e.writes]

    @property
    def has_something_to_refuse(self) -> bool:
        return any(not (entry.on_hold or entry.proposal.by) for entry in self._register.held())

    def may_be_disputed(self, since: int) -> list[Entry]:
        """The held writes that were asked for in that revision of the user's words, or a later one."""
        latest = (entry for entry in self._register.held() if entry.asked_in >= since)
        return [entry for entry in latest if entry.writes and not (entry.disputed or entry.proposal.doubt)]

    def dispute(self, since: int, now: float) -> Decisions:
        for entry in self.may_be_disputed(since):
            entry.disputed = True
            self._agenda.forget(entry.call)
            yield entry.held(now, WHY_A_YES["still"])
            if not entry.proposal.after:
                self.consent.ask(entry)

    def asker(self, call: str) -> str:
        return self._register[call].proposal.by

    def views(self, party: str) -> tuple[CallView, ...]:
        return self._register.views(party, self._revision)

    def prefetch(self, plan: Plan, now: float) -> Decisions:
        wanted = [p for p in plan.proposals if not (p.missing or p.after or p.doubt) and self.tools[p.name].prefetch]
        yield from self._discard_guesses(now, keep=wanted)
        for proposal in wanted:
            if not self._twin(proposal, None):
                entry = self._enter(proposal)
                entry.guessed = True
                self._guesses.append(entry)
                yield entry.move("running", now, "prefetched before the turn ended")

    def commit(self, plan: Plan, revision: int, now: float, turn_began: float, party: str = OWNER) -> Decisions:
        """Act on the plan for a finished turn. Held calls that it leaves alone are carried to its revision."""
        self._revision = revision
        yield from self._discard_guesses(now, keep=list(plan.proposals))
        for call in plan.retracts:
            yield from self._retract(self._register.take_up(self._register[call]), now, asks=bool(plan.reply))
        for entry in (entry for entry in self.awaiting_a_yes if entry.proposal.doubt and entry.is_up_to(party)):
            asked_outright = any(entry.is_same(proposal) and not proposal.doubt for proposal in plan.proposals)
            if asked_outright or not (entry.on_hold or plan.consent):
                yield from self._withdraw(entry, now, "the user went on without a yes")
        planned: dict[str, Entry | None] = {}  # The latest of each tool in this plan. None for a draft.
        for proposal in plan.proposals:
            yield from self._propose(proposal, now, planned)
        self.motions.turn_over()
        waiting = [entry for entry in self.awaiting_a_yes if entry.revision != revision]
        for entry in self.consent.answer(waiting, party, yes=plan.consent, began=turn_began):
            self._acknowledge(entry)
        for entry in self._register.held():
            entry.revision = revision

    def linked(self, event: Linked) -> Decisions:
        entry = self._register[event.call]
        entry.link_wanted_at = None
        if entry.state != "held" or not entry.linking:
            return
        if event.proposal is None:
            yield self._chains.skip(entry, event.t, "the call before it left nothing to act on")
        elif event.proposal.missing:
            self._chains.hand_on(entry, None, entry.proposal.name, drafted=False)
            yield entry.move("dropped", event.t, f"the user must be asked for {event.proposal.missing[0]}")
        elif self._twin(event.proposal, None):
            yield entry.move("dropped", event.t, "the same call is already on its way")
        else:
            kept = entry.proposal.model_dump(include={"check", "spelling", "mended", "replaces", "by", "doubt"})
            entry.proposal, entry.linking = event.proposal.model_copy(update=kept), False
            yield from self._admit(entry, event.t)

    def progressed(self, event: Progressed) -> None:
        entry = self._register.get(event.call)
        if entry is None or entry.state != "running" or entry.regretted:
            return
        if event.text and event.text != entry.progress:
            entry.progress, entry.progress_told = event.text, False
        if event.partial is not None:
            entry.result = [*(entry.result or []), event.partial]
            self._tell(entry, entry.line("partial").model_copy(update={"result": event.partial}))

    def news_of_progress(self) -> Line | None:
        """The latest that a running tool has said of itself, once."""
        for entry in self._register.in_hand:
            if entry.state == "running" and entry.progress and not (entry.progress_told or entry.guessed):
                entry.progress_told = True
                return Line(kind="waiting", text=entry.progress)
        return None

    def returned(self, event: Returned) -> Decisions:
        entry = self._register.get(event.call)
        if entry is None or entry.state != ("undoing" if event.undo else "running"):
            return  # It was cancelled or timed out first, and has had its one ending.
        if event.error is not None:
            how: LineKind = "unknown" if event.unknown and entry.writes else "failed"
            yield from self._fail(entry, event.t, event.error, "declined" if event.declined else how)
        elif event.undo:
            yield entry.move("undone", event.t, "the user changed their mind")
            self._agenda.add(entry.line("undone"))
        else:
            entry.result = event.result
            yield entry.move("finished", event.t)
            self.consent.unsettled.discard(entry.mark)
            if not (entry.regretted or event.quiet or (event.told and not entry.writes)):
                self._tell(entry, entry.line("result").model_copy(update={"result": None} if event.told else {}))

    def advance(self, now: float, calm: Calm | None) -> Decisions:
        self._register.put_away(but=self._guesses)
        for entry in self._register.in_hand:
            if entry.working and now - entry.since >= entry.policy.timeout:
                yield from self._fail(entry, now, f"no answer within {entry.policy.timeout:g} s", "timed_out")
        yield from self.motions.make_way(now)
        if calm is None:
            return
        if self._guesses:
            yield from self._discard_guesses(now, keep=[])
        window = self.settings.hesitant_window if calm.hesitant else self.settings.correction_window
        for entry in self._register.in_hand:
            if entry.regretted and entry.state == "finished" and calm.silence >= window:
                yield from self._undo(entry, now)
            elif entry.state == "held" and entry.revision == calm.revision:
                if entry.proposal.after:
                    drafting = entry.proposal.after in calm.drafting and calm.lull < self.settings.consent_wait
                    yield from self._chains.follow(entry, now, self.settings.reading_deadline, drafting=drafting)
                else:
                    yield from self._release(entry, now, calm, window)

    def drop_held(self, now: float, reason: str, *, aloud: bool = True, party: str = OWNER) -> Decisions:
        for entry in (entry for entry in self._register.held() if entry.is_up_to(party)):
            yield from self._withdraw(entry, now, reason)
            if aloud and not entry.proposal.doubt:
                self._agenda.add(entry.line("dropped"))

    def hang_up(self, now: float) -> Decisions:
        """Writes that have started are left to end by themselves."""
        for entry in self._register.in_hand:
            entry.regretted = False
            yield from self._withdraw(entry, now, "the call ended")

    def _is_awaited(self, entry: Entry) -> bool:
        if entry.regretted or (entry.working and not entry.moves):
            return True
        return entry.cleared and not self.motions.must_wait(entry)

    def _enter(self, proposal: Proposal) -> Entry:
        return self._register.enter(proposal, self.tools[proposal.name], self._revision)

    def _propose(self, proposal: Proposal, now: float, planned: dict[str, Entry | None]) -> Decisions:
        old = self._register.get(proposal.replaces or "")
        if old and old.proposal.by != proposal.by and old.writes:  # The owner mends it, but it stays the asker's.
            proposal = proposal.model_copy(update={"by": old.proposal.by})
        if old and not (old.is_same(proposal) and old.state in ("held", "running") and not old.proposal.after):
            yield from self._withdraw(old, now, _difference(old.proposal, proposal))
        standing = next((self._register.take_up(e) for e in (old, old and old.corrects) if e and e.stands), None)
        entry = None
        if proposal.after:
            entry = self._enter(proposal)
            entry.corrects, entry.unlinked = standing, proposal
            entry.source = planned.get(proposal.after, old.source if old else None)
            yield entry.held(now, f"it waits for {proposal.after}")
        elif not proposal.missing and (entry := self._twin(proposal, standing)):
            if entry.guessed or not proposal.doubt:
                self._adopt(entry, proposal)
        elif not proposal.missing:
            entry = self._enter(proposal)
            entry.corrects = standing
            yield from self._admit(entry, now)
        self._chains.hand_on(old, entry, proposal.name, drafted=proposal.name not in planned and not proposal.after)
        planned[proposal.name] = entry

    def _admit(self, entry: Entry, now: float) -> Decisions:
        """A whole call is read back, started, or held for the correction window."""
        question, standing = self.consent.reason_to_ask(entry), entry.corrects
        if not question and (not standing or standing.policy.undoable):
            self._acknowledge(entry)
        if entry.proposal.check and not entry.proposal.doubt and (not standing or standing.policy.undoable):
            self._agenda.add(entry.line("check"))
        if question:
            yield entry.held(now, WHY_A_YES[question])
            self.consent.ask(entry)
        elif entry.policy.effect == "read" and not entry.policy.after_speech and not standing:
            yield entry.move("running", now, "a read starts as soon as the turn is over")
        else:
            yield entry.held(now, "the user may still correct it")

    def _twin(self, proposal: Proposal, standing: Entry | None) -> Entry | None:
        """The same call, already on its way, or done and now wanted after all."""
        for entry in self._register.in_hand:
            on_its_way = (entry.state in ("held", "running") and not entry.proposal.after) or entry in self._guesses
            theirs = entry.guessed or entry.proposal.by == proposal.by  # Two people may each order the same.
            if entry.is_same(proposal) and theirs and (on_its_way or (entry is standing and entry.state == "finished")):
                return entry
        return None

    def _adopt(self, entry: Entry, proposal: Proposal) -> None:
        if entry.guessed:
            self._guesses.remove(entry)
        entry.proposal, entry.asked_in, entry.guessed, entry.regretted = proposal, self._revision, False, False
        untold, entry.untold = entry.untold, []
        if entry.disputed and entry.policy.effect == "write" and not entry.proposal.check:
            entry.consent = "given"  # Asked which is true, the user has said it again.
        if entry.state in ("finished", "failed"):
            self._agenda.forget(entry.call)
            untold = untold or [entry.line("result")]
        else:
            self._acknowledge(entry)
        for line in untold:
            self._agenda.add(line)

    def _retract(self, entry: Entry, now: float, *, asks: bool) -> Decisions:
        """If the agent `asks` what it should be instead, "I won't" would take the question back."""
        if entry.writes and entry.state in ("running", "finished"):
            entry.regretted = True
            self._agenda.forget(entry.call)
            return
        if entry.state in ("held", "running"):
            told = entry.line("dropped" if entry.state == "held" else "stopped")
            entry.halted = 0 if entry.moves and (entry.working or entry.cleared) else entry.halted
            yield from self._withdraw(entry, now, "the user took it back")
            if not asks:
                self._agenda.add(told)
        elif entry.policy.effect == "read" and self._agenda.waits_to_tell(entry.call):  # It has ended meanwhile.
            self._agenda.forget(entry.call)
            self._agenda.add(entry.line("stopped"))

    def _withdraw(self, entry: Entry, now: float, reason: str) -> Decisions:
        """Stop a call as far as that takes no undoing."""
        if entry.state == "held":
            yield entry.move("dropped", now, reason)
        elif entry.state == "running" and not entry.writes:
            yield entry.move("cancelled", now, reason)
        if entry.state == "dropped" or not entry.writes:
            self._agenda.forget(entry.call)

    def _discard_guesses(self, now: float, keep: list[Proposal]) -> Decisions:
        for entry in [guess for guess in self._guesses if not any(map(guess.is_same, keep))]:
            self._guesses.remove(entry)
            yield from self._withdraw(entry, now, "the user went on to ask for something else")

    def _release(self, entry: Entry, now: float, calm: Calm, window: float) -> Decisions:
        if entry.consent != "given":
            doubt = entry.proposal.doubt
            if doubt and not entry.put_to_them and self._agenda.empty:
                self.consent.ask(entry)
            patience = self.settings.on_hold_wait if entry.on_hold else self.settings.consent_wait
            if (now - entry.since if doubt and self._agenda.empty else calm.lull) >= patience:
                yield entry.move("dropped", now, "nobody said yes")
                if not doubt or entry.proposal.replaces:
                    self._agenda.add(entry.line("unconfirmed"))
            return
        if (entry.writes and calm.checking) or self.motions.must_wait(entry):
            return
        if calm.silence < window or (entry.policy.after_speech and not self._agenda.empty):
            return
        if entry.proposal.check and not entry.read_back_at and calm.lull < self.settings.check_window:
            return
        earlier = entry.corrects
        if earlier is None or not earlier.stands:
            yield entry.move("running", now, f"no correction came in {calm.silence:.1f} s of silence")
        elif not earlier.working:
            yield from self._undo(self._register.take_up(earlier), now)
            if not earlier.working:
                yield entry.move("dropped", now, f"it corrects {earlier.call}, which cannot be undone")

    def _undo(self, entry: Entry, now: float) -> Decisions:
        entry.regretted = False
        if entry.permanent:
            self._agenda.add(entry.line("may_stand"))
            return
        self._agenda.forget(entry.call)
        if entry.policy.undoable:
            if self._agenda.playing and self._agenda.playing.call == entry.call:
                yield from self._agenda.cut(now, "the call that it tells of is being undone")
            yield entry.move("undoing", now, "the user changed their mind")
        else:
            self._agenda.add(entry.line("already_done"))

    def _fail(self, entry: Entry, now: float, reason: str, how: LineKind) -> Decisions:
        undoing = entry.state == "undoing"
        entry.regretted, entry.permanent = False, undoing or how not in ("failed", "declined")
        if entry.permanent and not undoing:
            self.consent.unsettled.add(entry.mark)
        line = entry.line("undo_failed" if undoing else how)
        self._tell(entry, line.model_copy(update={"about": reason}) if how == "declined" else line)
        yield entry.move("finished" if undoing else "failed", now, reason)
        yield from self.motions.failed(entry, now)

    def _tell(self, entry: Entry, line: Line) -> None:
        if entry.guessed:
            entry.untold.append(line)
        else:
            self._agenda.add(line)

    def _acknowledge(self, entry: Entry) -> None:
        self._agenda.add(entry.line("looking" if entry.policy.effect == "read" else "acting"))


def _difference(old: Proposal, new: Proposal) -> str:
    if old.name != new.name:
        return f"the user asked for {new.name} instead"
    changes = [
        f"{name}: {old.arguments.get(name, 'unsaid')} → {new.arguments.get(name, 'unsaid')}"
        for name in old.arguments | new.arguments
        if old.arguments.get(name) != new.arguments.get(name)
    ]
    return f"the user corrected it ({'; '.join(changes)})"
