"""The `uptake` command."""

import sys

from typer import Typer

from uptake.cli import bench, calls, data, doctor, enroll, journal, live, models, score, train
from uptake.cli.log_flags import log_flags, with_log_flags
from uptake.cli.logs import show_notices
from uptake.cli.output import complain
from uptake.errors import UptakeError
from uptake.telemetry.export import exporting

app = Typer(
    help="A voice agent that knows when to speak, when to act and when to keep still.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,  # Rich's help takes as long to import as all the rest.
    context_settings={"max_content_width": 120},
)
app.command()(calls.demo)
app.command()(calls.run)
app.command()(live.serve)
app.command()(live.talk)
app.command()(bench.bench)
app.command()(bench.compare)
app.command()(score.score)
app.command()(score.scenario)
app.command()(data.synth)
app.command()(data.export)
app.command()(enroll.enroll)
app.command()(journal.journal)
app.command()(doctor.doctor)
app.add_typer(models.app, name="models")
app.add_typer(train.app, name="train")
app.callback()(log_flags)
for command in app.registered_commands:
    assert command.callback
    holds_calls = command.callback in (calls.demo, calls.run, live.serve, live.talk)
    command.callback = with_log_flags(exporting()(command.callback) if holds_calls else command.callback)


def main() -> None:
    show_notices()
    try:
        app()
    except UptakeError as error:
        for problem in error.args:
            complain(problem)
        sys.exit(1)
    except OSError as error:
        complain(f"{error.filename}: {error.strerror}" if error.filename else error)
        sys.exit(1)
