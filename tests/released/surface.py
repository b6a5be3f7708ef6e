"""Reads the public surface off the code. Run it to add what is new to surface.txt.

A part of the surface maps each name to a list. Where the name ends in "()", that is its parameters, as in a signature.
"""

import dis
import inspect
import re
import sys
import textwrap
from collections.abc import Iterator
from dataclasses import is_dataclass
from functools import cached_property
from pathlib import Path
from pkgutil import resolve_name
from typing import Literal, get_args, get_origin
from unittest.mock import Mock

from typer.main import get_command

import uptake

Part = dict[str, list[str]]

LISTING = Path(__file__).with_suffix(".txt")
COMMAND = "python tests/released/surface.py"
HEADING = f"# The public surface, which no release may break. To add to it: {COMMAND}"
INDENT = "    "

BESIDE_ALL = {
    "python": [
        "uptake.report.waits.Medians",
        "uptake.report.waits.Wait",
        "uptake.report.waits.medians",
        "uptake.report.waits.waits",
        "uptake.core.policy.FloorView",
    ],
    "training": [
        "uptake.train.completions.CompletionRewards",
        "uptake.train.policy.environment.EventEnv",
        "uptake.train.rewards.Reward",
        "uptake.train.rewards.RewardWeights",
        "uptake.train.rewards.reward_for",
    ],
    "pipecat": ["uptake.bench.targets.frameworks.pipecat.BenchArguments", "uptake.guard.pipecat.GuardedPipeline"],
    "livekit": ["uptake.bench.targets.frameworks.livekit.BenchArguments", "uptake.guard.livekit.GuardedSession"],
}
MADE_BY_UPTAKE = {"BenchArguments", "Briefing", "Call", "FloorView", "GuardedCall", "Medians", "Reward", "Wait"}
TUNED = {"Role", "Settings"}  # Their defaults may change.


def current(part: str) -> Part:
    if part in BESIDE_ALL:
        names = [f"uptake.{name}" for name in uptake.__all__ if part == "python"] + BESIDE_ALL[part]
        return {key: items for name in names for key, items in _described(name)}
    return dict(OTHER_PARTS[part]())


def listed() -> dict[str, Part]:
    parts: dict[str, Part] = {}
    for block in LISTING.read_text("utf-8").replace(f"\n{INDENT}", " ").split("\n\n")[1:]:
        title, *lines = block.splitlines()
        entries = (re.fullmatch(r"([^(:]+)(?:\((.*)\)|: ?(.*))", line).groups() for line in lines)
        parts[title.strip("[]")] = {
            name + "()" * (parameters is not None): [item for item in (parameters or items or "").split(", ") if item]
            for name, parameters, items in entries
        }
    return parts


def breaks(old: Part, new: Part) -> list[str]:
    """What worked with the old and would not with the new."""
    found = [f"{name} is gone" for name in old if name not in new]
    for name in (name for name in old if name in new):
        if name.endswith("()"):
            found += [f"{name}: {fault}" for fault in _broken_calls(old[name], new[name])]
        else:
            found += [f"{name}: {item} is gone" for item in old[name] if item not in new[name]]
    return found


def _broken_calls(old: list[str], new: list[str]) -> Iterator[str]:
    before, after = ({each.partition("=")[0]: each for each in side if each != "*"} for side in (old, new))
    for name, written in before.items():
        if name not in after:
            yield f"{name} is gone"
        elif "=" in written and after[name] != written:
            yield f"{written} has become {after[name]}"
    yield from (f"{name} is new, and required" for name in after if name not in before and _is_required(after[name]))
    if (order := _positional(old)) != _positional(new)[: len(order)]:
        yield f"the order of {', '.join(order)} has changed"


def _is_required(parameter: str) -> bool:
    return "=" not in parameter and not parameter.startswith("*")


def _positional(parameters: list[str]) -> list[str]:
    star = next((at for at, each in enumerate(parameters) if each.startswith("*")), None)
    return [each.partition("=")[0] for each in parameters[:star]]


def _described(name: str) -> Iterator[tuple[str, list[str]]]:
    thing = resolve_name(name)
    if not inspect.isclass(thing):
        yield f"{name}()", _parameters(thing)
        return
    own = [each for each in thing.__mro__ if each.__module__.startswith("uptake.")]
    members = {key: value for each in reversed(own) for key, value in vars(each).items()}
    members = {key: value for key, value in members.items() if not key.startswith("model_")}  # Pydantic's.
    methods = {key for key, value in members.items() if inspect.isfunction(getattr(value, "__func__", value))}
    attributes = {key for each in own for key in inspect.get_annotations(each)}
    attributes |= {key for key, value in members.items() if isinstance(value, property | cached_property)}
    methods -= attributes
    if "__init__" in methods and not is_dataclass(thing):
        attributes |= {step.argval for step in dis.get_instructions(thing.__init__) if step.opname == "STORE_ATTR"}
    if issubclass(thing, Exception):
        yield f"{name} is a", [each.__name__ for each in thing.__mro__[1:-2]]
    elif thing.__name__ not in MADE_BY_UPTAKE:
        yield f"{name}()", (parameters := _parameters(thing))
        attributes -= {each.partition("=")[0] for each in parameters} if is_dataclass(thing) else set()
    if attributes := sorted(key for key in attributes if not key.startswith("_")):
        yield name, attributes
    for key in sorted(key for key in methods if not key.startswith("_")):
        waited_for = "await " * inspect.iscoroutinefunction(method := getattr(thing, key))
        yield f"{waited_for}{name}.{key}()", _parameters(method)


