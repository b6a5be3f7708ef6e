"""A YAML file as plain values that remember the file and line they came from."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode
from ruamel.yaml.parser import ParserError
from ruamel.yaml.scanner import ScannerError

from uptake.bench.scenarios.fields import Where
from uptake.errors import UptakeError, one_line

LARGEST_FILE = 1_000_000  # Bytes.
MOST_VALUES = 200_000  # With aliases written out, which can multiply a small file without end.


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
                own[key.value] = child
        return merged | own

    def value(self) -> Any:
        if isinstance(self.node, SequenceNode):
            return [child.value() for child in self.children.values()]
        if isinstance(self.node, MappingNode):
            return {key: child.value() for key, child in self.children.items()}
        return _scalar(self.node.value, str(self.node.tag).rpartition(":")[2])


_NOT_A_KEY = "a key must be plain text; put quotes round text that starts with [ or {"


def _scalar(text: str, kind: str) -> Any:
    """Dates stay text, as in JSON, and so do codes with a zero in front."""
    if kind in ("null", "bool"):
        return None if kind == "null" else text.lower() == "true"
    digits = text.lstrip("-")
    if (
        kind in ("int", "float")
        and digits.replace(".", "", 1).isdigit()
        and not (digits[0] == "0" and digits[1:2].isdigit())
    ):
        return int(text) if kind == "int" else float(text)
    return text


def read_source(path: Path) -> Source:
    try:
        if path.stat().st_size > LARGEST_FILE:
            raise UptakeError(f"{path}: larger than the limit of {LARGEST_FILE // 1_000_000} MB")
        node = YAML(typ="safe", pure=True).compose(path.read_bytes())
    except OSError as error:
        raise UptakeError(f"{path}: {error.strerror}") from error
    except MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        problem = "; ".join(filter(None, [error.context, error.problem]))
        hint = "; text that starts with [ or holds a colon needs quotes" * isinstance(error, ParserError | ScannerError)
        raise UptakeError(f"{path}, line {mark.line + 1}: not valid YAML: {problem}{hint}") from error
    except (YAMLError, RecursionError) as error:
        raise UptakeError(f"{path}: not YAML in UTF-8: {one_line(error)}") from error
    if not isinstance(node, MappingNode):
        problem = "the file is empty" if node is None else "it must be a mapping, with a key such as `caller:`"
        raise UptakeError(f"{path}, line 1: {problem}")
    source = Source(path, node, 1)
    _check_size(source)
    return source


def _check_size(source: Source) -> None:
    waiting = [(source, 0)]
    for _ in range(MOST_VALUES):
        if not waiting:
            return
        top, depth = waiting.pop()
        if depth > 50:
            raise top.fault((), "nested more than 50 deep")
        waiting += [(child, depth + 1) for child in top.children.values()]
    raise source.fault((), f"more than the limit of {MOST_VALUES} values")
