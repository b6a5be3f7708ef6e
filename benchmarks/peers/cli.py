"""The commands."""

import asyncio
import signal
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Literal

import typer
from platformdirs import user_cache_path
from typer import Argument, Option

from peers.crowd import rounds_for, run_crowds
from peers.recordings import Recordings
from peers.results import Results
from peers.rig import Rig
from peers.summary import summarise
from peers.systems import SETTINGS, SYSTEMS, Variant
from peers.task import Mode
from peers.trials import in_turn, run_trials
from uptake.errors import UptakeError

OUT, VENVS, ALL_SYSTEMS = Path("out/peers"), user_cache_path("uptake") / "peers", ",".join(SYSTEMS)
LEVELS = (1, 2, 3, 4, 6, 8, 12, 16, 24, 32)
PATIENCE = {"llm": 20.0, "instant": 10.0}

Data = Annotated[Path, Argument(help="It holds coffee_orders.")]
Part = Literal["dev", "test"]
Model = Annotated[Mode, Option(help="llm: the real language model. instant: a stand-in, for Uptake too.")]
Systems = Annotated[str, Option(help="With commas between.")]
Out = Annotated[Path, Option(help="For results.jsonl, each call's sound, and logs.")]
Venvs = Annotated[Path, Option(help="Where the peers are installed.")]
Patience = Annotated[float | None, Option(min=1, help=f"Seconds to wait for an answer. By default {PATIENCE}.")]
Again = Annotated[bool, Option("--again", help="Also repeat what the results already hold, and replace it.")]

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, no_args_is_help=True)


@app.command()
def run(
    data: Data,
    mode: Model = "llm",
    count: Annotated[int, Option(min=1, help="Recordings. A larger count goes on from a smaller.")] = 12,
    systems: Systems = ALL_SYSTEMS,
    settings: Annotated[str, Option(help=f"Of {', '.join(SETTINGS)}, with commas between; or all.")] = "default",
    part: Part = "test",
    out: Out = OUT,
    venvs: Venvs = VENVS,
    patience: Patience = None,
    again: Again = False,
) -> None:
    """Play each recording to each system. With more settings than the default, this is the sweep."""
    source, results, labels = Recordings(data, part), Results(out), {"kind": "turn", "mode": mode, "part": part}
    variants = [Variant(name, each) for each in _chosen(settings, SETTINGS) for name in _chosen(systems, SYSTEMS)]
    done = set() if again else {(row["file"], (row["system"], row["setting"])) for row in results.rows(**labels)}
    if trials := [
        (each, variant) for each, variant in in_turn(source.first(count), variants) if (each.file, variant) not in done
    ]:
        rig = Rig(data, mode, out, venvs)
        asyncio.run(run_trials(rig, results, labels, trials, source, patience or PATIENCE[mode]))
    summarise(results, part, venvs)


@app.command()
def crowd(
    data: Data,
    mode: Model = "llm",
    most: Annotated[int, Option(min=1, help=f"The last of the levels {LEVELS} to try.")] = 8,
    turns: Annotated[int, Option(min=1, help="In each call.")] = 3,
    count: Annotated[int, Option(min=1, help="Turns that are timed, the same at each level.")] = 6,
    systems: Systems = ALL_SYSTEMS,
    part: Part = "test",
    out: Out = OUT,
    venvs: Venvs = VENVS,
    patience: Patience = None,
    again: Again = False,
) -> None:
    """Find how many calls at once each system holds before its 95th percentile doubles."""
    rounds = rounds_for(Recordings(data, part), [level for level in LEVELS if level <= most], turns, count)
    results, labels = Results(out), {"kind": "crowd", "mode": mode, "part": part}
    variants, rig = [Variant(name) for name in _chosen(systems, SYSTEMS)], Rig(data, mode, out, venvs)
    asyncio.run(run_crowds(rig, results, labels, variants, rounds, patience or 1.5 * PATIENCE[mode], again))
    summarise(results, part, venvs)


@app.command()
def summary(part: Part = "test", out: Out = OUT, venvs: Venvs = VENVS) -> None:
    """Print the tables, and plot the sweep, from the results so far."""
    if not Results(out).rows(part=part):
        raise UptakeError(f"{out}: it has no results for the {part} part")
    summarise(Results(out), part, venvs)


def _chosen(written: str, known: Sequence[str]) -> list[str]:
    names = list(known) if written == "all" else list(dict.fromkeys(written.split(",")))
    if unknown := [name for name in names if name not in known]:
        raise UptakeError(f"{unknown[0]!r} is not one of {', '.join(known)}")
    return names


def main() -> None:
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))  # So that the servers are stopped.
    try:
        app()
    except* UptakeError as errors:
        error = errors
        while isinstance(error, ExceptionGroup):
            error = error.exceptions[0]
        sys.exit(f"error: {error}")
