"""From names on a command line to recordings, each with a name of its own and its log."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from uptake.errors import UptakeError
from uptake.media.audio import HEADERLESS

SOUNDS = {*".wav .wave .flac .mp3 .ogg .oga .opus .m4a .aac .mp4 .webm .mka .aif .aiff .au .caf".split(), *HEADERLESS}
LOGS = [f"{middle}.{kind}" for middle in (".tools", ".log", "") for kind in ("jsonl", "ndjson", "json", "csv", "tsv")]
BESIDE_A_CALL = ("record.json", "trace.jsonl")  # What the bench and the agent leave with call.wav.
MARKER = ".scored"  # Of a folder in which a run has left its copy of a call.


@dataclass(frozen=True)
class Recording:
    id: str
    path: Path
    logs: list[Path]  # The first that is a log of tool calls counts.


def recordings(names: Iterable[Path], logs: Path | None = None) -> list[Recording]:
    """`logs` is the log of them all, or a folder with one for each."""
    if logs and not logs.exists():
        raise UptakeError(f"--log {logs}: no such file or folder")
    names = list(names)
    paths = list({path.resolve(): path for name in names for path in _files(name)}.values())
    if not paths:
        raise UptakeError(f"{', '.join(map(str, names))}: no recording is there, such as a WAV, FLAC or MP3 file")
    return [Recording(name, path, _logs_of(path, name, logs)) for name, path in zip(_ids(paths), paths, strict=True)]


def _files(name: Path) -> Iterator[Path]:
    if not name.is_dir():
        yield name
    for folder, inner, files in os.walk(name):
        inner[:] = sorted(each for each in inner if each[0] != "." and not Path(folder, each, MARKER).exists())
        yield from (Path(folder, f) for f in sorted(files) if f[0] != "." and Path(f).suffix.lower() in SOUNDS)


def _ids(paths: list[Path]) -> list[str]:
    """Each one's path from the folder that holds them all, without its ending unless only that tells two apart."""
    whole = [Path(os.path.normpath(path.absolute())) for path in paths]
    root = os.path.commonpath([path.parent for path in whole])
    names = [path.relative_to(root) for path in whole]
    short = [name.with_suffix("") for name in names]
    shared = {stem for stem in set(short) if short.count(stem) > 1} if len(set(short)) < len(short) else set()
    ids = [(name if stem in shared else stem).as_posix() for name, stem in zip(names, short, strict=True)]
    return [os.fsencode(each).decode(errors="backslashreplace") for each in ids]


def _logs_of(path: Path, name: str, given: Path | None) -> list[Path]:
    if given and not given.is_dir():
        return [given]
    stems = [given / name, given / path.stem] if given else [path.with_suffix("")]
    found = [Path(f"{stem}{ending}") for stem in stems for ending in LOGS]
    found += [path.with_name(each) for each in BESIDE_A_CALL if path.stem == "call"]
    return [each for each in found if each.is_file()]
