"""Printing. Users' text is never taken for markup, and never reaches the terminal as a control code."""

import logging
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from rich.console import Console
from rich.table import Table
from rich.text import Text

if TYPE_CHECKING:
    from rich.progress import Progress

    from uptake.timeline.trace import Trace

FORMAT = "UPTAKE_LOG_FORMAT"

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
