"""A YAML file as plain values that remember the file and line they came from."""

import re
from dataclasses import dataclass
from math import isfinite
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.error import MarkedYAMLError
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode
from ruamel.yaml.parser import ParserError
from ruamel.yaml.scanner import ScannerError

from uptake.errors import UptakeError, one_line
from uptake.inputs.prose import storable, tidied
from uptake.inputs.shape import DEEPEST
from uptake.inputs.text import read_text

Where = tuple[str | int, ...]

LARGEST_FILE = 1_000_000  # Bytes.
# With aliases written out, which can multiply a small file without end.
MOST_VALUES = 200_000
MOST_CHARACTERS = 20_000_000

_NUMBER = re.compile(r"-?(?:(?:0|[1-9]\d{0,308})(?P<point>\.\d*)?|(?P<fraction>\.\d+))", re.ASCII)


@dataclass(frozen=True)
class Source:
    """One value, and where it stands."""

    file: Path
    node: Node
    line: int

    def fault(self, where: Where, problem: str, name: str | int | None = None) -> UptakeError:
        """`where` leads from this value, which is called `name`, to the faulty one, which may not be written."""
        source = self
        for step in where:
            source = source.children.get(step, source)
        steps = (name, *where) if name else where
        field = "".join(f"[{step + 1}]" if isinstance(step, int) else f".{step}" for step in steps).lstrip(".")
        return UptakeError(f"{source.file}, line {source.line}: {field}{': ' if field else ''}{problem}")

    @property
    def is_mapping(self) -> bool:
        return isinstance(self.node, MappingNode)

    @property
    def children(self) -> dict[str | int, "Source"]:
        if isinstance(self.node, SequenceNode):
            return {at: Source(self.file, item, item.start_mark.line + 1) for at, item in enumerate(self.node.value)}
        own: dict[str | int, Source] = {}
        merged: dict[str | int, Source] = {}
        for key, value in self.node.value if isinstance(self.node, MappingNode) else []:
            child = Source(self.file, value, key.start_mark.line + 1)
            if not isinstance(key, ScalarNode) or key.value in own:
                raise child.fault((), f"{key.value!r} is given twice" if isinstance(key, ScalarNode) else _NOT_A_KEY)
            if key.value == "<<":
                for other in child.children.values() if isinstance(value, SequenceNode) else [child]:
                    merged = other.children | merged
            else:
                own[storable(key.value)] = child
        return merged | own

    def value(self) -> Any:
        if isinstance(self.node, SequenceNode):
            return [child.value() for child in self.children.values()]
        if isinstance(self.node, MappingNode):
            return {key: child.value() for key, child in self.children.items()}
        return _scalar(self.node.value, str(self.node.tag).rpartition(":")[2])


_TOO_DEEP = f"nested deeper than the limit of {DEEPEST} levels"
_NOT_A_KEY = "a key must be plain text; put quotes round text that starts with [ or {"


def _scalar(text: str, kind: str) -> Any:
    """Dates stay text, as in JSON, and so do codes with a zero in front."""
    if kind in ("null", "bool"):
        return None if kind == "null" else text.lower() == "true"
    if kind in ("int", "float") and (number := _NUMBER.fullmatch(text)) and isfinite(float(text)):
        return float(text) if kind == "float" or number["point"] or number["fraction"] else int(text)
    return storable(text)  # Escapes can spell what no file could hold.


def read_source(path: Path, largest: int = LARGEST_FILE, *, example: str = "caller") -> Source:
    """`example` is a key that such a file would have."""
    text = tidied(read_text(path, largest))
    try:
        node = YAML(typ="safe", pure=True).compose(text)
    except MarkedYAMLError as error:
        line = (error.problem_mark or error.context_mark).line
        problem = "; ".join(filter(None, [error.context, error.problem])) + _advice(error, text.split("\n")[line:])
        raise UptakeError(f"{path}, line {line + 1}: not valid YAML: {problem}") from error
    except RecursionError as error:
        raise UptakeError(f"{path}: {_TOO_DEEP}") from error
    except Exception as error:  # A bad escape or directive raises what the parser happens on.
        raise UptakeError(f"{path}: not valid YAML: {one_line(error)}") from error
    if not isinstance(node, MappingNode):
        problem = "the file is empty" if node is None else f"it must be a mapping, with a key such as `{example}:`"
        raise UptakeError(f"{path}, line 1: {problem}")
    _check_size(path, node)
    return Source(path, node, 1)


def _advice(error: MarkedYAMLError, lines: list[str]) -> str:
    line = "".join(lines[:1]).lstrip(" ")
    if line.startswith("```"):
        return "; take out the lines that start with ```"
    if line.startswith("\t"):
        return "; indent with spaces, not tabs"
    return "; text that starts with [ or holds a colon needs quotes" * isinstance(error, ParserError | ScannerError)


def _check_size(path: Path, root: Node) -> None:
    """It goes by the nodes, since `children` would follow a merge for as long as that multiplies."""
    waiting, values, characters = [(root, 0)], 1, 0
    while waiting:
        node, depth = waiting.pop()
        if depth > DEEPEST:
            raise UptakeError(f"{path}, line {node.start_mark.line + 1}: {_TOO_DEEP}")
        if isinstance(node, ScalarNode):
            characters += len(node.value)
        else:
            inner = [each for pair in node.value for each in pair] if isinstance(node, MappingNode) else node.value
            values += len(node.value)
            waiting += [(each, depth + 1) for each in inner]
        if values > MOST_VALUES or characters > MOST_CHARACTERS:
            limit = f"{MOST_VALUES} values" if values > MOST_VALUES else f"{MOST_CHARACTERS} characters"
            raise UptakeError(f"{path}: with its aliases written out, it has more than the limit of {limit}")
