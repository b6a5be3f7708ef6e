"""The limits of a tool's JSON Schema. A few references can stand for a schema of any size, or of no end."""

from collections.abc import Iterator, Mapping
from typing import Any, NoReturn

import jsonref

from uptake.errors import UptakeError
from uptake.inputs.shape import DEEPEST, extent_of

MOST_TOOLS = 5_000  # Of an agent, a file or an MCP server.
LARGEST_SCHEMA = 1_000_000  # Characters.
MOST_PARTS = 25_000  # JSON objects in one schema, as in an enum with titles. Each takes most of a millisecond to check.
MOST_BRANCHES = 2_000  # Schemas that bear on one value, with unions and references written out.

_BRANCHING = ("allOf", "anyOf", "oneOf", "not", "if", "then", "else")


def check_count(tools: int) -> None:
    if tools > MOST_TOOLS:
        raise UptakeError(f"{tools} tools are more than the limit of {MOST_TOOLS}")


def check_extent(name: str, schema: dict[str, Any]) -> None:
    extent = extent_of(schema, LARGEST_SCHEMA)
    if extent.too_deep:
        raise UptakeError(f"{name}: its schema is nested deeper than the limit of {DEEPEST} levels")
    if extent.size > LARGEST_SCHEMA:
        raise UptakeError(f"{name}: its schema is larger than the limit of {LARGEST_SCHEMA} characters")
    if extent.objects > MOST_PARTS:
        raise UptakeError(f"{name}: its schema has more than the limit of {MOST_PARTS} JSON objects")


def resolved(name: str, schema: dict[str, Any]) -> Any:
    """With each reference as what it refers to. An object may still hold itself, as a tree's does."""
    check_extent(name, schema)
    try:
        whole = jsonref.replace_refs(schema, loader=_refuse, lazy_load=False, merge_props=True)
        branches: dict[int, int] = {}
        for part in _objects(whole):
            _check_references(name, part)
            _count_branches(name, part, branches, depth=0)
    except jsonref.JsonRefError as error:
        raise UptakeError(f"{name}: its schema refers to {error.reference['$ref']}, which is not in it") from error
    except RecursionError as error:
        raise UptakeError(f"{name}: its schema's references go round in a circle, or on for too long") from error
    except (ValueError, TypeError) as error:  # From the parser of addresses.
        raise UptakeError(f"{name}: its schema has a $ref or an $id that is no address: {error}") from error
    return whole


def _refuse(address: str) -> NoReturn:
    raise LookupError(address)


def _referent(value: Any) -> Any:
    while isinstance(value, jsonref.JsonRef):
        value = value.__subject__
    return value


def _objects(whole: Any) -> Iterator[Mapping[str, Any]]:
    seen, waiting = set(), [whole]
    while waiting:
        if isinstance(value := _referent(waiting.pop()), dict | list) and id(value) not in seen:
            seen.add(id(value))
            waiting += value.values() if isinstance(value, dict) else value
            yield from [value] if isinstance(value, dict) else []


def _check_references(name: str, part: Mapping[str, Any]) -> None:
    if isinstance(address := part.get("$dynamicRef"), str) and not address.startswith("#"):
        raise UptakeError(f"{name}: its schema refers to {address}, which is not in it")
    for each in part.values():
        if isinstance(each, jsonref.JsonRef) and not isinstance(_referent(each), dict | bool):
            raise UptakeError(f"{name}: its schema refers to {each.__reference__['$ref']}, which is no schema")


def _count_branches(name: str, schema: Any, known: dict[int, int], depth: int) -> int:
    if not isinstance(schema := _referent(schema), dict):
        return 1
    if "const" in schema and schema.keys().isdisjoint(_BRANCHING):
        return 0  # One value of an enum with titles, which has a limit of its own.
    if depth > DEEPEST:
        raise UptakeError(f"{name}: its schema is a union of itself, or of unions past the limit of {DEEPEST} levels")
    if id(schema) not in known:
        held = [_referent(schema[key]) for key in _BRANCHING if key in schema]
        inner = (each for one in held for each in (one if isinstance(one, list) else [one]))
        known[id(schema)] = 1 + sum(_count_branches(name, each, known, depth + 1) for each in inner)
    if known[id(schema)] > MOST_BRANCHES:
        raise UptakeError(f"{name}: a union in its schema has more than the limit of {MOST_BRANCHES} branches")
    return known[id(schema)]
