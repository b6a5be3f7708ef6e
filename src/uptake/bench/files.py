"""The bench's files. Each appears whole or not at all, so that a run may be stopped at any moment."""

import hashlib
import os
import re
from collections.abc import Callable
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from uptake.errors import UptakeError
from uptake.folders import cache_folder

# Raise this with any change to how speech is rendered, aligned or transcribed.
CACHE_VERSION = 1


def digest(*parts: object) -> str:
    hashed = hashlib.sha256()
    for part in parts:
        hashed.update(hashlib.sha256(part if isinstance(part, bytes) else ascii(part).encode()).digest())
    return hashed.hexdigest()[:32]


def folder_name(name: str, otherwise: str = "") -> str:
    """One that can be recognised, that any file system takes, and that no other name shares."""
    readable = re.sub(r"[^A-Za-z0-9_.@+]+", "-", name)[-80:].strip(".-")
    return f"{readable or otherwise}-{digest(name)[:6]}"


def claim(calls: Path) -> BaseFileLock:
    """Makes the folder for a run's calls, and keeps any other run out until the lock is released."""
    calls.mkdir(parents=True, exist_ok=True)
    try:
        (lock := FileLock(calls / ".lock", blocking=False)).acquire()
    except Timeout as error:
        raise UptakeError(f"{calls.parent}: another run is writing to this folder") from error
    return lock


def write_whole(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.{os.getpid()}")
    partial.write_bytes(content)
    partial.replace(path)


def cached(kind: str, key: tuple[object, ...], make: Callable[[], bytes]) -> bytes:
    path = cache_folder() / kind / digest(CACHE_VERSION, *key)
    if not path.is_file():
        write_whole(path, make())
    return path.read_bytes()
