"""Short Japanese names for tools, their arguments and their values, whichever language describes them."""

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
ANY_TASK = "その操作"

# By the last word of a name.
UNITS = {
    "yen": "円",
    "jpy": "円",
    "usd": "ドル",
    "dollars": "ドル",
    "eur": "ユーロ",
    "euros": "ユーロ",
    "gbp": "ポンド",
}
UNITS |= {"seconds": "秒", "sec": "秒", "minutes": "分", "min": "分", "mins": "分", "hours": "時間", "days": "日"}
UNITS |= {"weeks": "週間", "months": "か月", "years": "年", "percent": "%", "pct": "%", "c": "度", "celsius": "度"}
UNITS |= {"f": "°F", "fahrenheit": "°F", "degrees": "度", "km": "キロ", "meters": "メートル", "metres": "メートル"}
UNITS |= {
    "m": "メートル",
    "cm": "センチ",
    "mm": "ミリ",
    "miles": "マイル",
    "kg": "キロ",
    "grams": "グラム",
    "g": "グラム",
}
UNITS |= {"ml": "ミリリットル", "kph": "km/h", "kmh": "km/h", "kcal": "キロカロリー"}

_UNIT = "|".join(sorted({*UNITS.values(), *"人名泊枚個件回台本冊歳階"}, key=len, reverse=True))
_BARE = {"to": "宛先", "from": "出発地", "when": "日時", "where": "場所", "id": "ID"}
_SAID_OTHERWISE = {
    "取得": "確認",
    "調べる": "確認",
    "返す": "確認",
    "教える": "確認",
    "探す": "検索",
    "取り消す": "取り消し",
}
_VERBS = {
    "get": "確認",
    "check": "確認",
    "fetch": "確認",
    "list": "確認",
    "show": "確認",
    "look": "確認",
    "lookup": "確認",
}
_VERBS |= {"find": "検索", "set": "設定", "make": "作成", "create": "作成", "place": "手配", "update": "変更"}
_BEFORE_THE_REST = {"by", "for", "to", "in", "on", "at", "from", "with", "of", "and", "or"}


def task_phrase(name: str, description: str) -> str:
    """What a tool does, as a noun."""
    described = _as_a_noun(_opening(description, "。\n"))
    return (
        described or _as_a_noun(name) or _glossed_task(name) or _glossed_task(_opening(description, ".;:")) or ANY_TASK
    )


def called(name: str, description: str) -> str:
    """By its description, or the glossary, or else as it is."""
    name = name.rpartition(".")[2]
    *rest, last = words = name_words(name).split() or [name]
    described = re.sub("の有無$", "", _opening(description, "。、,:\n"))
    if _is_japanese(described) and morphemes(described)[-1].is_a("名詞", "接尾辞"):
        return described if len(described) <= LONGEST_NAME else _closing_noun(morphemes(described)) or described
    if _is_japanese(name):
        return name
    words = (
        rest if rest and last in (*UNITS, "at", "on") else words[1:] if rest and words[0] in ("is", "has") else words
    )
    label = " ".join(words)
    return _BARE.get(label) or _noun_for(label) or _object_in(morphemes(described)) or label


def unit(name: str, description: str) -> str:
    """What a number is counted in, if its name or its description tells."""
    stated = re.search(rf"(?:[(、]|単位[:は]? ?)({_UNIT})(?:[)、。]|単位|$)", normalize("NFKC", description))
    counted = re.search(r"([人泊枚個件回台本冊日])数$", called(name, description))
    return stated[1] if stated else UNITS.get(name_words(name).rpartition(" ")[2]) or (counted[1] if counted else "")


def label(value: str) -> str:
    """A programmer's word, such as "in_progress", in Japanese. Names, codes and other text stay as they are."""
    if not re.fullmatch(r"[A-Za-z]{2,}(?:[_ -][A-Za-z]+)*", value) or len(name_words(value).split()) > LONGEST_LABEL:
        return value
    glosses = from_english(value)
    if not (value.islower() or "_" in value or (value.isupper() and len(value) > 3)):
        return next((gloss for gloss in glosses if morphemes(gloss)[0].is_a("地名")), value)
    gloss = _noun_for(value) or next(iter(glosses), name_words(value))
    return f"{gloss}済み" if value.lower().endswith("ed") and _is_an_action(gloss) and gloss not in _STATES else gloss


