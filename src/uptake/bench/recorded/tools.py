"""The tools of a recorded call: those of the user's file, and any other as its calls show it."""

from collections.abc import Sequence

from uptake.bench.recorded.tool_log import Log
from uptake.guard.claims import inferred_schema
from uptake.languages.english.words import LOOK_UP
from uptake.languages.identifiers import name_words
from uptake.timeline.values import ToolPolicy, ToolSpec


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
