"""How the agent takes turns and speaks: by its role, by what it has been told, and by how the user seems."""

from collections.abc import Iterable, Iterator

from uptake.core.agenda import Agenda
from uptake.core.conduct import Conduct
from uptake.core.gate import Gate
from uptake.core.intake import Intake
from uptake.core.mood import Mood
from uptake.core.settings import Settings
from uptake.core.watch import Turn
from uptake.timeline.commands import Adapted
from uptake.timeline.events import Instructed
from uptake.timeline.roles import Role
from uptake.timeline.signs import Directive
from uptake.timeline.values import Line, Plan

NOTHING = Plan(keeps_draft=True)


class Manners:
    def __init__(self, role: Role, settings: Settings, gate: Gate, intake: Intake, agenda: Agenda) -> None:
        self.conduct, self.mood = Conduct(role), Mood()
        self._gate, self._intake, self._floor, self._agenda = gate, intake, intake.floor, agenda
        self._base, self._adapted_at = settings, 0.0
        self.place = ""  # The user's last words before the agent last cut in.
        self._apply()

    def configure(self, role: Role, settings: Settings) -> None:
        self._base = settings
        self.conduct.take_role(role)
        self._apply()

    def instructed(self, event: Instructed) -> Iterator[Adapted]:
        for directive in self.conduct.stand_by(event.directives) if event.standing else event.directives:
            if not event.standing:
                self.conduct.follow(directive)
            yield self._adapted(event.t, "its instructions say so" if event.standing else "the app said so", directive)
        self._apply()

    def follow(self, turn: Turn, directives: Iterable[Directive], now: float) -> Iterator[Adapted]:
        """Each once, though the recogniser may word it anew as the turn goes on."""
        for directive in directives:
            if all((each.kind, each.about) != (directive.kind, directive.about) for each in turn.followed):
                turn.followed.append(directive)
                self.conduct.follow(directive)
                yield self._adapted(now, "the user said so", directive)

    def turn_over(self, turn: Turn, feeling: str, now: float) -> Iterator[Adapted]:
        if reason := self.mood.turn_over(turn.speaker, turn.cues.tone, feeling):
            yield self._adapted(now, reason)

    def advance(self, now: float) -> Iterator[Adapted]:
        """While it is only to listen."""
        lull = now - max(self._floor.quiet_since, self._adapted_at)
        if not self._floor.open and lull >= self._floor.settings.hush_wait:
            self.conduct.hush, self._intake.backlog = None, ""
            yield self._adapted(now, "the user has long been silent")

    def is_in_passing(self, plan: Plan, turn: Turn) -> bool:
        """A mere remark over the agent's answer, after which the answer goes on."""
        told = self.conduct.only_acknowledges or self.conduct.talks_on
        return plan.remark and (plan.at_a_loss or told) and self._agenda.mid_answer and not turn.signs.directives

    def shape(self, plan: Plan, turn: Turn, now: float, *, in_passing: bool) -> tuple[Plan, list[Adapted]]:
        """A finished turn's plan, in the light of any instructions in its words."""
        if in_passing:
            if self.conduct.only_acknowledges:
                self._agenda.raise_matter(Line(kind="noted"), now)
            return NOTHING, []
        signs, was_hushed = turn.signs, bool(self.conduct.hush)
        requested = any(each.arguments and not each.missing for each in plan.proposals)
        # "Make it slower" may be for a tool.
        directives = [each for each in signs.directives if not (requested and each.said == turn.text)]
        adapted = list(self.follow(turn, directives, now))
        directs = bool(directives) and turn.text.endswith(directives[-1].said)
        besides = signs.asks_too or (_steers(plan) and turn.text != " ".join(each.said for each in directives))
        if hush := self.conduct.hush:
            over = any(f" {each}".endswith(f" {hush.about}") for each in signs.closings) if hush.about else signs.done
            # What was asked for just before may still be taken back, but not by a word deep in a story.
            retracts = plan.retracts if (besides or not directs) and not self._intake.backlog else ()
            if directs and not was_hushed:
                self._agenda.add(Line(kind="noted"))
            elif not directs and not over:
                self._intake.backlog = self._intake.words
            if directs or not over:
                return Plan(retracts=retracts, keeps_draft=True), adapted
            self.conduct.hush, was_hushed = None, True
            adapted.append(self._adapted(now, "the user has finished"))
        self._intake.backlog = ""
        lost = plan.at_a_loss or plan.unsure
        if directs and not (requested or besides):
            line: Line | None = Line(kind="noted")
        else:
            line = self._in_place_of(plan, turn, heard_out=was_hushed) if lost else None
        if line:
            self._agenda.add(line)
        return NOTHING if line else plan, adapted

    def _in_place_of(self, plan: Plan, turn: Turn, *, heard_out: bool) -> Line | None:
        """For words that fit no tool. Where there is a reasoner, it answers all that is not mere turn taking."""
        if turn.signs.lost_place and self.place:
            return Line(kind="hand_back", about=self.place)
        if turn.cut_in and plan.remark:
            broke_off = turn.cues.finished < self._floor.settings.surely_finished
            return Line(kind="hand_back", about=self.place) if broke_off else Line(kind="go_on")
        if plan.remark and self.conduct.only_acknowledges:
            return Line(kind="noted", idle=True)
        if plan.at_a_loss and heard_out:
            return Line(kind="heard_out", idle=True)
        if plan.at_a_loss and plan.remark and self.conduct.role.hears_out:
            return Line(kind="go_on", idle=True)
        return None

    def _adapted(self, now: float, reason: str, directive: Directive | None = None) -> Adapted:
        self._adapted_at = now
        self._apply()
        return Adapted(t=now, reason=reason, directive=directive, style=self._agenda.style)

    def _apply(self) -> None:
        self._floor.settings = self.conduct.settings(self._base)
        self._floor.hears_out = self._gate.hears_out = self.conduct.role.hears_out or bool(self.conduct.hush)
        self._floor.talks_on = self.conduct.talks_on
        self._agenda.style = self.conduct.style(self.mood.style)


def _steers(plan: Plan) -> bool:
    return bool(plan.retracts or plan.consent or any(each.replaces for each in plan.proposals))
