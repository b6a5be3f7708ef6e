"""English words in Japanese and back, from the lists in `glosses/`."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import islice, product
from pathlib import Path
from unicodedata import normalize

from uptake.languages.identifiers import name_words
from uptake.languages.japanese.analyser import Morpheme, morphemes
from uptake.languages.spacing import is_wide, joined

MOST_COMPOSED = 8
LONGEST_ENTRY = 6  # Morphemes.

_UNSAID = {"a", "an", "the", "is", "are", "s"}
_ENDINGS = [("ies", "y"), ("s", ""), ("es", ""), ("ves", "f"), ("ied", "y"), ("ed", "e"), ("ed", "")]
_ENDINGS += [("ing", "e"), ("ing", "")]


def from_english(phrase: str) -> tuple[str, ...]:
    words = name_words(phrase).split()
    return _entry(words) or _composed([word for word in words if word not in _UNSAID])


@lru_cache(4096)
def to_english(text: str) -> str:
    if not any(map(is_wide, text)):
        return text
    sentences = [_glossed(morphemes(sentence)) for sentence in re.split(r"[。\n]", normalize("NFKC", text))]
    return ". ".join(filter(None, sentences))


@cache
def _entries() -> dict[str, tuple[str, ...]]:
    """A line is `english: 語 語 ...`. A word that is in several lists has the senses of all."""
    entries: dict[str, tuple[str, ...]] = {}
    for path in sorted(Path(__file__).with_name("glosses").glob("*.txt")):
        for line in path.read_text(encoding="utf-8").splitlines():
            english, _, japanese = line.partition(":")
            entries[english] = tuple(dict.fromkeys([*entries.get(english, ()), *japanese.split()]))
    return entries


def _entry(words: Sequence[str]) -> tuple[str, ...]:
    forms = [*_bare_forms(" ".join(words)), *_bare_forms("".join(words))]
    return next(filter(None, map(_entries().get, forms)), ())


def _bare_forms(phrase: str) -> Iterator[str]:
    yield phrase
    for ending, bare in _ENDINGS:
        if phrase.endswith(ending) and len(stem := phrase.removesuffix(ending)) + len(bare) > 2:
            yield stem + bare
            if stem[-1] == stem[-2]:
                yield stem[:-1]


def _composed(words: list[str]) -> tuple[str, ...]:
    if "of" in words[1:-1]:
        at = words.index("of", 1)
        words = words[at + 1 :] + words[:at]
    parts: list[tuple[str, ...]] = []
    while words:
        length = next((length for length in range(len(words), 0, -1) if _entry(words[:length])), 1)
        parts.append(_entry(words[:length]) or tuple(filter(str.isdigit, words[:1])))
        words = words[length:]
    if len(parts) < 2:
        return parts[0] if parts else ()
    ranked = product(*(list(enumerate(part[:2])) for part in parts))
    usual_first = sorted(islice(ranked, 64), key=lambda choice: sum(rank for rank, _ in choice))
    return tuple(joined(word for _, word in choice) for choice in usual_first[:MOST_COMPOSED])


@cache
def _english() -> dict[str, str]:
    """By spelling and by lemma. A word goes to the entry that lists it soonest."""
    senses = [(rank, word, english) for english, words in _entries().items() for rank, word in enumerate(words)]
    senses.sort(key=lambda sense: sense[0], reverse=False)
    by_lemma = {_lemma(morphemes(word)): english for _, word, english in reversed(senses)}
    return by_lemma | {word: english for _, word, english in reversed(senses)}


def _lemma(run: Sequence[Morpheme]) -> str:
    return "".join(each.lemma for each in run)


def _glossed(sentence: Sequence[Morpheme]) -> str:
    return " ".join(_english().get(each.text) or _english().get(each.lemma) or "" for each in sentence if not each.leans)
