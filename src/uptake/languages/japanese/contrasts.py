"""Whether two statements agree, by their structure: the same subject, and then its figures, days, names and negation."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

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
    "開": (
        "営業|営業日|開く|開ける|開館|開店|無休|オープン|遣る",
        "休み|休む|休業|休業日|定休|定休日|休館|休館日|休診|休診日",
    ),
    "費": ("有料|掛かる|料金|別料金|費用", "無料|只"),
    "可": ("可|可能|出来る|大丈夫|OK|頂ける", "不可|不可能|禁止|駄目|無理|断る|御断り"),
    "要": ("必要|要る|必須", "不要"),
    "含": ("含む|込み|付く|付き", "別|別途"),
    "好": ("好き|大好き|得意", "嫌い|大嫌い|苦手"),
}
_POLES = {
    word: (concept, denies)
    for concept, sides in _OPPOSITES.items()
    for denies, side in enumerate(sides)
    for word in side.split("|")
}
_SAME_COUNTER = {"名": "人", "つ": "個", "晩": "泊", "キログラム": "キロ", "キロメートル": "キロ"}
_EMPTY = {
    "以内",
    "以上",
    "以下",
    "午前",
    "午後",
    "朝",
    "夜",
    "筈",
    "訳",
    "時",
    "分",
    "円",
    "間",
    "曜日",
    "全部",
    "確か",
    "私",
}
_CLAUSE_END = re.compile("(?<=[。])|(?<=です)が、?|(?<=ます)が、?|(?<=[でりし])、")


@dataclass(frozen=True)
class _Point:
    terms: frozenset[str]
    topics: frozenset[str]  # Its terms before は.
    names: frozenset[str]
    figures: frozenset[tuple[str, Bound, float]]
    days: frozenset[str]
    about_a_day: bool  # The day is its topic, so that it says nothing of the other days.
    concept: str
    verb: str
    denies: bool


def agree(known: str, said: str) -> bool | None:
    claim, verdicts = _point(said), set()
    for clause in filter(None, _CLAUSE_END.split(known)):
        verdicts.add(_agree(_point(clause), claim))
    return True if True in verdicts else False if False in verdicts else None


def _agree(fact: _Point, claim: _Point) -> bool | None:
    if not _same_subject(fact, claim):
        return None
    comparable = fact.concept == claim.concept and bool(fact.concept or fact.verb == claim.verb)
    alike = fact.denies == claim.denies
    if fact.days and claim.days and not claim.days & fact.days:
        return False if alike and not fact.about_a_day and (comparable or not fact.concept) else None
    if (figures := _same_figures(fact, claim)) is not None:
        return figures if alike else False if figures and comparable else None
    if fact.names - claim.names and claim.names - fact.names:
        return False if alike and len(claim.names - fact.names) == 1 and _within(claim.terms, fact.terms) else None
    if fact.days and not claim.days and not alike:
        return None  # It is so on those days only.
    if fact.concept == claim.concept != "" or (_within(claim.terms, fact.terms) and fact.verb in (claim.verb, "")):
        return alike if not (alike and claim.figures) else None
    return alike if comparable and fact.verb and _within(fact.topics, claim.terms) and not alike else None


def _same_subject(fact: _Point, claim: _Point) -> bool:
    """Each has what the other is about. 大人 and 子供 may well have different figures."""
    if fact.topics and claim.topics:
        return _within(fact.topics, claim.terms | claim.names) or _within(claim.topics, fact.terms | fact.names)
    shared = any(_within({term}, fact.terms) for term in claim.terms)
    rivals = not (_within(claim.terms, fact.terms) or _within(fact.topics or fact.terms, claim.terms))
    return (shared and not rivals) or (fact.concept == claim.concept == "開")


def _within(terms: frozenset[str] | set[str], others: frozenset[str]) -> bool:
    """A compound has its parts."""
    return all(any(a == b or (min(len(a), len(b)) > 1 and (a in b or b in a)) for b in others) for a in terms)


def _same_figures(fact: _Point, claim: _Point) -> bool | None:
    verdicts = set()
    for unit, bound, value in claim.figures:
        known = [(limit, figure) for other, limit, figure in fact.figures if other == unit]
        if like := [figure for limit, figure in known if limit == bound or not limit]:
            verdicts.add(any(value == figure or (unit == "時" and value % 12 == figure % 12) for figure in like))
        elif not bound and unit != "時" and any(value > f if limit == "most" else value < f for limit, f in known):
            verdicts.add(False)
    return all(verdicts) if verdicts else None


def _point(text: str) -> _Point:
    text = re.sub("(なければ|なきゃ|ないと)(いけ|なら|なり|だめ)(ない|ません)?|(ん|の)じゃない|しか", "", text)
    figures, days = list(_figures(text)), list(_DAYS.finditer(text))
    taken = [(each.start, each.end) for each in figures] + [each.span() for each in days]
    found = [each for each in morphemes(text) if not any(start <= each.start < end for start, end in taken)]
    poles = [(at, *_POLES[each.lemma]) for at, each in enumerate(found) if each.lemma in _POLES]
    telling = [each for each in found if writing.tells(each) and each.lemma not in _POLES and each.lemma not in _EMPTY]
    telling = [each for each in telling if not each.is_a("数詞", "非自立可能")]
    topic = max((each.start for each in found if each.is_a("係助詞") and not _follows_a_copula(each, text)), default=0)
    _, concept, denied = poles[-1] if poles else (0, "費" if any(f.value[0] == "円" for f in figures) else "", 0)
    negations = sum(each.lemma in ("ない", "無い", "ず", "無し") for each in found if each.start >= topic)
    verbs = [
        each.lemma for each in found if each.is_a("動詞", "形容詞") and each.lemma != "無い" and each.start >= topic
    ]
    return _Point(
        terms=frozenset(each.lemma for each in telling if not each.is_a("固有名詞")),
        topics=frozenset(_name(each) for each in telling if each.start < topic and each.is_a("名詞")),
        names=frozenset(_name(each) for each in telling if each.is_a("固有名詞")),
        figures=frozenset(each.value for each in figures),
        days=frozenset("".join(map(_days, days))),
        about_a_day=any(text.startswith(("は", "も"), each.end()) and len(_days(each)) == 1 for each in days),
        concept=concept,
        verb="有る" if not verbs and negations and "じゃ" not in text and "では" not in text else "".join(verbs[:1]),
        denies=bool((negations + denied) % 2),
    )


def _follows_a_copula(particle: Morpheme, text: str) -> bool:
    return text[: particle.start].endswith(("で", "て")) and not text[: particle.start].endswith("まで")


def _name(morpheme: Morpheme) -> str:
    return sounds.key(morpheme.text) if morpheme.is_a("固有名詞") else morpheme.lemma


def _days(found: re.Match[str]) -> str:
    if not found[1]:
        return _NAMED_DAYS[found[0]]
    week = (_WEEK * 2)[_WEEK.index(found[1]) :]
    return week[: week.index(found[2] or found[1]) + 1]


def _figures(text: str) -> Iterator[Mention[tuple[str, Bound, float]]]:
    lengths = find_durations(text)
    counts = [each for each in find_counts(text) if not any(map(each.overlaps, lengths))]
    amounts = [(each, "秒", each.value) for each in lengths]
    amounts += [(each, _SAME_COUNTER.get(each.value.counter, each.value.counter), each.value.value) for each in counts]
    for each, unit, value in amounts:
        bound: Bound = "most" if _AT_MOST.match(text, each.end) else "least" if _AT_LEAST.match(text, each.end) else ""
        yield Mention(each.start, each.end, (unit, bound, value))
