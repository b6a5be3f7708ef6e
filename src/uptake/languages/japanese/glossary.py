"""English words in Japanese and back."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import islice, product
from unicodedata import normalize

from uptake.languages.identifiers import name_words
from uptake.languages.japanese.analyser import Morpheme, morphemes
from uptake.languages.japanese.lexicon import ACTIONS, WORDS, Lexicon, Senses
from uptake.languages.japanese.sounds import romanised
from uptake.languages.spacing import joined

MOST_COMPOSED = 8
LONGEST_ENTRY = 6  # Morphemes.
SHORTEST_ROMAJI = 4  # Letters. Anything shorter sounds like several words.

_JAPANESE = re.compile("[ぁ-ゖァ-ヺ一-鿿ｦ-ﾟ]")
_BREAK = re.compile(r"([。、\n()?]|(?<![A-Za-z0-9]):|, )")
_MARKS = {"。": ". ", "\n": ". ", "、": ", ", "(": " (", ")": ") ", ":": ": ", "?": "? "}
_UNSAID = {"a", "an", "the", "is", "are", "s"}
_LIGHT = set("為る 有る 居る 成る 下さる 出来る 致す 頂く 事 物 為 行う 御 願う 場合 指定 さん 様".split())
_LINKS = {"から": "from", "まで": "to", "へ": "to"}


def from_english(phrase: str) -> tuple[str, ...]:
    words = name_words(phrase)
    return WORDS.words_for(words) or _composed([word for word in words.split() if word not in _UNSAID])


@lru_cache(4096)
def to_english(text: str) -> str:
    if not _JAPANESE.search(text):
        return text
    pieces = _BREAK.split(normalize("NFKC", text))
    said = "".join(_MARKS.get(each, each) if at % 2 else _clause(each) for at, each in enumerate(pieces))
    return re.sub(r" (?=[,.:)])", "", " ".join(said.split())).strip(" ,.")


def senses(word: str) -> tuple[str, ...]:
    if not _JAPANESE.search(word):
        return () if from_english(word) else _of_romaji(name_words(word).replace(" ", ""))
    listed = [english for _, english in WORDS.senses(morphemes(normalize("NFKC", word)))]
    return tuple(filter(None, dict.fromkeys([to_english(word), *listed, romanised(word)])))


def sense(run: Sequence[Morpheme], lexicon: Lexicon = WORDS, *, verb: bool = False) -> str:
    return _likeliest(lexicon.senses(run), verb=verb)


def _likeliest(found: Senses, *, verb: bool = False) -> str:
    """A verb is an action if it can be. Any other word is one only where no other entry lists it as soon."""
    actions = [english for _, english in found if verb and english in ACTIONS]
    return actions[0] if actions else min(found, key=lambda each: (each[0], each[1] in ACTIONS), default=(0, ""))[1]


def _of_romaji(letters: str) -> tuple[str, ...]:
    def english(part: str) -> str:
        return _likeliest(WORDS.senses_of_romaji(part)) if len(part) >= SHORTEST_ROMAJI and part.isalpha() else ""

    halves = ((english(letters[:at]), english(letters[at:])) for at in range(len(letters), 0, -1))
    found = english(letters) or next((" ".join(both) for both in halves if all(both)), "")
    return (found,) if found else ()


def _composed(words: list[str]) -> tuple[str, ...]:
    if words[:2] == ["number", "of"] or words[:1] == ["num"]:
        words = [*words[1 + (words[0] == "number") :], "num"]
    elif "of" in words[1:-1]:
        words = words[words.index("of", 1) + 1 :] + words[: words.index("of", 1)]
    parts: list[tuple[str, ...]] = []
    while words:
        length = next((n for n in range(len(words), 0, -1) if WORDS.words_for(" ".join(words[:n]))), 1)
        parts.append(WORDS.words_for(" ".join(words[:length])) or tuple(filter(str.isdigit, words[:1])))
        words = words[length:]
    if len(parts) < 2:
        return parts[0] if parts else ()
    ranked = islice(product(*(list(enumerate(part[:2])) for part in parts)), MOST_COMPOSED**2)
    usual_first = sorted(ranked, key=lambda choice: sum(rank for rank, _ in choice))
    composed = (joined(word for _, word in choice) for choice in usual_first)
    return tuple(word for word in composed if not re.search(r"(\D+)\1$", word))[:MOST_COMPOSED]


def _clause(text: str) -> str:
    """The last verb goes first, as in an English order."""
    if not _JAPANESE.search(text):
        return text
    parts, said, verb, at = morphemes(text), list[str](), list[str](), 0
    while at < len(parts):
        end, english = _word(parts, at)
        action = sense(parts[at:end], verb=True)
        acts = parts[end - 1].is_a("動詞") or (parts[end - 1].is_a("サ変可能") and bool(said or parts[end:]))
        if acts and action in ACTIONS and not any(map(_tells, parts[end:])):
            verb = [action]
        elif parts[at].is_a("助詞") and parts[at].text in _LINKS and said:
            said.insert(-1, _LINKS[parts[at].text])
        elif english and english not in said[-1:]:
            said.append(english)
        at = end
    return " ".join(verb + said)


def _word(parts: Sequence[Morpheme], at: int) -> tuple[int, str]:
    """Where the word that begins here ends, and its English."""
    first = parts[at]
    if first.text.isascii():  # A code or a format stays in one piece.
        end = next((n for n in range(at, len(parts)) if not parts[n].text.isascii()), len(parts))
        return end, "".join(each.text for each in parts[at:end]).strip(" _")
    for end in range(min(len(parts), at + LONGEST_ENTRY), at + 1, -1):
        if not first.is_a("助詞", "助動詞") and (english := sense(parts[at:end])):
            return end, english
    if not _tells(first):
        return at + 1, ""
    if first.is_a("固有名詞"):
        return at + 1, (sense([first]) or romanised(first.text)).title()
    return at + 1, sense([first]) or _by_its_parts(first.text) or romanised(first.text).lower()


def _by_its_parts(compound: str) -> str:
    """Sudachi keeps many compounds whole."""
    halves = [(morphemes(compound[:at]), morphemes(compound[at:])) for at in range(len(compound) - 1, 1, -1)]
    return next((f"{sense(head)} {sense(tail)}" for head, tail in halves if sense(head) and sense(tail)), "")


def _tells(part: Morpheme) -> bool:
    return not (part.is_a("助詞", "助動詞", "連体詞", "接続詞") or part.is_a_mark or part.lemma in _LIGHT)
