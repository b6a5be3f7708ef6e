"""The one way from a user's file to text."""

import io
import json
import re
from contextlib import suppress
from pathlib import Path
from typing import Any
from unicodedata import normalize

from uptake.errors import UptakeError, one_line

_COLOUR_CODE = re.compile(r"\x1b\[[\d;]{0,30}m")
_UNWRITABLE = re.compile(r"[\0\ud800-\udfff]")


def tidied(text: str) -> str:
    """As it looks to whoever wrote it, and fit for any file. Half of an emoji, which a cut may leave, is dropped."""
    return normalize("NFC", _UNWRITABLE.sub("", _COLOUR_CODE.sub("", text))).replace("\xa0", " ")


def in_units(size: int) -> str:
    return f"{size / 1e6:g} MB" if size >= 1e6 else f"{size / 1e3:g} kB"


def read_bytes(path: Path, largest: int) -> bytes:
    try:
        with path.open("rb") as file:
            size = path.stat().st_size if path.is_file() else largest  # A pipe must be read to be measured.
            if size <= largest and len(content := file.read(size + 1)) <= largest:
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
    return tidied(text)


def read_json(path: Path, largest: int) -> Any:
    try:
        return json.loads(read_text(path, largest))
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


def file_named(folder: Path, written: str | Path) -> Path | None:
    """A file that was made on a Mac may have its accents apart, which tidied text never has."""
    with suppress(OSError):  # The name is too long.
        return next(filter(Path.is_file, (folder / written, folder / normalize("NFD", str(written)))), None)
    return None
