"""What comes of a finished turn: its plan is waited for, shaped, vetted and acted on, or else given up aloud."""

from uptake.core.agenda import Agenda
from uptake.core.gate import Gate
from uptake.core.initiative import Initiative
from uptake.core.intake import Intake, Unanswered
from uptake.core.ledger import Decisions, Ledger
from uptake.core.manners import Manners
from uptake.core.scene import Scene
from uptake.core.vigil import Vigil
from uptake.timeline import events
from uptake.timeline.commands import PlanAbandoned, PlanWanted, TurnIgnored
from uptake.timeline.values import Line, Plan, Proposal

UNREAD = "a message could not be read in time"


class Answers:
    def __init__(
        self,
        gate: Gate,
        intake: Intake,
        manners: Manners,
        initiative: Initiative,
        ledger: Ledger,
        agenda: Agenda,
        scene: Scene,
        vigil: Vigil,
    ) -> None:
        self._gate, self._intake, self._floor, self._manners = gate, intake, intake.floor, manners
        self._initiative, self._ledger, self._agenda = initiative, ledger, agenda
        self._scene, self._vigil = scene, vigil
        self.committed = 0.0  # When a plan was last acted on.

    @property
    def has_the_move(self) -> bool:
        """The agent has something to say or to see through."""
        if self._intake.pending or not self._agenda.empty or self._ledger.owes_outcome:
            return True
        return self._initiative.has_something_to_raise and not self._floor.open

    def advance(self, now: float, turn: Unanswered) -> Decisions:
        if turn.revision not in self._intake.plans:
            settings = self._floor.settings
            deadline = settings.reasoning_deadline if turn.reasoning else settings.reading_deadline
            if now - turn.since >= deadline:
                yield from self.give_up(now, f"no plan came within {deadline:g} s")
            return
        plan = self._intake.plans[turn.revision]
        if now - self._floor.quiet_since < self._floor.pause_inside_a_value(plan):
            return  # The plan came too late to hold the turn open.
        self._intake.plans.clear()
        guest = self._gate.is_a_guest(turn.verdict)
        if plan and not turn.reasoning:
            in_passing = self._manners.is_in_passing(plan, self._initiative.turn)
            keep_all = bool(plan.floor) or guest or in_passing
            self._agenda.user_took_turn(told_to_stop=self._intake.told_to_stop, keep_all=keep_all)
            if not guest:
                plan, adapted = self._manners.shape(plan, self._initiative.turn, now, in_passing=in_passing)
                yield from adapted
        if plan is None:
            yield from self.give_up(now, "planning failed")
        elif plan.unsure and not guest:
            turn.reasoning, turn.since = True, now
            self._agenda.add(Line(kind="thinking"))
            yield PlanWanted(t=now, revision=turn.revision, by="reasoner")
        else:
            yield from self._commit(now, plan, turn)

    def _commit(self, now: float, plan: Plan, turn: Unanswered) -> Decisions:
        self._intake.unanswered, party = None, turn.verdict.who.party
        writes = {name for name, policy in self._ledger.tools.items() if policy.effect != "read"}
        if self._ledger.consent.oversteps(party, plan, turn.verdict.utterance.cues):
            plan = Plan(keeps_draft=True)
            if not self._gate.is_a_guest(turn.verdict):
                self._agenda.add(Line(kind="not_yours"))
        plan, decided = self._gate.vet(plan, turn.verdict, now, writes, partly_sure=turn.partly_sure)
        yield from decided
        if plan.floor == "hold":
            self._vigil.hold(now)
            yield from self._ledger.drop_held(now, "the user said to hold on", party=party)
            if plan.reply and self._floor.speaking_since is None:  # Another person may have begun meanwhile.
                yield from self._agenda.interject(Line(kind="reply", text=plan.reply), now)
        elif plan.reply and not (plan.floor and self.has_the_move):
            self._agenda.add(Line(kind="reply", text=plan.reply, idle=plan.at_a_loss, rests_on=plan.rests_on))
        self.committed = now
        yield from self._scene.commit(plan, now)
        yield from self._ledger.commit(plan, turn.revision, now, turn.began, party)
        if plan.floor == "hold":  # Entered all the same, so that the next words can mend it.
            yield from self._ledger.drop_held(now, "the user broke off", party=party)
        drafts = (proposal for proposal in plan.proposals if proposal.missing and not proposal.after)
        draft = self._intake.drafts[party] = next(drafts, self._intake.drafts.get(party) if plan.keeps_draft else None)
        if (
            draft
            and plan.floor != "hold"
            and not self._manners.conduct.hush
            and not (plan.floor and not self._agenda.empty)
        ):
            self._ask(draft)

    def give_up(self, now: float, reason: str) -> Decisions:
        """Words that were not understood may have been a correction, so nothing held may start."""
        turn, self._intake.unanswered = self._intake.unanswered, None
        if turn:
            yield PlanAbandoned(t=now, revision=turn.revision, reason=reason)
            self._intake.drop_overtaken(turn.verdict.who.party)
            self._agenda.user_took_turn(told_to_stop=self._intake.told_to_stop)
        self._agenda.add(Line(kind="no_answer" if turn and turn.reasoning else "lost"))
        yield from self._ledger.drop_held(now, reason)

    def give_up_on_messages(self, now: float) -> Decisions:
        """If one has hung the reader. The others go with it, since it may have corrected them."""
        lobby, floor = self._intake.lobby, self._floor
        if lobby.is_overdue(now - floor.settings.reading_deadline) and (not floor.open or self._intake.queued):
            if not floor.open:  # Or else it stays overdue, and takes the queued turn with it next.
                messages = lobby.drop(lambda arrival: isinstance(arrival.event, events.Typed))
                yield TurnIgnored(t=now, text=" ".join(each.utterance.text for each in messages), reason=UNREAD)
            yield from self.give_up(now, UNREAD)

    def cancel(self, now: float) -> Decisions:
        """A turn that is still open is kept, and so is what has come since it began, which may correct it."""
        reason, turn, self._intake.unanswered = "the app cancelled the answer", self._intake.unanswered, None
        self._intake.lobby.drop(lambda arrival: not self._floor.open or arrival.event.t <= self._floor.began)
        if turn:
            yield PlanAbandoned(t=now, revision=turn.revision, reason=reason)
        yield from self._ledger.drop_held(now, reason, aloud=False)
        yield from self._agenda.abandon(now, reason)

    def linked(self, event: events.Linked) -> Decisions:
        decided = list(self._ledger.linked(event))
        yield from decided
        if decided and event.proposal and event.proposal.missing:
            self._intake.drafts[self._ledger.asker(event.call)] = event.proposal
            self._ask(event.proposal)

    def _ask(self, draft: Proposal) -> None:
        self._agenda.add(Line(kind="ask", name=draft.name, text=draft.question, spelling=draft.spelling))
