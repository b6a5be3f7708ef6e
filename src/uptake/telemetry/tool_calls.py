"""A span for each tool call's hold and for its run, with their metrics and the log record of its end."""

import logging
import time
from collections.abc import Callable, Collection
from dataclasses import dataclass

from opentelemetry.trace import Span, StatusCode, set_span_in_context

from uptake.telemetry import instruments
from uptake.telemetry.instruments import OTHER, TRACER
from uptake.telemetry.scope import Scope, Wordless
from uptake.timeline import commands, events
from uptake.timeline.record import Record
from uptake.timeline.redaction import exception_in

LONGEST_NAME = 128  # Characters. A guarded agent's model can call anything.

_OUTCOMES: dict[type[Record], str] = {
    commands.ToolFinished: "finished",
    commands.ToolFailed: "failed",
    commands.ToolCancelled: "cancelled",
    commands.ToolUndone: "undone",
    commands.UndoFailed: "undo_failed",
}


@dataclass(frozen=True)
class _Stretch:
    name: str
    span: Span
    parent: Span
    began: float


class ToolCalls:
    def __init__(self, scope: Scope, own_tools: Collection[str], log: Callable[..., None]) -> None:
        self._scope, self._own_tools, self._log = scope, own_tools, log
        self._held: dict[str, _Stretch] = {}
        self._running: dict[str, _Stretch] = {}
        self._last_return: events.Returned | None = None

    def note(self, record: Record, turn: Span) -> None:
        match record:
            case events.Returned():
                self._last_return = record
            case commands.ToolHeld() if record.call not in self._held:
                self._held[record.call] = held = self._begin("hold", record, turn, {})
                instruments.HELD.add(1, self._labels(held.name))
            case commands.ToolDropped():
                instruments.DROPPED.add(1, self._labels(record.name[:LONGEST_NAME]))
                span = self._held[record.call].span if record.call in self._held else turn
                self._report(logging.INFO, record.call, record.name[:LONGEST_NAME], "dropped", span)
                self._release(record.call, "dropped")
            case commands.ToolStarted() | commands.UndoStarted():
                parent = self._release(record.call, "started") or turn
                running = self._begin("execute_tool", record, parent, {"gen_ai.operation.name": "execute_tool"})
                self._running[record.call], self._scope.tools[record.call] = running, running.span
            case commands.ToolRecord() if record.call in self._running and type(record) in _OUTCOMES:
                failed = isinstance(record, commands.ToolFailed | commands.UndoFailed)
                self._end(record.call, _OUTCOMES[type(record)], self._error_type(record) if failed else None)

    def close(self) -> None:
        for call in list(self._held):
            self._release(call, "dropped")
        for call in list(self._running):
            self._end(call, "unfinished", None)

    def _begin(self, operation: str, record: commands.ToolRecord, parent: Span, attributes: dict[str, str]) -> _Stretch:
        name = record.name[:LONGEST_NAME]
        attributes |= {
            "gen_ai.tool.name": name,
            "gen_ai.conversation.id": self._scope.id,
            "uptake.tool.call": record.call,
        }
        span = TRACER.start_span(f"{operation} {name}", set_span_in_context(parent), attributes=attributes)
        return _Stretch(name, span, parent, time.monotonic())

    def _release(self, call: str, outcome: str) -> Span | None:
        """Gives the turn that asked for it."""
        if (held := self._held.pop(call, None)) is None:
            return None
        held.span.set_attribute("uptake.outcome", outcome)
        held.span.end()
        return held.parent

    def _end(self, call: str, outcome: str, error: str | None) -> None:
        running = self._running.pop(call)
        del self._scope.tools[call]
        seconds = time.monotonic() - running.began
        ending = {"uptake.outcome": outcome} | ({"error.type": instruments.ERRORS(error)} if error else {})
        running.span.set_attributes(ending)
        if error:
            running.span.set_status(StatusCode.ERROR)
        running.span.end()
        instruments.TOOL_DURATION.record(seconds, self._labels(running.name) | ending)
        facts: dict[str, object] = {"duration": round(seconds, 3), **({"error": error} if error else {})}
        self._report(logging.WARNING if error else logging.INFO, call, running.name, outcome, running.span, **facts)

    def _error_type(self, record: commands.ToolRecord) -> str:
        returned = self._last_return
        if returned and (returned.call, returned.t) == (record.call, record.t):
            if returned.declined or returned.unknown:
                return "declined" if returned.declined else "outcome_unknown"
        elif record.reason.startswith("no answer within"):
            return "timeout"
        return exception_in(record.reason) or OTHER

    def _labels(self, name: str) -> dict[str, str]:
        return {"gen_ai.tool.name": name if name in self._own_tools else instruments.CLIENTS_TOOLS(name)}

    def _report(self, level: int, call: str, name: str, outcome: str, span: Span, **facts: object) -> None:
        facts = {"event": "tool.ended", "tool": name, "tool_call": call, "outcome": outcome} | facts
        self._log(level, "%s: %s", Wordless(name), Wordless(outcome), span=span, **facts)
