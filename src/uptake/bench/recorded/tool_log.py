"""A log of tool calls, as teams keep one: JSON Lines, JSON, CSV, or Uptake's own trace."""

import csv
import io
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime
from itertools import chain
from math import isfinite
from pathlib import Path
from typing import Any
from unicodedata import normalize

from uptake.bench.play.record import ToolUse
from uptake.bench.recorded.cells import LONGEST_NUMBER, cell_value, moment_in, plain_numbers
from uptake.errors import UptakeError
from uptake.inputs.prose import tidied
from uptake.inputs.shape import DEEPEST, extent_of, writable
from uptake.inputs.text import json_fault, read_text

LARGEST_LOG = 100_000_000  # Bytes.
MOST_COLUMNS = 1_000
OVERRUN = 60.0  # Seconds after a recording's end in which a tool may still be called.
EPOCH = 1e8  # A number of seconds above this is a moment since 1970.

# The names of each field, without case or punctuation.
NAME = ("name", "tool", "toolname", "function", "functionname")
ARGUMENTS = ("arguments", "args", "parameters", "params", "input")
TIME = ("t", "time", "start", "starttime", "startedat", "timestamp", "ts", "at", "offset", "seconds", "createdat")
END = ("end", "endtime", "endedat", "finishedat")
RESULT, ERROR, UNDONE, STATUS = ("result", "output", "response"), ("error",), ("undone",), ("status",)
RECORDING = ("recording", "file", "filename", "audio")
CALL_START = ("callstart", "callstartedat", "recordingstart", "recordingstartedat")
KIND, CALL = ("type", "event"), ("call", "callid", "id")
LISTS = ("toolcalls", "calls", "uses", "events", "log")
_UNITS = {"": 1, "s": 1, "sec": 1, "secs": 1, "seconds": 1, "ms": 0.001}
_KNOWN = {*NAME, *ARGUMENTS, *TIME, *END, *RESULT, *ERROR, *UNDONE, *STATUS, *RECORDING, *CALL_START, *KIND, *CALL}
_TIMED = {name + unit for name in (*TIME, *END, *UNDONE) for unit in _UNITS}
_REMARK = re.compile(r"^[ \t]*(?:```|//|#).*", re.MULTILINE)  # No line of JSON starts so.

# The kinds of entry, in a log of all sorts of events.
_OPENING = re.compile("(call|session|recording)?start(ed)?")
_A_CALL = re.compile("|call|(tool|function)(call|use)?(start|started)?")
_OUTCOME = re.compile("finish|complet|fail|error|cancel|undone|result|output|response$|end(ed)?$")


class NotALog(UptakeError):
    """A file with a recording's name may be about something else."""


@dataclass(frozen=True)
class Log:
    uses: list[ToolUse]  # Each counts as a write, unless the log says otherwise.
    effects: dict[str, str]  # By tool, where it says.
    today: date | None


class _Row:
    def __init__(self, where: str, written: dict[str, Any]) -> None:
        nested = written.get("function")
        self.where, self.written = where, written | nested if isinstance(nested, dict) else written
        self._plain = {_plain(key): value for key, value in self.written.items() if value not in (None, "")}

    def get(self, names: tuple[str, ...]) -> Any:
        return next((self._plain[name] for name in names if name in self._plain), None)

    @property
    def kind(self) -> str:
        return _plain(self.get(KIND) or "")

    def moment(self, names: tuple[str, ...]) -> float | datetime | None:
        for name in names:
            for suffix, unit in _UNITS.items():
                if (written := self._plain.get(name + suffix)) is not None:
                    return self._parsed(normalize("NFKC", str(written).strip()[: 2 * LONGEST_NUMBER]), unit)
        return None

    def seconds(self, names: tuple[str, ...], began: datetime | None) -> float | None:
        """From the recording's start."""
        if isinstance(moment := self.moment(names), datetime):
            if not began:
                raise UptakeError(
                    f"{self.where}: its time is by the clock, so `call_start` must say when the call began"
                )
            moment = (moment - began).total_seconds()
        return None if moment is None else round(moment, 3)

    def _parsed(self, text: str, unit: float) -> float | datetime:
        with suppress(ValueError, OverflowError, OSError):
            if clock := re.fullmatch(r"(?:(\d+):)?(\d+):(\d\d(?:[.,]\d+)?)", text):
                return int(clock[1] or 0) * 3600 + int(clock[2]) * 60 + float(clock[3].replace(",", "."))
            if not (number := re.fullmatch(r"(\d*[.,]?\d+(?:[eE][-+]?\d+)?) ?(m?s)?", text)):
                moment = moment_in(text)
                return moment if moment.tzinfo else moment.replace(tzinfo=UTC)
            if unit != 1 and re.fullmatch(r"\d{1,3}[.,]\d{3}", number[1]):  # Thousands of milliseconds.
                return float(re.sub(r"\D", "", number[1])) * unit
            if isfinite(seconds := float(number[1].replace(",", ".")) * (_UNITS[number[2]] if number[2] else unit)):
                in_milliseconds = seconds > EPOCH * 1000
                return datetime.fromtimestamp(seconds / 1000**in_milliseconds, UTC) if seconds > EPOCH else seconds
        raise UptakeError(f"{self.where}: {text[:40]!r} is not a time; give seconds, mm:ss, or an ISO 8601 timestamp")


