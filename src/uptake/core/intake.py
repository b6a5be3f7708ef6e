"""From what is heard and typed to a finished turn, meant for the agent, with a plan wanted for it."""

from dataclasses import dataclass, replace

from uptake.core.agenda import Agenda
from uptake.core.company import OWNER
from uptake.core.floor import LOST, Floor
from uptake.core.gate import Expecting, Gate, Verdict
from uptake.core.ledger import Decisions, Ledger
from uptake.core.lobby import Lobby
from uptake.core.settings import Settings
from uptake.timeline import events
from uptake.timeline.commands import PlanAbandoned, PlanWanted, TurnEnded
from uptake.timeline.values import Cues, Plan, Proposal

SAID_STOP = "the user said stop"
DETAILED = 3  # Arguments. Talk that is not for the agent seldom fills so many of one tool's.


@dataclass
class Unanswered:
    """Finished turns whose plan has not been acted on. If the user speaks again, their words are planned together."""

    words: str
    doubtful: tuple[str, ...] | None
    quoted: tuple[str, ...]
    verdict: Verdict
    revision: int
    since: float
    reasoning: bool = False


class Intake:
    def __init__(self, gate: Gate, agenda: Agenda, ledger: Ledger, settings: Settings) -> None:
        self.floor, self.lobby, self._gate = Floor(settings), Lobby(), gate
        self._agenda, self._ledger = agenda, ledger
        self.unanswered: Unanswered | None = None
        self.plans: dict[int, Plan | None] = {}  # By revision; None where planning failed.
        self.drafts: dict[str, Proposal | None] = {}  # By party.
        self.told_to_stop = False
        self.backlog = ""  # Turns that the agent was only to listen to. They are planned with the one that ends that.
        self._wanted = 0

    @property
    def pending(self) -> bool:
        """Words are over, and nothing has come of them yet."""
        return bool(self.unanswered or self.lobby.waiting)

    @property
    def words(self) -> str:
        earlier = self.unanswered.words if self.unanswered else self.backlog
        return earlier if self.queued else f"{earlier} {self.floor.words}".strip()

    @property
    def queued(self) -> bool:
        """The open turn is another person's, and waits until the one before it has been acted on."""
        turn = self.unanswered
        return bool(
            turn and self.floor.words and self._weigh(turn.since, "nothing").who.party != turn.verdict.who.party
        )

    @property
    def doubtful(self) -> tuple[str, ...] | None:
        earlier, now = self.unanswered.doubtful if self.unanswered else None, self.floor.doubtful
        return now if earlier is None else earlier + (now or ())

    @property
    def quoted(self) -> tuple[str, ...]:
        return (self.unanswered.quoted if self.unanswered else ()) + self.floor.utterance.quoted

    def party(self, now: float) -> str:
        """Whose words are being planned."""
        if self.unanswered:
            return self.unanswered.verdict.who.party
        return self._weigh(now, "nothing").who.party if self.floor.words else OWNER

    def seems_not_for_it(self, now: float) -> bool:
        """As far as can be told yet, of the open turn."""
        utterance = self.floor.utterance
        if self.floor.words and self.floor.paused_at is not None:
            return not self._weigh(now, self._expecting(self.plans.get(self.floor.revision))).passes
        return bool(utterance.voice and not utterance.cues.stop and self._gate.company.is_a_stranger(utterance.voice))

    def is_surely_for_it(self, now: float) -> bool:
        return self._weigh(now, self._at_best).meant >= self.floor.settings.surely_meant

    def words_changed(self, now: float, *, cues: Cues, final: bool, plan: bool) -> Decisions:
        self.told_to_stop = cues.stop
        if cues.stop if cues.halts is None else cues.halts and final:
            yield from self._ledger.motions.halt(now, SAID_STOP)
        if plan and self.floor.words and not self.queued and self._weigh(now, self._at_best).passes:
            yield from self._want_plan(now)

    def halted(self, now: float) -> Decisions:
        """Anyone may stop a body, so the gate is not asked."""
        if stopped := list(self._ledger.motions.halt(now, SAID_STOP)):
            yield from stopped
            yield from self._agenda.cut(now, SAID_STOP)

    def arrived(self, event: events.Typed | events.Overheard) -> Decisions:
        arrival = self.lobby.enter(event, gated=self._gate.on)
        if event.cues.stop and self._gate.weigh(arrival.utterance, event.t, "nothing").passes:
            yield from self._ledger.motions.halt(event.t, SAID_STOP)  # It cannot wait its turn.

    def planned(self, now: float, revision: int, plan: Plan | None) -> Decisions:
        """The one place where stale work is dropped."""
        current = revision == self.floor.revision and bool(self.floor.words)
        if not current and not (self.unanswered and self.unanswered.revision == revision):
            yield PlanAbandoned(t=now, revision=revision, reason="the user has said more")
            return
        self.plans[revision] = plan
        if plan and current:
            verdict = self._weigh(now, self._expecting(plan))
            if verdict.meant >= self.floor.settings.surely_meant and not self._gate.is_a_guest(verdict):
                yield from self._ledger.prefetch(plan, now)

    def advance(self, now: float) -> Decisions:
        yield from self._admit(now)
        yield from self._close_turn(now)

    def _want_plan(self, now: float) -> Decisions:
        if self._wanted != self.floor.revision:
            self._wanted = self.floor.revision
            yield PlanWanted(t=now, revision=self._wanted, by="reader")

    def _weigh(self, now: float, expecting: Expecting) -> Verdict:
        return self._gate.weigh(self.floor.utterance, now, expecting)

    def _expecting(self, plan: Plan | None) -> Expecting:
        if self.unanswered:  # The plan is for those words too, so it says nothing of these.
            cues = self.floor.utterance.cues
            return "halt" if cues.repairs or cues.hesitant else "reply"
        mended = {*plan.retracts, *(p.replaces for p in plan.proposals if p.replaces)} if plan else set()
        if mended & self._ledger.about_to_start:
            return "halt"
        if mended or (plan and plan.consent):
            return "mend"
        if any(self.drafts.values()) or any(not entry.proposal.doubt for entry in self._ledger.awaiting_a_yes):
            return "value"
        if self._agenda.asked or not (plan and plan.proposals):
            return "reply" if self._agenda.asked else "nothing"
        return "order" if any(map(self._is_detailed, plan.proposals)) else "start"

    def _is_detailed(self, proposal: Proposal) -> bool:
        """An order to a body seldom has more than one value. One that was corrected was said twice."""
        least = 1 if self._ledger.tools[proposal.name].effect == "motion" else DETAILED
        return len(proposal.arguments) + len(proposal.mended) >= least and not proposal.missing

    @property
    def _at_best(self) -> Expecting:
        """The most that a plan could do for the words."""
        if self._ledger.about_to_start:
            return "halt"
        return "mend" if self._ledger.views(OWNER) else self._expecting(None)

    def _admit(self, now: float) -> Decisions:
        """One person's words never run into another's, so a request waits until the one before has been acted on."""
        for arrival in list(self.lobby.waiting):
            if not arrival.ready:
                return
            event, verdict = arrival.event, self._gate.weigh(arrival.utterance, now, self._at_best)
            # Typing may join typing, but not speech whose speaker has still to be judged.
            speech = self._gate.on and self.floor.open and self.floor.is_spoken
            joins = isinstance(event, events.Typed) and verdict.who.party == self.party(now) and not speech
            if verdict.passes and (self.floor.open or self.unanswered) and not joins:
                return
            self.lobby.waiting.remove(arrival)
            if not verdict.passes:
                yield from self._gate.heard(verdict, now)
                continue
            if isinstance(event, events.Typed):
                self.floor.typed(arrival.utterance, event.t)
            else:
                self.floor.overheard(event)
            yield from self.words_changed(now, cues=arrival.utterance.cues, final=True, plan=True)
            yield from self._close_turn(now)

    def _close_turn(self, now: float) -> Decisions:
        floor = self.floor
        ruled = not floor.chosen or floor.overrules_the_policy(now)
        if ruled and (reason := floor.barge_in(now)) and not self.seems_not_for_it(now):
            yield from self._agenda.cut(now, reason)
        if self._agenda.cutting or floor.stopped_at is None or self.queued:
            return  # History must first learn how far the line got.
        words, doubtful, quoted, counts = self.words, self.doubtful, self.quoted, bool(floor.words)
        plan = self.plans.get(floor.revision)
        verdict = self._weigh(now, self._expecting(plan))
        planning = counts and self._wanted == floor.revision and floor.revision not in self.plans
        unprompted = (
            self._expecting(None) == "nothing" and self._weigh(now, "start").meant < floor.settings.surely_meant
        )
        turns_on_plan = not verdict.passes or unprompted
        if planning and turns_on_plan and now - (floor.paused_at or 0) < floor.settings.reading_deadline:
            return  # Its plan may show it to be a correction, or a mere remark that would start a call.
        closed = floor.close(now, plan, "" if verdict.passes else verdict.reason)
        if closed is None:
            return
        if isinstance(closed, TurnEnded):
            before = self.unanswered.verdict.who if self.unanswered else verdict.who
            weakest = replace(verdict, who=replace(verdict.who, served=min(before.served, verdict.who.served)))
            earlier, self.unanswered = (
                self.unanswered,
                Unanswered(words, doubtful, quoted, weakest, closed.revision, now),
            )
            yield closed
            if earlier:
                yield PlanAbandoned(t=now, revision=earlier.revision, reason="the user has said more")
            yield from self._want_plan(now)
        else:
            yield closed
        if counts and closed.reason != LOST:
            yield from self._gate.heard(verdict, now)
