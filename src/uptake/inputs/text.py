"""The one way from a user's file to text."""

import io
import json
import re
from pathlib import Path
from typing import Any

from uptake.errors import UptakeError, one_line
from uptake.inputs.prose import tidied

_OUTSIDE_STRINGS = re.compile(r'("(?:[^"\\]|\\.)*+"?)|[^"]+')


def in_units(size: float) -> str:
    unit, name = (1e9, "GB") if size >= 1e9 else (1e6, "MB") if size >= 1e6 else (1e3, "kB")
    return f"{float(format(size / unit, '.3g')):g} {name}"


def read_bytes(path: Path, largest: int) -> bytes:
    try:
        with path.open("rb") as file:
            # A pipe, or a file that is growing, must be read to be measured.
            if path.stat().st_size <= largest and len(content := file.read(largest + 1)) <= largest:
                return content
    except OSError as error:
        raise UptakeError(f"{path}: {error.strerror}") from error
    raise UptakeError(f"{path}: larger than the limit of {in_units(largest)}")


def read_text(path: Path, largest: int) -> str:
    """From UTF-8 or UTF-16, with any line ends."""
    content = read_bytes(path, largest)
    try:
        text = io.TextIOWrapper(io.BytesIO(content), json.detect_encoding(content)).read()
    except UnicodeError as error:
        place = f" (at byte {error.start})" if isinstance(error, UnicodeDecodeError) else ""
        raise UptakeError(f"{path}: not UTF-8 text{place}; save it as UTF-8") from error
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise UptakeError(f"{path}: not UTF-8 text (line {line} holds a NUL); save it as UTF-8")
    return text


def read_json(path: Path, largest: int) -> Any:
    """Its strings stay as they are. Between them may be what a web page or a terminal leaves."""
    try:
        return json.loads(_OUTSIDE_STRINGS.sub(lambda part: part[1] or tidied(part[0]), read_text(path, largest)))
    except (ValueError, RecursionError) as error:
        raise UptakeError(f"{path}: {json_fault(error)}") from error


def json_fault(error: ValueError | RecursionError) -> str:
    """It quotes the place, since a comment or a last comma is easier seen than counted to."""
    if isinstance(error, RecursionError):
        return "not valid JSON: it is nested too deeply"
    if not isinstance(error, json.JSONDecodeError):
        return f"not valid JSON: {one_line(error)}"
    near = " ".join(error.doc[max(0, error.pos - 12) : error.pos + 12].split())
    return f"not valid JSON: {error}, near {near!r}" if error.doc.strip() else "not valid JSON: the file is empty"
