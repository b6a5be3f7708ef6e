"""Kana as sound: one spelling for each, its moras, and Latin letters for them."""

import re
from functools import lru_cache
from itertools import pairwise

LETTER_NAMES = dict(
    zip(
        "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
        "えー びー しー でぃー いー えふ じー えいち あい じぇー けー える えむ えぬ おー ぴー "
        "きゅー あーる えす てぃー ゆー ぶい だぶりゅー えっくす わい ぜっと".split(),
        strict=True,
    )
)

_ROWS = {
    "": "あいうえお",
    "k": "かきくけこ",
    "s": "さしすせそ",
    "t": "たちつてと",
    "n": "なにぬねの",
    "h": "はひふへほ",
}
_ROWS |= {"m": "まみむめも", "y": "や_ゆ_よ", "r": "らりるれろ", "w": "わ____", "g": "がぎぐげご", "z": "ざじずぜぞ"}
_ROWS |= {"d": "だ__でど", "b": "ばびぶべぼ", "p": "ぱぴぷぺぽ", "v": "__ゔ__"}
_SOUNDS = {kana: (row, vowel) for row, five in _ROWS.items() for kana, vowel in zip(five, "aiueo", strict=True)}
_SOUNDS |= {"し": ("sh", "i"), "ち": ("ch", "i"), "つ": ("ts", "u"), "ふ": ("f", "u"), "じ": ("j", "i")}
del _SOUNDS["_"]
_SMALL = dict(zip("ぁぃぅぇぉゃゅょ", "aiueoauo", strict=True))
_SAME = str.maketrans("をぢづゐゑゎゕゖ", "おじずいえわかけ")
_HELD = {"a": "あぁ", "i": "いぃ", "u": "うぅ", "e": "えいぇ", "o": "おうぉ"}
_VOWELS = {kana: vowel for kana, (_, vowel) in _SOUNDS.items()} | _SMALL
_LONG = re.compile(
    "|".join(
        f"(?<=[{''.join(kana for kana in _VOWELS if _VOWELS[kana] == vowel)}])(?:[{held}](?![ぁぃぇぉ])|ー)+"
        for vowel, held in _HELD.items()
    )
)
_MORA = re.compile(f"[{''.join(_SOUNDS)}][{''.join(_SMALL)}]|.", re.DOTALL)

_VOICELESS = {"g": "k", "z": "s", "d": "t", "b": "h", "p": "h", "v": "h", "f": "h", "j": "sh", "gy": "ky"}
_VOICELESS |= {"by": "hy", "py": "hy"}
_NEAR = {frozenset(pair.split("/")) for pair in "m/n r/d r/n h/ w/ y/ b/m s/ts z/ts sh/ch j/ch sh/h s/sh t/ch".split()}
_SLIGHT = {"ー": 0.25, "っ": 0.25, "ん": 0.6}  # What it costs to gain or lose one.


def one_spelling(hiragana: str) -> str:
    """さいとう and さいとお become さいとー."""
    return _LONG.sub("ー", hiragana.translate(_SAME))


def _parts(mora: str) -> tuple[str, str]:
    consonant, vowel = _SOUNDS.get(mora[0]) or ("", _SMALL.get(mora, mora))
    if len(mora) == 1:
        return consonant, vowel
    glides = mora[1] in "ゃゅょ" and consonant not in ("sh", "ch", "j")
    return (consonant + "y" * glides) or {"u": "w", "i": "y"}.get(vowel, ""), _SMALL[mora[1]]


def hepburn(hiragana: str) -> str:
    """As on a passport, where a long o or u is not marked."""
    spelt = "".join("".join(_parts(mora)) for mora in _MORA.findall(hiragana.translate(_SAME)))
    spelt = re.sub("っ(?=([b-df-hj-np-tv-z]))", lambda stop: stop[1].replace("c", "t"), spelt)
    return re.sub("[ーっ]|(?<=o)[ou](?![aeiou])|(?<=u)u", "", spelt).replace("ん", "n")


@lru_cache(8192)
def _swap(one: str, other: str) -> float:
    if one == other:
        return 0
    (first, vowel), (second, other_vowel) = _parts(one), _parts(other)
    if vowel != other_vowel:
        return 0.8 if first == second != "" else 1
    if _VOICELESS.get(first, first) == _VOICELESS.get(second, second):
        return 0.3
    return 0.55 if frozenset((first, second)) in _NEAR else 0.8


@lru_cache(8192)
def closeness(one: str, other: str) -> float:
    """An edit distance over moras, in which what is easily misheard costs little."""
    ours, theirs = _MORA.findall(one), _MORA.findall(other)
    costs = [0.0]
    for mora in theirs:
        costs.append(costs[-1] + _SLIGHT.get(mora, 1))
    for mora in ours:
        lost = _SLIGHT.get(mora, 1)
        row = [costs[0] + lost]
        for their, (diagonal, above) in zip(theirs, pairwise(costs), strict=True):
            row.append(min(diagonal + _swap(mora, their), above + lost, row[-1] + _SLIGHT.get(their, 1)))
        costs = row
    # Beyond this length, a mora that differs is no likelier to be a slip.
    return max(0.0, 1 - costs[-1] / min((len(ours) + len(theirs)) / 2 or 1, 4 + len(ours + theirs) / 8))
