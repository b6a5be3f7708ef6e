"""The ways in which each piece of a text may be read."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

import pyopenjtalk

from uptake.languages.japanese.analyser import Morpheme, dictionary, hiragana, morphemes, morphemes_within
from uptake.languages.japanese.kana import LETTER_NAMES
from uptake.languages.japanese.numbers import Figure, figures
from uptake.languages.japanese.respelling import narrow

KANJI = re.compile("[一-鿿々]")
LONGEST_WORD = 100  # Characters. OpenJTalk has a buffer of fixed size.


@dataclass(frozen=True)
class Piece:
    start: int
    end: int
    readings: tuple[str, ...]  # In hiragana, the likeliest first. That of a figure is its digits.


@lru_cache(2048)
def pieces(text: str) -> tuple[Piece, ...]:
    """Its morphemes and figures, without the marks."""
    text = narrow(text)
    found: list[Piece] = []
    done = 0
    for figure in figures(text):
        found += [*_words(text, done, figure.start), *_figure(figure, text)]
        done = found[-1].end
    return (*found, *_words(text, done, len(text)))


def _figure(figure: Figure, text: str) -> Iterator[Piece]:
    counter = "".join(each.kana for each in morphemes(f"5{figure.counter}")[1:]).replace("%", "ぱーせんと")
    digits, numeral = figure.digits.replace("-", "まいなす"), text[figure.start : figure.numeral_end]
    if figure.numeral_end < figure.end:
        yield Piece(figure.start, figure.numeral_end, (digits, spoken(numeral)))
        yield Piece(figure.numeral_end, figure.end, (counter, *listed(figure.counter)))
    else:
        yield Piece(figure.start, figure.end, (digits + counter, spoken(numeral)))
    if figure.counter == "時" and text.startswith("半", figure.end):
        yield Piece(figure.end, figure.end + 1, ("30ふん", "はん"))


def _words(text: str, start: int, end: int) -> Iterator[Piece]:
    for word in morphemes_within(text, start, end):
        left, right = max(word.start, start), min(word.end, end)
        if left >= right:
            continue
        parts, offset = ((word,), 0) if (left, right) == (word.start, word.end) else (morphemes(text[left:right]), left)
        for part in parts:
            if (readings := _readings(part))[0]:
                yield Piece(offset + part.start, offset + part.end, readings)


def _readings(word: Morpheme) -> tuple[str, ...]:
    written = unicodedata.normalize("NFKC", word.text)
    if KANJI.search(written):
        usual = spoken(written) if KANJI.search(word.kana) else word.kana
        return tuple(dict.fromkeys(map(_letters, (usual or written, spoken(written), *listed(written)))))
    if re.fullmatch("[A-Za-z]|[A-Z]{2,3}", written):
        return "".join(LETTER_NAMES[letter] for letter in written.upper()), *listed(written) * (len(written) > 1)
    if re.search("[A-Za-z]", written):
        return (_letters(word.kana),)
    return (_letters(hiragana(written).replace("&", "あんど").replace("+", "ぷらす")),)


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", text)


@lru_cache(4096)
def listed(word: str) -> tuple[str, ...]:
    """Every reading that Sudachi's dictionary has for it."""
    return tuple(dict.fromkeys(hiragana(entry.reading_form()) for entry in dictionary().lookup(word)))


@lru_cache(4096)
def spoken(words: str) -> str:
    """As OpenJTalk would say them, figures too."""
    said = pyopenjtalk.run_frontend(words[:LONGEST_WORD], use_vanilla=True)
    return _letters(hiragana("".join(each["read"] for each in said)))
