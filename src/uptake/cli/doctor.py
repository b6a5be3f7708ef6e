"""`uptake doctor`."""

import json
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Exit, Option

from uptake.cli import options
from uptake.cli.agent_flags import with_agent_flags
from uptake.cli.output import say

if TYPE_CHECKING:
    from uptake.offline.agent_file import AgentChoice

VERSION = 1
STYLES = {"ok": "", "note": "yellow", "problem": "red"}


@with_agent_flags
def doctor(
    choose: Callable[[], "AgentChoice"],
    out: Annotated[Path, Option(metavar="DIR", help="As `uptake serve` would be given it.")] = Path("out/calls"),
    as_json: Annotated[bool, Option("--json", help="Print the findings as one JSON object.")] = False,
) -> None:
    """Check this machine, the models and an agent, and name each cure. Downloads nothing. Exits with 1 on a problem."""
    from uptake.doctor.examination import examine

    findings = []
    for finding in examine(lambda: choose().build(), out, out / options.JOURNAL):
        findings.append(finding)
        if not as_json:
            cure = f" → {finding.cure}" if finding.cure else ""
            say(f"{finding.status:7} {finding.check:13} {finding.detail}{cure}", STYLES[finding.status])
    problems = sum(finding.status == "problem" for finding in findings)
    if as_json:
        print(json.dumps({"version": VERSION, "ok": not problems, "checks": list(map(asdict, findings))}, indent=1))
    else:
        say(f"Problems: {problems}" if problems else "No problem was found.", "bold")
    raise Exit(1 if problems else 0)
