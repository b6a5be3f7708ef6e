"""Text as morphemes, by Sudachi."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from functools import cache, lru_cache

from sudachipy import Dictionary

LONGEST = 1900  # Characters. Sudachi takes 65,535 bytes, and one character may be normalised to 33.

_TO_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}
_GRAMMAR = ("助詞", "助動詞", "接尾辞", "補助記号", "空白")
_MARKS = ("補助記号", "空白")


@dataclass(frozen=True)
class Morpheme:
    start: int
    end: int
    text: str
    tags: tuple[str, ...]  # Its part of speech from coarse to fine, and then how it is inflected.
    lemma: str  # One spelling for all: 為る for し, 矢張り for やっぱ.
    kana: str  # In hiragana. Figures and unknown words stay as they are written.
    known: bool

    def is_a(self, *tags: str) -> bool:
        return any(tag in self.tags for tag in tags)

    @property
    def is_a_mark(self) -> bool:
        return self.tags[0] in _MARKS

    @property
    def leans(self) -> bool:
        """It cannot begin a phrase."""
        return self.tags[0] in _GRAMMAR


@cache
def dictionary() -> Dictionary:
    return Dictionary()


def hiragana(text: str) -> str:
    return text.translate(_TO_HIRAGANA)


@lru_cache(2048)
def morphemes(text: str) -> tuple[Morpheme, ...]:
    found = []
    for offset in range(0, len(text), LONGEST):
        # A tokenizer costs nothing to make, and cannot be shared between threads.
        for each in dictionary().tokenizer().tokenize(text[offset : offset + LONGEST]):
            tags, written = tuple(each.part_of_speech()), each.surface()
            as_written = each.is_oov() or tags[0] in _MARKS or any(map(str.isdigit, written))
            kana = hiragana(written.lower() if as_written else each.reading_form()).replace(" ", "")
            span = offset + each.begin(), offset + each.end()
            found += [Morpheme(*span, written, tags, each.normalized_form(), kana, not each.is_oov())] * bool(written)
    return tuple(found)


def morphemes_within(text: str, start: int, end: int) -> tuple[Morpheme, ...]:
    """Those that have any part in that stretch."""
    found = morphemes(text)
    first = bisect_right(found, start, key=lambda each: each.end)
    return found[first : bisect_left(found, end, key=lambda each: each.start)]
