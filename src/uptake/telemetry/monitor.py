"""The one listener that makes a call's logs, spans and metrics from its events and commands."""

import logging
import secrets
import time
from pathlib import Path
from types import TracebackType
from typing import Self

from opentelemetry.trace import Span, StatusCode

from uptake.telemetry import instruments
from uptake.telemetry.scope import Scope, Wordless, ids_of, vet
from uptake.telemetry.tool_calls import ToolCalls
from uptake.telemetry.turns import Turns
from uptake.timeline import commands, events
from uptake.timeline.record import Record
from uptake.timeline.redaction import has_secrets
from uptake.timeline.trace import Header

log = logging.getLogger("uptake.calls")
log.addFilter(vet)
log.addHandler(logging.NullHandler())  # A program that has not set up logging is told of faults by its events.


class Monitor:
    """The call lasts from when this is made until it is left."""

    def __init__(self, header: Header, trace: str | Path | None) -> None:
        self._kind = {"uptake.call.kind": "guard" if header.guard else "agent"}
        self._began, self._reason = time.monotonic(), "hung_up"
        self._shed: tuple[str, ...] = ()
        call_id = _call_id(trace)
        operation = {} if header.guard else {"gen_ai.operation.name": "invoke_agent"}
        attributes = self._kind | operation | {"gen_ai.conversation.id": call_id, "uptake.clock": header.clock}
        span = instruments.TRACER.start_span("guard" if header.guard else "invoke_agent", attributes=attributes)
        self.scope = Scope(call_id, span, has_secrets(header.tools))
        self._turns = Turns(span, answers=not header.guard)
        self._tools = ToolCalls(self.scope, {name for name, p in header.tools.items() if not p.remote}, self._log)

    def __enter__(self) -> Self:
        self.scope.open()
        instruments.CALLS.add(1, self._kind)
        instruments.ACTIVE.add(1, self._kind)
        self._log(logging.INFO, "The call began", event="call.began", kind=self._kind["uptake.call.kind"])
        return self

    def __exit__(self, kind: type[BaseException] | None, error: BaseException | None, _: TracebackType | None) -> None:
        span, seconds, broke = self.scope.span, time.monotonic() - self._began, isinstance(error, Exception)
        reason = "error" if broke else "cancelled" if error else self._reason
        self._tools.close()
        self._turns.close()
        if broke:
            span.set_attribute("error.type", type(error).__name__)
            span.set_status(StatusCode.ERROR)
        span.set_attribute("uptake.outcome", reason)
        span.end()
        instruments.ACTIVE.add(-1, self._kind)
        instruments.CALL_DURATION.record(seconds, self._kind | {"uptake.outcome": reason})
        facts = {"event": "call.ended", "reason": reason, "duration": round(seconds, 3)}
        self._log(logging.ERROR if broke else logging.INFO, "The call ended: %s", Wordless(reason), span=span, **facts)
        self.scope.close()

    def note(self, record: Record) -> None:
        self._turns.note(record)
        self._tools.note(record, self._turns.latest)
        match record:
            case events.Configured():
                self.scope.secret |= has_secrets(record.tools)
            case commands.HangUp():
                self._reason = "agent_hung_up"
            case commands.Gated():
                instruments.VERDICTS.add(1, {"uptake.gate.decision": record.decision})
            case commands.Ruled():
                verdict = "allowed" if record.allowed else "refused" if record.enforced else "would_refuse"
                instruments.RULINGS.add(1, {"uptake.outcome": verdict, "uptake.guard.cause": record.cause or "none"})
            case events.Shed():
                for work in set(record.work).difference(self._shed):
                    instruments.SHED.add(1, {"uptake.work": work})
                self._shed = record.work
            case events.Fault(stage=stage):
                instruments.FAULTS.add(1, {"uptake.stage": stage})
                self.scope.span.add_event("fault", {"uptake.stage": stage})
                self._log(
                    logging.ERROR, "Its %s failed: %s", Wordless(stage), record.message, event="fault", stage=stage
                )

    def _log(self, level: int, message: str, *arguments: object, span: Span | None = None, **facts: object) -> None:
        with self.scope.entered():
            log.log(level, message, *arguments, extra=facts | ids_of(span or self.scope.span))


def _call_id(trace: str | Path | None) -> str:
    """A call that has a folder of its own goes by that folder's name."""
    folder = Path(trace).parent.name if trace and Path(trace).name == "trace.jsonl" else ""
    return folder or secrets.token_hex(8)
