"""Whether to speak up about a finding, and when: from what it is, how sure and how urgent, and from the role."""

from dataclasses import dataclass

from uptake.core.settings import Settings
from uptake.core.watch import Concern
from uptake.timeline.roles import Role, Stance
from uptake.timeline.signs import Action, Finding
from uptake.timeline.values import Line, LineKind

DISPUTES = {"danger", "wrong_fact", "misunderstanding", "contradiction"}  # A write should not rest on these.
_KINDS: dict[str, LineKind] = {"word_search": "offer_word", "feeling": "empathise", "cue": "flag"}


@dataclass(frozen=True)
class Moment:
    now: float
    silence: float | None  # Seconds since the user stopped, in a turn that is still open. None while they speak.
    open: bool
    in_a_gap: bool
    answered: bool  # The turn is over, and its plan has been acted on.
    checked: bool  # No quick check is still to come.
    writes: bool  # A write of the turn's is being held.
    hushed: bool
    paused: bool  # By the app, which then wants no sound at all.


class Tact:
    def __init__(self) -> None:
        self.settings = Settings()
        self._raised: dict[tuple[str, str], tuple[float, Finding]] = {}
        self._remarks: list[float] = []

    def is_news(self, finding: Finding, now: float) -> bool:
        return self.is_fresh(finding, now) and finding.confidence >= self.settings.worth_weighing

    def is_fresh(self, finding: Finding, now: float) -> bool:
        """Whoever has been told once, and says it again, means it. A cue is to be flagged every time."""
        at, earlier = self._raised.get(_key(finding), (0.0, None))
        return earlier is None or now - at >= self.settings.budget_window or self._is_another(finding, earlier)

    def may_cut_in(self, finding: Finding, role: Role, now: float) -> bool:
        return _stance(finding, role) == "cut_in" and (finding.matter == "danger" or self._spent(now) < role.budget)

    def choose(self, concern: Concern, role: Role, moment: Moment) -> tuple[Action, str] | None:
        """None while it is too soon to say."""
        finding, settings = concern.finding, self.settings
        stance = _stance(finding, role)
        sure, spent = finding.confidence >= settings.sure_finding, self._spent(moment.now)
        if stance == "let_pass":
            return "listen", f"the role {role.name} lets it pass"
        if moment.paused and moment.open:
            return None
        if finding.matter == "danger" and (stance == "cut_in" or not moment.open):
            if not moment.open:
                return "repair", "it sounds dangerous" if sure else "it may be dangerous, so it asks"
            return ("interrupt", "a danger cannot wait") if sure else None
        if moment.hushed:
            return None if finding.matter in DISPUTES else ("listen", "it was told only to listen")
        if moment.open:
            ready = stance == "cut_in" and sure and spent < role.budget and concern.turn.ended is None
            return (
                ("interrupt", f"the role {role.name} cuts in on it") if ready and self._due(concern, moment) else None
            )
        if not moment.answered or (concern.channel == "quick" and not moment.checked):
            return None
        if finding.matter in DISPUTES and moment.writes:
            return "delay_commit", "a write rests on it"
        if moment.now - (concern.turn.ended or 0) >= settings.stale_after:
            return "listen", "it came too late"
        if finding.matter == "contradiction" and not sure:
            return "listen", "it is not sure, and nothing rests on it"
        if spent >= 2 * role.budget:
            return "listen", "it has spoken up often enough"
        return "repair", "the user has paused" if sure else "it is not sure, so it asks"

    def note(self, finding: Finding, now: float) -> None:
        self._raised = {key: each for key, each in self._raised.items() if now - each[0] < self.settings.budget_window}
        self._raised[_key(finding)] = now, finding
        if finding.matter not in ("danger", "feeling"):
            self._remarks = [*self._remarks[-100:], now]

    def line(self, finding: Finding, *, cuts_in: bool) -> Line:
        sure = finding.confidence >= self.settings.sure_finding
        told: LineKind = "correct" if sure else "query"
        if finding.matter == "danger":
            told = "warn" if sure else "wary"
        if finding.matter == "contradiction":
            told = "i_said" if finding.source == "result" else "you_said"
        return Line(kind=_KINDS.get(finding.matter, told), about=finding.about, cuts_in=cuts_in)

    def _is_another(self, finding: Finding, earlier: Finding) -> bool:
        """Dangers are known only by their kind of harm, which many share."""
        words, before = (set(each.said.lower().split()) for each in (finding, earlier))
        reworded = len(words - before) > len(words) / 2
        return (
            finding.matter == "danger"
            and finding.confidence >= self.settings.sure_finding
            and (reworded or earlier.confidence < self.settings.sure_finding)
        )

    def _spent(self, now: float) -> int:
        return sum(now - at < self.settings.budget_window for at in self._remarks)

    def _due(self, concern: Concern, moment: Moment) -> bool:
        settings, silence = self.settings, moment.silence
        if concern.finding.matter == "word_search":
            return silence is not None and silence >= settings.offer_after
        if not concern.finding.ripe:
            return silence is not None and silence >= settings.mending_pause and moment.checked
        return silence is not None or moment.in_a_gap or moment.now - concern.since >= settings.boundary_wait


def _stance(finding: Finding, role: Role) -> Stance:
    stance: Stance = "cut_in" if finding.matter == "cue" else getattr(role, finding.matter)
    return stance


def _key(finding: Finding) -> tuple[str, str]:
    return finding.matter, finding.said if finding.matter == "cue" else finding.about
