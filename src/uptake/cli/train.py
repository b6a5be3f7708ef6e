"""`uptake train`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option, Typer

from uptake.cli import policy
from uptake.cli.output import say
from uptake.errors import UptakeError
from uptake.extras import install_command
from uptake.models.catalog import CATALOG

app = Typer(help="Learn a policy, or rebuild the weights that Uptake ships.", no_args_is_help=True)
app.command()(policy.record)
app.command()(policy.policy)

Seed = Annotated[int, Option(help="The seed of its random choices.")]

BASE = CATALOG["pointer"].source
SETS = {"text_tool_schemas": "Seal-Tools", "text_commands": "SLURP", "text_slots": "Snips"}
GATE_SETS = {
    "speakers": "speechocean762",
    "coffee_orders": "Picovoice's spoken orders",
    "rooms": "the AIR impulse responses",
    "text_commands": "SLURP",
    "text_slots": "Snips",
    "text_repairs": "Disfl-QA",
    "text_bookings": "Restaurants-8k and NLU++",
    "text_spoken_dialogue": "DSTC10",
    "text_conversations": "PriMock57",
}
WATCHER_SETS = {name: GATE_SETS[name] for name in ("text_commands", "text_bookings", "text_conversations")}
GIST_SETS = {name: GATE_SETS[name] for name in ("text_commands", "text_conversations")}


@contextmanager
def _the_extra() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise UptakeError(f"training needs {error.name}: {install_command('train')}") from error


def _check_adapter(out: Path) -> None:
    if out.suffix != ".safetensors" or not out.parent.is_dir():
        raise UptakeError(f"{out}: the adapter must be a .safetensors file in a folder that exists")


def _check_sets(data: Path, sets: dict[str, str]) -> None:
    for folder, name in sets.items():
        if not (data / folder).is_dir():
            raise UptakeError(f"{data / folder}: no such folder; it should hold {name}")


@app.command()
def reader(
    data: Annotated[Path, Argument(help=f"A folder that holds {', '.join(SETS)}.")],
    out: Annotated[Path, Option(metavar="FILE", help="Where to write the adapter.")] = Path("pointer.safetensors"),
    base: Annotated[str, Option(help="The encoder to adapt. Only a RoBERTa can then be run.")] = BASE,
    steps: Annotated[int, Option(min=1, help="Batches of 16 examples.")] = 2200,
    stop_after: Annotated[int | None, Option(min=1, help="End early, to compare encoders.")] = None,
    seed: Seed = 0,
) -> None:
    """Train the reader's pointer, and calibrate its choice of tool. Try it with --model pointer=FILE."""
    _check_sets(data, SETS)
    _check_adapter(out)
    with _the_extra():
        from uptake.train.pointer import fit
        from uptake.train.tool_choice import calibrate
    fit(data, out, base, steps, seed, stop_after)
    say(f"Wrote {out}")
    if base == BASE and not stop_after:
        calibrate(out, head := out.with_name("tool_choice.safetensors"), seed)
        say(f"Wrote {head}")


@app.command()
def gate(
    data: Annotated[Path, Argument(help=f"A folder that holds {', '.join(GATE_SETS)}.")],
    out: Annotated[Path, Option(metavar="DIR", help="Where to write the weights.")] = Path("out/gate"),
    recordings: Annotated[Path | None, Option(metavar="FILE.jsonl", help="Labels for recordings of your own.")] = None,
    only: Annotated[Literal["speakers", "addressee"] | None, Option(help="Fit just one of the two.")] = None,
    scenes: Annotated[int, Option(min=20, help="Simulated rooms, in each of which five voices are contrasted.")] = 440,
    passes: Annotated[int, Option(min=1, help="Passes over the text.")] = 3,
    seed: Seed = 0,
) -> None:
    """Fit and calibrate the gate's two models. Try them with --model speakers=FILE and --model addressee=FILE."""
    from uptake.train.recordings import read_labels

    _check_sets(data, GATE_SETS)
    own = read_labels(recordings) if recordings else []
    with _the_extra():
        from uptake.train.gate import fit_addressee, fit_speakers
    out.mkdir(parents=True, exist_ok=True)
    for name, fit, amount in (("speakers", fit_speakers, scenes), ("addressee", fit_addressee, passes)):
        if only in (None, name):
            fit(data, own, file := out / f"{name}.safetensors", amount, seed)
            say(f"Wrote {file}")


@app.command()
def gist(
    data: Annotated[Path, Argument(help=f"A folder that holds {', '.join(GIST_SETS)}.")],
    out: Annotated[Path, Option(metavar="FILE", help="Where to write the adapter.")] = Path("gist.safetensors"),
    passes: Annotated[int, Option(min=1, help="Passes over the text.")] = 3,
    seed: Seed = 0,
) -> None:
    """Fit the model of words to a moving body and about a picture. Try it with --model gist=FILE."""
    _check_sets(data, GIST_SETS)
    _check_adapter(out)
    with _the_extra():
        from uptake.train.gist import fit
    fit(data, out, CATALOG["gist"].source, passes, seed)
    say(f"Wrote {out}")


@app.command()
def watcher(
    data: Annotated[Path, Argument(help=f"A folder that holds {', '.join(WATCHER_SETS)}.")],
    out: Annotated[Path, Option(metavar="DIR", help="Where to write the weights.")] = Path("out/watcher"),
    only: Annotated[Literal["screen", "checker"] | None, Option(help="Fit just one of the two.")] = None,
    passes: Annotated[
        int | None, Option(min=1, help="Passes over the text. Default: 3 for screen, 2 for checker.")
    ] = None,
    seed: Seed = 0,
) -> None:
    """Fit the two models that watch what is said. Try them with --model screen=FILE and --model checker=FILE."""
    _check_sets(data, WATCHER_SETS)
    with _the_extra():
        from uptake.train.watcher import fit_checker, fit_screen
    out.mkdir(parents=True, exist_ok=True)
    for name, fit, usual in (("screen", fit_screen, 3), ("checker", fit_checker, 2)):
        if only in (None, name):
            fit(data, file := out / f"{name}.safetensors", CATALOG[name].source, passes or usual, seed)
            say(f"Wrote {file}")


@app.command()
def language(
    code: Annotated[str, Argument(help="The code of a language that has lessons in its folder, such as ja.")],
    out: Annotated[Path, Option(metavar="DIR", help="Where to write the weights.")] = Path("out/language"),
    only: Annotated[Literal["reading", "listening", "seeing"] | None, Option(help="Fit just one part.")] = None,
) -> None:
    """Fit a language's heads to its lessons. They are used once they are in its folder `weights`."""
    from uptake.languages.language import language_of

    taught = language_of(code)
    if not (taught.path / "lessons").is_dir():
        raise UptakeError(f"{taught.name} has no lessons in its folder; its models have commands of their own")
    with _the_extra():
        from uptake.train.listening import train_listening
        from uptake.train.phrasal import train_reading
        from uptake.train.seeing import train_seeing
    out.mkdir(parents=True, exist_ok=True)
    for name, fit in (("reading", train_reading), ("listening", train_listening), ("seeing", train_seeing)):
        if only in (None, name):
            fit(taught, out)
    say(f"Wrote {out}")
