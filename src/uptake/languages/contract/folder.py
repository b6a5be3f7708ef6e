"""A language's folder, whose modules are imported as they are first used."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from typing import Generic, TypeVar, cast

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Folder:
    code: str  # As Whisper and `--language` have it.
    name: str
    package: str
    needs: tuple[str, ...] = ()  # The modules that its extra, which is named by its code, installs.
    settings: Mapping[str, float] = field(default_factory=dict)  # Where its speakers' habits differ from the defaults.

    @property
    def path(self) -> Path:
        return Path(import_module(self.package).__path__[0])


class Part(Generic[T]):
    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, folder: Folder, owner: type) -> T:
        return cast(T, import_module(f"{folder.package}.{self._name}"))
