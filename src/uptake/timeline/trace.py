"""Traces: a header, then every event and command of a call, one JSON object a line."""

import json
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter, ValidationError

from uptake.call_file import CallFile, CutShort
from uptake.errors import UptakeError
from uptake.inputs.text import read_bytes
from uptake.timeline.commands import Command
from uptake.timeline.events import Configured, Event
from uptake.timeline.policy import PolicyWeights
from uptake.timeline.record import Value
from uptake.timeline.redaction import Redactor
from uptake.timeline.roles import Role
from uptake.timeline.stored import refuse_newer
from uptake.timeline.values import GatePolicy, ToolPolicy

VERSION = 1
LARGEST_TRACE = 500_000_000  # Bytes. It is read whole.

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
    redacted: bool = False  # A tool has a secret argument, so the words are withheld.


@dataclass(frozen=True)
class Trace:
    header: Header
    records: list[Event | Command]


class TraceWriter:
    """Writes each line through at once, so that a trace is readable up to a crash."""

    def __init__(self, path: Path, header: Header) -> None:
        self._path, self._header, self._redact = path, header, Redactor(header.tools)
        self._open(path)

    def write(self, record: Value) -> None:
        if isinstance(record, Configured):
            was_open = not self._redact.active
            if self._redact.learn(record.tools) and was_open and self._path.is_file():  # A pipe cannot be taken back.
                self._write_anew()
        if stored := self._redact(record):
            self._put(stored)

    def close(self) -> None:
        self._file.close()

    def _open(self, path: Path, earlier: Iterable[Value] = ()) -> None:
        self._file = CallFile(path)
        self._put(self._header.model_copy(update={"redacted": self._redact.active}))
        for record in earlier:
            self.write(record)

    def _put(self, value: Value) -> None:
        self._file.write(f"{value.model_dump_json()}\n".encode())

    def _write_anew(self) -> None:
        """The secret may have been said already. A crash meanwhile leaves the old trace whole."""
        path, earlier = self._path.resolve(), []
        with suppress(CutShort):
            self._file.close()
        with suppress(UptakeError):
            earlier = read_trace(path).records
        draft = path.with_name(f"{path.name}.redacted")
        try:
            self._open(draft, earlier)
            if not self._file.whole:
                self._file.close()
            draft.replace(path)
        except OSError:  # There is no room for a second file.
            draft.unlink(missing_ok=True)
            self._open(path, earlier)
        self._file.name = self._path


def read_trace(path: str | Path) -> Trace:
    first, *lines = read_bytes(Path(path), LARGEST_TRACE).splitlines(keepends=True) or [b""]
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
