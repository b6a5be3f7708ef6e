"""results.json."""

from pathlib import Path
from typing import TypeVar

from uptake.bench.fdb.metrics import SetMetrics
from uptake.bench.score.sight import Sight
from uptake.bench.score.summary import Summary
from uptake.bench.score.verdicts import ScenarioResult
from uptake.timeline.record import Value
from uptake.timeline.stored import read_stored

VERSION = 1


class Results(Value):
    version: int = VERSION
    target: str
    clock: str
    repeat: int
    judged: bool
    summary: Summary
    full_duplex_bench: list[SetMetrics] | None = None
    scenarios: list[ScenarioResult]
    not_applicable: dict[str, str] = {}  # The reason, by id. These are not among `scenarios`.
    camera_off: list[ScenarioResult] = []  # Nor are these controls, which count only in `sight`.
    sight: list[Sight] = []


R = TypeVar("R", bound=Results)


def read_results(path: Path, kind: type[R] = Results) -> R:  # type: ignore[assignment]
    """The file, or the folder that holds it."""
    return read_stored(path / "results.json" if path.is_dir() else path, kind, "results")
