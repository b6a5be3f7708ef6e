"""`uptake train`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from uptake.cli.output import say
from uptake.errors import UptakeError
from uptake.models.catalog import CATALOG

app = Typer(help="Rebuild the weights that Uptake ships.", no_args_is_help=True)

BASE = CATALOG["pointer"].source
SETS = {"text_tool_schemas": "Seal-Tools", "text_commands": "SLURP", "text_slots": "Snips"}


@app.command()
def reader(
    data: Annotated[Path, Argument(help=f"A folder that holds {', '.join(SETS)}.")],
    out: Annotated[Path, Option(metavar="FILE", help="Where to write the adapter.")] = Path("pointer.safetensors"),
    base: Annotated[str, Option(help="The encoder to adapt. Only a RoBERTa can then be run.")] = BASE,
    steps: Annotated[int, Option(min=1, help="Batches of 16 examples.")] = 2200,
    stop_after: Annotated[int | None, Option(min=1, help="End early, to compare encoders.")] = None,
    seed: int = 0,
) -> None:
    """Train the reader's pointer, and calibrate its choice of tool. Try it with --model pointer=FILE."""
    for folder, name in SETS.items():
        if not (data / folder).is_dir():
            raise UptakeError(f"{data / folder}: no such folder; it should hold {name}")
    if out.suffix != ".safetensors" or not out.parent.is_dir():
        raise UptakeError(f"{out}: the adapter must be a .safetensors file in a folder that exists")
    try:
        from uptake.train.pointer import fit
        from uptake.train.tool_choice import calibrate
    except ModuleNotFoundError as error:
        raise UptakeError(f"training needs {error.name}: pip install 'uptake[train]'") from error
    fit(data, out, base, steps, seed, stop_after)
    say(f"Wrote {out}")
    if base == BASE and not stop_after:
        calibrate(out, head := out.with_name("tool_choice.safetensors"), seed)
        say(f"Wrote {head}")
