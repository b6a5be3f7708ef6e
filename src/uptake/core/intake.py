"""From what is heard and typed to a finished turn, meant for the agent, with a plan wanted for it."""

from dataclasses import dataclass, replace
from math import inf

from uptake.core.agenda import Agenda
from uptake.core.company import OWNER
from uptake.core.floor import LOST, Floor
from uptake.core.gate import Expecting, Gate, Verdict
from uptake.core.ledger import Decisions, Ledger
from uptake.core.lobby import Arrival, Lobby
from uptake.core.settings import Settings
from uptake.timeline import events
from uptake.timeline.commands import PlanAbandoned, PlanWanted, TurnEnded
from uptake.timeline.values import Cues, Plan, Proposal

SAID_STOP = "the user said stop"
DETAILED = 3  # Arguments. Talk that is not for the agent seldom fills so many of one tool's.


@dataclass
class Unanswered:
    """Finished turns whose plan has not been acted on. If the user speaks again, their words are planned together."""

    parts: tuple[tuple[float, str], ...]  # When each began, and its words.
    doubtful: tuple[str, ...] | None
    quoted: tuple[str, ...]
    verdict: Verdict
    revision: int
    since: float
    partly_sure: bool  # One of them at least was surely meant for the agent.
    reasoning: bool = False

    @property
    def began(self) -> float:
        return min(began for began, _ in self.parts if began > -inf)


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
        self._admitted: list[Arrival] = []  # What the open turn is made of, if it all came through the lobby.

    @property
    def pending(self) -> bool:
        """Words are over, and nothing has come of them yet."""
        return bool(self.unanswered or self.lobby.waiting)

    @property
    def more_to_come(self) -> bool:
        """Words are on their way that are to be planned with the unanswered ones."""
        return (self.floor.open and not self.queued) or self.lobby.unread

    @property
    def words(self) -> str:
        return " ".join(words for _, words in self._parts if words)

    @property
    def _parts(self) -> tuple[tuple[float, str], ...]:
        """In the order in which they were given, since a message may have had to wait for speech that began later."""
        earlier = self.unanswered.parts if self.unanswered else ((-inf, self.backlog),)
        if self.queued:
            return earlier
        return tuple(sorted([*earlier, (self.floor.began, self.floor.words)], key=lambda part: part[0]))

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

    def speech_started(self, event: events.SpeechStarted) -> None:
        """Words that came whole step back if their turn is still open, or two people's would pass for one's."""
        if self._admitted:
            self.lobby.waiting[:0] = [replace(arrival, stepped_back=True) for arrival in self._admitted]
            self._admitted = []
            self.floor.withdraw()
        self.floor.speech_started(event)

    def drop_overtaken(self, party: str = OWNER) -> None:
        """What they gave before words which were lost or not understood, and which those may have corrected."""
        self.lobby.drop(lambda arrival: self._is_overtaken(arrival, party))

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
        if self.lobby.waiting:
            yield from self._admit(now, list(self.lobby.waiting))
        if self.floor.open:
            yield from self._close_turn(now)
        if self.lobby.waiting and self.unanswered and not self.floor.open:
            party = self.unanswered.verdict.who.party
            if overtaken := [arrival for arrival in self.lobby.waiting if self._is_overtaken(arrival, party)]:
                yield from self._admit(now, overtaken)  # At once, to be planned with the words that may correct them.

    def _is_overtaken(self, arrival: Arrival, party: str) -> bool:
        """That party gave it before the latest speech began."""
        event = arrival.event
        if not (arrival.stepped_back or (isinstance(event, events.Typed) and event.t <= self.floor.speech_began)):
            return False
        return self._gate.weigh(arrival.utterance, event.t, "nothing").who.party == party

    def _want_plan(self, now: float) -> Decisions:
        if self._wanted != self.floor.revision:
            self._wanted = self.floor.revision
            yield PlanWanted(t=now, revision=self._wanted, by="reader")

    def _weigh(self, now: float, expecting: Expecting) -> Verdict:
        return self._gate.weigh(self.floor.utterance, now, expecting)

    def _expecting(self, plan: Plan | None) -> Expecting:
        if not self._gate.on:
            return "nothing"  # It would not be asked.
        if self.unanswered:  # The plan is for those words too, so it says nothing of these.
            return _expecting_more(self.floor.utterance.cues)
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

    def _would_be_unprompted(self, now: float) -> bool:
        return self._expecting(None) == "nothing" and self._weigh(now, "start").meant < self.floor.settings.surely_meant

    def _is_detailed(self, proposal: Proposal) -> bool:
        """An order to a body seldom has more than one value. One that was corrected was said twice."""
        least = 1 if self._ledger.tools[proposal.name].effect == "motion" else DETAILED
        return len(proposal.arguments) + len(proposal.mended) >= least and not proposal.missing

    @property
    def _at_best(self) -> Expecting:
        """The most that a plan could do for the words."""
        if self._ledger.about_to_start:
            return "halt"
        return "mend" if self._ledger.has_calls else self._expecting(None)

    def _admit(self, now: float, arrivals: list[Arrival]) -> Decisions:
        """One person's words never run into another's, so a request waits until the one before has been acted on."""
        for arrival in arrivals:
            if not arrival.ready:
                return
            event, verdict = arrival.event, self._gate.weigh(arrival.utterance, now, self._at_best)
            # Typing may join typing, but not speech that began later, or whose speaker has still to be judged.
            speech = self.floor.is_spoken and (self._gate.on or self._is_overtaken(arrival, OWNER))
            may_join = isinstance(event, events.Typed) or (arrival.stepped_back and not self.floor.open)
            joins = may_join and verdict.who.party == self.party(now) and not speech
            if verdict.passes and (self.floor.open or self.unanswered) and not joins:
                return
            if verdict.passes and self.unanswered and not self.floor.open:
                # Ruled on now as it would be later, or words that are then refused could reach the turn's planner.
                verdict = self._gate.weigh(arrival.utterance, now, _expecting_more(arrival.utterance.cues))
            self.lobby.waiting.remove(arrival)
            if not verdict.passes:
                yield from self._gate.heard(verdict, now)
                continue
            if self._admitted or not self.floor.open:
                self._admitted.append(arrival)
            if isinstance(event, events.Typed):
                self.floor.typed(arrival.utterance, event.t)
            else:
                self.floor.overheard(event)
            yield from self.words_changed(now, cues=arrival.utterance.cues, final=True, plan=True)
            yield from self._close_turn(now)

    def _close_turn(self, now: float) -> Decisions:
        floor = self.floor
        ruled = self._agenda.playing and (not floor.chosen or floor.overrules_the_policy(now))
        if ruled and (reason := floor.barge_in(now)) and not self.seems_not_for_it(now):
            yield from self._agenda.cut(now, reason)
        if self._agenda.cutting or not floor.open or floor.awaits_words(now) or self.queued:
            return  # History must first learn how far the line got.
        plan, counts = self.plans.get(floor.revision), bool(floor.words)
        verdict = self._weigh(now, self._expecting(plan))
        planning = counts and self._wanted == floor.revision and floor.revision not in self.plans
        in_time = now - (floor.paused_at or 0) < floor.settings.reading_deadline
        if planning and in_time and (not verdict.passes or self._would_be_unprompted(now)):
            return  # Its plan may show it to be a correction, or a mere remark that would start a call.
        parts, doubtful, quoted = self._parts, self.doubtful, self.quoted
        closed = floor.close(now, plan, "" if verdict.passes else verdict.reason)
        if closed is None:
            return
        self._admitted = []
        if isinstance(closed, TurnEnded):
            earlier, joined = self.unanswered, verdict
            if earlier and earlier.verdict.who.served < verdict.who.served:
                joined = replace(verdict, who=replace(verdict.who, served=earlier.verdict.who.served))
            sure = verdict.meant >= floor.settings.surely_meant or bool(earlier and earlier.partly_sure)
            self.unanswered = Unanswered(parts, doubtful, quoted, joined, closed.revision, now, sure)
            yield closed
            if earlier:
                yield PlanAbandoned(t=now, revision=earlier.revision, reason="the user has said more")
            yield from self._want_plan(now)
        else:
            self.plans = {revision: plan for revision, plan in self.plans.items() if revision <= floor.revision}
            yield closed
        if counts and closed.reason != LOST:
            yield from self._gate.heard(verdict, now)


def _expecting_more(cues: Cues) -> Expecting:
    """Of words that would join a turn which is still unanswered."""
    return "halt" if cues.repairs or cues.hesitant else "reply"
