"""What a numeral is worth, in digits, kanji, kana or a mix of them."""

import re
from decimal import Decimal

_KANJI_DIGITS = str.maketrans("〇零一二三四五六七八九点・", "00123456789..")
_SMALL_SCALES = {"十": 10, "百": 100, "千": 1000}
_LARGE_SCALES = {"万": 10**4, "億": 10**8, "兆": 10**12}
_READINGS = {
    "〇": "ぜろ れい",
    "一": "いち いっ",
    "二": "に",
    "三": "さん",
    "四": "よん よ",
    "五": "ご",
    "六": "ろく ろっ",
    "七": "なな しち",
    "八": "はち はっ",
    "九": "きゅう きゅー く",
    "十": "じゅう じゅー じゅっ じっ",
    "百": "ひゃく びゃく ぴゃく ひゃっ",
    "千": "せん ぜん",
    "万": "まん",
}
_KANJI_OF = {reading: kanji for kanji, readings in _READINGS.items() for reading in readings.split()}

_KANJI = "[〇零一二三四五六七八九]"
_DIGITS = rf"(?:(?:\d{{1,3}}(?:,\d{{3}}|、0\d\d)+(?!\d)|\d+)(?:[.点]\d+)?|{_KANJI}+(?:[点・]{_KANJI}+(?![十百千]))?)"
_ONE = rf"(?:\d|{_KANJI})"
_FRACTION = rf"(?:点{_KANJI}+)?"
_GROUP = rf"(?=[\d十百千]|{_KANJI})(?:{_ONE}?千)?(?:{_ONE}?百)?(?:{_ONE}?十)?(?:{_DIGITS}|{_FRACTION})"
_PAUSE = rf"(?:[、, ]{{1,2}}(?=\d{{3,4}}(?![\d,万億])|{_ONE}?[千百](?!万)))?"
# A recogniser writes 二千, said with a catch between its halves, as "2、1000".
_BROKEN = r"[2-9][、, ]{1,2}1000?(?![\d万])"
_LARGE = rf"(?:{_GROUP}兆)?(?:{_GROUP}億)?(?:{_GROUP}万)?(?<=[万億兆])"

NUMERAL = rf"(?=[\d十百千]|{_KANJI})(?:{_LARGE}(?:{_BROKEN}|{_PAUSE}{_GROUP})?|[2-9]、1000(?=円)|{_GROUP})"
IN_KANA = "|".join(sorted(_KANJI_OF, key=len, reverse=True))


def from_kana(hiragana: str) -> str:
    return re.sub(IN_KANA, lambda said: _KANJI_OF[said[0]], hiragana)


def written(numeral: str) -> str:
    """In digits, with any zeros that it opens with."""
    plain = re.sub(r"(?<!\d)([2-9])[、, ]+1(000?)$", r"\1\2", numeral).translate(_KANJI_DIGITS)
    plain = re.sub("[、, ]", "", plain)
    if plain.isascii():
        return plain
    total = group = digits = Decimal(0)
    for piece in re.findall(r"[\d.]+|.", plain):
        if piece in _SMALL_SCALES:
            group, digits = group + (digits or 1) * _SMALL_SCALES[piece], Decimal(0)
        elif piece in _LARGE_SCALES:
            total, group, digits = total + (group + digits) * _LARGE_SCALES[piece], Decimal(0), Decimal(0)
        else:
            digits = Decimal(piece)
    return f"{(total + group + digits).normalize():f}"
