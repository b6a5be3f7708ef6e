"""`uptake enroll`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from uptake.cli.output import say
from uptake.errors import UptakeError


def enroll(
    files: Annotated[
        list[Path] | None, Argument(metavar="FILE...", help="About 10 s of one person's speech.", readable=False)
    ] = None,
    name: Annotated[str, Option(help="What to call the voice.")] = "owner",
    replace: Annotated[bool, Option("--replace", help="Overwrite a voice of that name.")] = False,
    show: Annotated[bool, Option("--list", help="Show the enrolled voices.")] = False,
    delete: Annotated[str | None, Option(metavar="NAME", help="Delete a voice print.")] = None,
) -> None:
    """Keep a voice print on this machine, so that --owner NAME knows whom to serve. It is not authentication."""
    from uptake.models import catalog, shelf
    from uptake.senses import prints
    from uptake.senses.enrolment import voice_print
    from uptake.senses.marks import Marker

    if bool(files) + show + (delete is not None) != 1:
        raise UptakeError("give one of: recordings to enrol, --list, or --delete NAME")
    if delete is not None:
        prints.delete(delete)
        say(f"Deleted the voice print of {delete}")
    elif files:
        if prints.path_of(name).exists() and not replace:
            raise UptakeError(f"a voice is already enrolled as {name!r}; add --replace, or choose another --name")
        mark = voice_print(shelf.load(catalog.CATALOG["speakers"], Marker), files)
        say(f"Enrolled {name} from {mark.seconds:.0f} s of speech, in {prints.save(name, mark)}")
        say(f"To serve this voice alone, add --owner {name!r}")
    else:
        for line in prints.names() or ["No voice is enrolled."]:
            say(line)
