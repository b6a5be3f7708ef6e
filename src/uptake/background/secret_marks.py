"""Which of a tool's arguments are secret."""

from collections.abc import Iterable, Mapping
from typing import Any
from urllib.parse import unquote

from uptake.errors import UptakeError


def secret_arguments(tool: str, schema: Mapping[str, Any], named: str | Iterable[str] = ()) -> tuple[str, ...]:
    """Those that are named, and those that the schema marks. A mark anywhere inside an argument covers all of it."""
    declared = _arguments(schema)
    names, known = [named] if isinstance(named, str) else list(named), dict(declared)
    if strays := [name for name in names if name not in known]:
        raise UptakeError(f"{tool}: secret: {strays[0]!r} is not one of its arguments ({', '.join(known) or 'none'})")
    marked = {name for name, each in declared if is_marked(each, schema)} if is_marked(schema) else set()
    return tuple(name for name in known if name in marked or name in names)


def is_marked(node: object, root: object = None) -> bool:
    """With `"writeOnly": true` or `"format": "password"`, as pydantic marks a `SecretStr`."""
    waiting, seen = [node], set()
    while waiting:
        if id(each := waiting.pop()) in seen:
            continue
        seen.add(id(each))
        if isinstance(each, Mapping):
            if each.get("writeOnly") is True or each.get("format") == "password":
                return True
            waiting += [*each.values(), _target(each, root)]
        elif isinstance(each, list):
            waiting += each
    return False


def _arguments(schema: Mapping[str, Any]) -> list[tuple[str, object]]:
    """Each name with its schema, from every branch that may describe the whole."""
    holders, seen, found = [schema], {id(schema)}, list[tuple[str, object]]()
    for holder in holders:
        properties, required = holder.get("properties"), holder.get("required")
        found += properties.items() if isinstance(properties, Mapping) else ()
        found += [(name, True) for name in required if isinstance(name, str)] if isinstance(required, list) else []
        branches = [
            each for key in ("allOf", "anyOf", "oneOf") if isinstance(holder.get(key), list) for each in holder[key]
        ]
        for branch in (*branches, _target(holder, schema)):
            if isinstance(branch, Mapping) and id(branch) not in seen:
                seen.add(id(branch))
                holders.append(branch)
    return found


def _target(node: Mapping[str, Any], root: object) -> object:
    """What its `$ref` points at."""
    if not isinstance(reference := node.get("$ref"), str):
        return None
    for step in unquote(reference).split("/")[1:]:
        entries = {str(n): each for n, each in enumerate(root)} if isinstance(root, list) else root
        root = entries.get(step.replace("~1", "/").replace("~0", "~")) if isinstance(entries, Mapping) else None
    return root
