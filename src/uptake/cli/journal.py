"""`uptake journal`."""

import json
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from uptake.cli.output import say
from uptake.errors import UptakeError


def journal(
    file: Annotated[Path, Argument(help="A journal, such as out/calls/journal.sqlite.")],
    every: Annotated[bool, Option("--all", help="List the writes whose outcome is known too.")] = False,
    happened: Annotated[list[str] | None, Option(metavar="KEY", help="Settle this write as made.")] = None,
    failed: Annotated[list[str] | None, Option(metavar="KEY", help="Settle this write as not made.")] = None,
) -> None:
    """List the writes whose outcome is unknown, and settle them. Exits with 1 while there are any."""
    from uptake.background.journal import Journal

    if not file.is_file():
        raise UptakeError(f"{file}: no such journal; one is made at the first write")
    book = Journal(file)
    for key in happened or []:
        book.settle(key, "finished")
    for key in failed or []:
        book.settle(key, "failed")
    unknown = book.unknown()
    for write in book.writes() if every else unknown:
        say(f"{write.at} {write.state:8} {write.key} {write.name} {json.dumps(write.arguments, ensure_ascii=False)}")
    if not unknown:
        say("Every write's outcome is known.")
    raise Exit(1 if unknown else 0)
