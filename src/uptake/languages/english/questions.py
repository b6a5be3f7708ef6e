"""Asking for an argument, and saying one back."""

import re
from collections.abc import Sequence
from typing import Any

from uptake.languages.english import lines
from uptake.languages.english.results import is_plural, listed, sentence
from uptake.languages.english.spelling import spelt
from uptake.languages.glossed import in_english
from uptake.languages.identifiers import name_words
from uptake.languages.telling import MOST_CHOICES


def called(name: str, description: str) -> str:
    return re.sub(r"\bid\b", "ID", name_words(in_english(name)))


def ask(name: str, description: str, *, kind: str, choices: Sequence[Any]) -> str:
    label = name_words(name)
    if kind == "boolean":
        return sentence(lines.ASK_YES_OR_NO.format(argument=label))
    if 1 < len(choices) <= MOST_CHOICES:
        return lines.ASK_CHOICE.format(argument=label, choices=listed([name_words(str(c)) for c in choices], "or"))
    counted = kind == "number" and label.isalpha() and is_plural(label)
    template = lines.ASK_BARE.get(label) or (lines.ASK_PLURAL if counted else lines.ASK)
    return template.format(argument=called(name, description))


def ask_again(name: str, description: str, *, by_ear: str) -> str:
    template = lines.ASK_ONE_BY_ONE if by_ear in ("code", "phone") else lines.ASK_TO_SPELL
    return template.format(argument=called(name, description)) if by_ear else ""


def spelt_back(name: str, description: str, value: str, *, by_ear: str, unsure: Sequence[str] | None = None) -> str:
    aloud = _aloud(value, by_ear, value.split() if unsure is None else unsure)
    return lines.SPELT_BACK.format(argument=called(name, description), value=aloud)


def _aloud(value: str, by_ear: str, unsure: Sequence[str]) -> str:
    if by_ear == "email":
        user, _, domain = value.partition("@")
        return f"{spelt(user)}, at {domain.replace('.', ' dot ')}"
    if by_ear in ("code", "phone"):
        return spelt(value)
    return f"{value}: {', '.join(spelt(word) for word in unsure if not word.isdecimal())}".rstrip(": ")
