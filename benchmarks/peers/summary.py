"""The results as Markdown tables, and the sweep as a plot."""

import json
import math
import subprocess
from collections.abc import Iterable
from pathlib import Path
from typing import get_args

from peers.caller import LONGEST_STOP
from peers.environments import python_for
from peers.figures import most_calls, percentile, shared, waits
from peers.recordings import PAUSE
from peers.results import Results, Row
from peers.systems import PEERS, SETTINGS, SYSTEMS, Variant
from peers.task import Mode

TITLES = {"llm": "With the real language model", "instant": "With the instant stand-in for all three"}
TIMES = {
    "first_sound": "First sound",
    "answer": "First word of the real answer",
    "tool": "Start of the tool",
    "stop": "Stop after a barge-in",
}
USAGE = {
    "seconds": "Length of a call, s",
    "processor": "Processor time a call, s",
    "reasoner_processor": "and its reasoner's, s",
    "megabytes": "Memory, MB",
    "reasoner_megabytes": "and its reasoner's, MB",
}
BUSY_CORES, LATE = 0.15, 0.03  # Others' load, and seconds by which frames were sent late, that spoil a trial.


def summarise(results: Results, part: str, venvs: Path) -> None:
    for mode in get_args(Mode):
        turns, crowds = (results.rows(kind=kind, mode=mode, part=part) for kind in ("turn", "crowd"))
        if not (rows := turns + crowds):
            continue
        hardware = "; ".join(sorted({row["hardware"] for row in rows}))
        print(f"\n## {TITLES[mode]}\n\nOn {hardware}. Recordings: {part}.")
        if spoilt := sum(row["other_cores"] > BUSY_CORES or row.get("sent_late", 0) > LATE for row in rows):
            print(f"In {spoilt} of {len(rows)} trials the machine was busy with other work, or frames were sent late.")
        variants = [Variant(system, setting) for system in SYSTEMS for setting in SETTINGS]
        groups = {v: own for v in variants if (own := [r for r in turns if (r["system"], r["setting"]) == v])}
        if defaults := {variant.system: own for variant, own in groups.items() if variant.setting == "default"}:
            _compare(shared(defaults))
        if len(groups) > len(defaults):
            _sweep(shared(groups), results.folder / f"sweep-{mode}-{part}.svg", TITLES[mode], venvs)
        if crowds:
            _crowds(crowds)


def _compare(groups: dict[str, list[Row]]) -> None:
    lines = []
    for measure, title in TIMES.items():
        times = {system: waits(rows, measure) for system, rows in groups.items()}
        if any(times.values()):
            lines.append([f"{title}, s", *map(_spread, times.values()), _ratios(times)])
    counts = {
        "Turns cut off": lambda rows: _count(row["cut_off"] for row in rows),
        "of those with a pause": lambda rows: _count(r["cut_off"] for r in rows if r["longest_pause"] >= PAUSE),
        "Price never told": lambda rows: _count(row["answer"] is None for row in rows),
        "Called more than once": lambda rows: _count(len(row["called"]) > 1 for row in rows),
        "Call right": lambda rows: _count(row["right"] for row in rows),
    }
    if any(row["stop"] is not None for rows in groups.values() for row in rows):
        counts["Barge-ins talked through"] = lambda rows: _count(stop > LONGEST_STOP for stop in waits(rows, "stop"))
    lines += [[title, *map(count, groups.values()), ""] for title, count in counts.items()]
    for measure, title in USAGE.items():
        medians = [percentile([row[measure] for row in rows], 50) for rows in groups.values()]
        lines.append([title, *(f"{median:.{0 if 'MB' in title else 1}f}" for median in medians), ""])
    sittings = {row["sitting"] for rows in groups.values() for row in rows}
    print(f"Default settings; median / 95th percentile (turns); runs that these rows come from: {len(sittings)}.")
    _table(["", *groups, "Uptake / faster peer"], lines)


def _sweep(groups: dict[Variant, list[Row]], picture: Path, title: str, venvs: Path) -> None:
    lines, points = [], []
    for variant, rows in groups.items():
        answers, cut = waits(rows, "answer"), [row["cut_off"] for row in rows]
        if rows:
            options = json.dumps(rows[-1]["options"])
            lines.append([*variant, options, _spread(waits(rows, "first_sound")), _spread(answers), _count(cut)])
            spread = {"median": percentile(answers, 50), "slow": percentile(answers, 95)}
            points.append(variant._asdict() | spread | {"cut_off": 100 * sum(cut) / len(cut)})
    _table(["System", "Setting", "Options", "First sound, s", "First word of the answer, s", "Cut off"], lines)
    plot = [python_for("plot", venvs), Path(__file__).with_name("plot.py"), picture, title]
    subprocess.run(plot, input=json.dumps(points), text=True, check=True)
    print(f"\nPlotted in {picture}")


def _crowds(rows: list[Row]) -> None:
    lines, most = [], {}
    for system in SYSTEMS:
        levels = sorted((row for row in rows if row["system"] == system), key=lambda row: row["calls"])
        if not levels:
            continue
        held, failed = most[system] = most_calls(levels)
        # Levels past the first to fail are left from an earlier run.
        for level in levels[: sum(row["calls"] <= held for row in levels) + failed]:
            turns = level["turns"]
            lost, cut = _count(turn["answer"] is None for turn in turns), _count(turn["cut_off"] for turn in turns)
            usage = level["processor"], level["megabytes"]
            lines.append([system, level["calls"], _spread(waits(turns, "answer")), lost, cut, *usage])
    heads = ["First word of the answer, s", "Price never told", "Cut off", "Processor time a turn, s", "Memory, MB"]
    _table(["System", "Calls at once", *heads], lines)
    told = [f"{system} {'' if failed else 'at least '}{held}" for system, (held, failed) in most.items()]
    print(f"\nMost calls before the 95th percentile doubles: {', '.join(told)}.")
    if "uptake" in most and (best := max((most[peer][0] for peer in PEERS if peer in most), default=0)):
        open_ended = "" if all(failed for _, failed in most.values()) else ", within the levels that were tried"
        print(f"Uptake / better peer: {most['uptake'][0] / best:.2f}{open_ended}.")


def _spread(times: list[float]) -> str:
    return f"{percentile(times, 50):.2f} / {percentile(times, 95):.2f} ({len(times)})" if times else "none"


def _ratios(times: dict[str, list[float]]) -> str:
    """At each percentile, against whichever peer is the faster there."""
    peers = [times[peer] for peer in PEERS if times.get(peer)]
    if not (peers and times.get("uptake")):
        return ""
    fastest = {rank: min(percentile(peer, rank) for peer in peers) or math.nan for rank in (50, 95)}
    return " / ".join(f"{percentile(times['uptake'], rank) / time:.2f}" for rank, time in fastest.items())


def _count(hits: Iterable[bool]) -> str:
    hits = list(hits)
    return f"{sum(hits)} of {len(hits)}"


def _table(heads: list[str], lines: list[list[object]]) -> None:
    cells = [[str(cell) for cell in line] for line in (heads, *lines)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    print()
    for line in (cells[0], ["-" * width for width in widths], *cells[1:]):
        print("|", " | ".join(cell.ljust(width) for cell, width in zip(line, widths, strict=True)), "|")
