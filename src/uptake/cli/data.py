"""`uptake synth` and `uptake export`."""

import shlex
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from uptake.cli import options
from uptake.cli.output import progress, say
from uptake.errors import UptakeError
from uptake.extras import need_train

if TYPE_CHECKING:
    from uptake.bench.scenarios.loading import Case
    from uptake.train.synth.making import Made

NO_PAIRS = "none, since no scenario was played twice from the same start, and once better"


def synth(
    out: Annotated[Path, Option(metavar="DIR", help="For the scenarios, and synth.json.")] = Path("out/synth"),
    agent: options.AgentFile = None,
    tools: options.ToolsFile = None,
    role: options.Role = None,
    count: Annotated[
        int, Option(min=1, max=100_000, metavar="N", help="How many scenarios. A twin is not counted.")
    ] = 100,
    seed: Annotated[int, Option(min=0, metavar="N", help="The same seed gives the same files.")] = 0,
    voice: Annotated[
        list[str] | None, Option(metavar="NAME", help="A caller's voice. Default: five of Piper's.")
    ] = None,
    split: Annotated[
        bool, Option(help="Make parts train, dev and test, which share no voice, template or tool.")
    ] = True,
    verify: Annotated[
        bool, Option("--verify", help="Play each against the oracle and two controls, and drop the unfair.")
    ] = False,
    llm: Annotated[str | None, Option(metavar="URL", help="An OpenAI-compatible server that words requests.")] = None,
    llm_model: options.LlmModel = None,
    today: options.Today = None,
    ray: options.Ray = None,
) -> None:
    """Make scenarios for the bench from an agent's tools and role."""
    need_train("uptake synth", "num2words", "rstr")
    if not (agent or tools or role):
        raise UptakeError("name what to make scenarios for: --tools FILE.json, --agent FILE.py or --role NAME")
    if ray and not verify:
        raise UptakeError("--ray needs --verify: making the scenarios takes one process only seconds")

    from uptake.train.synth.making import Recipe, synthesise
    from uptake.train.synth.parts import VOICES
    from uptake.train.synth.proving import CONTROLS, unfair
    from uptake.workers import Workers

    def trial(cases: Sequence["Case"]) -> dict[str, str]:
        with progress() as bars:
            bar = bars.add_task("calls", total=len(cases) * (1 + len(CONTROLS)))
            return unfair(cases, workers, lambda: bars.advance(bar))

    chosen = options.choose_agent(agent, tools, today, "off", None, None, role=role).build()
    with Workers(ray) as workers:
        made = synthesise(
            chosen, out, Recipe(count, seed, voice or VOICES, split, llm, llm_model), trial if verify else None
        )
    _tell(made)
    flags = [*(["--agent", str(agent)] if agent else []), *(["--role", role] if role else [])]
    say(f"Play them with: {shlex.join(['uptake', 'bench', str(out), *flags])}")


def export(
    folders: Annotated[
        list[Path], Argument(metavar="DIR...", help="From `uptake bench`, `uptake run` or `uptake serve --record`.")
    ],
    out: Annotated[Path, Option(metavar="DIR", help="For the data set.")] = Path("out/dataset"),
) -> None:
    """Write calls, and pairs of a better and a worse one, as a data set for other models."""
    need_train("uptake export", "datasets")
    from uptake.train.export.dataset import export

    with progress() as bars:
        bar = bars.add_task("calls")
        exported = export(folders, out, lambda total: bars.update(bar, total=total, advance=1))
    for folder, reason in exported.left_out.items():
        say(f"Left out {folder}: {reason}", "yellow")
    for table, splits in exported.rows.items():
        say(f"{table}: " + (", ".join(f"{count} in {split}" for split, count in splits.items()) or NO_PAIRS))
    say(f"Load it with: datasets.load_dataset({str(out)!r}, 'calls')")


def _tell(made: "Made") -> None:
    for name, part in made.parts.items():
        counts = {"scenario": sum(part.scenarios.values()), "tool": len(part.tools), "voice": len(part.voices)}
        say(f"{name}: " + ", ".join(f"{count} {what}{'s' * (count != 1)}" for what, count in counts.items()))
    for name, reason in made.left_out.items():
        say(f"Left out {name}: {reason}", "yellow")
    for name, reason in made.dropped.items():
        say(f"Dropped {name}: {reason}", "yellow")
    for note in made.notes:
        say(note)
    say(
        "The oracle passes them all, and no control passes a pair."
        if made.verified
        else "They all load; --verify also plays them."
    )
