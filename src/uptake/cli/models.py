"""`uptake models`."""

import os
from typing import Annotated

from rich.table import Table
from typer import Argument, Context, Typer

from uptake.cli import options
from uptake.cli.output import out, say
from uptake.models import catalog

app = Typer(help="List, fetch and remove models.")


@app.callback(invoke_without_command=True)
def default(context: Context) -> None:
    if context.invoked_subcommand is None:
        list_models()


@app.command("list")
def list_models() -> None:
    """Show each model's size and licence, and whether it is here."""
    from uptake.models import store

    table = Table(box=None, pad_edge=False)
    for heading in ("name", "model", "licence", "download", "on disk"):
        table.add_column(heading, overflow="fold")
    for model in catalog.CATALOG.values():
        here = _megabytes(store.size(model)) if store.is_here(model) else "no"
        table.add_row(model.name, f"{model.title}\n  {model.job}", model.licence, f"{model.megabytes} MB", here)
    table.add_row("activity", "Silero VAD v6\n  part of faster-whisper", "MIT", "none", "1 MB")
    out.print(table)
    say(f"`uptake models fetch` also takes a voice's name, and these sets: {', '.join(catalog.SETS)}")
    say(f"Kept in {store.home()}")


@app.command()
def fetch(
    names: Annotated[
        list[str] | None, Argument(help=f"Models, voices, or sets: {', '.join(catalog.SETS)}. Default: en.")
    ] = None,
    model: options.Models = None,
    device: options.Device = None,
) -> None:
    """Download models and make them ready, so that no call has to. Those that are here are checked and mended."""
    from uptake.models import hardware, store

    if device:  # It need not be here: an image is often built on another machine.
        os.environ[hardware.DEVICE_VARIABLE] = device
    replaced = options.replacements(model)
    for each in catalog.wanted(names or ["en", *replaced], catalog.choose(replaced)):
        name = each.name if each.title == each.source else f"{each.name} ({each.title})"
        say(f"{name} is ready in {store.mend(each)}")


@app.command()
def remove(names: Annotated[list[str], Argument(help="As `uptake models` lists them.")]) -> None:
    """Delete models from this machine. They are fetched again when needed."""
    from uptake.models import store

    for model in [catalog.known(name) for name in names]:
        freed = store.size(model)
        store.remove(model)
        say(f"{model.name}: freed {_megabytes(freed)}" if freed else f"{model.name} was not here")


def _megabytes(size: int) -> str:
    return f"{size / 1e6:.0f} MB"
