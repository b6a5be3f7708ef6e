"""Scenarios on trial: the oracle must pass each, and neither control may."""

from collections.abc import Callable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from uptake.bench.cluster import run_cases
from uptake.bench.scenarios.loading import Case
from uptake.bench.session import Session, Setup
from uptake.bench.targets.choice import TargetChoice
from uptake.workers import Workers

CONTROLS = ("silent", "interrupter")


def unfair(cases: Sequence[Case], workers: Workers, advance: Callable[[], None]) -> dict[str, str]:
    """Why, by the id of the scenario whose twin is to go with it."""
    faults: dict[str, str] = {}
    for against in ("oracle", *CONTROLS):
        fails = set()
        with TemporaryDirectory(prefix="uptake-") as out, Session(Setup(Path(out), TargetChoice(against))) as session:
            for result in run_cases(session, cases, workers):
                advance()
                if not result.passed:
                    fails.add(pair := result.twin_of or result.id)
                    if against == "oracle":
                        failure = result.runs[0].failures[0]
                        faults.setdefault(
                            pair, f"the oracle fails {result.id}: expected {failure.expected}; {failure.happened}"
                        )
        if against in CONTROLS:
            faults |= {case.id: f"{against} passes it" for case in cases if not case.twin_of and case.id not in fails}
    return faults
