"""`uptake score` and `uptake scenario`."""

import json
import shlex
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from uptake.cli import options
from uptake.cli.output import complain, progress, say
from uptake.errors import UptakeError

if TYPE_CHECKING:
    from uptake.bench.recorded.results import Scores

MOST_SHOWN = 10


def score(
    files: Annotated[
        list[Path],
        Argument(
            metavar="FILE...",
            help="Recordings, or folders of them. Left: the caller; right: the agent.",
            readable=False,
        ),
    ],
    out: Annotated[Path, Option(metavar="DIR", help="For report.html, results.json and each call.")] = Path(
        "out/score"
    ),
    log: Annotated[
        Path | None,
        Option(metavar="FILE|DIR", help="The log of tool calls. Default: beside each recording, by its name."),
    ] = None,
    tools: Annotated[Path | None, Option(metavar="FILE.json", help="The agent's tools, with their effects.")] = None,
    swap: Annotated[bool, Option("--swap", "--swap-channels", help="The agent is on the left.")] = False,
    longest_wait: Annotated[
        float, Option(min=0.5, max=30, metavar="SECONDS", help="A longer silence is a fault.")
    ] = 2.0,
    language: options.Language = None,
    today: options.Today = None,
    device: options.Device = None,
    threads: options.Threads = None,
) -> None:
    """Find the faults in calls that are already recorded, and rank them."""
    from uptake.background.tools_file import load_tools
    from uptake.bench.recorded.inputs import recordings
    from uptake.bench.recorded.session import Session, Setup
    from uptake.models import shelf

    shelf.run_on(device, threads)
    found, specs = recordings(files, log), [tool.spec for tool in load_tools(tools)] if tools else []
    setup = Setup(
        out, specs, swap, language or "en", today.date() if today else None, longest_wait, log, len(found) > 1
    )
    results = []
    with Session(setup) as session, progress() as bars:
        bar = bars.add_task("calls", total=len(found))
        for recording in found:
            told = len(session.problems)
            if result := session.score(recording):
                results.append(result)
                say(f"{'pass' if result.passed else 'FAIL'}  {result.id}", "" if result.passed else "red")
            for problem in session.problems[told:]:
                complain(problem)
            bars.advance(bar)
        scores = session.finish(results)
    _print(scores, out)
    raise Exit(1 if scores.problems else 0)


def _print(scores: "Scores", out: Path) -> None:
    for moment in scores.moments[:MOST_SHOWN]:
        say("")
        say(f"{moment.number}. {moment.title}: {moment.call}, at {moment.t:.1f} s", "bold red")
        say(f"   {moment.happened}")
    say("")
    for caveat, count in Counter(each for call in scores.scenarios for each in call.caveats).most_common(MOST_SHOWN):
        say(f"{count} call{'s' * (count > 1)}: {caveat}", "dim")
    kinds = ", ".join(f"{title} {count}" for title, count in Counter(moment.title for moment in scores.moments).items())
    passed = scores.summary.all["scenarios"]
    say(f"{passed.hits} of {passed.n} calls had no fault." + f" In the others: {kinds}." * bool(kinds), "bold")
    say(f"Hear and see them in {out / 'report.html'}")
    if scores.moments:
        say(f"To make the first a test: uptake scenario {shlex.quote(str(out))} 1 --out FILE.yaml")


def scenario(
    scored: Annotated[Path, Argument(metavar="DIR", help="A folder that `uptake score` wrote.")],
    number: Annotated[int, Argument(metavar="NUMBER", help="The moment's number in its report.")],
    out: Annotated[Path, Option(metavar="FILE.yaml", help="The scenario. Its clips go in a folder beside it.")],
    turns: Annotated[
        int, Option(min=1, max=100, metavar="N", help="The caller's turns to keep, up to the moment.")
    ] = 4,
    arguments: Annotated[
        str | None, Option(metavar="JSON", help="The arguments that a wrong write should have had.")
    ] = None,
) -> None:
    """Turn a moment of a recorded call into a scenario for the bench, with the caller's own sound."""
    from uptake.bench.recorded.regression import write_scenario

    try:
        right = json.loads(arguments) if arguments else None
    except ValueError:
        right = arguments
    if not isinstance(right, dict | None):
        raise UptakeError('--arguments: it must be a JSON object, such as {"city": "Milan"}')
    moment = write_scenario(scored, number, out, turns, right)
    say(f"{moment.title}: {moment.happened}")
    say(f"Check its words and what it expects, then run: uptake bench {shlex.quote(str(out))}")
