"""results.json."""

import json
from pathlib import Path
from typing import TypeVar

from pydantic import ValidationError

from uptake.bench.fdb.metrics import SetMetrics
from uptake.bench.score.sight import Sight
from uptake.bench.score.summary import Summary
from uptake.bench.score.verdicts import ScenarioResult
from uptake.errors import UptakeError
from uptake.timeline.record import Value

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
    file = path / "results.json" if path.is_dir() else path
    try:
        written = json.loads(file.read_bytes())
        if isinstance(written, dict) and isinstance(version := written.get("version"), int) and version > VERSION:
            raise UptakeError(f"{file}: results version {version} needs a newer Uptake")
        return kind.model_validate(written)
    except OSError as error:
        raise UptakeError(f"{file}: {error.strerror}") from error
    except ValidationError as error:
        fault = error.errors()[0]
        raise UptakeError(
            f"{file}: not the bench's results: {'.'.join(map(str, fault['loc']))}: {fault['msg']}"
        ) from error
    except (ValueError, RecursionError) as error:
        raise UptakeError(f"{file}: not JSON: {error}") from error
