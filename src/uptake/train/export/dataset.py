"""A folder that Hugging Face's `datasets` loads: Parquet files, and a card that lists them."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, count, islice
from pathlib import Path

import pyarrow as pa
from datasets import Features
from pyarrow.parquet import ParquetWriter

from uptake.errors import UptakeError
from uptake.train.export.pairs import pairs_among
from uptake.train.export.rows import CALLS, PAIRS, VERSION, Row, call_row, pair_row
from uptake.train.export.sources import find_calls
from uptake.train.folders import replacing

SPLITS = ("train", "dev", "test")
HELD_AT_ONCE = 16  # Rows.
LARGEST_FILE = 500_000_000  # Bytes, or a batch of rows more.
MOST_FAULTS_SHOWN = 20

CARD = """---
configs: {configs}
---
# Spoken calls, exported by Uptake

Format version {version}. Each recording has two channels: what the agent heard, and then the agent. Every time is in
seconds from its first sample. Uptake's `docs/data.md` describes the columns.
"""


@dataclass(frozen=True)
class Exported:
    rows: dict[str, dict[str, int]]  # By table and split.
    left_out: dict[str, str]


def export(folders: Sequence[Path], out: Path, advance: Callable[[int], None] = lambda total: None) -> Exported:
    calls, left_out = find_calls(folders)
    if not calls:
        reasons = (f"{folder}: {why}" for folder, why in left_out.items())
        raise UptakeError(*islice(reasons, MOST_FAULTS_SHOWN), "there is no call to export")

    def counted(rows: Iterable[Row]) -> Iterator[Row]:
        for row in rows:
            yield row
            advance(len(calls))

    written: dict[str, dict[str, int]] = {"calls": {}, "pairs": {}}
    with replacing(out) as folder:
        for split in SPLITS:
            own = [call for call in calls if call.split == split]
            tables = (("calls", CALLS, counted(map(call_row, own))), ("pairs", PAIRS, map(pair_row, pairs_among(own))))
            for table, features, rows in tables:
                if length := _write(folder / table, split, features, rows):
                    written[table][split] = length
        configs = [
            {
                "config_name": table,
                "default": table == "calls",
                "data_files": [{"split": split, "path": f"{table}/{split}-*.parquet"} for split in splits],
            }
            for table, splits in written.items()
            if splits
        ]
        (folder / "README.md").write_text(CARD.format(configs=json.dumps(configs), version=VERSION), encoding="utf-8")
    return Exported(written, left_out)


def _write(folder: Path, split: str, features: Features, rows: Iterator[Row]) -> int:
    batches, length = iter(lambda: list(islice(rows, HELD_AT_ONCE)), []), 0
    for number, first in zip(count(), batches):
        folder.mkdir(exist_ok=True)
        file = folder / f"{split}-{number:05}.parquet"
        with ParquetWriter(file, features.arrow_schema, compression="zstd") as writer:
            for batch in chain([first], batches):
                writer.write_table(pa.Table.from_pylist(batch, features.arrow_schema))
                length += len(batch)
                if file.stat().st_size > LARGEST_FILE:
                    break
    return length
