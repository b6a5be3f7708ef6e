"""The core's one entry point: `Core.step(event)` returns commands."""

from collections.abc import Iterator, Mapping

from uptake.core.agenda import FILLERS, READ_BACKS, RESULTS, Agenda
from uptake.core.answers import Answers
from uptake.core.dropouts import Dropouts
from uptake.core.floor import LOST
from uptake.core.gate import Gate
from uptake.core.gestures import Gestures
from uptake.core.helm import Helm
from uptake.core.initiative import WORTH_A_LOOK, Initiative
from uptake.core.intake import Intake
from uptake.core.ledger import Calm, Decisions, Ledger
from uptake.core.manners import Manners
from uptake.core.memory import Memory
from uptake.core.policy import Learned, Policy
from uptake.core.scene import Scene
from uptake.core.settings import Settings
from uptake.core.vigil import Vigil
from uptake.errors import UptakeError
from uptake.timeline import events
from uptake.timeline.commands import Command, HangUp, Queued, TurnEnded, TurnIgnored
from uptake.timeline.events import Event
from uptake.timeline.roles import ROLES, Role
from uptake.timeline.trace import Header, Trace
from uptake.timeline.values import GatePolicy, Line, Phase, Remark, Situation, ToolPolicy


class Core:
    def __init__(
        self,
        tools: Mapping[str, ToolPolicy],
        settings: Settings,
        gate: GatePolicy = "off",
        owner: str | None = None,
        role: Role = ROLES["assistant"],
        policy: Policy | None = None,
    ) -> None:
        self._settings = settings
        self._gate, self._agenda = Gate(gate, owner, settings), Agenda()
        self._ledger = Ledger(tools, settings, self._agenda)
        self._intake = Intake(self._gate, self._agenda, self._ledger, settings)
        self._floor = self._intake.floor
        self._manners = Manners(role, settings, self._gate, self._intake, self._agenda)
        self._initiative = Initiative(self._manners, self._gate, self._intake, self._agenda, self._ledger)
        self.helm = Helm(self._manners.conduct, self._gate, self._intake, self._initiative, self._agenda, self._ledger)
        self.helm.hand_to(policy)
        self._gestures = Gestures(self._gate.regard, self._intake, self._agenda, self._ledger)
        self._scene = Scene(self._agenda)
        self._plans_early = any(policy.prefetch for policy in tools.values())
        self._memory = Memory()
        self._vigil, self._dropouts = Vigil(settings), Dropouts()
        self._answers = Answers(
            self._gate,
            self._intake,
            self._manners,
            self._initiative,
            self._ledger,
            self._agenda,
            self._scene,
            self._vigil,
        )
        self._paused = False
        self._now = self._turn_ended = 0.0
        self.ended = False

    @classmethod
    def of(cls, header: Header) -> "Core":
        policy = Learned(header.policy) if header.policy else None
        return cls(header.tools, Settings.of(header.settings), header.gate, header.owner, header.role, policy)

    @property
    def listening(self) -> bool:
        """The next move is the user's."""
        return self.ended or (not self._floor.open and not self._answers.has_the_move)

    @property
    def idle(self) -> bool:
        """Nothing more will happen unless an event comes from outside."""
        return self.listening and self._ledger.idle

    @property
    def attentive(self) -> bool:
        return self._initiative.attentive

    @property
    def phase(self) -> Phase:
        if self._agenda.playing:
            return "speaking"
        if not self._answers.has_the_move or (self._on_hold and not self._intake.pending):
            return "listening"
        idle = not self._intake.pending and self._agenda.empty
        return "waiting" if self._paused or (idle and self._ledger.waits_on_the_app) else "working"

    @property
    def _expects_an_answer(self) -> bool:
        agenda, after = self._agenda, self._floor.settings.yes_after
        too_soon = after and agenda.last and (agenda.playing or self._floor.began < agenda.playing_since + after)
        return not too_soon and (agenda.asked or not self._answers.has_the_move)

    @property
    def _notice_comes_first(self) -> bool:
        """It cannot begin while a turn is open, and a turn that is queued stays open until the answer has come."""
        return self._agenda.owes_notice and bool(self._agenda.playing or not self._floor.open)

    @property
    def _on_hold(self) -> bool:
        """The user asked it to wait, and has been told all that came of their words."""
        if not (self._vigil.on_hold(self._now) or self._manners.conduct.hush):
            return False
        line = self._agenda.next
        return not (line and line.kind in ("dropped", "urgent", "notice", "warn", "wary", "noted"))

    def situation(self) -> Situation:
        party = self._intake.party(self._now)
        return Situation(
            words=self._intake.words,
            doubtful=self._intake.doubtful,
            history=tuple(self._memory.history),
            calls=self._ledger.views(party),
            draft=self._intake.drafts.get(party),
            quoted=self._intake.quoted,
            overheard=tuple(self._gate.overheard),
            notes=tuple(self._memory.notes),
            instructions=tuple(self._memory.instructions),
            narrows=self._initiative.turn.signs.narrowing >= WORTH_A_LOOK,
            style=self._agenda.style,
            seen=tuple(self._scene.memory),
            now=self._now,
        )

    def step(self, event: Event) -> list[Command]:
        """A tick that returns nothing has changed nothing, so a trace can leave it out."""
        self._now = event.t
        if type(event) is not events.Tick:
            return [*self._take(event), *self._advance(event.t)]
        added, decided = self._agenda.added, list(self._advance(event.t))
        return decided if decided or added == self._agenda.added else [Queued(t=event.t)]

    def _take(self, event: Event) -> Decisions:
        match event:
            case events.Returned():
                yield from self._ledger.returned(event)
            case events.Said():
                self._said(event)
            case _ if self.ended:
                pass
            case events.Progressed():
                self._ledger.progressed(event)
            case events.Unsettled():
                self._ledger.consent.unsettled.add((event.name, event.digest))
            case events.Linked():
                yield from self._answers.linked(event)
            case events.SpeechStarted():
                self._intake.speech_started(event)
                self._gate.regard.heard(event)
                yield from self._initiative.take(event)
                if self._agenda.yields_at_once and self._floor.settings.interruptible:
                    yield from self._agenda.cut(event.t, "the user started to speak")
            case events.SpeechStopped():
                self._floor.speech_stopped(event)
                self._gate.regard.heard(event)
                if (
                    not (self._paused or event.taken_over or self._intake.seems_not_for_it(event.t))
                    and self._floor.wants_murmur()
                ):
                    yield from self._agenda.interject(Line(kind="murmur"), event.t)
            case events.Sounded():
                self._floor.sounded(event.voice)
            case events.Onset():
                self._floor.onset(event)
            case events.Heard():
                telling = self._agenda.mid_answer and not self._ledger.has_something_to_refuse
                self._floor.heard(event, answer_expected=self._expects_an_answer, only_telling=telling)
                if self._floor.wants_prompt() and not self._paused and self._intake.is_surely_for_it(event.t):
                    self._floor.acknowledged(event.t)
                    yield from self._agenda.interject(Line(kind="murmur"), event.t)
                yield from self._initiative.take(event)
                yield from self._intake.words_changed(
                    event.t, cues=event.cues, final=event.final, plan=event.final or event.early or self._plans_early
                )
            case events.Dropout():
                self._dropouts.take(event)
            case events.Halted():
                yield from self._intake.halted(event.t)
            case events.Glimpsed():
                yield from self._gestures.glimpsed(event)
            case events.Seen():
                yield from self._scene.seen(event)
            case events.Typed() | events.Overheard():
                yield from self._intake.arrived(event)
            case events.Framed():
                self._intake.lobby.framed(event)
                yield from self._initiative.take(event)
            case events.Gap() | events.Checked():
                yield from self._initiative.take(event)
            case events.Instructed():
                yield from self._manners.instructed(event)
            case events.Planned():
                yield from self._intake.planned(event.t, event.revision, event.plan)
            case events.Fault(stage="planning", revision=int(revision)):
                yield from self._intake.planned(event.t, revision, None)
            case events.Fault(stage="hearing"):
                self._floor.hearing_failed()
            case events.Speaking():
                self._agenda.speaking(event)
            case events.Uttered():
                self._agenda.uttered(event)
            case events.Pushed(channel="commentary"):
                self._agenda.add(Line(kind=event.manner, text=event.text))
            case events.Pushed() | events.Recalled() | events.Truncated():
                self._memory.take(event)
            case events.Configured():
                self._configure(event)
            case events.Steered():
                yield from self._steer(event)
            case events.HungUp():
                yield from self._end(event.t)

    def _end(self, now: float) -> Decisions:
        self.ended = True
        yield from self._ledger.hang_up(now)
        yield from self._agenda.cut(now, "the call ended", whatever_it_is=True)

    def _configure(self, event: events.Configured) -> None:
        """A tool that is withdrawn stays known, since a plan for it may be on its way."""
        self._settings = Settings.of(event.settings)
        self._gate.company.settings = self._ledger.settings = self._vigil.settings = self._settings
        self._gate.regard.settings = self._settings
        self._manners.configure(event.role, self._settings)
        self._ledger.tools |= event.tools

    def _steer(self, event: events.Steered) -> Decisions:
        if event.action in ("mute", "unmute"):
            self._vigil.mute(event.t, event.action == "mute")
        elif event.action == "cancel":
            yield from self._answers.cancel(event.t)
        else:
            self._paused = self.helm.paused = event.action == "pause"
            if self._intake.unanswered:
                self._intake.unanswered.since = event.t

    def _said(self, event: events.Said) -> None:
        last = self._agenda.last
        told = last.call if last and last.kind in RESULTS else None
        self._memory.said(event, filler=self._agenda.last_was_filler, call=told)
        line = self._agenda.said(event)
        self._gestures.said(event, line)
        self._scene.said(line, event.t)
        if line and line.call and line.kind in READ_BACKS:
            self._ledger.consent.read_back_heard(line.call, event.t)
        elif event.text and self._agenda.asked and self._agenda.last and self._agenda.last.kind != "go_ahead":
            self._ledger.consent.other_question_asked()

    def _advance(self, now: float) -> Decisions:
        """This runs fifty times a second, so a part is asked only if it has something in hand."""
        if self.ended:
            yield from self._ledger.advance(now, None)
            return
        intake, floor, agenda = self._intake, self._floor, self._agenda
        if sees := self._gate.regard.has_looked:
            yield from self._gestures.advance(now)
        if self.helm.manned:
            yield from self.helm.advance(now)
        if intake.lobby.waiting:
            yield from self._answers.give_up_on_messages(now)
        for command in intake.advance(now):
            yield command
            if type(command) is TurnEnded or type(command) is TurnIgnored:
                yield from self._turn_closed(command)
        if intake.unanswered and not (self._paused or intake.more_to_come or self._notice_comes_first):
            yield from self._answers.advance(now, intake.unanswered)
        if self._scene.has_a_claim:
            yield from self._scene.advance(now)
        if self._manners.conduct.hush:
            yield from self._manners.advance(now)
        yield from self._initiative.advance(now, paused=self._paused)
        lull = now - max(floor.quiet_since, agenda.quiet_since) if agenda.empty else 0.0
        theirs = floor.open or (sees and self._gestures.yielding(now))
        if self._ledger.has_calls_in_hand:
            yield from self._ledger.advance(now, None if theirs or intake.pending else self._calm(now, lull))
        if agenda.playing:
            yield from agenda.give_up_if_hung(now, self._settings.voice_deadline)
            yield from agenda.duck(now, floor.open and floor.settings.interruptible)
        if self._paused or self._on_hold:
            return
        if not theirs:
            yield from self._speak(now, lull)
        elif intake.unanswered and self._has_queued_in_silence(now):
            yield from agenda.interject(Line(kind="waiting", cuts_in=True), now)

    def _has_queued_in_silence(self, now: float) -> bool:
        """Another person's turn holds the floor for as long as the reasoner takes over the one before it."""
        if (stopped := self._floor.stopped_at) is None:
            return False
        return now - max(stopped, self._agenda.quiet_since) >= 2 * self._settings.waiting_after and self._intake.queued

    def _calm(self, now: float, lull: float) -> Calm:
        floor, drafting = self._floor, {draft.name for draft in self._intake.drafts.values() if draft}
        unheard = self._dropouts.within(floor.quiet_since, now, self._settings.dropout_patience)
        silence = now - floor.quiet_since - unheard
        return Calm(floor.revision, silence, lull, floor.hesitant, drafting, self._initiative.holds_writes(now))

    def _turn_closed(self, closed: TurnEnded | TurnIgnored) -> Decisions:
        if closed.text:
            self._vigil.user_spoke()
        yield from self._initiative.turn_closed(closed.t, answered=isinstance(closed, TurnEnded))
        if isinstance(closed, TurnEnded) and (turn := self._intake.unanswered):
            self._turn_ended = closed.t
            quotes = bool(turn.quoted) or self._gate.is_a_guest(turn.verdict)
            remark = Remark(by="user", text=closed.text, speaker=turn.verdict.who.speaker, quotes=quotes)
            self._memory.history.append(remark)
        elif closed.reason == LOST:
            self._intake.drop_overtaken()
            yield from self._answers.give_up(closed.t, LOST)

    def _speak(self, now: float, lull: float) -> Decisions:
        turn, last = self._intake.unanswered, self._agenda.last
        if turn and not turn.reasoning and not self._agenda.owes_notice:
            # The reader is about to answer, and may make stale whatever is waiting.
            slow = now - turn.since >= max(self._settings.thinking_after, self._settings.acknowledge_after)
            unspoken = self._agenda.quiet_since <= turn.since
            dead_air = now - self._floor.quiet_since >= self._settings.waiting_after
            if slow and unspoken and (self._agenda.empty or dead_air) and turn.revision not in self._intake.plans:
                yield from self._agenda.interject(Line(kind="thinking"), now)
            return
        if lull >= self._settings.progress_after and (news := self._ledger.news_of_progress()):
            self._agenda.add(news)
        elif turn or self._ledger.owes_outcome:
            repeat = last is not None and last.kind == "waiting"
            if lull >= self._settings.waiting_after * (2 if repeat else 1):
                self._agenda.add(Line(kind="waiting"))
        elif self._vigil.is_kept and self.idle and (due := self._vigil.due(now, lull)):
            if due == "hang_up":
                yield HangUp(t=now, reason="the caller stayed silent")
                yield from self._end(now)
                return
            self._agenda.add(Line(kind=due))
        if (line := self._agenda.next) is None:
            return
        yield from self._agenda.make_way(now)
        delay = self._settings.acknowledge_after
        if line.kind == "looking" and not line.mended:
            delay = max(delay, self._answers.committed - self._turn_ended + self._settings.quick_answer)
        if not (line.kind in FILLERS and now - self._turn_ended < delay):
            yield from self._agenda.start(now)


def replay(trace: Trace) -> Iterator[Command]:
    """Decide again from a trace's events alone."""
    if trace.header.guard:
        raise UptakeError("this trace is a guard's: the decisions were another agent's, and cannot be replayed")
    if trace.header.redacted:
        raise UptakeError("this trace has no words, since a tool has a secret argument, and so cannot be replayed")
    core = Core.of(trace.header)
    for record in trace.records:
        if isinstance(record, Event):
            yield from core.step(record)
