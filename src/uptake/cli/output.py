"""Printing and logging. Users' text is never taken for markup, and never reaches the terminal as a control code."""

import logging
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from rich.console import Console
from rich.table import Table
from rich.text import Text

if TYPE_CHECKING:
    from rich.progress import Progress

    from uptake.timeline.trace import Trace

FORMAT, LEVEL = "UPTAKE_LOG_FORMAT", "UPTAKE_LOG_LEVEL"

out = Console(markup=False, highlight=False, emoji=False)
err = Console(markup=False, highlight=False, emoji=False, stderr=True)

STYLES = {"user": "blue", "agent": "magenta", "held": "yellow", "started": "green", "finished": "green"}
STYLES |= {"other": "cyan", "gate": "cyan", "language": "cyan"}


def logs_as_json() -> bool:
    return os.environ.get(FORMAT, "").lower() == "json"


def printable(text: object) -> str:
    return re.sub(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]", "\ufffd", str(text))


def say(text: object, style: str = "") -> None:
    out.print(printable(text), style=style, soft_wrap=True)


def complain(problem: object) -> None:
    if logs_as_json():
        logging.getLogger("uptake").error("%s", problem)
    else:
        err.print(f"uptake: {printable(problem)}", style="red", soft_wrap=True)


def print_timeline(trace: "Trace") -> None:
    from uptake.report.story import REDACTED, story

    table = Table.grid(padding=(0, 1))
    table.add_column(justify="right", min_width=6)
    table.add_column(min_width=8)
    table.add_column(overflow="fold")
    for row in story(trace):
        why = (f"\n  {printable(row.why)[:200]}", "dim") if row.why else ""
        table.add_row(
            f"{row.t:6.2f}", Text(row.what, STYLES.get(row.what, "red")), Text.assemble(printable(row.text), why)
        )
    out.print(table if table.row_count else "  Nobody spoke.")
    if trace.header.redacted:
        say(f"  {REDACTED}", "dim")


@contextmanager
def progress() -> Iterator["Progress"]:
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

    columns = (TextColumn("{task.description}", markup=False), BarColumn(), MofNCompleteColumn(), TimeElapsedColumn())
    with Progress(*columns, console=err, transient=True, disable=logs_as_json() or not err.is_terminal) as bars:
        yield bars


def show_notices() -> None:
    """The level is for Uptake's own records. Below warnings, libraries would log whole messages, and keys."""
    level = logging.getLevelNamesMapping().get(os.environ.get(LEVEL, "").upper(), logging.INFO)
    own, others = _handler(level), _handler(max(level, logging.WARNING))
    logger = logging.getLogger("uptake")
    logger.handlers, logger.propagate = [own], False
    logger.setLevel(level)
    if logs_as_json():
        logging.getLogger().handlers = [others]
        logging.captureWarnings(True)
        sys.excepthook = lambda *error: logger.critical("Uptake met a fault", exc_info=error)
        os.environ.setdefault("HF_HUB_DISABLE_PROGRESS_BARS", "1")
    else:
        logging.lastResort = others  # An agent's file may still set up logging of its own.
        if level > logging.DEBUG:  # A person at a terminal is shown the call itself.
            own.addFilter(lambda record: record.name != "uptake.calls")


def _handler(level: int) -> logging.Handler:
    handler = _json_lines() if logs_as_json() else _Notices()
    handler.setLevel(level)
    handler.addFilter(_vet)
    return handler


def _vet(record: logging.LogRecord) -> bool:
    from uptake.telemetry.scope import vet  # Slow to import.

    return vet(record)


def _json_lines() -> logging.Handler:
    from pythonjsonlogger.core import RESERVED_ATTRS
    from pythonjsonlogger.json import JsonFormatter

    handler = logging.StreamHandler()
    names = {"levelname": "level", "name": "logger", "exc_info": "exception"}
    hidden = [*RESERVED_ATTRS, "color_message"]  # Uvicorn's copy of a message, with terminal escapes.
    handler.setFormatter(
        JsonFormatter(["levelname", "name", "message"], rename_fields=names, reserved_attrs=hidden, timestamp="time")
    )
    return handler


class _Notices(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        try:
            failure = logging.Formatter().formatException(record.exc_info) if record.exc_info else record.exc_text
            # Indented, so that no line of an exception's message can pass for a record.
            lines = [record.getMessage().rstrip(), *(f"  {line}" for line in (failure or "").splitlines())]
            err.print("\n".join(map(printable, lines)), style="dim", soft_wrap=True)
        except Exception:
            self.handleError(record)
