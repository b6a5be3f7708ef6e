"""Words compared by how they sound: a recogniser picks their kanji by guesswork."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import Indel

from uptake.languages.japanese import kana, loanwords
from uptake.languages.japanese.analyser import hiragana, morphemes
from uptake.languages.japanese.numbers import figures
from uptake.languages.japanese.readings import KANJI, LONGEST_WORD, Piece, pieces, spoken
from uptake.languages.japanese.respelling import Respelt, narrow
from uptake.languages.mention import Mention

FOUND = 0.75  # The likeness from which a phrase counts as said.
WORTH_COMPARING = 0.55  # The share of its kana that a stretch of text has in common with the phrase.
UNSAID_FIGURE = 0.7  # The most that words are like the same words with a figure added.

_FIGURES = re.compile(r"(?:まいなす)?\d+(?:\.\d+)?")
_LATIN = re.compile("[a-z]")
_LETTERS = re.compile("(?<![A-Za-z])[A-Z]{1,3}(?![A-Za-z])")
_JAPANESE = re.compile("[ぁ-ゖァ-ヺー一-鿿々ｦ-ﾟ]+")

Span = tuple[int, int]


@lru_cache(8192)
def key(text: str) -> str:
    return kana.one_spelling("".join(piece.readings[0] for piece in pieces(text)))


@lru_cache(8192)
def likeness(one: str, other: str) -> float:
    return _likeness(one, _sounds_of(one), other, _sounds_of(other))


def find(phrase: str, text: str) -> list[Mention[float]]:
    """Where it was said, with the likeness: the best first, and none that overlaps a better one."""
    if not (sounds := _sounds_of(phrase)):
        return []
    stretches = _stretches(text, 8 * (1 + len(pieces(phrase)) // 6))
    scored = [
        Mention(start, end, _likeness(phrase, sounds, text[start:end], stretches.sounds[start, end]))
        for start, end in stretches.near(phrase, sounds)
    ]
    found: list[Mention[float]] = []
    for each in sorted(scored, key=lambda each: (-each.value, each.end - each.start, each.start)):
        if each.value >= FOUND and not any(map(each.overlaps, found)):
            found.append(each)
    return found


def romanised(text: str) -> str:
    if not _JAPANESE.search(text):
        return text
    words: list[str] = []
    in_digits = (
        Mention(each.start, each.numeral_end, each.digits) for each in figures(text) if each.numeral_end < each.end
    )
    for word in morphemes(Respelt(text, in_digits).text):
        if _JAPANESE.search(word.text):
            reading = spoken(word.text) if not word.known or word.is_a("数詞") else word.kana
            particle = word.is_a("助詞") and {"は": "wa", "へ": "e"}.get(word.text)
            letters = particle or kana.hepburn(reading or hiragana(word.text))
            words.append(f" {letters.capitalize() if word.is_a('固有名詞') else letters} ")
        else:
            words.append(word.text.translate(str.maketrans({"、": ", ", "。": ". ", "・": " ", "「": " ", "」": " "})))
    return re.sub(r" (?=[,.?!])", "", " ".join("".join(words).split()))


def _sounds(run: Sequence[Piece]) -> tuple[str, ...]:
    """Its likeliest reading, and then each that differs from that in one piece."""
    usual = [piece.readings[0] for piece in run]
    others = ([*usual[:at], other, *usual[at + 1 :]] for at, piece in enumerate(run) for other in piece.readings[1:])
    return tuple(dict.fromkeys(kana.one_spelling("".join(each)) for each in (usual, *others)))


@lru_cache(8192)
def _sounds_of(text: str) -> tuple[str, ...]:
    if not key(text):
        return ()
    if len(text) > LONGEST_WORD:
        return (key(text),)
    whole = [kana.one_spelling(spoken(text))] if KANJI.search(text) and not _LATIN.search(key(text)) else []
    return tuple(filter(None, dict.fromkeys([*_sounds(pieces(text)), *whole])))


def _likeness(one: str, ours: Sequence[str], other: str, theirs: Sequence[str]) -> float:
    if not (ours and theirs):
        return 0.0
    if ours[0] == theirs[0]:
        return 1.0
    numbers = _FIGURES.findall(ours[0]), _FIGURES.findall(theirs[0])
    letters = "".join(_LETTERS.findall(narrow(one))), "".join(_LETTERS.findall(narrow(other)))
    if any(all(pair) and pair[0] != pair[1] for pair in (numbers, letters)):
        return 0.0
    if not set(ours).isdisjoint(theirs):
        return 1.0
    # Two rare readings that are merely close prove nothing.
    pairs = [*((ours[0], each) for each in theirs), *((each, theirs[0]) for each in ours[1:])]
    best = max(_closeness(*pair) for pair in pairs)
    if _foreign(one) != _foreign(other):
        best = max(best, loanwords.closeness(_foreign(one) or ours[0], _foreign(other) or theirs[0]))
    return best if numbers[0] == numbers[1] or best > 0.9 else min(best, UNSAID_FIGURE)


def _closeness(one: str, other: str) -> float:
    if _LATIN.search(one + other):
        return loanwords.closeness(one, other)
    if (shared := Indel.normalized_similarity(one, other)) < 0.3 or len(one) > LONGEST_WORD:
        return shared
    return kana.closeness(one, other)


def _foreign(text: str) -> str:
    """Its letters, if it is all in Latin ones. The dictionary's reading of them may not be the one that was used."""
    return re.sub("[^a-z0-9]", "", text.lower()) if text.isascii() and _LATIN.search(text) else ""


