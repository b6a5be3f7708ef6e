"""A language's written requests, with their tools described as programmers variously describe them."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from random import Random
from typing import Any

from ruamel.yaml import YAML

from uptake.languages.language import Language
from uptake.languages.spacing import joined
from uptake.planning.schema import Form
from uptake.timeline.values import Arguments, ToolPolicy, ToolSpec

TODAY = date(2026, 5, 20)
UNDESCRIBED = 0.3  # Of tools: their arguments have only names.
MISHEARD, WRONG_SIGN = 0.25, 0.4
_FORMATS = ("date", "time", "email")


@dataclass(frozen=True)
class Lesson:
    turns: list[str]
    calls: list[tuple[str, Arguments]]


@dataclass(frozen=True)
class Desk:
    subject: str
    forms: dict[str, Form]
    lessons: list[Lesson]


def desks(language: Language, rng: Random) -> Iterator[Desk]:
    """Each subject twice: with its tools described in English, and in the language."""
    for file in sorted((language.path / "lessons" / "requests").glob("*.yaml")):
        for subject in YAML(typ="safe").load(file):
            yield from (_desk(subject, language, rng, native=native) for native in (False, True))


def _desk(subject: Any, language: Language, rng: Random, *, native: bool) -> Desk:
    forms, choices = {}, dict[tuple[str, str], dict[str, str]]()
    for name, tool in subject["tools"].items():
        described, own_choices, properties = rng.random() >= UNDESCRIBED, native and rng.random() < 0.7, {}
        for key, (kind, *descriptions) in (tool.get("takes") or {}).items():
            if isinstance(kind, dict):
                choices[name, key.rstrip("?")] = {str(en): str(own if own_choices else en) for en, own in kind.items()}
            schema = _schema(kind, choices.get((name, key.rstrip("?"))))
            properties[key.rstrip("?")] = schema | {"description": str(descriptions[native]) * described}
        required = [key for key in tool.get("takes") or {} if not key.endswith("?")]
        parameters = {"type": "object", "properties": properties, "required": required}
        policy = ToolPolicy(effect=tool["effect"] if rng.random() < 0.8 else "write")
        spec = ToolSpec(name=name, description=tool["about"][native], parameters=parameters, policy=policy)
        forms[name] = Form(spec, language)

    def written(name: str, key: str, value: Any) -> Any:
        if (name, key) in choices:
            return choices[name, key][str(value)]
        kind = forms[name].parameters[key].kind
        return (
            f"{value}:00"
            if kind == "time"
            else value
            if isinstance(value, list) or kind in ("number", "boolean")
            else str(value)
        )

    lessons = []
    for request in subject["requests"]:
        calls = [call for each in request if isinstance(each, dict) for call in each.items()]
        wanted = [(name, {key: written(name, key, value) for key, value in said.items()}) for name, said in calls]
        turns = [each for each in request if isinstance(each, str)]
        lessons.append(Lesson([_misheard(each, wanted, language, rng) for each in turns], wanted))
    return Desk(subject["subject"], forms, lessons)


def _misheard(text: str, calls: list[tuple[str, Arguments]], language: Language, rng: Random) -> str:
    """Now and then a word is written by its sound, and one that is no free text may have a wrong sign too."""
    if rng.random() >= MISHEARD:
        return text
    words, values = language.writing.words(text), str([said for _, said in calls])
    for at in rng.sample(range(len(words)), min(len(words), 2)):
        free = any(term in values for term in language.writing.terms(words[at]))
        words[at] = heard = rng.choice(language.wording.by_sound(words[at]))
        if not free and len(heard) > 3 and heard[:3].isalpha() and rng.random() < WRONG_SIGN:
            wrong = rng.randrange(3)
            words[at] = heard[:wrong] + chr(ord(heard[wrong]) + rng.choice((1, 2, -2))) + heard[wrong + 1 :]
    return joined(words)


def _schema(kind: Any, choices: dict[str, str] | None) -> dict[str, Any]:
    if choices:
        return {"type": "string", "enum": list(choices.values())}
    if kind == "strings":
        return {"type": "array", "items": {"type": "string"}}
    return {"type": "string", "format": kind} if kind in _FORMATS else {"type": kind}
