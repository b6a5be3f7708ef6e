"""The rows of a results file. A later row replaces an earlier one of the same trial."""

import json
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from peers.processes import hardware
from uptake.errors import UptakeError
from uptake.models.runtime import threads

Row = dict[str, Any]

IDENTITY = ("kind", "mode", "part", "system", "setting", "file", "calls")


class Results:
    def __init__(self, folder: Path) -> None:
        self.folder, self._file = folder, folder / "results.jsonl"
        self._sitting = f"{datetime.now(UTC):%Y-%m-%d %H:%M:%S}"

    def rows(self, **wanted: Any) -> list[Row]:
        lines = self._file.read_text().splitlines() if self._file.exists() else []
        try:
            latest = {tuple(row.get(key) for key in IDENTITY): row for row in map(json.loads, lines)}
        except ValueError as error:
            raise UptakeError(f"{self._file}: a line is not JSON: {error}") from error
        return [row for row in latest.values() if all(row.get(key) == value for key, value in wanted.items())]

    def add(self, row: Row) -> None:
        stamp = {"hardware": f"{hardware()}, {threads()} threads a model", "sitting": self._sitting}
        with self._file.open("a") as file:
            print(json.dumps(row | stamp), file=file)
