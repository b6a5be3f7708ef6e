"""What the scripted agents say, in each language that has suites."""

import json
from dataclasses import dataclass
from functools import cache

from uptake.bench import readings
from uptake.bench.scenarios.loading import SUITES
from uptake.errors import UptakeError
from uptake.languages.english import ENGLISH
from uptake.languages.language import Language


@dataclass(frozen=True)
class Lines:
    """In some, {} stands for a fact, a reason or a word to ask about."""

    things: str
    working: str
    noted: str
    fact: str
    fact_again: str
    bare_fact: str
    question: str
    murmur: str
    hold_on: str
    understood: str
    done: str
    declined: str
    failed: str
    cut_in: str


@cache
def lines_in(language: Language) -> Lines:
    if not (file := SUITES / "_lines" / f"{language.code}.json").is_file():
        raise UptakeError(f"the scripted agents have no lines in {language.name}: there is no file {file}")
    return Lines(**json.loads(file.read_bytes()))


def sayable(text: str, language: Language, among: list[Language]) -> str:
    """A label or a result may hold a name in a script that an English voice cannot read."""
    other = readings.needed(among, text) if language is ENGLISH else None
    return other.sounds.romanised(text) if other else text