class _Stretches:
    """Every run of a text's pieces, ready to be searched for many phrases."""

    def __init__(self, text: str, longest: int) -> None:
        found = pieces(text)
        runs = (
            found[at : at + size] for at in range(len(found)) for size in range(1, min(longest, len(found) - at) + 1)
        )
        self.sounds = {(run[0].start, run[-1].end): _sounds(run) for run in runs}
        self._by_sound: dict[str, list[Span]] = defaultdict(list)
        self._by_skeleton: dict[str, list[Span]] = defaultdict(list)
        self._latin: set[Span] = set()
        names = {(each.start, each.end) for each in morphemes(text) if each.is_a("固有名詞")}
        for span, sounds in self.sounds.items():
            for sound in sounds:
                self._by_sound[_blurred(sound)].append(span)
            written = narrow(text[slice(*span)])
            if span in names or re.fullmatch("[A-Za-zァ-ヺー ・'-]+", written):
                self._by_skeleton[_skeleton(_foreign(written) or sounds[0])].append(span)
            if re.search("[a-z]", written):
                self._latin.add(span)
        self._blurred, self._skeletons = list(self._by_sound), list(self._by_skeleton)

    def near(self, phrase: str, sounds: Sequence[str]) -> set[Span]:
        spans = {
            span for sound in sounds for each in _like(_blurred(sound), self._blurred) for span in self._by_sound[each]
        }
        if (in_latin := _LATIN.search(phrase)) or self._latin:
            skeletons = _like(_skeleton(_foreign(phrase) or sounds[0]), self._skeletons)
            borrowed = {span for each in skeletons for span in self._by_skeleton[each]}
            spans |= borrowed if in_latin else borrowed & self._latin
        return spans


_stretches = lru_cache(32)(_Stretches)
_BLUR = str.maketrans(
    "がぎぐげござじずぜぞだでどばびぶべぼぱぴぷぺぽ", "かきくけこさしすせそたてとはひふへほはひふへほ", "ーっ"
)


def _blurred(sound: str) -> str:
    return sound.translate(_BLUR)


def _skeleton(sound: str) -> str:
    return loanwords.skeleton(loanwords.lettered(sound))


def _like(sought: str, among: list[str]) -> list[str]:
    found = process.extract(sought, among, scorer=Indel.normalized_similarity, score_cutoff=WORTH_COMPARING, limit=8)
    return [each for each, _, _ in found]
