"""Speaking up because of what was said: from signs and findings to lines on the agenda, and writes held back."""

from uptake.core.agenda import Agenda
from uptake.core.gate import Gate, Utterance
from uptake.core.intake import Intake
from uptake.core.ledger import Decisions, Ledger
from uptake.core.manners import Manners
from uptake.core.tact import DISPUTES, Moment, Tact
from uptake.core.watch import Concern, Turn, Watch
from uptake.timeline import events
from uptake.timeline.commands import CheckWanted, Weighed
from uptake.timeline.signs import Action, Finding, Matter
from uptake.timeline.values import Line

WORTH_A_LOOK = 0.3  # The screen's probability from which words are followed closely, or checked.
PLACE_WORDS = 8
GAP = 0.1  # Seconds for which a break between phrases is taken to last.


class Initiative:
    def __init__(self, manners: Manners, gate: Gate, intake: Intake, agenda: Agenda, ledger: Ledger) -> None:
        self._manners, self._conduct, self._gate, self._intake = manners, manners.conduct, gate, intake
        self._floor, self._agenda, self._ledger = intake.floor, agenda, ledger
        self._watch, self._tact = Watch(), Tact()
        self._gap_at, self._paused = -GAP, False
        self._cutting_in: Finding | None = None
        self._settled: tuple[str, ...] = ()  # Words that were found to clash, and so can no longer be relied on.

    @property
    def turn(self) -> Turn:
        return self._watch.turn

    @property
    def attentive(self) -> bool:
        """The open turn may call for cutting in, so its words are wanted sooner than usual."""
        role, signs = self._conduct.role, self.turn.signs
        facts = "cut_in" in (role.wrong_fact, role.misunderstanding, role.contradiction) or bool(self._conduct.cues)
        at_stake = role.danger == "cut_in" and signs.stakes + signs.danger >= WORTH_A_LOOK
        # The first transcript of a turn is often empty, so a role that cuts in cannot wait for signs.
        return (facts and self._floor.open) or (at_stake and self.turn.ended is None)

    @property
    def has_something_to_raise(self) -> bool:
        return bool(self._watch.concerns) and not self._conduct.hush

    def holds_writes(self, now: float) -> bool:
        return not self._is_checked(self.turn, now)

    def take(
        self, event: events.Heard | events.Framed | events.Gap | events.Checked | events.SpeechStarted
    ) -> Decisions:
        match event:
            case events.Heard() if self._floor.words:
                yield from self._read(self._open_turn(), self._floor.utterance, event.t, final=event.final)
            case events.Framed() if event.text == self.turn.text and self.turn.cues.signs is None:
                yield from self._read(self.turn, Utterance(event.text, event.cues), event.t, final=True)
                if self.turn.ended is not None and (feeling := self._feeling(self.turn)):
                    yield from self._manners.turn_over(self.turn, feeling, event.t)
            case events.Gap():
                self._gap_at = event.t
            case events.Checked():
                self._watch.checked(event)
            case events.SpeechStarted():
                self._watch.went_on()

    def turn_closed(self, now: float, *, answered: bool) -> Decisions:
        utterance = self._floor.last_utterance
        if not answered and self.turn.ended is not None:
            return
        turn = self._watch.open_turn(continues=bool(self._intake.backlog))
        if (turn.text, turn.final) != (utterance.text, True):
            yield from self._read(turn, utterance, now, final=True)
        turn.ended, turn.revision, feeling = now, self._floor.revision, self._feeling(turn)
        if answered or feeling:
            yield from self._manners.turn_over(turn, feeling, now)

    def advance(self, now: float, *, paused: bool) -> Decisions:
        self._tact.settings, self._paused = self._floor.settings, paused
        self._floor.seeking = self.turn.seeking and self.turn.ended is None
        if self._cutting_in:
            yield from self._give_way(now)
        for concern in list(self._watch.concerns):
            finding, turn = concern.finding, concern.turn
            if self._conduct.hush and turn.ended is not None:
                turn.ended = now  # It does not go stale while the agent may not speak.
            if self._floor.chosen and self._floor.open and turn.ended is None:
                continue  # The policy may cut in on it. Otherwise the rules weigh it as the turn ends.
            if _was_weighed(concern) or not self._tact.is_news(finding, now):
                self._watch.concerns.remove(concern)
            elif choice := self._tact.choose(concern, self._conduct.role, self._moment(turn, now)):
                yield from self._act(concern, *choice, now)
        if self.turn.disputed and (moment := self._moment(self.turn, now)).answered and moment.writes:
            yield from self._dispute(self.turn, now)

    def cause(self, now: float) -> Concern | None:
        """The best that the open turn gives to cut in, however unsure."""
        causes = [
            concern
            for concern in self._watch.concerns
            if concern.finding.confidence >= WORTH_A_LOOK
            and concern.turn.ended is None
            and self._tact.may_cut_in(concern.finding, self._conduct.role, now)
            and self._tact.is_fresh(concern.finding, now)
            and not _was_weighed(concern)
        ]
        return max(causes, key=self._urgency) if causes else None

    def _urgency(self, concern: Concern) -> tuple[bool, bool, float]:
        sure = concern.finding.confidence >= self._floor.settings.sure_finding
        return sure, concern.finding.matter == "danger", concern.finding.confidence

    def is_due(self, cause: Concern, now: float) -> bool:
        """The rules would cut in on it now."""
        choice = self._tact.choose(cause, self._conduct.role, self._moment(cause.turn, now))
        return choice is not None and choice[0] == "interrupt"

    def cut_in(self, now: float, reason: str) -> Decisions:
        """With nothing to raise, it only prompts the user."""
        if cause := self.cause(now):
            yield from self._act(cause, "interrupt", reason, now)
        else:
            self._cutting_in = None
            self._floor.acknowledged(now)
            yield from self._agenda.interject(Line(kind="go_on", cuts_in=True), now)

    def is_talked_over(self, now: float) -> bool:
        """For long enough that the rules would give up a cut-in."""
        finding, agenda = self._cutting_in, self._agenda
        if not (finding and finding.matter != "danger" and agenda.cuts_in) or self._floor.speaking_since is None:
            return False
        return now - agenda.playing_since >= self._floor.settings.yield_after and not agenda.cutting

    def _open_turn(self) -> Turn:
        return self._watch.open_turn(continues=bool(self._intake.backlog or self._intake.unanswered))

    def _feeling(self, turn: Turn) -> str:
        return turn.feeling if turn.felt >= self._floor.settings.worth_weighing else ""

    def _dispute(self, turn: Turn, now: float) -> Decisions:
        turn.disputed = False
        yield from self._ledger.dispute(turn.revision, now)

    def _read(self, turn: Turn, utterance: Utterance, now: float, *, final: bool) -> Decisions:
        turn.text, turn.cues, turn.final, turn.seeking = utterance.text, utterance.cues, final, False
        if (signs := utterance.cues.signs) is None:
            return
        settings, who = self._floor.settings, self._gate.weigh(utterance, now, "nothing").who
        turn.speaker, aside = who.speaker, utterance.cues.framing.aside if utterance.cues.framing else 0.0
        feeling = self._manners.mood.feeling(who.speaker, signs, utterance.cues.tone, turn.text)
        found = [Finding(matter="danger", confidence=signs.danger, about=signs.harm, said=turn.text)]
        # A danger is worth a warning whoever it is said to, but only if it is beyond doubt.
        if who.served < settings.meant or aside > 1 - settings.meant:
            turn.felt = 0.0
            self._watch.forget(turn)
            if who.served >= settings.meant and signs.danger >= settings.sure_finding:
                self._watch.notice(found, turn, "screen", now)
            return
        turn.feeling, turn.felt = feeling.about, feeling.confidence
        self._watch.notice([*found, feeling], turn, "screen", now)
        closed = [directive for directive in signs.directives if not turn.text.endswith(directive.said)]
        yield from self._manners.follow(turn, closed, now)
        if (matters := self._to_check(turn)) and (final or self.attentive or signs.claim >= WORTH_A_LOOK):
            turn.seeking = "word_search" in matters
            yield CheckWanted(
                t=now,
                check=self._watch.new_check(now),
                text=turn.text,
                final=final,
                matters=matters,
                speaker=who.speaker,
                cues=self._conduct.cues,
                settled=self._settled,
            )

    def _to_check(self, turn: Turn) -> tuple[Matter, ...]:
        role, last, cues = self._conduct.role, self._agenda.last, turn.cues
        if cues.backchannel or cues.answer:
            return ()
        stuck = turn.signs.searching >= WORTH_A_LOOK or cues.trails_off
        wanted: dict[Matter, bool] = {
            "wrong_fact": True,
            "misunderstanding": True,
            "contradiction": not (last and last.kind in ("still", "which_is_right")),
            "word_search": turn.final and self._floor.is_spoken and stuck,
        }
        matters = [matter for matter, so in wanted.items() if so and getattr(role, matter) != "let_pass"]
        return (*matters, "cue") if self._conduct.cues else tuple(matters)

    def _is_checked(self, turn: Turn, now: float) -> bool:
        return turn.awaited_since is None or now - turn.awaited_since >= self._floor.settings.check_deadline

    def _moment(self, turn: Turn, now: float) -> Moment:
        floor, unanswered = self._floor, self._intake.unanswered
        return Moment(
            now=now,
            silence=None if floor.stopped_at is None else now - floor.stopped_at,
            open=floor.open,
            in_a_gap=now - self._gap_at < GAP,
            answered=not floor.open and (unanswered is None or unanswered.reasoning),
            checked=self._is_checked(turn, now),
            writes=turn.ended is not None and bool(self._ledger.may_be_disputed(turn.revision)),
            hushed=bool(self._conduct.hush),
            paused=self._paused,
        )

    def _act(self, concern: Concern, action: Action, reason: str, now: float) -> Decisions:
        finding, turn = concern.finding, concern.turn
        if action == "interrupt" and self._agenda.playing:
            if finding.matter == "danger":
                yield from self._agenda.cut(now, "a danger cannot wait", whatever_it_is=self._agenda.cuts_in)
            return
        self._watch.concerns.remove(concern)
        yield Weighed(t=now, finding=finding, action=action, reason=reason)
        if action == "listen":
            turn.let_pass.append(finding)
            return
        self._tact.note(finding, now)
        turn.raised.append(finding)
        turn.disputed |= finding.matter in DISPUTES
        line = self._tact.line(finding, cuts_in=action == "interrupt")
        if action == "interrupt":
            self._cutting_in, turn.cut_in = finding, finding.matter != "word_search"
            self._manners.place = " ".join(turn.text.split()[-PLACE_WORDS:])
            self._floor.acknowledged(now)
            yield from self._agenda.interject(line, now)
        else:
            yield from self._agenda.raise_matter(line, now)
        if finding.matter == "contradiction":
            self._settled = (*self._settled[-20:], finding.about, finding.said)
            if action == "repair":
                self._agenda.ask_instead(Line(kind="which_is_right"))
        if action == "delay_commit":
            yield from self._dispute(turn, now)

    def _give_way(self, now: float) -> Decisions:
        if (finding := self._cutting_in) and not self._floor.chosen and self.is_talked_over(now):
            yield Weighed(t=now, finding=finding, action="yield", reason="the user talked on")
            yield from self._agenda.cut(now, "the user talked on", whatever_it_is=True)


def _was_weighed(concern: Concern) -> bool:
    return any(_same(concern.finding, other) for other in (*concern.turn.raised, *concern.turn.let_pass))


def _same(finding: Finding, other: Finding) -> bool:
    """One warning, and one word for a feeling, is enough for a turn, whichever the screen makes of it as it grows."""
    once = finding.matter in ("danger", "feeling", "word_search")
    return finding.matter == other.matter and (once or other.said in finding.said or finding.said in other.said)
