"""The bench's results in the terminal."""

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING

from rich.table import Table

from uptake.cli.output import out, printable, say

if TYPE_CHECKING:
    from uptake.bench.compare import Comparison
    from uptake.bench.fdb.metrics import SetMetrics
    from uptake.bench.results import Results
    from uptake.bench.score.figures import Figure
    from uptake.train.policy.evaluation import Standing

MOST_EXPLAINED = 5
COLUMNS = {"scenarios": "passed", "pairs": "pairs", "detection": "detect", "policy": "policy", "timing": "timing"}
COLUMNS |= {"content": "content", "continuity": "contin."}
SIGHT_COLUMNS = ("scenarios", "cut_off", "response_latency")


def _table(first: str, *others: str) -> Table:
    table = Table(box=None, pad_edge=False)
    table.add_column(first, overflow="fold")
    for heading in others:
        table.add_column(heading, justify="right")
    return table


def print_results(results: "Results", folder: Path) -> None:
    from uptake.bench.report.text import explain

    for result in [result for result in results.scenarios if not result.passed][:MOST_EXPLAINED]:
        say("")
        say(result.id, "bold red")
        for line in explain(result, folder).splitlines():
            say(f"  {line}")
    table = _table("family", *COLUMNS.values())
    for family, figures in [*results.summary.by_family.items(), ("all", results.summary.all)]:
        table.add_row(
            printable(family), *(f"{f.hits}/{f.n}" if f.n else "-" for f in map(figures.__getitem__, COLUMNS))
        )
    if results.scenarios:
        say("")
        out.print(table)
    for title, columns in results.summary.tables.items():
        _print_by_family(title, columns, results)
    if results.sight:
        _print_sight(results)
    if results.summary.all["strict"].n:
        _print_needs(results)
    for metrics in results.full_duplex_bench or []:
        _print_set(metrics, folder)
    passed = results.summary.all["scenarios"]
    every = f" all {results.repeat} runs" if results.repeat > 1 else ""
    say("")
    if passed.n or not results.camera_off:
        say(f"{passed.hits} of {passed.n} scenarios passed{every}: {passed.brief} ({passed.interval})", "bold")
    if controls := results.camera_off:
        say(f"With the camera off, {sum(each.passed for each in controls)} of {len(controls)} passed, as controls.")
    for reason, count in Counter(results.not_applicable.values()).items():
        say(f"{count} more {'was' if count == 1 else 'were'} not applicable: {reason}.")
    say(f"Hear and see them in {folder / 'report.html'}")


def _print_by_family(title: str, columns: dict[str, str], results: "Results") -> None:
    table = _table(title.lower(), *columns.values())
    for family, figures in [*results.summary.by_family.items(), ("all", results.summary.all)]:
        row = [figures[name] for name in columns]
        if any(figure.n for figure in row):
            table.add_row(printable(family), *map(_cell, row))
    say("")
    out.print(table)


def _cell(figure: "Figure") -> str:
    return f"{figure.hits}/{figure.n}" if figure.n and figure.kind == "share" else figure.brief


def _print_sight(results: "Results") -> None:
    table = _table("what sight adds", "camera", "pass\non", "\noff", "cut off\non", "\noff", "reply, s\non", "\noff")
    for row in results.sight:
        cells = (_cell(side[name]) for name in SIGHT_COLUMNS for side in (row.on, row.off))
        table.add_row(printable(row.family or "all"), ", ".join(row.footage), *cells)
    say("")
    out.print(table)


def _print_needs(results: "Results") -> None:
    table = _table("family", "given twins", "", "strict", "", "95% interval")
    for family, figures in results.summary.by_family.items():
        given, strict = figures["given_twins"], figures["strict"]
        if strict.n:
            cells = (cell for figure in (given, strict) for cell in (f"{figure.hits}/{figure.n}", figure.brief))
            table.add_row(printable(family), *cells, strict.interval)
    say("")
    out.print(table)


def _print_set(found: "SetMetrics", folder: Path) -> None:
    from uptake.bench.fdb.metrics import GROUPED, LABELS, written

    say("")
    say(f"Full-Duplex-Bench {found.version}: {found.name}", "bold")
    table = _table("metric", "value", "95% interval", "n")
    for name, figure in found.metrics.items():
        table.add_row(LABELS[name], *written(figure), str(figure.n))
    out.print(table)
    for group, rows in found.by.items():
        table = _table(group, *(LABELS[name] for name in GROUPED), "n")
        for key, figures in rows.items():
            table.add_row(printable(key), *(written(figures[name])[0] for name in GROUPED), str(figures[GROUPED[0]].n))
        say("")
        out.print(table)
    for note in found.notes:
        say(note, "dim")
    if found.outputs:
        say(f"For its scripts: --root_dir {folder / found.outputs}", "dim")


def print_standings(standings: dict[str, "Standing"]) -> None:
    table = _table("held out, with 95% intervals", *standings)
    for row in zip(*standings.values(), strict=True):
        cells = (f"{figure.brief} ({figure.interval})" if figure.interval else figure.brief for _, figure in row)
        table.add_row(row[0][0].replace("_", " "), *cells)
    out.print(table)


def print_comparison(comparison: "Comparison") -> None:
    table = _table("", "n", "A", "B", "B - A", "95% interval")
    for row in comparison.differences:
        form, change = ".0%" if row.is_share else ".2f", row.change
        interval = "" if change.low is None else f"{change.low:+{form}} to {change.high:+{form}}"
        sides = (f"{row.first:{form}}", f"{row.second:{form}}", f"{change.value:+{form}}")
        table.add_row(printable(row.name), str(change.n), *sides, interval)
    say("")
    out.print(table)
    say("")
    for title, ids, style in (("broken", comparison.broken, "red"), ("fixed", comparison.fixed, "green")):
        for name in ids:
            say(f"{title:6}  {name}", style)
    counts = f"{len(comparison.fixed)} fixed and {len(comparison.broken)} broken"
    say(f"Of {comparison.shared} shared scenarios, {counts} (McNemar's p = {comparison.p_value:.2g}).", "bold")
    if comparison.unshared:
        say(f"{comparison.unshared} were in only one of the runs, and are left out.")
