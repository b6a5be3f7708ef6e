"""Short Japanese names for arguments and their values, whichever language describes them."""

import re
from collections.abc import Sequence
from itertools import takewhile
from unicodedata import normalize

from uptake.languages.identifiers import name_words
from uptake.languages.japanese.analyser import Morpheme, morphemes
from uptake.languages.japanese.glossary import from_english
from uptake.languages.spacing import is_wide

LONGEST_NAME = 10  # Characters.
LONGEST_LABEL = 3  # Words, in a value that may be a programmer's label.

_WORDS_FOR_UNITS = {
    "円": "yen jpy",
    "ドル": "usd dollars",
    "ユーロ": "eur euros",
    "ポンド": "gbp pounds",
    "秒": "seconds sec secs",
    "分": "minutes mins",
    "時間": "hours",
    "日": "days",
    "週間": "weeks",
    "か月": "months",
    "年": "years",
    "%": "percent pct",
    "度": "c celsius degrees",
    "°F": "f fahrenheit",
    "キロ": "km kg",
    "メートル": "m meters metres",
    "センチ": "cm",
    "ミリ": "mm",
    "マイル": "miles",
    "グラム": "g grams",
    "ミリリットル": "ml",
    "km/h": "kph kmh",
    "キロカロリー": "kcal",
}
UNITS = {word: unit for unit, words in _WORDS_FOR_UNITS.items() for word in words.split()}

_COUNTERS = "人泊枚個件回台本冊日"
_STATED_UNIT = re.compile(
    rf"(?:[(、]|単位[:は]? ?)({'|'.join(_WORDS_FOR_UNITS)}|[{_COUNTERS}名歳階])(?:[)、。]|単位|$)"
)
_UNGLOSSED = {"to": "宛先", "from": "出発地", "when": "日時", "where": "場所", "id": "ID", "": "値"}
_OUTCOMES = ("失敗", "成功", "完了", "終了", "遅延", "拒否", "中止", "停止")  # These take no 済み.


def called(name: str, description: str) -> str:
    """By its description, or the glossary, or else as it is."""
    name = name.rpartition(".")[2]
    described = opening(description, "。、,:\n").removesuffix("の有無")
    said = morphemes(described) if is_japanese(described) else ()
    if said and said[-1].is_a("名詞", "接尾辞"):
        return described if len(described) <= LONGEST_NAME else closing_noun(said)
    if is_japanese(name):
        return name
    words = re.sub(rf"^(is|has) | ({'|'.join(UNITS)}|at|on)$", "", name_words(name))
    asked_of = next((closing_noun(said[:at]) for at, each in enumerate(said) if each.text in ("を", "が")), "")
    found = _UNGLOSSED.get(words) or asked_of or noun_for(words) or words
    return f"{found}数" if found in list(_COUNTERS) and words.endswith("s") else found


def unit(name: str, description: str) -> str:
    """What a number is counted in, if its description or its name tells."""
    if stated := _STATED_UNIT.search(normalize("NFKC", description)):
        return stated[1]
    counted = re.search(f"([{_COUNTERS}])数$", called(name, description))
    return UNITS.get(name_words(name).rpartition(" ")[2]) or (counted[1] if counted else "")


def label(value: str) -> str:
    """A programmer's word, such as "in_progress", in Japanese. Names, codes and other text stay as they are."""
    if not re.fullmatch(r"[A-Za-z]{2,}(?:[_ -][A-Za-z]+)*", value) or len(name_words(value).split()) > LONGEST_LABEL:
        return value
    glosses = from_english(value)
    if not (value.islower() or "_" in value or (value.isupper() and len(value) > 3)):
        return next((gloss for gloss in glosses if morphemes(gloss)[0].is_a("地名")), value)
    gloss = noun_for(value) or next(iter(glosses), value)
    is_done = value.lower().endswith("ed") and is_an_action(gloss) and gloss not in _OUTCOMES
    return f"{gloss}済み" if is_done else gloss


def is_japanese(text: str) -> bool:
    return any(map(is_wide, text))


def is_an_action(noun: str) -> bool:
    return morphemes(noun)[-1].is_a("サ変可能", "サ変形状詞可能")


def opening(description: str, marks: str) -> str:
    """Up to the first of the marks, and without asides."""
    return re.split(f"[{marks}]", re.sub(r"\([^)]*\)?", "", normalize("NFKC", description)))[0].strip(" .")


def noun_for(english: str) -> str:
    return next((gloss for gloss in from_english(english) if morphemes(gloss)[-1].is_a("名詞", "接尾辞", "形状詞")), "")


def closing_noun(said: Sequence[Morpheme]) -> str:
    """The compound that they end in, and the one before its の if the two are short."""
    run = takewhile(lambda each: each.is_a("名詞", "接尾辞", "接頭辞", "形状詞") or each.text in "の・", reversed(said))
    nouns = "".join(" " if each.text == "の" else each.text for each in reversed(list(run))).split()
    if len(nouns) > 1 and len(nouns[-2]) == 1:  # Such as the 日 of 指定した日, which means little alone.
        return nouns[-1]
    return both if len(both := "の".join(nouns[-2:])) <= LONGEST_NAME else nouns[-1]
