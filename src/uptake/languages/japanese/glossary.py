"""English words in Japanese and back, from the lists in `glosses/`."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import islice, product
from pathlib import Path
from unicodedata import normalize

from uptake.languages.identifiers import name_words
from uptake.languages.japanese.analyser import Morpheme, morphemes
from uptake.languages.japanese.sounds import romanised
from uptake.languages.spacing import is_wide, joined

MOST_COMPOSED = 8
LONGEST_ENTRY = 6  # Morphemes.

_UNSAID = {"a", "an", "the", "is", "are", "s"}
_ENDINGS = [("ies", "y"), ("s", ""), ("es", ""), ("ves", "f"), ("ied", "y"), ("ed", "e"), ("ed", "")]
_ENDINGS += [("ing", "e"), ("ing", "")]
_LIGHT = {
    "為る",
    "有る",
    "居る",
    "成る",
    "下さる",
    "出来る",
    "致す",
    "頂く",
    "事",
    "物",
    "為",
    "行う",
    "御",
    "願う",
    "場合",
    "指定",
    "さん",
    "様",
}
_LINKS = {"から": "from", "まで": "to", "へ": "to"}


class Glosses:
    """A line is `english: 語 語 ...`. A word that is in several lists has the senses of all."""

    def __init__(self, lists: str) -> None:
        self._paths = sorted(Path(__file__).with_name("glosses").glob(lists))

    def from_english(self, phrase: str) -> tuple[str, ...]:
        forms = [*_bare_forms(phrase), *_bare_forms(phrase.replace(" ", ""))]
        return next(filter(None, map(self._japanese.get, forms)), ())

    def _senses(self, run: Sequence[Morpheme]) -> list[str]:
        """The entries that list these words soonest."""
        return self._english.get("".join(each.text for each in run)) or self._english.get(_lemma(run), [])

    def sense(self, run: Sequence[Morpheme], *, verb: bool = False) -> str:
        return min(self._senses(run), key=lambda each: (each in _ACTIONS) != verb, default="")

    def __contains__(self, english: str) -> bool:
        return english in self._japanese

    @cached_property
    def _japanese(self) -> dict[str, tuple[str, ...]]:
        entries: dict[str, tuple[str, ...]] = {}
        for line in (line for path in self._paths for line in path.read_text(encoding="utf-8").splitlines()):
            english, _, japanese = line.partition(":")
            entries[english] = tuple(dict.fromkeys([*entries.get(english, ()), *japanese.split()]))
        return entries

    @cached_property
    def _english(self) -> dict[str, list[str]]:
        places: defaultdict[str, defaultdict[int, list[str]]] = defaultdict(lambda: defaultdict(list))
        for english, words in self._japanese.items():
            for at, word in enumerate(words):
                places[word][at].append(english)
        spellings = {word: entries[min(entries)] for word, entries in places.items()}
        usual_last = sorted(places, key=lambda word: -min(places[word]))
        return {_lemma(morphemes(word)): spellings[word] for word in usual_last} | spellings


THINGS = Glosses("things.txt")  # To a camera, a "book" is 本 and never 予約.
_ACTIONS = Glosses("actions.txt")
_ALL = Glosses("*.txt")
sense = _ALL.sense


def from_english(phrase: str) -> tuple[str, ...]:
    words = name_words(phrase)
    return _ALL.from_english(words) or _composed([word for word in words.split() if word not in _UNSAID])


@lru_cache(4096)
def to_english(text: str) -> str:
    if not any(map(is_wide, text)):
        return text
    pieces = re.split(r"([。、\n()?!;]|:(?![\w/]+(?a:\b))|\s*,\s*)", normalize("NFKC", text).replace("_", " "))
    marks = {"。": ". ", "\n": ". ", "、": ", ", "(": " (", ")": ") ", ":": ": ", "?": "? "}
    said = "".join(marks.get(each, each) if at % 2 else _clause(each) for at, each in enumerate(pieces))
    return re.sub(r" (?=[,.:)]|$)", "", " ".join(said.split())).strip(" ,.")


def _bare_forms(phrase: str) -> Iterator[str]:
    yield phrase
    for ending, bare in _ENDINGS:
        if phrase.endswith(ending) and len(stem := phrase.removesuffix(ending)) + len(bare) > 2:
            yield stem + bare
            if stem[-1] == stem[-2]:
                yield stem[:-1]


def _composed(words: list[str]) -> tuple[str, ...]:
    if words[:2] == ["number", "of"] or words[:1] == ["num"]:
        words = [*words[1 + (words[0] == "number") :], "num"]
    elif "of" in words[1:-1]:
        words = words[words.index("of", 1) + 1 :] + words[: words.index("of", 1)]
    parts: list[tuple[str, ...]] = []
    while words:
        length = next((n for n in range(len(words), 0, -1) if _ALL.from_english(" ".join(words[:n]))), 1)
        parts.append(_ALL.from_english(" ".join(words[:length])) or tuple(filter(str.isdigit, words[:1])))
        words = words[length:]
    if len(parts) < 2:
        return parts[0] if parts else ()
    ranked = islice(product(*(list(enumerate(part[:2])) for part in parts)), MOST_COMPOSED**2)
    usual_first = sorted(ranked, key=lambda choice: sum(rank for rank, _ in choice))
    composed = (joined(word for _, word in choice) for choice in usual_first)
    return tuple(word for word in composed if not re.search(r"(\D+)\1$", word))[:MOST_COMPOSED]


def _lemma(run: Sequence[Morpheme]) -> str:
    return "".join(each.lemma for each in run)


def _clause(text: str) -> str:
    """The last verb goes first, as in an English order."""
    if not any(map(is_wide, text)):
        return text
    parts, said, verb, at = morphemes(text), list[str](), list[str](), 0
    while at < len(parts):
        end, english = _word(parts, at)
        action = sense(parts[at:end], verb=True)
        acts = parts[end - 1].is_a("動詞") or (parts[end - 1].is_a("サ変可能") and bool(said or parts[end:]))
        if acts and action in _ACTIONS and not any(map(_tells, parts[end:])):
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
        return end, "".join(each.text for each in parts[at:end]).strip()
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
