"""The lists in `glosses/`, whose lines are `english: 語 語 ...`. A word in several lists has the senses of all."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from pathlib import Path

from uptake.languages.japanese.analyser import Morpheme, morphemes
from uptake.languages.japanese.kana import hepburn

Senses = list[tuple[int, str]]  # Entries, each with the word's place in it, the soonest first.

_ENDINGS = [("ies", "y"), ("s", ""), ("es", ""), ("ves", "f"), ("ied", "y"), ("ed", "e"), ("ed", "")]
_ENDINGS += [("ing", "e"), ("ing", "")]
_ONE_ROMAJI = {"sh": "sy", "ch": "ty", "ts": "t", "j": "zy", "fu": "hu", "yi": "i", "mb": "nb", "mp": "np", "ou": "o"}


class Lexicon:
    def __init__(self, lists: str) -> None:
        self._paths = sorted(Path(__file__).with_name("glosses").glob(lists))

    def __contains__(self, english: str) -> bool:
        return english in self._entries

    def words_for(self, english: str) -> tuple[str, ...]:
        forms = [*_bare_forms(english), *_bare_forms(english.replace(" ", ""))]
        return next(filter(None, map(self._entries.get, forms)), ())

    def senses(self, run: Sequence[Morpheme]) -> Senses:
        return self._by_spelling.get("".join(each.text for each in run)) or self._by_lemma.get(_lemma(run), [])

    def senses_of_romaji(self, letters: str) -> Senses:
        return self._by_romaji.get(_one_romaji(letters), [])

    @cached_property
    def _entries(self) -> dict[str, tuple[str, ...]]:
        entries: dict[str, tuple[str, ...]] = {}
        for line in (line for path in self._paths for line in path.read_text(encoding="utf-8").splitlines()):
            english, _, japanese = line.partition(":")
            entries[english] = tuple(dict.fromkeys([*entries.get(english, ()), *japanese.split()]))
        return entries

    @cached_property
    def _by_spelling(self) -> dict[str, Senses]:
        return self._indexed(str)

    @cached_property
    def _by_lemma(self) -> dict[str, Senses]:
        return self._indexed(lambda word: _lemma(morphemes(word)))

    @cached_property
    def _by_romaji(self) -> dict[str, Senses]:
        return self._indexed(lambda word: _one_romaji(hepburn("".join(each.kana for each in morphemes(word)))))

    def _indexed(self, key: Callable[[str], str]) -> dict[str, Senses]:
        index: defaultdict[str, Senses] = defaultdict(list)
        for english, words in self._entries.items():
            for place, word in enumerate(words):
                index[key(word)].append((place, english))
        return {word: sorted(senses, key=lambda sense: sense[0]) for word, senses in index.items()}


def _bare_forms(phrase: str) -> Iterator[str]:
    yield phrase
    for ending, bare in _ENDINGS:
        if phrase.endswith(ending) and len(stem := phrase.removesuffix(ending)) + len(bare) > 2:
            yield stem + bare
            if stem[-1] == stem[-2]:
                yield stem[:-1]


def _lemma(run: Sequence[Morpheme]) -> str:
    return "".join(each.lemma for each in run)


def _one_romaji(letters: str) -> str:
    """The same for Hepburn and Kunrei, and with or without long vowels."""
    letters = re.sub("[^a-z]", "", letters.lower())
    for spelling, usual in _ONE_ROMAJI.items():
        letters = letters.replace(spelling, usual)
    return re.sub(r"([aiueon])\1+", r"\1", letters)


WORDS = Lexicon("*.txt")
ACTIONS = Lexicon("actions.txt")
THINGS = Lexicon("things.txt")  # To a camera, a "book" is 本 and never 予約.
