"""An output folder that appears whole, and takes the place of nothing but the last such output."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from uptake.errors import UptakeError
from uptake.timeline.stored import refuse_newer

VERSION = 1
LIST = ".written.json"
STAGING = ".writing-"


@contextmanager
def replacing(out: Path) -> Iterator[Path]:
    """Gives an empty folder. What is put there moves to `out` at the end, unless there was an error."""
    old = _own_files(out)
    out.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=STAGING, dir=out) as staging:
        (folder := Path(staging, "new")).mkdir()
        yield folder
        new = {
            file.relative_to(folder).as_posix(): _digest(file) for file in sorted(folder.rglob("*")) if file.is_file()
        }
        (folder / LIST).write_text(json.dumps({"version": VERSION, "files": new}), encoding="utf-8")
        for file in old:
            file.unlink()
            with suppress(OSError):  # It is not empty yet.
                file.parent.rmdir()
        for name in (LIST, *new):
            (out / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).replace(out / name)


def _own_files(out: Path) -> list[Path]:
    if out.exists() and not out.is_dir():
        raise UptakeError(f"--out {out}: it is a file, and not a folder")
    written: dict[str, str] = {}
    with suppress(OSError, ValueError, LookupError, TypeError):
        refuse_newer(out / LIST, "file list", listed := json.loads((out / LIST).read_bytes()), VERSION)
        written = dict(listed["files"])
    files = []
    for file in out.rglob("*"):
        name = file.relative_to(out)
        if file.is_file() and not any(part.startswith(".") for part in name.parts):
            if name.as_posix() not in written or written[name.as_posix()] != _digest(file):
                how = "has been changed" if name.as_posix() in written else "is not from an earlier run"
                raise UptakeError(f"--out {out}: {name} {how}, so name a new folder")
            files.append(file)
    return files


def _digest(file: Path) -> str:
    with file.open("rb") as content:
        return hashlib.file_digest(content, "sha256").hexdigest()
