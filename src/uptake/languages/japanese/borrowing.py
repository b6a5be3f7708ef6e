"""A word in Latin letters as a Japanese speaker would say it. OpenJTalk spells out any that it does not know."""

import re
from functools import lru_cache

import pyopenjtalk

from uptake.languages.japanese.analyser import morphemes
from uptake.languages.japanese.kana import hepburn
from uptake.languages.japanese.loanwords import lettered

_PLAIN = "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわ"
_PLAIN += "がぎぐげござじずぜぞだでどばびぶべぼぱぴぷぺぽ"
_KANA = {
    hepburn(mora): mora
    for mora in (*_PLAIN, *(kana + glide for kana in "きしちにひみりぎじびぴ" for glide in "ゃゅょ"))
}
_FOREIGN = {
    "fa": "ふぁ",
    "fi": "ふぃ",
    "fe": "ふぇ",
    "fo": "ふぉ",
    "ti": "てぃ",
    "di": "でぃ",
    "tu": "とぅ",
    "du": "どぅ",
}
_FOREIGN |= {
    "she": "しぇ",
    "che": "ちぇ",
    "je": "じぇ",
    "wi": "うぃ",
    "we": "うぇ",
    "wo": "うぉ",
    "wu": "う",
    "ye": "いぇ",
}
_FOREIGN |= {
    "si": "し",
    "zi": "じ",
    "hu": "ふ",
    "yi": "い",
    "t": "と",
    "d": "ど",
    "ch": "ち",
    "j": "じ",
    "sh": "しゅ",
    "h": "",
}
_SOUNDS = {letters[:-1]: mora for letters, mora in _KANA.items() if letters[1:].endswith("u")} | _FOREIGN | _KANA
_SOUNDS |= {"n": "ん", "w": "う", "y": "い"}
_SYLLABLE = re.compile("|".join(sorted(_SOUNDS, key=len, reverse=True)))
_ROMANISED = re.compile(rf"(?:{'|'.join(_KANA)}|n|([kstp])(?=\1))+")


@lru_cache(1024)
def borrowed(word: str) -> str:
    if not re.search("[aeiouy]", letters := word.lower()) or not pyopenjtalk.g2p_mapping(word)[0]["is_unknown"]:
        return word
    first, *others = morphemes(word)
    return katakana(first.kana if first.known and not others and not first.kana.isascii() else _by_spelling(letters))


def katakana(hiragana: str) -> str:
    return re.sub("[ぁ-ゖ]", lambda kana: chr(ord(kana[0]) + 0x60), hiragana)


def _by_spelling(letters: str) -> str:
    if not _ROMANISED.fullmatch(letters):
        unsounded_e = r"(?<=[aeiou][^aeiou])e(?=s?$)"
        letters = lettered(re.sub(unsounded_e, "", re.sub("gh(?=[aeiou])", "g", letters)))
    return _SYLLABLE.sub(lambda found: _SOUNDS[found[0]], re.sub(r"([kstp])(?=\1)", "っ", letters))
