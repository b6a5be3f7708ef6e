"""A clause taken apart into what it is about, and what it says of that."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from uptake.languages.japanese import sounds, writing
from uptake.languages.japanese.analyser import Morpheme, morphemes
from uptake.languages.japanese.numbers import find_counts, find_durations
from uptake.languages.mention import Mention

Bound = Literal["", "most", "least"]

_WEEK = "月火水木金土日"
_DAYS = re.compile(f"([{_WEEK}])曜日?(?:(?:から|[〜~])([{_WEEK}])曜日?)?|土日|週末|平日|毎日|年中")
_NAMED_DAYS = {"土日": "土日", "週末": "土日", "平日": "月火水木金", "毎日": _WEEK, "年中": _WEEK}
_AT_MOST, _AT_LEAST = re.compile("間?(?:まで|以内|以下|未満|が上限)"), re.compile("間?(?:から|以上|以降|[〜~])")
# Words that affirm one thing, and words that deny it.
_OPPOSITES = {
    "open": ("営業|営業日|開く|開ける|開館|開店|無休|オープン|遣る", "休み|休む|休業|休業日|定休|定休日|休館|休館日"),
    "costs": ("有料|掛かる|料金|別料金|費用", "無料|只"),
    "may": ("可|可能|出来る|大丈夫|OK|頂ける", "不可|不可能|禁止|駄目|無理|断る|御断り"),
    "needed": ("必要|要る|必須", "不要"),
    "included": ("含む|込み|付く|付き", "別|別途"),
    "liked": ("好き|大好き|得意", "嫌い|大嫌い|苦手"),
}
_POLES = {
    word: (concept, bool(denies))
    for concept, sides in _OPPOSITES.items()
    for denies, side in enumerate(sides)
    for word in side.split("|")
}
_POTENTIAL = re.compile("(?:行け|使え|入れ|飲め|払え|られ|込め|返せ|選べ)(?:る|ます|ない|ません)")
_NO_DENIAL = re.compile("(なければ|なきゃ|ないと)(いけ|なら|なり|だめ)(ない|ません)?|(ん|の)じゃない")
_SAME_COUNTER = {"名": "人", "つ": "個", "晩": "泊", "キログラム": "キロ", "キロメートル": "キロ"}
_EMPTY = set("以内 以上 以下 午前 午後 朝 夜 筈 訳 時 分 円 間 曜日 全部 確か".split())


class Figure(NamedTuple):
    unit: str
    bound: Bound
    value: float


@dataclass(frozen=True)
class Point:
    terms: frozenset[str]
    topics: frozenset[str]  # Its nouns before は.
    names: frozenset[str]  # By their sound.
    labels: frozenset[Figure]  # Figures before は, which say which one is meant.
    figures: frozenset[Figure]
    days: frozenset[str]
    about_a_day: bool  # A day is its topic, so that it says nothing of the other days.
    concept: str  # One of the opposites, if it has one.
    verb: str
    denies: bool


def point_of(clause: str) -> Point:
    text = _NO_DENIAL.sub("", clause)
    figures, days = list(_figures(text)), list(_DAYS.finditer(text))
    taken = [(each.start, each.end) for each in figures] + [each.span() for each in days]
    found = [each for each in morphemes(text) if not any(start <= each.start < end for start, end in taken)]
    topic = max((each.start for each in found if _marks_a_topic(each, text)), default=0)
    telling, comment = list(filter(_tells, found)), [each for each in found if each.start >= topic]
    concept, denied = _concept(found, text, priced=any(each.value.unit == "円" for each in figures))
    negations = sum(each.lemma in ("ない", "無い", "ず", "無し") for each in comment) - ("しか" in text)
    verbs = [each.lemma for each in comment if each.is_a("動詞", "形容詞") and each.lemma != "無い"]
    lacks = negations and not re.search("じゃ|では", text)
    labels = {each.value for each in figures if each.start < topic and text.startswith("の", each.end)}
    return Point(
        terms=frozenset(each.lemma for each in telling if not each.is_a("固有名詞")),
        topics=frozenset(_name(each) for each in telling if each.start < topic and each.is_a("名詞")),
        names=frozenset(_name(each) for each in telling if each.is_a("固有名詞")),
        labels=frozenset(labels),
        figures=frozenset(each.value for each in figures) - labels,
        days=frozenset("".join(map(_days, days))),
        about_a_day=any(text.startswith(("は", "も"), each.end()) and len(_days(each)) == 1 for each in days),
        concept=concept,
        verb=verbs[0] if verbs else "有る" if lacks else "",
        denies=bool((negations + denied) % 2),
    )


def _tells(morpheme: Morpheme) -> bool:
    idle = morpheme.lemma in _POLES or morpheme.lemma in _EMPTY or morpheme.is_a("数詞", "非自立可能")
    return writing.tells(morpheme) and not idle


def _concept(found: list[Morpheme], text: str, *, priced: bool) -> tuple[str, bool]:
    poles = [_POLES[each.lemma] for each in found if each.lemma in _POLES]
    return poles[-1] if poles else ("costs" if priced else "may" if _POTENTIAL.search(text) else "", False)


def _marks_a_topic(particle: Morpheme, text: str) -> bool:
    """The は of ではない and てはいけない does not."""
    before = text[: particle.start]
    return particle.is_a("係助詞") and (before.endswith("まで") or not before.endswith(("で", "て")))


def _name(morpheme: Morpheme) -> str:
    return sounds.key(morpheme.text) if morpheme.is_a("固有名詞") else morpheme.lemma


def _days(found: re.Match[str]) -> str:
    if not found[1]:
        return _NAMED_DAYS[found[0]]
    week = (_WEEK * 2)[_WEEK.index(found[1]) :]
    return week[: week.index(found[2] or found[1]) + 1]


def _figures(text: str) -> Iterator[Mention[Figure]]:
    lengths = find_durations(text)
    counts = [each for each in find_counts(text) if not any(map(each.overlaps, lengths))]
    amounts: list[tuple[Mention[object], str, float]] = [(each, "秒", each.value) for each in lengths]
    amounts += [(each, _SAME_COUNTER.get(each.value.counter, each.value.counter), each.value.value) for each in counts]
    for each, unit, value in amounts:
        bound: Bound = "most" if _AT_MOST.match(text, each.end) else "least" if _AT_LEAST.match(text, each.end) else ""
        yield Mention(each.start, each.end, Figure(unit, bound, value))
