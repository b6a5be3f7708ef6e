"""The list of a model's files that its folder holds, by which a bad copy is told from a whole one."""

import hashlib
import json
import os
from pathlib import Path
from typing import Any

FILE = "contents.json"
VERSION = 1


def seal(folder: Path) -> None:
    mode = folder.stat().st_mode & 0o666
    files = {}
    for file in sorted(folder.iterdir()):
        file.chmod(mode)  # safetensors writes for the owner alone, and a server often runs as another user.
        files[file.name] = {"bytes": file.stat().st_size, "sha256": _sha256(file)}
    (folder / FILE).write_text(json.dumps({"version": VERSION, "files": files}, indent=1))
    for file in folder.iterdir():
        with file.open("r+b") as written:
            os.fsync(written.fileno())  # A power cut must not leave the folder's name on disk without them.


def is_sealed(folder: Path) -> bool:
    """One that an earlier release made is not."""
    return (folder / FILE).exists()


def damage(folder: Path, *, thorough: bool = False) -> str | None:
    """By the files' sizes, which costs nothing. `thorough` reads every byte."""
    if not is_sealed(folder):
        return None
    try:
        listed: dict[str, Any] = json.loads((folder / FILE).read_bytes())
        if listed["version"] > VERSION:
            return None
        expected = [(folder / name, int(each["bytes"]), each["sha256"]) for name, each in listed["files"].items()]
    except (ValueError, KeyError, TypeError, AttributeError, OverflowError):
        return f"{FILE} is garbled"
    for file, size, sha256 in expected:
        if not file.is_file():
            return f"{file.name} is missing"
        if file.stat().st_size != size:
            return f"{file.name} has {file.stat().st_size:,} bytes and should have {size:,}"
        if thorough and _sha256(file) != sha256:
            return f"{file.name} has changed"
    return None


def _sha256(file: Path) -> str:
    with file.open("rb") as content:
        return hashlib.file_digest(content, "sha256").hexdigest()
