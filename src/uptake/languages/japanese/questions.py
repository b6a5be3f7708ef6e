"""Asking for an argument, and saying one back."""

import re
from collections.abc import Sequence
from typing import Any

from uptake.languages.japanese import lines
from uptake.languages.japanese.naming import called as called
from uptake.languages.japanese.naming import label, unit
from uptake.languages.japanese.speakable import SIGNS
from uptake.languages.telling import MOST_CHOICES


def ask(name: str, description: str, *, kind: str, choices: Sequence[Any]) -> str:
    argument, counter = called(name, description), unit(name, description) if kind == "number" else ""
    if kind != "boolean" and 1 < len(choices) <= MOST_CHOICES:
        offered = [f"{label(str(choice))}{counter}" for choice in choices]
        joiner, which = ("と", "どちら") if len(offered) == 2 else ("、", "どれ")
        return lines.ASK_CHOICE.format(argument=argument, choices=joiner.join(offered), which=which)
    template = lines.ASK_HOW_MANY if counter.isalpha() and counter != "円" else lines.ASK_BY_KIND.get(kind, lines.ASK)
    return template.format(argument=argument, counter=counter)


def ask_again(name: str, description: str, *, by_ear: str) -> str:
    template = lines.ASK_TO_SPELL if by_ear in ("name", "address") else lines.ASK_ONE_BY_ONE
    return template.format(argument=called(name, description)) if by_ear else ""


def spelt_back(name: str, description: str, value: str, *, by_ear: str, unsure: Sequence[str] | None = None) -> str:
    """A name is only said again, as its sound is all that was heard of it."""
    if by_ear == "email":
        user, _, domain = value.partition("@")
        value = f"{_spelt(user)}、{SIGNS['@']}、{domain.replace('.', SIGNS['.'])}"
    elif by_ear == "code" or (by_ear == "phone" and not re.fullmatch(r"0\d{9,10}", value)):
        value = _spelt(value.replace("-", " "))
    return lines.SPELT_BACK.format(argument=called(name, description), value=value)


def _spelt(value: str) -> str:
    return "、".join(SIGNS.get(part) or "-".join(part.upper()) for part in re.findall(r"[A-Za-z\d]+|\S", value))
