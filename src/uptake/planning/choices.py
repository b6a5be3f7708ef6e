"""Finds where enum values were said, allowing for a recogniser's slips."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

from jellyfish import metaphone
from rapidfuzz import process
from rapidfuzz.distance import Indel

from uptake.languages.english.spelling import as_misheard, one_spelling
from uptake.languages.identifiers import name_words
from uptake.languages.mention import Mention

Meanings = dict[str, Any]  # What a phrase is for each parameter that has it as a choice.

# Shares of letters in common that pass for the same phrase: always; if it is long; if it also sounds the same.
NEARLY_EXACT, LONG_AND_CLOSE, SOUNDS_ALIKE = 0.87, 0.8, 0.7
SHORTEST_INEXACT, LONG = 5, 8  # Letters.
SLIP_COST = 2.5  # Letters of match that one wrong letter cancels, so that an exact phrase beats a longer near miss.


def _short_names(choices: list[Any], aliases: list[list[str]]) -> Iterator[tuple[str, Any]]:
    """A "yellow can" is "the can" if there is no other can, and "the yellow one" if nothing else is yellow."""
    names = [name_words(next(iter(own), str(choice))).split() for choice, own in zip(choices, aliases, strict=True)]
    holders = Counter(word for name in names for word in set(name))
    for choice, name in zip(choices, names, strict=True):
        for word in (word for word in name if len(name) > 1 and holders[word] == 1):
            yield f"the {word}" if word == name[-1] else f"the {word} one", choice


class ChoiceFinder:
    def __init__(
        self,
        choices: Mapping[str, list[Any]],
        aliases: Mapping[str, list[list[str]]] | None = None,
        *,
        things: bool = False,
    ) -> None:
        """`things`: the choices stand before the speaker, who names them only as fully as tells them apart."""
        self._meanings: dict[str, Meanings] = defaultdict(dict)
        self._most_words = 0
        for key, values in choices.items():
            others = aliases[key] if aliases else [[] for _ in values]
            for choice, own in zip(values, others, strict=True):
                written = name_words(str(choice)) if re.fullmatch(r"\w+", str(choice)) else str(choice)
                for spoken in (written, *own):
                    self._meanings[one_spelling(spoken)][key] = choice
                    self._most_words = max(self._most_words, len(name_words(spoken).split()) + 2)
            for short, choice in _short_names(values, others) if things else ():
                self._meanings[one_spelling(short)].setdefault(key, choice)
        self._meanings.pop("", None)
        self.find = lru_cache(16)(self._find)
        self._misheard = {spelling: as_misheard(spelling) for spelling in self._meanings}

    def _find(self, text: str) -> list[Mention[Meanings]]:
        """The mentions that explain most of the text without overlapping: "iced tea" and not "tea"."""
        words = list(re.finditer(r"[^\W_]+(?:'\w+|[+#]+)?", text))
        best: list[tuple[float, list[Mention[Meanings]]]] = [(0, [])]  # For the first n words.
        for count in range(1, len(words) + 1):
            options = [best[-1]]
            for first in range(max(0, count - self._most_words), count):
                start, end = words[first].start(), words[count - 1].end()
                for weight, spelling in self._matches(one_spelling(text[start:end])):
                    total, before = best[first]
                    options.append((total + weight, [*before, Mention(start, end, self._meanings[spelling])]))
            best.append(max(options, key=lambda option: option[0]))
        return best[-1][1]

    def _matches(self, heard: str) -> Iterator[tuple[float, str]]:
        for form in (heard, heard.removesuffix("s") if len(heard) > 3 else heard):
            if form in self._meanings:
                yield len(form), form
                return
        blurred = as_misheard(heard)
        near = process.extract(blurred, self._misheard, scorer=Indel.normalized_similarity, score_cutoff=SOUNDS_ALIKE)
        for phrase, similarity, spelling in near:
            if len(phrase) < SHORTEST_INEXACT or re.findall(r"\d+", phrase) != re.findall(r"\d+", blurred):
                continue
            close = similarity >= (LONG_AND_CLOSE if len(phrase) >= LONG else NEARLY_EXACT)
            if close or metaphone(phrase) == metaphone(blurred):
                yield max(0.5, len(spelling) - SLIP_COST * Indel.distance(spelling, heard)), spelling
