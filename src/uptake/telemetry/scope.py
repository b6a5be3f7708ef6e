"""Which call the running code works for, and what that means for its log records and its spans."""

import errno
import logging
import os
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from numbers import Number
from pathlib import PurePath

from opentelemetry import trace
from opentelemetry.trace import NonRecordingSpan, Span, SpanContext

from uptake.timeline.redaction import WITHHELD

_OS_ERRORS = frozenset(map(os.strerror, errno.errorcode))
_USUAL_FIELDS = frozenset(vars(logging.makeLogRecord({})))


class Wordless(str):
    """A log record's argument that cannot hold anything that a caller said, such as a tool's name."""


@dataclass(eq=False)
class Scope:
    id: str
    span: Span
    secret: bool = False  # One of its tools has a secret argument.
    tools: dict[str, Span] = field(default_factory=dict)  # Those that are running, by call.

    def open(self) -> None:
        """For this task, and those that it starts from now on."""
        _OPEN.add(self)
        _CURRENT.set(self)

    def close(self) -> None:
        _OPEN.discard(self)

    @contextmanager
    def entered(self) -> Iterator[None]:
        """For code that another task may call."""
        token = _CURRENT.set(self)
        try:
            yield
        finally:
            _CURRENT.reset(token)


_CURRENT: ContextVar[Scope | None] = ContextVar("call", default=None)
_OPEN: set[Scope] = set()


@contextmanager
def inside_tool(call: str) -> Iterator[None]:
    """A tool's own spans nest under its span. With secrets about they go unsampled, as they may quote a request."""
    scope = _CURRENT.get()
    if scope is None or (span := scope.tools.get(call)) is None:
        yield
        return
    if scope.secret and (ids := span.get_span_context()).is_valid:
        span = NonRecordingSpan(SpanContext(ids.trace_id, ids.span_id, is_remote=False))
    with trace.use_span(span, record_exception=False, set_status_on_exception=False):
        yield


def ids_of(span: Span) -> dict[str, str]:
    ids = span.get_span_context()
    return {"trace_id": f"{ids.trace_id:032x}", "span_id": f"{ids.span_id:016x}"} if ids.is_valid else {}


def vet(record: logging.LogRecord) -> bool:
    """A filter. It names the call, and withholds whatever might quote a secret."""
    if getattr(record, "_vetted", False):
        return True
    scope, fields = _CURRENT.get(), vars(record)
    keep_secrets(record)
    fields["_vetted"] = True
    if scope and scope in _OPEN:
        fields |= {"call_id": scope.id, **(ids_of(trace.get_current_span()) or ids_of(scope.span))} | fields
    return True


def keep_secrets(record: logging.LogRecord) -> None:
    scope = _CURRENT.get()
    # A thread that all calls share may speak of any of them.
    if any(each and each.secret for each in ([scope] if scope in _OPEN else (scope, *_OPEN))):
        _withhold(record)


def _withhold(record: logging.LogRecord) -> None:
    if record.name.partition(".")[0] == "uptake" and isinstance(record.args, tuple):
        record.args = tuple(each if _is_wordless(each) else WITHHELD for each in record.args)
    else:  # Others may have put their values into the message itself.
        record.msg, record.args = WITHHELD, ()
        vars(record).update(dict.fromkeys(vars(record).keys() - _USUAL_FIELDS, WITHHELD))
    if record.exc_info and (error := record.exc_info[1]):
        places = "".join(traceback.format_tb(error.__traceback__))
        record.exc_text = f"Traceback (most recent call last):\n{places}{type(error).__name__}: {WITHHELD}"
    record.exc_info = None


def _is_wordless(argument: object) -> bool:
    return isinstance(argument, Wordless | Number | PurePath) or (type(argument) is str and argument in _OS_ERRORS)


# On the logger, so that it holds for a program's own handlers too.
logging.getLogger("uptake").addFilter(vet)