def _parameters(function) -> list[str]:
    written: list[str] = []
    for each in inspect.signature(function).parameters.values():
        if each.kind is each.KEYWORD_ONLY and not any(earlier.startswith("*") for earlier in written):
            written.append("*")
        stars = {each.VAR_POSITIONAL: "*", each.VAR_KEYWORD: "**"}.get(each.kind, "")
        default = "" if each.default is each.empty else _default(... if function.__name__ in TUNED else each.default)
        written += [f"{stars}{each.name}{default}"] * (each.name != "self")
    return written


def _default(value: object) -> str:
    plain = str(value) if isinstance(value, Path) else value
    return f"={plain!r}" if isinstance(plain, str | int | float | None) and ", " not in repr(plain) else "=..."


def _commands(command=None, name: str = "uptake") -> Iterator[tuple[str, list[str]]]:
    command = command or get_command(resolve_name("uptake.cli.main.app"))
    written: dict[str, list[str]] = {"argument": [], "option": []}
    for each in command.params:
        for flag in (*each.opts, *each.secondary_opts):
            written[each.param_type_name].append(flag + ("" if each.required else _default(each.default)))
            if get_origin(annotation := each.type_descriptor.annotation) is Literal:
                yield f"{name} {flag}", list(get_args(annotation))
    yield f"{name} ()", [*written["argument"], *["*"] * bool(written["option"]), *sorted(written["option"])]
    for word, inner in getattr(command, "commands", {}).items():
        yield from _commands(inner, f"{name} {word}")


def _routes() -> Iterator[tuple[str, list[str]]]:
    from uptake.languages.english import ENGLISH
    from uptake.server.access import Access
    from uptake.server.app import make_app
    from uptake.server.proxy import app as proxy

    apps = {"serve": make_app(Mock(languages=[ENGLISH]), Access())}
    for protocol in ("live", "realtime"):
        host = Mock(upstream=Mock(protocol=protocol))
        apps[f"serve --upstream {protocol}"] = proxy.make_app(host, Access())
    for name, app in apps.items():
        routes = [route for route in app.routes if hasattr(route, "endpoint") and "{" not in route.path]
        yield name, sorted(f"{way} {route.path}" for route in routes for way in getattr(route, "methods", ["WS"]))


def _records() -> Iterator[tuple[str, list[str]]]:
    from uptake.timeline.commands import Command
    from uptake.timeline.events import Event
    from uptake.timeline.trace import Header

    for kind in (Header, *get_args(Event | Command)):
        for name in get_args(kind.model_fields["type"].annotation):
            yield name, sorted(kind.model_fields.keys() - {"t", "type"})


def _switches() -> Iterator[tuple[str, list[str]]]:
    from uptake.bench.pytest_plugin import OPTIONS

    yield "pytest ()", ["*", *(f"--uptake-{name}{_default(default)}" for name, (default, _) in OPTIONS.items())]
    source = "".join(file.read_text("utf-8") for file in Path(uptake.__file__).parent.rglob("*.py"))
    yield "environment", sorted(set(re.findall(r'"(UPTAKE_[A-Z_]*[A-Z])"', source)))


OTHER_PARTS = {"commands": _commands, "routes": _routes, "records": _records, "switches": _switches}
PARTS = [*BESIDE_ALL, *OTHER_PARTS]


def rewrite() -> None:
    old, new = listed(), {part: current(part) for part in PARTS}
    if broken := [fault for part in old for fault in breaks(old[part], new[part])]:
        sys.exit("\n".join([*broken, f"If that was never released, take it out of {LISTING.name} by hand."]))
    blocks = ["\n".join([f"[{title}]", *map(_entry, part, part.values())]) for title, part in new.items()]
    LISTING.write_text("\n\n".join([HEADING, *blocks]) + "\n", "utf-8", newline="\n")


def _entry(name: str, items: list[str]) -> str:
    line = f"{name[:-1]}{', '.join(items)})" if name.endswith("()") else f"{name}: {', '.join(items)}"
    return textwrap.fill(line, 120, subsequent_indent=INDENT, break_on_hyphens=False, break_long_words=False)


if __name__ == "__main__":
    rewrite()
