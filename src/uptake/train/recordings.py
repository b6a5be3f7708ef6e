"""A user's own labelled recordings: one JSON object a line, beside the audio files that it names."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, ValidationError

from uptake.errors import UptakeError
from uptake.inputs.text import read_text

LARGEST = 20_000_000  # Bytes.


class Recording(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)

    file: Path
    speaker: str | None = None
    meant_for: Literal["agent", "other", "self"] | None = None
    text: str | None = None  # Without it, the recording is transcribed.


def read_labels(path: Path) -> list[Recording]:
    lines = read_text(path, LARGEST).split("\n")
    recordings = [_recording(line, path, number) for number, line in enumerate(lines, start=1) if line.strip()]
    if not recordings:
        raise UptakeError(f"{path}: the file is empty")
    return recordings


def _recording(line: str, path: Path, number: int) -> Recording:
    try:
        recording = Recording.model_validate_json(line)
    except ValidationError as error:
        first = error.errors()[0]
        raise UptakeError(": ".join([f"{path}, line {number}", *map(str, first["loc"]), first["msg"]])) from error
    if not (recording.speaker or recording.meant_for):
        raise UptakeError(f"{path}, line {number}: it has neither `speaker` nor `meant_for`, so it teaches nothing")
    if not (file := path.parent / recording.file).is_file():
        raise UptakeError(f"{path}, line {number}: {file}: no such file")
    return recording.model_copy(update={"file": file})
