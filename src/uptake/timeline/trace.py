"""Traces: a header, then every event and command of a call, one JSON object a line."""

import json
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter, ValidationError

from uptake.call_file import CallFile
from uptake.errors import UptakeError
from uptake.timeline.commands import Command
from uptake.timeline.events import Event
from uptake.timeline.policy import PolicyWeights
from uptake.timeline.record import Value
from uptake.timeline.roles import Role
from uptake.timeline.stored import refuse_newer
from uptake.timeline.values import GatePolicy, ToolPolicy

VERSION = 1

_RECORD: TypeAdapter[Event | Command] = TypeAdapter(Annotated[Event | Command, Field(discriminator="type")])


class Header(Value):
    """All that the core needs, beside the events, to decide the same again."""

    type: Literal["trace"] = "trace"
    version: int = VERSION
    clock: str = "real"
    today: str = ""
    tools: dict[str, ToolPolicy] = {}
    settings: dict[str, float | bool] = {}
    gate: GatePolicy = "off"
    owner: str | None = None  # The name of an enrolled voice.
    role: Role = Role()
    language: str = "en"  # In which the call opens.
    guard: Literal["enforcing", "watching"] | None = None  # The agent was another's, and no core decided.
    policy: PolicyWeights | None = None


@dataclass(frozen=True)
class Trace:
    header: Header
    records: list[Event | Command]


class TraceWriter:
    """Writes each line through at once, so that a trace is readable up to a crash."""

    def __init__(self, path: Path, header: Header) -> None:
        self._file = CallFile(path)
        self.write(header)

    def write(self, record: Value) -> None:
        self._file.write(f"{record.model_dump_json()}\n".encode())

    def close(self) -> None:
        self._file.close()


def read_trace(path: str | Path) -> Trace:
    try:
        first, *lines = Path(path).read_bytes().splitlines(keepends=True) or [b""]
    except OSError as error:
        raise UptakeError(f"{path}: {error.strerror}") from error
    header = _header(path, first)
    records = []
    for number, line in enumerate(lines, start=2):
        try:
            records.append(_RECORD.validate_json(line))
        except ValidationError as error:
            if error.errors()[0]["type"] == "json_invalid" and not line.endswith((b"\n", b"\r")):
                break  # A crash cut the last line short.
            raise UptakeError(f"{path}, line {number}: {error.errors()[0]['msg']}") from error
    return Trace(header, records)


def _header(path: str | Path, line: bytes) -> Header:
    with suppress(ValueError, RecursionError):
        if isinstance(written := json.loads(line), dict) and written.get("type") == "trace" and "version" in written:
            refuse_newer(path, "trace", written, VERSION)
            return Header.model_validate_json(line)
    raise UptakeError(f"{path}: not a trace: the first line is not a trace's header")