def read_log(path: Path, recording: Path, seconds: float, *, shared: bool = False) -> Log:
    """A log that is `shared` by several recordings must say whose each call is."""
    text = tidied(read_text(path, LARGEST_LOG))
    try:
        head, rows = _rows(text)
        if named := [row for row in rows if row.get(RECORDING)]:
            rows = [row for row in named if _is_of(str(row.get(RECORDING)), recording)]
        elif shared and rows:
            raise UptakeError("it is the log of several recordings, so each row needs `recording`: the file's name")
        return _log(head, rows, seconds)
    except UptakeError as error:
        raise type(error)(f"{path}: {error}") from error


def _plain(name: Any) -> str:
    return re.sub(r"[\W_]", "", str(name)).lower()


def _is_of(name: str, recording: Path) -> bool:
    parts = tuple(part for part in re.split(r"[/\\]", tidied(name).strip()) if part not in ("", "."))
    whole = Path(tidied(str(recording.absolute())))
    return any(each.parts[-len(parts) :] == parts for each in (whole, whole.with_suffix(""), whole.parent))


def _rows(text: str) -> tuple[_Row, list[_Row]]:
    """What is said of the whole call, and each entry."""
    nothing = _Row("", {})
    if not (bare := _REMARK.sub("", text)).lstrip().startswith(("{", "[")):
        return nothing, _table(text)
    values = list(_json_values(bare))
    if len(values) == 1:
        head = _Row("its top level", whole) if isinstance(whole := values[0][1], dict) else nothing
        if isinstance(entries := whole if head is nothing else head.get(LISTS), list):
            return head, [_entry(f"entry {number}", each) for number, each in enumerate(entries, 1)]
    return nothing, [_entry(where, each) for where, each in values]


def _entry(where: str, value: Any) -> _Row:
    if not isinstance(value, dict):
        raise NotALog(f"{where}: not a JSON object")
    return _Row(where, _checked(where, value))


def _checked(where: str, value: Any) -> Any:
    if extent_of(value, LARGEST_LOG).too_deep:
        raise UptakeError(f"{where}: nested deeper than the limit of {DEEPEST} levels")
    return writable(value)  # A logger that shortens a text may cut an emoji in half.


def _json_values(text: str) -> Iterator[tuple[str, Any]]:
    decoder, at, line = json.JSONDecoder(), 0, 1
    while found := re.compile(r"\S").search(text, at):
        try:
            value, end = decoder.raw_decode(text, found.start())
        except (ValueError, RecursionError) as error:
            raise UptakeError(json_fault(error)) from error
        yield f"line {line + text.count(chr(10), at, found.start())}", value
        at, line = end, line + text.count("\n", at, end)


def _table(text: str) -> list[_Row]:
    """The header is the first row that has a column for the tool, whatever parts the columns."""
    try:
        for delimiter in ",;\t|" if text.strip() else "":
            lines = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=delimiter != "\t")
            if header := next((cells for cells in lines if len(cells) > 1 and {*map(_plain, cells)} & {*NAME}), None):
                filled = (cells for cells in lines if any(map(str.strip, cells)) and cells != header)
                return _table_rows(header, {f"line {lines.line_num}": cells for cells in filled})
    except csv.Error as error:
        raise UptakeError(f"not valid CSV: {error}") from error
    if text.strip():
        raise NotALog("not a log of tool calls: it is neither JSON, nor a table with a column `name`")
    return []


