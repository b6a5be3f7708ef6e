"""The bench's files. Each appears whole or not at all, so that a run may be stopped at any moment."""

import hashlib
import os
from collections.abc import Callable
from pathlib import Path

from uptake.folders import cache_folder

# Raise this with any change to how speech is rendered, aligned or transcribed.
CACHE_VERSION = 1


def digest(*parts: object) -> str:
    hashed = hashlib.sha256()
    for part in parts:
        hashed.update(hashlib.sha256(part if isinstance(part, bytes) else ascii(part).encode()).digest())
    return hashed.hexdigest()[:32]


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
