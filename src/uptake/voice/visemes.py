"""The shapes of the mouth in a sentence, by VRM's names."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from uptake.timeline.values import Word

CLOSED = "neutral"
# Other consonants hardly show, and keep the shape before them.
_PHONEMES = {"aa": "aɑʌæɐ", "ih": "ɪiᵻjfv", "ou": "uʊwɯɸβ", "ee": "eɛəɜɚ", "oh": "oɔɒ", CLOSED: "pbm,.;:?!$"}  # noqa: RUF001
_STRESS = "\u02c8\u02cc"
_LETTERS = {"aa": "a", "ih": "iy", "ou": "u", "ee": "e", "oh": "o", CLOSED: "pbm"}


class Viseme(NamedTuple):
    start: float
    name: str


def of_phonemes(timed: Iterable[tuple[float, str]]) -> tuple[Viseme, ...]:
    """The time that a voice gives to a stress mark is the vowel's."""
    starts, signs = zip(*timed, strict=True)
    sounded = [after if sign in _STRESS else sign for sign, after in zip(signs, [*signs[1:], "$"], strict=True)]
    return tuple(_shapes(zip(starts, sounded, strict=True), _PHONEMES))


def of_words(words: Iterable[Word]) -> tuple[Viseme, ...]:
    """For a voice that tells no phonemes, each word's letters share its time."""
    timed = []
    for word in words:
        letters = re.sub(r"\d", "ae", re.sub(r"(?<=\w\w)e\W*$", "", word.text.lower()))
        timed += [(word.start + (word.end - word.start) * at / len(letters), each) for at, each in enumerate(letters)]
    return tuple(_shapes(timed, _LETTERS))


def _shapes(timed: Iterable[tuple[float, str]], table: dict[str, str]) -> Iterator[Viseme]:
    last = CLOSED
    for start, sign in timed:
        if (name := next((name for name, signs in table.items() if sign in signs), last)) != last:
            yield Viseme(start, last := name)
