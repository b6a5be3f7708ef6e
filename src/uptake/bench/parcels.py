"""An object together with the files that it names, for a machine with another disk."""

import io
import pickle
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

from uptake.bench.files import digest, write_whole
from uptake.errors import UptakeError

T = TypeVar("T")

Files = dict[str, bytes]  # By their paths within a folder.

LARGEST = 500_000_000  # Bytes. A parcel is held in memory, here and there.


@dataclass(frozen=True)
class Parcel(Generic[T]):
    pickled: bytes
    files: Files

    @classmethod
    def of(cls, thing: T, named: Mapping[str, Path] | None = None) -> "Parcel[T]":
        """Each `Path` in it goes along. So does each file of `named`, whose keys are texts that end in its path."""
        packer = _Packer(pickled := io.BytesIO(), named or {})
        packer.dump(thing)
        if sum(file.stat().st_size for file in packer.files.values()) > LARGEST:
            largest = max(packer.files.values(), key=lambda file: file.stat().st_size)
            raise UptakeError(
                f"--ray: the files to send, such as {largest}, are over the limit of {LARGEST // 10**6} MB"
            )
        return cls(pickled.getvalue(), {name: file.read_bytes() for name, file in packer.files.items()})

    def opened(self, folder: Path) -> T:
        """The object, whose paths now lead into this folder."""
        write_files(folder, self.files)
        thing: T = _Unpacker(io.BytesIO(self.pickled), folder).load()
        return thing


def files_under(folder: Path, root: Path) -> Files:
    return {file.relative_to(root).as_posix(): file.read_bytes() for file in _tree(folder)}


def write_files(folder: Path, files: Files) -> None:
    for name, content in files.items():
        write_whole(folder / name, content)


class _Packer(pickle.Pickler):
    def __init__(self, file: io.BytesIO, named: Mapping[str, Path]) -> None:
        super().__init__(file)
        self._named = named
        self.files: dict[str, Path] = {}

    def persistent_id(self, thing: Any) -> tuple[str | None, str] | None:
        path = thing if isinstance(thing, Path) else self._named.get(thing) if isinstance(thing, str) else None
        if path is None:
            return None
        prefix = None if path is thing else thing[: thing.find(":") + 1] * (Path(thing) != path)
        path = path.resolve() if path.is_dir() else path.absolute()
        home = digest(path.parent)  # So neighbours stay neighbours.
        self.files |= {f"{home}/{file.relative_to(path.parent).as_posix()}": file for file in _belonging_to(path)}
        return prefix, f"{home}/{path.name}"


class _Unpacker(pickle.Unpickler):
    def __init__(self, file: io.BytesIO, folder: Path) -> None:
        super().__init__(file)
        self._folder = folder

    def persistent_load(self, packed: tuple[str | None, str]) -> Path | str:
        prefix, name = packed
        return self._folder / name if prefix is None else f"{prefix}{self._folder / name}"


def _belonging_to(path: Path) -> Iterator[Path]:
    """A Python file may import the modules and packages beside it."""
    yield from _tree(path) if path.is_dir() else [path] * path.is_file()
    if path.suffix == ".py":
        yield from filter(Path.is_file, path.parent.glob("*.py"))
        for marker in path.parent.glob("*/__init__.py"):
            yield from (file for file in _tree(marker.parent) if file.suffix == ".py")


def _tree(folder: Path) -> list[Path]:
    files = (file for file in sorted(folder.rglob("*")) if file.is_file())
    return [file for file in files if not any(part.startswith(".") for part in file.relative_to(folder).parts)]