def _table_rows(header: list[str], lines: dict[str, list[str]]) -> list[_Row]:
    if len(header) > MOST_COLUMNS:
        raise UptakeError(f"it has more than the limit of {MOST_COLUMNS} columns")
    rows = {where: _cells_by_name(where, header, cells) for where, cells in lines.items()}
    for key in {key.strip() for key in header if _plain(key) in _TIMED}:
        having = [row for row in rows.values() if key in row]
        for row, plain in zip(having, plain_numbers([row[key] for row in having]), strict=True):
            row[key] = plain
    return [_Row(where, row) for where, row in rows.items()]


def _cells_by_name(where: str, header: list[str], cells: list[str]) -> dict[str, Any]:
    if any(map(str.strip, cells[len(header) :])):
        raise UptakeError(f"{where}: it has more cells than the header; put quotes round the arguments")
    written: dict[str, Any] = {key.strip(): cell.strip() for key, cell in zip(header, cells, strict=False)}
    if not {*map(_plain, header)} & {*ARGUMENTS}:  # Each argument has a column of its own.
        own = {key: cell for key, cell in written.items() if key and cell and _plain(key) not in _KNOWN | _TIMED}
        written["arguments"] = {key: cell_value(cell) for key, cell in own.items()}
    return written


def _log(head: _Row, rows: list[_Row], seconds: float) -> Log:
    trace = next((row.written for row in rows[:1] if row.kind == "trace"), {})
    openings = [row for row in rows if _OPENING.fullmatch(row.kind) and not row.get(NAME)]
    starts = chain((row.moment(CALL_START) for row in (head, *rows)), (row.moment(TIME) for row in (head, *openings)))
    began = next((start for start in starts if isinstance(start, datetime)), None)
    policies = trace["tools"] if isinstance(trace.get("tools"), dict) else {}
    effects = {name: str(policy.get("effect")) for name, policy in policies.items() if isinstance(policy, dict)}
    uses: list[ToolUse] = []
    by_call: dict[str, ToolUse] = {}
    for row in rows:
        call = str(row.get(CALL) or row.get(NAME))
        if outcome := _OUTCOME.search(row.kind):
            if call in by_call:
                _settle(by_call[call], row, outcome[0], row.seconds(TIME, began))
        elif _A_CALL.fullmatch(row.kind) and (row.get(NAME) or row.get(ARGUMENTS)):
            uses.append(use := _use(row, began, seconds))
            by_call[call] = use
            if isinstance(writes := row.written.get("writes"), bool):
                effects[use.name] = "write" if writes else "read"
    if not uses and not trace and any(row.written and row not in openings for row in rows):
        raise NotALog("not a log of tool calls: no entry has a `name` and a `time`")
    today = began.date() if began else None
    with suppress(ValueError):
        today = date.fromisoformat(str(trace.get("today")))
    return Log(sorted(uses, key=lambda use: use.start), effects, today)


def _use(row: _Row, began: datetime | None, seconds: float) -> ToolUse:
    name, start = str(row.get(NAME) or "").strip(), row.seconds(TIME, began)
    if not name or start is None:
        raise (UptakeError if row.get(ARGUMENTS) else NotALog)(f"{row.where}: it has no `{'time' if name else 'name'}`")
    if not -1 <= start <= seconds + OVERRUN:
        advice = "if it is in milliseconds, call the field `time_ms`"
        raise UptakeError(f"{row.where}: {start:g} s is not within the recording's {seconds:.1f} s; {advice}")
    undone = row.seconds(UNDONE, began)
    use = ToolUse(name=name, arguments=_arguments(row), writes=True, start=max(0.0, start), undone=undone)
    _settle(use, row, str(row.get(STATUS) or "").lower(), row.seconds(END, began))
    return use


def _settle(use: ToolUse, row: _Row, outcome: str, at: float | None) -> None:
    if outcome == "undone":
        use.undone = at
        return
    use.end, use.result = at, row.get(RESULT)
    if outcome.startswith("cancel"):
        use.stopped = at
    elif (error := row.get(ERROR)) or outcome.startswith(("fail", "error")):
        use.error = str(error or row.get(("reason",)) or "it failed")


def _arguments(row: _Row) -> dict[str, Any]:
    arguments = row.get(ARGUMENTS) or {}
    if isinstance(arguments, str):
        with suppress(ValueError, RecursionError):
            arguments = _checked(row.where, json.loads(arguments))
    if not isinstance(arguments, dict):
        raise UptakeError(f"{row.where}: the arguments are not a JSON object: {str(arguments)[:60]!r}")
    return arguments
