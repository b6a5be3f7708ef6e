"""A span for each turn and each plan, and the time that the user waits."""

from dataclasses import dataclass

from opentelemetry.trace import Span, StatusCode, set_span_in_context

from uptake.core.agenda import FILLERS
from uptake.telemetry.instruments import RESPONSE, TRACER
from uptake.timeline import commands, events
from uptake.timeline.record import Record
from uptake.timeline.values import UNPROMPTED, LineKind


@dataclass
class _Owed:
    """A turn that awaits its answer."""

    span: Span
    since: float
    acknowledged: bool = False


class Turns:
    def __init__(self, call: Span, *, answers: bool) -> None:
        """A guard gives no `answers`, so its turns end with the user's words."""
        self._call, self._answers = call, answers
        self.latest = call  # The turn that a plan or a tool call is now for.
        self._answered = call
        self._open: Span | None = None
        self._owed: _Owed | None = None
        self._plans: dict[int, Span] = {}  # By revision.
        self._lines: dict[int, LineKind] = {}  # Those that have made no sound yet.

    def note(self, record: Record) -> None:
        match record:
            case events.SpeechStarted() | events.Typed():
                self._begin()
            case commands.TurnEnded():
                self._settle("superseded")
                self._answered = self._begin()
                self._open, self._owed = None, _Owed(self._answered, record.end)
                if not self._answers:
                    self._settle("heard")
            case commands.TurnIgnored():
                self._pass_over("ignored")
            case commands.PlanWanted():
                self._end_plan(record.revision, "abandoned")
                attributes = {"gen_ai.operation.name": "plan", "uptake.plan.by": record.by}
                parent = set_span_in_context(self.latest)
                self._plans[record.revision] = TRACER.start_span("plan", parent, attributes=attributes)
            case events.Planned():
                self._end_plan(record.revision, "unsure" if record.plan.unsure else "made")
            case commands.PlanAbandoned():
                self._end_plan(record.revision, "abandoned")
            case events.Fault(stage="planning", revision=int(revision)) if revision in self._plans:
                self._plans[revision].set_attribute("error.type", "fault")
                self._plans[revision].set_status(StatusCode.ERROR)
                self._end_plan(revision, "failed")
            case commands.Say():
                self._lines[record.speech] = record.line.kind
            case events.Speaking() if kind := self._lines.pop(record.speech, None):
                self._respond(kind, record.t)
            case events.Said():
                self._lines.pop(record.speech, None)

    def close(self) -> None:
        for revision in list(self._plans):
            self._end_plan(revision, "abandoned")
        self._settle("unanswered")
        self._pass_over("unfinished")

    def _begin(self) -> Span:
        self.latest = self._open = self._open or TRACER.start_span("turn", set_span_in_context(self._call))
        return self._open

    def _pass_over(self, outcome: str) -> None:
        if self._open:
            _end(self._open, outcome)
        self._open, self.latest = None, self._answered

    def _respond(self, kind: LineKind, now: float) -> None:
        if (owed := self._owed) is None:
            return
        if kind in UNPROMPTED:
            self._settle("unanswered")
            return
        if not owed.acknowledged:
            owed.acknowledged = True
            RESPONSE.record(max(0.0, now - owed.since), {"uptake.response.to": "sound"})
        if kind not in FILLERS:
            RESPONSE.record(max(0.0, now - owed.since), {"uptake.response.to": "answer"})
            self._settle("answered")

    def _settle(self, outcome: str) -> None:
        if self._owed:
            _end(self._owed.span, outcome)
        self._owed = None

    def _end_plan(self, revision: int, outcome: str) -> None:
        if span := self._plans.pop(revision, None):
            _end(span, outcome)


def _end(span: Span, outcome: str) -> None:
    span.set_attribute("uptake.outcome", outcome)
    span.end()
