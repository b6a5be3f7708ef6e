"""All that the senses and the reader gave in one call, from which it can be played again with no model."""

import gzip
import json
import re
import zlib
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field, ValidationError, field_serializer

from uptake.bench.files import digest, write_whole
from uptake.bench.play.record import SpokenLine
from uptake.bench.scenarios.scenario import Scenario
from uptake.errors import UptakeError
from uptake.timeline.events import Event
from uptake.timeline.record import Value
from uptake.timeline.stored import first_fault
from uptake.timeline.trace import Header

VERSION = 1
SUFFIX = ".jsonl.gz"
LARGEST = 500_000_000  # Bytes in a file, once it is unpacked.
SHIPPED = Path(__file__).with_name(f"dev{SUFFIX}")

Told = Annotated[Event, Field(discriminator="type")]


class Answer(Value):
    """What a model gave when it was asked at `t`. The event's own time is when that came."""

    t: float
    question: str
    words: str
    event: Told


class Voiced(Value):
    """Seconds that a line of the agent's took to begin, and to say."""

    lead: float
    length: float


class Recording(Value):
    version: int = VERSION
    id: str
    twin_of: str | None = None
    scenario: Scenario  # Without its files, which only the senses needed.
    header: Header
    lines: list[SpokenLine]
    moments: dict[str, float]
    sensed: list[Told]
    answers: list[Answer]
    voiced: dict[str, Voiced] = {}
    source: str = ""  # A digest of the scenario and the agent. If it still holds, the call is not recorded again.

    @field_serializer("scenario")
    def _as_written(self, scenario: Scenario) -> dict[str, Any]:
        return scenario.model_dump(mode="json", by_alias=True, exclude_unset=True)

    @cached_property
    def fingerprint(self) -> str:
        return digest(self.model_dump_json(exclude_defaults=True))


def file_for(folder: Path, name: str, suffix: str = SUFFIX) -> Path:
    """Of the recording with this id, or of its sound."""
    return folder / f"{re.sub(r'[^A-Za-z0-9_]+', '-', name)[-80:].strip('-')}-{digest(name)[:8]}{suffix}"


def write_recordings(path: Path, recordings: Iterable[Recording]) -> None:
    lines = "".join(each.model_dump_json() + "\n" for each in recordings)
    write_whole(path, gzip.compress(lines.encode(), mtime=0))


def read_recordings(path: Path) -> list[Recording]:
    """From a file, or from all those in a folder."""
    files = sorted(path.glob(f"*{SUFFIX}")) if path.is_dir() else [path]
    if not (recordings := [each for file in files for each in _read(file)]):
        raise UptakeError(f"{path}: it holds no recording; make some with `uptake train record`")
    return recordings


def _read(file: Path) -> list[Recording]:
    try:
        with gzip.open(file) as unpacked:
            content = unpacked.read(LARGEST + 1)
        if len(content) > LARGEST:
            raise UptakeError(f"{file}: it may hold at most {LARGEST} bytes; keep recordings in a folder of files")
        written = [json.loads(line) for line in content.splitlines() if line.strip()]
        if other := [each["version"] for each in written if each["version"] != VERSION]:
            raise UptakeError(f"{file}: recording version {other[0]!r} is not {VERSION}; record it anew")
        return [Recording.model_validate(each) for each in written]
    except ValidationError as error:
        raise UptakeError(f"{file}: {first_fault(error)}") from error
    except (gzip.BadGzipFile, zlib.error, EOFError, ValueError, KeyError, TypeError, RecursionError) as error:
        raise UptakeError(f"{file}: not a file that `uptake train record` wrote, or not a whole one") from error
    except OSError as error:
        raise UptakeError(f"{file}: {error.strerror}") from error
