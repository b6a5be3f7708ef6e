"""A word in Latin letters compared with its Japanese form, which keeps the consonants and adds vowels."""

import re
from functools import lru_cache

from rapidfuzz.distance import Indel, Levenshtein

from uptake.languages.japanese.kana import hepburn

# In order. Each gives the sound that Japanese makes of an English spelling.
_BORROWED = [
    (re.compile(spelling), sound)
    for spelling, sound in {
        r"[ts]ion": "shon",
        r"ph": "f",
        r"dt": "t",
        r"th|c(?=[eiy])": "s",
        r"ch(?=[rl])|ck|c(?!h)|q": "k",
        r"x": "ks",
        r"(?<=[aeiou])gh|^k(?=n)|^w(?=r)|(?<=w)h": "",
        r"(?<=[aeiou])r+(?![aeiouy])|(?<=[aeiou])re$": "",
        r"l": "r",
        r"v": "b",
        r"y(?![aeiou])": "i",
    }.items()
]
_ALIKE = [
    (re.compile(spelling), sound)
    for spelling, sound in {"t?ch|ts": "t", "sh|z": "s", "d?j|dg": "g", "f": "h", "v": "b", "m(?=[bp])": "n"}.items()
]


@lru_cache(8192)
def lettered(reading: str) -> str:
    """`reading` may mix hiragana with words in lower-case letters."""
    for spelling, sound in _BORROWED:
        reading = spelling.sub(sound, reading)
    return re.sub(r"(.)\1", r"\1", re.sub("[ぁ-ゖー]+", lambda kana: hepburn(kana[0]), reading))


@lru_cache(8192)
def skeleton(letters: str) -> str:
    for spelling, sound in _ALIKE:
        letters = spelling.sub(sound, letters)
    return re.sub(r"(.)\1", r"\1", re.sub("[aeiouwy]", "", letters))


def closeness(one: str, other: str) -> float:
    """Never 1, since spelling is a poor guide to sound. Few consonants prove little, so then the vowels count more."""
    one, other = lettered(one), lettered(other)
    ours, theirs = skeleton(one), skeleton(other)
    weight = min(0.2 * min(len(ours), len(theirs)), 0.7)
    consonants, letters = Levenshtein.normalized_similarity(ours, theirs), Indel.normalized_similarity(one, other)
    return 0.97 * (weight * consonants + (1 - weight) * letters)
