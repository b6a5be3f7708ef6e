"""Spoken arithmetic, which a language model gets wrong and a parser does not."""

import operator
import re
from collections.abc import Callable
from math import isclose, sqrt
from unicodedata import normalize

from uptake.languages.arithmetic import has_too_many_digits, near_enough, written
from uptake.languages.japanese import numerals
from uptake.languages.mention import ends_at

_N = r"(?<![\d.])(\d+(?:\.\d+)?)"
_UNIT = r"([円個人本枚つ点台冊回名泊]|キロ|グラム|メートル)?"
_IS = r"(?:[、 ]*(?:は|わ|で|だと|なら|だから|と|ると|すと|たら|=|イコール|合わせて|全部で|合計|答えは))+[、 ]*"
_GOES_ON = "[あ余]ま?り|かけ|掛|[た足][すし]|[ひ引][くい]|[わ割][るっ]|くらい|ぐらい|以[上下]|[+×÷*-]"
_ENDS = rf"(?![\d.]|分の|割|%|[、 ]*(?:{_GOES_ON}))"
_GOES_BEFORE = re.compile(r"(?:かける|掛ける|たす|足す|ひく|引く|わる|割る|プラス|マイナス|分の|\dと|[+×÷*x-])[、 ]*$")
# How each is said between its numbers, and how it is said with a verb after them.
_OPERATIONS: dict[str, tuple[str, str, str, Callable[[float, float], float]]] = {
    "かける": ("かける|掛ける|欠ける|[×*xX]", "[にとを]", "を?(?:か|掛)け", operator.mul),
    "たす": (r"たす|足す|タス|プラス|\+", "[にと]", "を?(?:[た足][すし]|合わせ)", operator.add),
    "ひく": ("ひく|引く|マイナス|[-−]", "から", "を?[ひ引][くい]", operator.sub),
    "わる": ("わる|割る|÷", "を", "で[わ割][るっ]", operator.truediv),
}
_SIZES = {"秒": 1, "分": 60, "時間": 3600, "日": 86400, "週間": 604800}
_SPAN = re.compile(rf"{_N}(週間|日|時間|分)(?:は|って)、?{_N}(日|時間|分|秒)間?(?![\d半]|く|ぐ)")
_SO_MANY = re.compile(rf"{_N}円(?:のもの|の)?[がを]、?{_N}([個つ本枚人名冊台泊])分?{_IS}{_N}円{_ENDS}")
_FRACTION = rf"{_N}分の(\d+)"
_AMOUNT = rf"({_FRACTION}|(?<!\d)\d+\.\d+)"
_ORDER = re.compile(rf"{_AMOUNT}(?:は|のほうが|の方が)、?{_AMOUNT}よりも?(大き|小さ)い")
_SHARE = r"(\d+(?:\.\d+)?)"
_PARTS: dict[str, Callable[..., float]] = {
    "半分": lambda whole: whole / 2,
    "(?:2|自)乗": lambda whole: whole * whole,
    "平方根": sqrt,
    f"{_SHARE}(?:%|パーセント)": lambda whole, share: whole * share / 100,
    f"{_SHARE}(?:%|パーセント)(?:引き|オフ)": lambda whole, share: whole * (1 - share / 100),
    f"{_SHARE}割": lambda whole, share: whole * share / 10,
    f"{_SHARE}割引き?": lambda whole, share: whole * (1 - share / 10),
    f"{_SHARE}倍": operator.mul,
    r"([1-9]\d*)分の(\d+)": lambda whole, below, above: whole * above / below,
}


def checked_sum(text: str) -> tuple[bool, str] | None:
    """Whether a sum in the text is right, and the right sum in words. None if it holds no plain one."""
    text = _in_digits(normalize("NFKC", text))
    if re.search("(じゃ|では)(な|あり)", text) or has_too_many_digits(text):
        return None
    checks = (_operation, _so_many, _part, _span, _order)
    return next(filter(None, (check(text) for check in checks)), None)


def _in_digits(text: str) -> str:
    """Every numeral, since a name that is written with one never stands in a sum."""
    return re.sub(numerals.NUMERAL, lambda found: found[0] and numerals.written(found[0]), text)


def _alone(pattern: str | re.Pattern[str], text: str) -> re.Match[str] | None:
    """Not as a link in a longer chain."""
    found = [each for each in re.finditer(pattern, text) if not ends_at(_GOES_BEFORE, text, each.start())]
    return found[-1] if found else None


def _operation(text: str) -> tuple[bool, str] | None:
    for name, (sign, particle, verb, work) in _OPERATIONS.items():
        for between, after in ((sign, ""), (particle, verb)):
            found = _alone(rf"{_N}{_UNIT}[、 ]*(?:{between})[、 ]*{_N}{_UNIT}{after}(?:{_IS}|て、?){_N}{_ENDS}", text)
            if found and float(found[3]):
                truth = work(float(found[1]), float(found[3]))
                return near_enough(truth, float(found[5])), f"{found[1]}{name}{found[3]}は{written(truth)}です。"
    return None


def _so_many(text: str) -> tuple[bool, str] | None:
    if not (found := _alone(_SO_MANY, text)) or re.search("[\\d円]と|税|送料", text):
        return None
    truth = float(found[1]) * float(found[2])
    return isclose(truth, float(found[4])), f"{found[1]}円が{found[2]}{found[3]}で{written(truth)}円です。"


def _part(text: str) -> tuple[bool, str] | None:
    """Sums of one number: a third of it, its square, a tenth off it."""
    for spoken, work in _PARTS.items():
        if found := _alone(rf"(?P<what>{_N}{_UNIT}の{spoken}){_IS}{_N}{_ENDS}", text):
            what, whole, unit, *shares, said = found.groups()
            truth = work(float(whole), *map(float, shares))
            return near_enough(truth, float(said)), f"{what}は{written(truth)}{unit or ''}です。"
    return None


def _span(text: str) -> tuple[bool, str] | None:
    found = _alone(_SPAN, text)
    # 1日は8時間 may be about a day's work, and so may whatever has a subject before it.
    if not found or found[2] == "日" or _SIZES[found[2]] <= _SIZES[found[4]] or text[: found.start()].endswith("の"):
        return None
    truth = float(found[1]) * _SIZES[found[2]] / _SIZES[found[4]]
    if found[2] == "週間" and found[4] != "日":
        return None
    return isclose(truth, float(found[3])), f"{found[1]}{found[2]}は{written(truth)}{found[4]}です。"


def _order(text: str) -> tuple[bool, str] | None:
    if not (found := _ORDER.search(text)) or 0 in (float(found[2] or 1), float(found[5] or 1)):
        return None
    first, second = (
        float(found[at + 2]) / float(found[at + 1]) if found[at + 1] else float(found[at]) for at in (1, 4)
    )
    truth = "と同じ" if isclose(first, second) else "より大きい" if first > second else "より小さい"
    return found[7] in truth, f"{found[1]}は{found[4]}{truth}です。"
