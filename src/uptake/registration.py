"""Registers the training environment with Gymnasium, without importing it: that would slow every command."""

import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType

ENVIRONMENT = "Uptake/Event-v0"


def register() -> None:
    """`gymnasium.make("uptake:...")` imports Uptake, which does nothing if Uptake was imported before Gymnasium."""
    if gymnasium := sys.modules.get("gymnasium"):
        _add_to(gymnasium)
    else:
        sys.meta_path.insert(0, _OnImport())


def _add_to(gymnasium: ModuleType) -> None:
    if ENVIRONMENT not in gymnasium.registry:
        gymnasium.register(ENVIRONMENT, entry_point="uptake.train.policy.environment:EventEnv")


class _OnImport:
    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if name != "gymnasium" or not (spec := PathFinder.find_spec(name, path)) or not spec.loader:
            return None
        execute = spec.loader.exec_module

        def execute_and_register(module: ModuleType) -> None:
            execute(module)
            if module.__name__ == name:
                _add_to(module)

        vars(spec.loader)["exec_module"] = execute_and_register
        return spec
