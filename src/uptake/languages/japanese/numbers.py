"""Numbers with their counters, and lengths of time."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import lru_cache

from uptake.languages.japanese import counters, numerals
from uptake.languages.japanese.analyser import hiragana, morphemes_within
from uptake.languages.japanese.respelling import narrow
from uptake.languages.mention import Mention

ERAS = {"令和": 2018, "平成": 1988, "昭和": 1925, "大正": 1911, "明治": 1867, "R": 2018, "H": 1988, "S": 1925}
_DAY = 86400
SECONDS = {"秒": 1, "分": 60, "時間": 3600, "日": _DAY, "泊": _DAY, "晩": _DAY, "週": 7 * _DAY}
SECONDS |= {"ヶ月": 30 * _DAY, "年": 365 * _DAY}

_CURRENCIES = {"¥": "円", "$": "ドル", "€": "ユーロ"}
_NATIVE: dict[str, dict[float, str]] = {
    "つ": dict(enumerate("ひとつ ふたつ みっつ よっつ いつつ むっつ ななつ やっつ ここのつ".split(), 1)),
    "人": {1: "ひとり", 2: "ふたり"},
    "日": {1: "ついたち", 2: "ふつか", 3: "みっか", 4: "よっか", 5: "いつか", 6: "むいか", 7: "なのか", 8: "ようか"}
    | {9: "ここのか", 10: "とおか", 14: "じゅうよっか", 20: "はつか", 24: "にじゅうよっか", 0.5: "半日"},
    "月": {4: "しがつ"},
    "歳": {20: "はたち"},
    "晩": {1: "ひと晩"},
    "部屋": {1: "ひと部屋", 2: "ふた部屋"},
    "箱": {1: "ひと箱", 2: "ふた箱"},
    "ヶ月": {0.5: "半月", 1: "ひと月", 6: "半年"},
    "時間": {0.5: "半時間"},
    "": {0.5: "半分", 0: "ぜろ"},
}
_WORDS = {word: (str(value), counter) for counter, words in _NATIVE.items() for value, word in words.items()}

_FIGURE = re.compile(
    rf"(?:(?P<era>{'|'.join(ERAS)}) ?(?=元年|[\d一二三四五六七八九十]+年)|(?P<nth>第)|(?P<currency>[¥$€])"
    rf"|(?P<minus>(?:マイナス|零下|氷点下)[、 ]?|(?<![\dA-Za-z年月日時分ァ-ヶー-])-(?=\d)))?"
    rf"(?P<numeral>{numerals.NUMERAL}|(?(era)元|(?!)))"
)
_WORD = re.compile("|".join(sorted(_WORDS, key=len, reverse=True)))
_SPELT = re.compile(rf"(?=((?:{numerals.IN_KANA}){{1,12}})({counters.IN_KANA}|[円人名泊枚個]))")
_PART_OF = re.compile(rf"の({numerals.NUMERAL})")
_AFTER_A_NAME = re.compile("さん|様|[駅市町通]")
_HARDLY_A_NAME = re.compile(".{4,}|.+[十百千万].*")
_TENTHS = re.compile(r"([\d一二三四五六七八九])分(?![間後])")

# Each has the shape of a count, and in this company means something else.
_IDIOM = re.compile(
    r"(?<=もう)[一1][度回]|(?<=今)一[度つ]|(?<=万が)一|(?<=朝)[一1]|一度(?![上下高低あさだ]|ずつ|で[おす])|一応|"
    r"一番(?![線目でをにとかじ、。]|の(?!おすすめ|人気)|ホーム|乗り場|ゲート|出口|窓口|$)|(?<=が)[一1]番(?![線目])|"
    r"1番(?=人気|最[初後近新]|[上下奥前右左近安高早速遅多少大小良長短新古]|手前|後ろ|おすすめ|いい)|"
    r"[一1]時(?=的|停止|保|預|中断|金)|(?<=[腹精目])一杯|一部(?=[のはもだ])|"
    r"(?<![時間と歩])十分(?![後前間ほくぐ以だ遅待おごか早]|のタイマー|で[^すし]|に[しセ設])|十分だ(?!け)|"
    r"いっぱい(?!ください|お願い|だけ|ずつ)|(?<!月)(?<!月の)(?:なのか|ようか)|(?<!月)(?<!\d月の)いつか|"
    r"三日月|七五三(?![〇一二三四五六七八九番号])|ひとりで[には]|ひとりごと"
)


@dataclass(frozen=True)
class Count:
    value: float
    counter: str  # One spelling for each, and empty if there is none. An ordinal's ends in 目.


@dataclass(frozen=True)
class Figure:
    start: int
    numeral_end: int
    end: int
    digits: str
    counter: str


def find_counts(text: str) -> list[Mention[Count]]:
    """The year of an era is the western year, and 三割 is 30%."""
    return [Mention(each.start, each.end, Count(float(each.digits), each.counter)) for each in figures(text)]


def find_numbers(text: str) -> list[Mention[float]]:
    return [Mention(each.start, each.numeral_end, float(each.digits)) for each in _amounts(text)]


def find_durations(text: str) -> list[Mention[float]]:
    """Lengths of time in seconds. 1時間20分 is one, and 2泊3日 is two."""
    found: list[Mention[float]] = []
    larger = 0
    for each in _amounts(text):
        unit = SECONDS.get(each.counter) or SECONDS.get(each.counter[:-1] if each.counter[-1:] in "間分" else "")
        if not unit or _tells_when(each, text):
            continue
        length = Mention(each.start, each.end, float(each.digits) * unit)
        joiners = ("", "と") if larger < _DAY else ("と",)  # 1日2時間 is two hours a day.
        if found and unit < larger and text[found[-1].end : each.start].strip() in joiners:
            first = found.pop()
            length = Mention(first.start, length.end, first.value + length.value)
        found.append(length)
        larger = unit
    return found


def _amounts(text: str) -> list[Figure]:
    """A float would change the digits of a larger one, or overflow."""
    return [each for each in figures(text) if abs(float(each.digits)) < 2**53]


def _tells_when(figure: Figure, text: str) -> bool:
    before = text[max(figure.start - 12, 0) : figure.start]
    match figure.counter:
        case "分" | "秒":
            return bool(re.search(r"[\d一二三四五六七八九十零]時[、 ]?(?:\w{1,3}分)?$", before))
        case "日":
            return bool(re.search(r"(?<![ヶかカヵケ箇])月の?[、 ]?$", before)) or text[figure.start] == "つ"
        case "年":
            return float(figure.digits) > 100
    return False


@lru_cache(1024)
def figures(text: str) -> tuple[Figure, ...]:
    text = narrow(text)
    found: list[Figure] = []
    for each in sorted([*_in_numerals(text), *_in_kana(text)], key=lambda each: (each.start, -each.end)):
        if (not found or found[-1].end <= each.start) and not _IDIOM.match(text, each.start):
            found.append(_with_its_ending(each, text))
    return tuple(found)


def _in_numerals(text: str) -> Iterator[Figure]:
    for found in _FIGURE.finditer(text):
        start, end = found.span()
        counter, counter_end = counters.counter_at(text, end)
        if (
            start
            and re.match(r"[A-Za-z]\d", text[start - 1 : start + 1])
            and (counter in counters.LABELS or text[end].isascii())
        ):
            continue  # It is part of a code.
        if found["era"]:
            year = ERAS[found["era"]] + float(numerals.written(found["numeral"].replace("元", "1")))
            yield Figure(start, end, counter_end, f"{year:.0f}", counter)
        elif found["numeral"] and (
            re.search(r"\d", found[0]) or _counts(text, found.start("numeral"), end, counter_end)
        ):
            digits = "-" * bool(found["minus"]) + numerals.written(found["numeral"])
            if found["nth"]:
                counter = f"{counter or '番'}目"
            yield Figure(start, end, counter_end, digits, counter or _CURRENCIES.get(found["currency"], ""))


def _counts(text: str, start: int, end: int, counter_end: int) -> bool:
    """These kanji are a number, and not part of a name or of some other word."""
    words = morphemes_within(text, start, end)
    prefix = words[0].text[: start - words[0].start]
    if text.endswith(("何", "数", "幾"), 0, start) or prefix not in ("", "第", "お", "零下"):
        return False
    if all(each.is_a("数詞") for each in words) or (
        _HARDLY_A_NAME.fullmatch(text, start, end) and words[-1].end == end
    ):
        return counter_end > end or not any(
            each.is_a("接尾辞") and each.is_a("一般") for each in morphemes_within(text, end, end + 1)
        )
    counted = counters.is_common(text[end:counter_end]) and text[counter_end : words[-1].end] in ("", "目", "半", "前")
    if counted and words[-1].end > end and words[-1].is_a("固有名詞"):
        # The dictionary has 十人 and 千本 as names.
        return text[end] in "人名本日年箱丁" and not _AFTER_A_NAME.match(text, words[-1].end)
    return counted


def _in_kana(text: str) -> Iterator[Figure]:
    kana = hiragana(text)
    for found in _WORD.finditer(kana):
        start, end = found.span()
        words = morphemes_within(text, start, end)
        after_a_month = text[:start].endswith(("月", "月の"))
        if after_a_month or (words[0].start == start and words[-1].text[end - words[-1].start :] in ("", "目", "分")):
            digits, counter = _WORDS[found[0]]
            counter, counter_end = (counter, end) if counter else counters.counter_at(text, end)
            yield Figure(start, end, counter_end, digits, counter)
    for found in _SPELT.finditer(kana):
        start, end, numeral = found.start(), found.end(2), numerals.from_kana(found[1])
        well_formed = re.fullmatch(numerals.NUMERAL, numeral) and not re.search("[^十百千万]{2}", numeral)
        if well_formed and _spells_a_count(text, start, found.end(1), end):
            counter = counters.BY_READING.get(found[2], found[2])
            yield Figure(start, found.end(1), end, numerals.written(numeral), counter)


def _spells_a_count(text: str, start: int, numeral_end: int, end: int) -> bool:
    """Most such syllables are something else: にほん, ごはい, 佐藤さんまい."""
    words, before = morphemes_within(text, start, end), morphemes_within(text, start - 1, start)
    if words[0].start != start or words[-1].end != end:
        return False
    if len(words) == 1:
        return bool(re.match("[一二三四五六七八九十]", words[0].lemma)) or text[start:end] == "いっぱい"
    if numeral_end - start == 1 and not words[0].is_a("数詞"):
        return all(each.is_a_mark or each.is_a("格助詞") for each in before) and text[numeral_end] < "一"
    return words[0].is_a("数詞") or all(each.is_a_mark or each.is_a("助詞", "助動詞") for each in before)


def _with_its_ending(figure: Figure, text: str) -> Figure:
    value, end, counter = Decimal(figure.digits), figure.end, figure.counter
    if counter and text.startswith("目", end) and not text.startswith(("目安", "目標", "目的"), end):
        return replace(figure, end=end + 1, counter=f"{counter.removesuffix('目')}目")
    if counter not in ("", "時") and re.match("半(?![分額袖])", text[end : end + 2]):
        return replace(figure, end=end + 1, digits=str(value + Decimal("0.5")))
    if counter == "割":
        return replace(figure, digits=f"{(value * 10).normalize():f}", counter="%")
    if counter == "度" and (tenths := _TENTHS.match(text, end)) and figure.digits.isdecimal():
        return replace(figure, end=tenths.end(), digits=f"{figure.digits}.{numerals.written(tenths[1])}")
    if counter == "分" and (part := _PART_OF.match(text, end)) and part[1]:
        share = Decimal(numerals.written(part[1]))
        if share < value and not counters.counter_at(text, part.end())[0]:
            return Figure(figure.start, part.end(), part.end(), f"{share / value:.4g}", "")
    return figure
