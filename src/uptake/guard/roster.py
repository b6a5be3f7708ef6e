"""The tools of one guarded call: schemas from the agent, and effects from the guard."""

import logging
from collections.abc import Iterable, Mapping
from typing import Any

from uptake.background.secret_marks import is_marked
from uptake.background.tools_file import described_tool
from uptake.errors import UptakeError
from uptake.guard.claims import inferred_schema
from uptake.planning.schema import Form
from uptake.timeline.redaction import EVERY
from uptake.timeline.values import Arguments, ToolPolicy, ToolSpec

log = logging.getLogger("uptake")

MOST_TOOLS = 512


class Roster:
    def __init__(self, configured: Mapping[str, ToolSpec]) -> None:
        self._configured, self._specs = configured, dict(configured)
        self._described = {name for name, spec in configured.items() if spec.parameters}

    @property
    def specs(self) -> tuple[ToolSpec, ...]:
        return tuple(self._specs.values())

    def policy(self, name: str) -> ToolPolicy:
        return self._specs[name].policy if name in self._specs else ToolPolicy()

    @property
    def policies(self) -> dict[str, ToolPolicy]:
        return {name: spec.policy for name, spec in self._specs.items()}

    def undeclared(self, name: str, arguments: Arguments) -> set[str]:
        """Nobody has said of these whether they are secret."""
        known = self._specs.get(name) if name in self._described else None
        return arguments.keys() - (known.parameters.get("properties", {}) if known else ())

    def declare(self, tools: Iterable[Mapping[str, Any]]) -> bool:
        """Whether anything changed. A tool that is withdrawn stays known, since a call of it may be on its way."""
        before = self.specs
        for number, entry in enumerate(tools, start=1):
            if not isinstance(entry, Mapping) or entry.get("type", "function") != "function":
                continue  # One that its model's own server runs.
            try:
                spec = Form(described_tool(dict(entry), number).spec).spec
            except UptakeError as error:
                log.warning("The guard does without a tool's schema: %s", error)
                self._hide_if_marked(entry)
                continue
            if configured := self._configured.get(spec.name):
                policy = configured.policy.hiding(spec.policy.secret)
                spec = spec.model_copy(
                    update={"policy": policy, "description": spec.description or configured.description}
                )
            if spec.parameters or spec.name not in self._described:
                self._add(spec)
                self._described |= {spec.name} if spec.parameters else set()
        return self.specs != before

    def learn(self, name: str, arguments: Arguments) -> bool:
        """Whether anything changed. A tool that nobody has described is known by its calls."""
        known = self._specs.get(name) or ToolSpec(name=name)
        schema = inferred_schema(arguments)
        had = known.parameters.get("properties", {})
        if name in self._specs and (name in self._described or had.keys() >= arguments.keys()):
            return False
        self._add(known.model_copy(update={"parameters": schema | {"properties": schema["properties"] | had}}))
        return True

    def _hide_if_marked(self, entry: Mapping[str, Any]) -> None:
        """A mistake in a tool's description must not lay its secrets open."""
        flat = {**entry, **nested} if isinstance(nested := entry.get("function"), Mapping) else entry
        if flat.get("secret") or is_marked(entry):
            known = self._specs.get(name := str(flat.get("name"))) or ToolSpec(name=name)
            self._add(known.model_copy(update={"policy": known.policy.hiding([EVERY])}))

    def _add(self, spec: ToolSpec) -> None:
        if spec.name in self._specs or len(self._specs) < MOST_TOOLS:
            self._specs[spec.name] = spec
