"""Writes the tables of docs/commands.md and docs/settings.md from the code. Run it when either has changed."""

import inspect
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Literal, get_args, get_origin

from typer.main import get_command

from uptake.cli.agent_flags import with_agent_flags
from uptake.cli.main import app
from uptake.core.settings import Settings
from uptake.languages.language import supported

COMMAND = "python tests/docs/reference.py"
FILES = [Path(__file__).parents[2] / "docs" / name for name in ("commands.md", "settings.md")]
REGION = re.compile(r"<!-- generated: (.+?) -->\n.*?<!-- end -->", re.DOTALL)

UPTAKE = get_command(app)
AGENT_NAMES = inspect.signature(with_agent_flags(lambda choice: None)).parameters
AGENT_FLAGS = {each.name: each for each in UPTAKE.commands["run"].params if each.name in AGENT_NAMES}
LOG_NAMES = {each.name for each in UPTAKE.params}

# A topic runs from the field that is named here to the next one that is.
TOPICS = {
    "speech_on": "Hearing",
    "finished_pause": "The end of a turn",
    "barge_in": "When both speak",
    "correction_window": "Holding a write",
    "hold_on": "Silences",
    "hearing_deadline": "Deadlines and load",
    "sure_tool": "Reading a request",
    "meant": "The gate",
    "worth_weighing": "Speaking up",
    "averted_pause": "Seeing and moving",
    "prompt_after": "Languages",
    "early_pause": "Hearing",
    "overload": "Deadlines and load",
    "quick_answer": "Silences",
    "longest_mumble": "Languages",
    "surely_over": "The end of a turn",
    "longest_hold": "The guard",
    "policy_patience": "A learned policy",
    "dropout_patience": "Holding a write",
}


def commands(command=UPTAKE, name: str = "uptake") -> dict:
    if not hasattr(command, "commands"):
        return {name: command}
    return {
        key: leaf for word, inner in command.commands.items() for key, leaf in commands(inner, f"{name} {word}").items()
    }


def current(text: str) -> str:
    return REGION.sub(lambda found: f"<!-- generated: {found[1]} -->\n{_region(found[1])}\n<!-- end -->", text)


def _region(name: str) -> str:
    match name:
        case "settings":
            return _settings()
        case "agent flags":
            return _flags(AGENT_FLAGS.values())
        case "log flags":
            return _flags(UPTAKE.params)
    return _command(commands()[name])


def _command(command) -> str:
    shared = [each for each in command.params if each.name in AGENT_FLAGS and each.help == AGENT_FLAGS[each.name].help]
    own = [each for each in command.params if each not in shared and each.name not in LOG_NAMES]
    parts = [command.help, *([_flags(own)] if own else [])]
    link = "[flags that choose the agent](#flags-that-choose-the-agent)"
    if len(shared) == len(AGENT_FLAGS):
        parts.append(f"It takes all the {link}.")
    elif shared:
        parts.append(f"Of the {link}, it takes {', '.join(f'`{each.opts[0]}`' for each in shared)}.")
    return "\n\n".join(parts)


def _flags(flags: Iterable) -> str:
    return _table(["Argument", "Meaning"], [(f"`{_usage(flag)}`", _meaning(flag)) for flag in flags])


def _usage(flag) -> str:
    annotation = flag.type_descriptor.annotation
    choices = "|".join(get_args(annotation)) if get_origin(annotation) is Literal else ""
    value = flag.metavar or choices or ("N" if annotation in (int, float) else flag.name.upper())
    if flag.param_type_name == "argument":
        return value + "..." * (flag.nargs < 0 and not flag.metavar)
    return ", ".join([*flag.opts, *flag.secondary_opts]) + f" {value}" * (not flag.is_flag)


def _meaning(flag) -> str:
    notes = [flag.help]
    if flag.param_type_name == "option":
        if flag.default is not None and flag.default is not False:
            notes.append(f"Default: `{flag.opts[0] if flag.default is True else flag.default}`.")
        if most := getattr(flag, "max", None):
            notes.append(f"At most {most:,}.")
        notes += ["Required."] * flag.required + ["May be repeated."] * flag.multiple
    return " ".join(notes)


def _settings() -> str:
    rows, topic = defaultdict(list), ""
    for names, reason in _commented_fields():
        topic = TOPICS.get(names[0], topic)
        rows[topic].append(("<br>".join(f"`{name}`" for name in names), "<br>".join(map(_default, names)), reason))
    heading = ["Field", "Default", "Unit, meaning and reason"]
    return "\n\n".join(f"## {topic}\n\n{_table(heading, rows[topic])}" for topic in rows)


def _commented_fields() -> Iterator[tuple[list[str], str]]:
    for comment, fields in re.findall(
        r"((?:^    # .*\n)+)((?:    \w+: .*\n)+)", inspect.getsource(Settings), re.MULTILINE
    ):
        yield re.findall(r"(\w+): ", fields), " ".join(re.findall(r"^    # (.*)", comment, re.MULTILINE))


def _default(name: str) -> str:
    others = [f"{code}: {each.settings[name]:g}" for code, each in supported().items() if name in each.settings]
    value = getattr(Settings, name)
    return (str(value) if isinstance(value, bool) else f"{value:g}") + f" ({', '.join(others)})" * bool(others)


def _table(heading: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [
        f"| {' | '.join(cells)} |" for cells in ([cell.replace("|", r"\|") for cell in row] for row in (heading, *rows))
    ]
    return "\n".join([lines[0], "|---" * len(heading) + "|", *lines[1:]])


if __name__ == "__main__":
    for file in FILES:
        file.write_text(current(file.read_text("utf-8")), "utf-8", newline="\n")
