"""What the agent does about a nod, a shake, a raised hand or a puzzled look. Words outrank them all."""

from uptake.core.agenda import RESULTS, Agenda
from uptake.core.company import OWNER
from uptake.core.intake import Intake
from uptake.core.ledger import Decisions, Ledger
from uptake.core.regard import Regard
from uptake.timeline.commands import Reacted
from uptake.timeline.events import Glimpsed, Said
from uptake.timeline.sight import FaceCue
from uptake.timeline.values import Line

TELLING = RESULTS | {"reply", "commentary", "urgent"}
SHOOK, RAISED = "the user shook their head", "the user raised a hand"
EAGER = 1.0  # Seconds before a question ends, from which a nod that lasts may be its answer.


class Gestures:
    def __init__(self, regard: Regard, intake: Intake, agenda: Agenda, ledger: Ledger) -> None:
        self._regard, self._intake, self._floor = regard, intake, intake.floor
        self._agenda, self._ledger = agenda, ledger
        self._yielded: tuple[FaceCue, float] | None = None
        self._told: tuple[str, float] | None = None  # The line that was heard last, and when it began.

    def yielding(self, now: float) -> bool:
        """The user has signed that they want the floor, and has yet to take it."""
        if self._yielded is None or self._floor.quiet_since > self._yielded[1]:
            return False
        cue, since = self._yielded
        settings = self._regard.settings
        return now - since < settings.longest_yield and self._regard.lately(cue, now, settings.yield_wait)

    def glimpsed(self, event: Glimpsed) -> Decisions:
        begun, now = self._regard.glimpsed(event), event.t
        if self._floor.open:
            return  # People nod, shake and wave as they talk.
        if "shake" in begun and self._ledger.has_something_to_refuse:
            yield Reacted(t=now, cue="shake", action="refuse", reason="a call was about to be made")
            yield from self._ledger.drop_held(now, SHOOK)
            yield from self._agenda.cut(now, SHOOK)
        elif wants := [cue for cue in event.cues if cue in begun & {"raised_hand", "shake"}]:
            yield from self._give_way(wants[0], now)
        elif "nod" in begun and self._agenda.playing:
            yield Reacted(t=now, cue="nod", action="listen", reason="a nod while it speaks is a backchannel")

    def said(self, event: Said, line: Line | None) -> None:
        whole = line and line.kind in TELLING and not line.idle
        self._told = (event.text, self._agenda.playing_since) if whole else None

    def advance(self, now: float) -> Decisions:
        settings, regard = self._regard.settings, self._regard
        self._floor.thinking = (paused := self._floor.stopped_at) is not None and regard.is_thinking(paused, now)
        if regard.since("raised_hand") is not None:
            yield from self._ledger.motions.halt(now, RAISED)
        if regard.since("laugh") is not None:
            self._floor.laughed()
        if self._floor.open or self._intake.pending or not self._agenda.empty:
            return
        lull, puzzled, nod = now - self._agenda.quiet_since, regard.since("puzzled"), regard.since("nod")
        if nod is not None and nod >= now - lull - EAGER and lull >= settings.nod_after and self._awaits_an_answer(now):
            yield Reacted(t=now, cue="nod", action="consent", reason="it answers the read-back")
            self._ledger.consent.answer(self._ledger.awaiting_a_yes, OWNER, yes=True, began=now)
            self._agenda.asked, self._floor.quiet_since = False, now  # They may still take it back.
        elif self._told and puzzled is not None and puzzled >= self._told[1] and lull < settings.gesture_wait:
            yield Reacted(t=now, cue="puzzled", action="repeat", reason="it was not understood")
            self._agenda.add(Line(kind="slower", about=self._told[0]))
            self._told = None

    def _awaits_an_answer(self, now: float) -> bool:
        """A face is nobody's password, so it can answer only for a call that the owner asked for."""
        waiting, agenda = self._ledger.awaiting_a_yes, self._agenda
        heard = all(entry.consent == "asked" and not entry.on_hold and not entry.proposal.by for entry in waiting)
        fresh = agenda.asked and agenda.empty and now - agenda.quiet_since < self._regard.settings.gesture_wait
        return bool(waiting) and heard and fresh and not self._intake.pending

    def _give_way(self, cue: FaceCue, now: float) -> Decisions:
        if self._agenda.empty and not self._ledger.about_to_start:
            return
        self._yielded = (cue, now)
        yield Reacted(t=now, cue=cue, action="yield", reason="the user wants the floor")
        if self._floor.settings.interruptible:
            yield from self._agenda.cut(now, SHOOK if cue == "shake" else RAISED)
