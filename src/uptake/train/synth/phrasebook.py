"""The data files."""

import re
from functools import cache
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML


@cache
def _read(name: str) -> dict[str, Any]:
    return dict(YAML(typ="safe", pure=True).load(Path(__file__).with_name("data") / f"{name}.yaml"))


def templates() -> dict[str, list[Any]]:
    return _read("lines") | _read("remarks")


def words(name: str) -> Any:
    return _read("words")[name]


@cache
def pattern(name: str) -> re.Pattern[str]:
    """One that is folded over several lines of the file."""
    return re.compile(words(name).replace("| ", "|"))


@cache
def listed(name: str) -> frozenset[str]:
    return frozenset(words(name).split())


def plain(text: str) -> str:
    """A user's text, with nothing that a script would take for a pause or a mark, or a template for a field."""
    return " ".join(re.sub(r"[^\w\s'.,:&%+@-]|_", " ", text.replace("\u2019", "'")).split())
