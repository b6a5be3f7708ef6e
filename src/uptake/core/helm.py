"""Hands the floor to a policy, within bounds that no policy can cross.

A policy picks its moment, and never words or calls. "Stop" still stops the agent, a turn still ends, the role still
says what may be cut in on, and an instruction on taking turns hands the floor back to the rules.
"""

from functools import partial

from uptake.core.agenda import Agenda
from uptake.core.conduct import Conduct
from uptake.core.floor import OpenTurn
from uptake.core.gate import Gate
from uptake.core.initiative import Initiative
from uptake.core.intake import Intake
from uptake.core.ledger import Decisions, Ledger
from uptake.core.policy import ACTIONS, Choice, FloorView, GateView, Policy
from uptake.core.watch import NO_SIGNS
from uptake.timeline.signs import Action
from uptake.timeline.values import Line, Plan

CHOSEN = "the policy chose to"
# The seconds at which a view's measures of time reach 1.
SHORT, LONG, LONGEST = 1.0, 4.0, 10.0

_NO_PLAN = Plan()
_ONLY_LISTEN = tuple(action == "listen" for action in ACTIONS)


class Helm:
    def __init__(
        self, conduct: Conduct, gate: Gate, intake: Intake, initiative: Initiative, agenda: Agenda, ledger: Ledger
    ) -> None:
        self._policy: Policy | None = None
        self._conduct, self._gate, self._intake, self._floor = conduct, gate, intake, intake.floor
        self._initiative, self._agenda, self._ledger = initiative, agenda, ledger
        self.paused = False  # By the app.

    def hand_to(self, policy: Policy | None) -> None:
        self._policy = self._gate.learned = policy
        self._floor.chosen = None

    @property
    def manned(self) -> bool:
        return self._policy is not None

    @property
    def last_gate_view(self) -> GateView | None:
        return self._gate.last_view

    def advance(self, now: float) -> Decisions:
        """Before the rules' own moves, which it may hold back."""
        action = self._policy.act(partial(self.choice, now)) if self._policy and self._is_free else None
        if action not in (None, "listen") and not self._allowed(now)[ACTIONS.index(action or "listen")]:
            action = "listen"
        self._floor.chosen = action
        match action:
            case "backchannel":
                self._floor.acknowledged(now)
                yield from self._agenda.interject(Line(kind="murmur"), now)
            case "interrupt":
                yield from self._initiative.cut_in(now, CHOSEN)
            case "yield":
                yield from self._agenda.cut(now, f"{CHOSEN} give way", whatever_it_is=True)
            case "delay_commit":
                self._floor.hesitant = True
                yield from (entry.held(now, f"{CHOSEN} wait longer") for entry in self._ledger.writes_about_to_start)

    @property
    def _is_free(self) -> bool:
        return not (self.paused or self._conduct.instructed)

    def choice(self, now: float) -> Choice:
        """What a policy would be shown."""
        allowed = self._allowed(now) if self._is_free else _ONLY_LISTEN
        view = FloorView(
            agent_speaking=self._agenda.playing is not None,
            agent_cutting_in=self._agenda.cuts_in,
            asked=self._agenda.asked,
            hears_out=self._floor.hears_out,
            write_held=bool(self._ledger.writes_about_to_start),
        )
        turn = self._floor.turn
        return self._in_a_turn(turn, view, allowed, now) if turn else Choice(view, allowed, "listen")

    def _allowed(self, now: float) -> tuple[bool, ...]:
        floor, playing, turn = self._floor, self._agenda.playing, self._floor.turn
        if turn is None:
            return True, False, False, False, False, not floor.hesitant and bool(self._ledger.writes_about_to_start)
        rested = playing is None and now - turn.unacknowledged_since >= floor.settings.between_remarks
        prompts = rested and self._conduct.role.word_search == "cut_in"
        return (
            True,
            rested and bool(floor.settings.murmur_after),
            prompts or (playing is None and self._initiative.cause(now) is not None),
            self._agenda.may_give_way and floor.settings.interruptible,
            turn.transcribed and turn.counts and bool(turn.spoken) and not self._agenda.cutting,
            False,
        )

    def _in_a_turn(self, turn: OpenTurn, view: FloorView, allowed: tuple[bool, ...], now: float) -> Choice:
        floor, initiative, cues, since = self._floor, self._initiative, turn.cues, turn.speaking_since
        _, may_murmur, may_cut_in, may_yield, may_answer, _ = allowed
        plan, cause = self._intake.plans.get(floor.revision), initiative.cause(now)
        read, signs = plan or _NO_PLAN, cues.signs or NO_SIGNS
        silence = now - turn.end if since is None else 0.0
        wait = floor.pause_wanted(turn, plan)[0] if may_answer else 0.0
        not_for_it = (may_yield or since is None) and self._intake.seems_not_for_it(now)
        advice: Action = "listen"
        if may_yield and (initiative.is_talked_over(now) if view.agent_cutting_in else floor.barge_in(now)):
            advice = "listen" if not_for_it and not view.agent_cutting_in else "yield"
        elif may_answer and silence >= wait:
            advice = "repair"
        elif may_cut_in and cause and initiative.is_due(cause, now):
            advice = "interrupt"
        elif may_murmur and since is None and not not_for_it and floor.murmur_is_due:
            advice = "backchannel"
        finding = cause.finding if cause else None
        view = FloorView(
            turn_open=1,
            user_speaking=since is not None,
            speaking_for=0 if since is None else min(1, (now - since) / 2 / SHORT),
            turn_length=min(1, (now - turn.start) / LONGEST),
            short_silence=min(1, silence / SHORT),
            long_silence=min(1, silence / LONG),
            paused_before=turn.paused,
            unacknowledged=min(1, (now - turn.unacknowledged_since) / LONGEST),
            breaking_in=0 if turn.breaking_in is None else 2 * turn.breaking_in - 1,
            transcribed=turn.transcribed,
            has_words=turn.counts,
            unfinished=1 - cues.finished,
            sounds_unfinished=1 - (cues.finished if cues.over is None else cues.over),
            hesitant=cues.hesitant,
            trails_off=cues.trails_off,
            murmured=cues.backchannel,
            answers=cues.answer,
            repairs=cues.repairs,
            request=cues.framing.request if cues.framing else 0,
            not_for_it=not_for_it,
            searching=signs.searching,
            feeling=signs.felt,
            unplanned=turn.counts and plan is None,
            whole_call=any(not proposal.missing for proposal in read.proposals),
            part_of_a_call=any(proposal.missing for proposal in read.proposals),
            at_a_loss=read.at_a_loss or read.unsure,
            remark=read.remark,
            danger=finding.confidence if finding and finding.matter == "danger" else 0,
            other_cause=finding.confidence if finding and finding.matter != "danger" else 0,
            cause_ripe=bool(finding and finding.ripe),
            spoke_up=bool(initiative.turn.raised) and initiative.turn.ended is None,
            agent_speaking=view.agent_speaking,
            agent_cutting_in=view.agent_cutting_in,
            asked=view.asked,
            hears_out=view.hears_out,
            write_held=view.write_held,
            wait=min(1, wait / LONG),
            overdue=max(-1, min(1, (silence - wait) / SHORT)) if may_answer else 0,
            advised_backchannel=advice == "backchannel",
            advised_interrupt=advice == "interrupt",
            advised_yield=advice == "yield",
            advised_repair=advice == "repair",
        )
        return Choice(view, allowed, advice)
