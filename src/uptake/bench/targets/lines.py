"""What the scripted agents say, in each language that has suites."""

from dataclasses import dataclass
from functools import cache

from uptake.bench import readings
from uptake.bench.scenarios.loading import SUITES
from uptake.bench.scenarios.source import read_source
from uptake.languages.english import ENGLISH
from uptake.languages.language import Language


@dataclass(frozen=True)
class Lines:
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
    return Lines(**read_source(SUITES / "_lines" / f"{language.code}.yaml").value())


def sayable(text: str, language: Language, among: list[Language]) -> str:
    """A label or a result may hold a name in a script that an English voice cannot read."""
    other = readings.needed(among, text) if language is ENGLISH else None
    return other.sounds.romanised(text) if other else text
