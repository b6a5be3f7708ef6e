"""The tools of a recorded call: those of the user's file, and any other as its calls show it."""

from collections.abc import Sequence
from dataclasses import replace

from uptake.bench.recorded.cells import numbers_in
from uptake.bench.recorded.tool_log import Log
from uptake.guard.claims import inferred_schema
from uptake.languages.english.words import LOOK_UP
from uptake.languages.identifiers import name_words
from uptake.timeline.values import Arguments, ToolPolicy, ToolSpec


def as_described(log: Log, described: Sequence[ToolSpec]) -> Log:
    """With arguments as their schema has them, where a table has "1.250,5" in a column "Max Price"."""
    uses = [use.model_copy(deep=True) for use in log.uses]
    for spec in described:
        calls = [use.arguments for use in uses if use.name == spec.name]
        properties = spec.parameters.get("properties", {})
        for name, schema in properties.items():
            for arguments in (each for each in calls if name not in each):
                strays = (key for key in arguments if key not in properties)
                if column := next((key for key in strays if name_words(key) == name_words(name)), None):
                    arguments[name] = arguments.pop(column)
            if isinstance(schema, dict) and schema.get("type") in ("number", "integer"):
                _to_numbers(name, [each for each in calls if isinstance(each.get(name), str)], schema["type"])
            elif isinstance(schema, dict) and schema.get("type") == "boolean":
                for arguments in (each for each in calls if str(each.get(name)).lower() in ("true", "false")):
                    arguments[name] = str(arguments[name]).lower() == "true"
    return replace(log, uses=uses)


def _to_numbers(name: str, calls: list[Arguments], kind: str) -> None:
    cells = [arguments[name] for arguments in calls]
    for arguments, number in zip(calls, numbers_in(cells, whole=kind == "integer"), strict=True):
        arguments[name] = arguments[name] if number is None else number


def tools_of(log: Log, described: Sequence[ToolSpec]) -> list[ToolSpec]:
    """A tool that is not described is a write, unless the log says otherwise or its name is that of a look-up."""
    specs = {spec.name: spec for spec in described}
    for name in dict.fromkeys(use.name for use in log.uses):
        if name not in specs or not specs[name].parameters.get("properties"):
            arguments = {key: value for use in log.uses if use.name == name for key, value in use.arguments.items()}
            reads = log.effects[name] == "read" if name in log.effects else LOOK_UP.opens(name_words(name))
            known = specs.get(name) or ToolSpec(name=name, policy=ToolPolicy(effect="read" if reads else "write"))
            specs[name] = known.model_copy(update={"parameters": inferred_schema(arguments)})
    return list(specs.values())