_STATES = ("失敗", "完了", "遅延", "終了", "成功", "拒否", "中止", "停止", "閉店", "満足")


def _is_japanese(text: str) -> bool:
    return any(map(is_wide, text))


def _opening(description: str, marks: str) -> str:
    return re.split(f"[{marks}]", re.sub(r"\([^)]*\)?", "", normalize("NFKC", description)))[0].strip(" .")


def _noun_for(english: str) -> str:
    glosses = from_english(english)
    return next((gloss for gloss in glosses if morphemes(gloss)[-1].is_a("名詞", "接尾辞", "形状詞")), "")


def _is_an_action(text: str) -> bool:
    return morphemes(text)[-1].is_a("サ変可能", "サ変形状詞可能")


def _closing_noun(said: Sequence[Morpheme]) -> str:
    """The compound that they end in, with one more before a の if that is short."""
    run = takewhile(lambda each: each.is_a("名詞", "接尾辞", "接頭辞", "形状詞") or each.text in "の・", reversed(said))
    nouns = "".join(each.text if each.text != "の" else " " for each in reversed(list(run))).split()
    return both if len(both := "の".join(nouns[-2:])) <= LONGEST_NAME else nouns[-1]


def _object_in(said: Sequence[Morpheme]) -> str:
    return next((_closing_noun(said[:at]) for at, each in enumerate(said) if each.text in ("を", "が")), "")


def _as_a_noun(description: str) -> str:
    """内容を確認します as 内容の確認, and 線を引く as 線を引く操作."""
    if not _is_japanese(description):
        return ""
    said = morphemes(
        re.sub(r"(ための|用の)?(ツール|関数|機能|API)(です)?$|を(行|おこな|実行)[ぁ-ゖ]*$", "", description)
    )
    verbs = [
        at for at, each in enumerate(said) if each.is_a("動詞") and not (at and said[at - 1].is_a("接続助詞", "動詞"))
    ]
    if len(verbs) > 1 and said[verbs[-1]].lemma == "返す":  # What it returns is less than what it does.
        said = said[: verbs[-2] + 1]
        verbs.pop()
    if not said or not verbs or said[-1].is_a("名詞", "接尾辞"):
        action, before = _closing_noun(said), said
    elif said[verbs[-1]].lemma in ("為る", "出来る", "致す"):
        action, before = _closing_noun(said[: verbs[-1]]), said[: verbs[-1]]
    else:
        action, before = "", said[: verbs[-1]]
    objects = [_closing_noun(before[:at]) for at, each in enumerate(before) if each.text == "を"]
    thing = objects[-1] if objects and "の" not in action else ""
    if action or not verbs:
        action = _SAID_OTHERWISE.get(action, action)
    elif not (action := _SAID_OTHERWISE.get(said[verbs[-1]].lemma, "")) and not before[-1:] == ():
        if said[verbs[-1]].lemma == "為る":
            return f"{thing}の操作" if thing and before[-1].text != "を" else thing
    if not action and verbs:
        return f"{thing}{'を' * bool(thing)}{said[verbs[-1]].lemma}操作"
    return f"{thing}の{action}" if thing and thing != action else action


def _glossed_task(english: str) -> str:
    verb, *rest = name_words(english).split() or [""]
    rest = rest[1:] if rest[:1] in (["up"], ["for"], ["to"], ["on"], ["off"]) else rest
    thing = _noun_for(" ".join(takewhile(lambda word: word not in _BEFORE_THE_REST, rest)))
    if action := _VERBS.get(verb) or next(filter(_is_an_action, from_english(verb)), ""):
        return f"{thing}の{action}" if thing and thing != action else action * (verb not in _VERBS)
    return thing and (whole if (whole := _noun_for(english)) and _is_an_action(whole) else f"{thing}の操作")
