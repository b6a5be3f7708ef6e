"""Words compared by how they sound."""

import re
from functools import lru_cache

from uptake.languages.english import dictation
from uptake.languages.english.spelling import one_spelling


@lru_cache(8192)
def key(text: str) -> str:
    return one_spelling(text)


def likeness(one: str, other: str) -> float:
    one, other = key(one), key(other)
    if not (one and other) or re.findall(r"\d+", one) != re.findall(r"\d+", other):
        return 0.0
    return 1.0 if one == other else dictation.likeness(one, other)


def romanised(text: str) -> str:
    return text
