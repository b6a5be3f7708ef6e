"""The command line."""

import asyncio
import signal
from pathlib import Path
from typing import Annotated, Literal

import typer
from platformdirs import user_cache_path

from guarded import report
from guarded.conditions import AGENTS, Condition
from guarded.judging import Judged
from guarded.playing import Player, folder_of
from guarded.selection import SUITES, chosen

CACHE = user_cache_path("uptake") / "guarded"


def measure(
    out: Path,
    part: Literal["dev", "test"] = "test",
    every: Annotated[int, typer.Option(min=1, help="Take one scenario in this many, of each suite.")] = 1,
    first: Annotated[int | None, typer.Option(min=1, help="Take only this many scenarios.")] = None,
    jobs: Annotated[int, typer.Option(min=1, help="Calls at once. A scenario's conditions always go together.")] = 8,
    minutes: Annotated[float, typer.Option(min=0, help="Begin no scenario after this. With 0, only report.")] = 600,
    suites: str = ",".join(SUITES),
    frameworks: str = ",".join(AGENTS),
    guard: Literal["without", "with", "both"] = "both",
    only: Annotated[str, typer.Option(help="Take the scenarios whose id holds this.")] = "",
    threads: Annotated[int, typer.Option(min=1, help="The language model's.")] = 1,
    cache: Annotated[Path, typer.Option(help="For the models' outputs.")] = CACHE,
) -> None:
    """Plays what OUT lacks, and reports on all that it then holds."""
    cases = [each for each in chosen(part, _among(suites, SUITES), every) if only in each[1].id][:first]
    names = _among(frameworks, tuple(AGENTS))
    sides = {"without": [False], "with": [True], "both": [False, True]}[guard]
    if minutes:
        player = Player(out, [Condition(name, side) for name in names for side in sides], minutes)
        asyncio.run(player.play([case for _, case in cases], jobs, cache.absolute(), threads))
    pairs = []
    for suite, case in cases:
        for name in names:
            folders = (folder_of(out, case, Condition(name, side)) for side in (False, True))
            if all(calls := [Judged.read(case.scenario, folder) for folder in folders]):
                pairs.append(report.Pair(name, suite, case.id, *calls))
    print(f"{len(pairs)} of {len(cases) * len(names)} pairs of calls are whole.")
    if pairs:
        (out / "failures.txt").write_text(report.failures(pairs))
        (out / "figures.md").write_text(figures := report.figures(pairs))
        print(f"\n{figures}\n\nEach failure is in {out / 'failures.txt'}")


def _among(written: str, choices: tuple[str, ...]) -> list[str]:
    if unknown := set(written.split(",")) - set(choices):
        raise typer.BadParameter(f"{min(unknown)} is not one of {', '.join(choices)}")
    return written.split(",")


def main() -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that the services and workers are stopped too.
    typer.run(measure)
