"""Voice prints: 256 numbers for each enrolled voice, in a file of its own on this machine. No sound is kept."""

import json
import os
import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from platformdirs import user_data_path
from pydantic import BaseModel, Field

from uptake.errors import UptakeError
from uptake.senses.marks import Mark
from uptake.timeline.stored import refuse_newer

VERSION = 1


class _Print(BaseModel):
    version: int
    name: str
    seconds: float = Field(gt=0)
    pitch: float
    voice: Sequence[float] = Field(min_length=256, max_length=256)


def home() -> Path:
    return Path(os.environ.get("UPTAKE_VOICES") or user_data_path("uptake") / "voices")


def path_of(name: str) -> Path:
    if not re.fullmatch(r"\w[\w .'-]{0,59}", name) or re.fullmatch(r"(?i)voice \d+", name):
        raise UptakeError(f"{name!r} cannot name a voice: use up to 60 letters, digits, spaces and hyphens")
    return home() / f"{name.casefold()}.json"


def names() -> list[str]:
    return sorted(file.stem for file in home().glob("*.json"))


def save(name: str, mark: Mark) -> Path:
    path, voice = path_of(name), np.round(mark.voice.astype(float), 5).tolist()
    home().mkdir(mode=0o700, parents=True, exist_ok=True)
    (partial := path.with_suffix(".partial")).touch(mode=0o600)
    partial.write_text(
        _Print(version=VERSION, name=name, seconds=mark.seconds, pitch=mark.pitch, voice=voice).model_dump_json(),
        "utf-8",
    )
    return partial.replace(path)


def load(name: str) -> Mark:
    path = _enrolled(name)
    try:
        refuse_newer(path, "voice print", written := json.loads(path.read_bytes()), VERSION)
        stored = _Print.model_validate(written)
    except (ValueError, RecursionError) as error:
        raise UptakeError(f"{path}: not a voice print; enrol {name} again") from error
    return Mark(np.array(stored.voice, np.float32), stored.seconds, stored.pitch)


def delete(name: str) -> None:
    _enrolled(name).unlink()


def _enrolled(name: str) -> Path:
    if not (path := path_of(name)).is_file():
        known = f"the voices are {', '.join(names())}" if names() else "see `uptake enroll`"
        raise UptakeError(f"no voice is enrolled as {name!r}; {known}")
    return path
