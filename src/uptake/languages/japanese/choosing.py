"""How people pick one of several things that they were told: 2つ目, 安い方, それ."""

import re

from uptake.languages import identifiers as fields
from uptake.languages.contract.reading import Extreme
from uptake.languages.japanese.numbers import find_numbers
from uptake.languages.mention import Mention

_PRICE, _TIME = f"{fields.PRICE}|yen|jpy|料金|価格|値段|金額|運賃", f"{fields.TIME}|時刻|日時|日付|出発|開始"
_SIZE, _LENGTH = f"{fields.SIZE}|広さ|定員|面積", f"{fields.LENGTH}|所要|時間"
# The words in the name of the field that each adjective compares, and whether it asks for the greatest.
ADJECTIVES = {
    "評価[のが]?(?:高|い|良|よ)|人気の?": (f"{fields.QUALITY}|評価", True),
    "安|やす": (_PRICE, False),
    "高": (_PRICE, True),
    "早|はや|古": (_TIME, False),
    "遅|おそ|新し": (_TIME, True),
    "大き|広": (_SIZE, True),
    "小さ|狭": (_SIZE, False),
    "速|短": (_LENGTH, False),
    "長": (_LENGTH, True),
    "近": (f"{fields.DISTANCE}|距離", False),
}

_ADJECTIVE = "|".join(ADJECTIVES)
_ONE = "(?:方|ほう|の(?=[をでにがはっ、。]|$)|やつ|もの|ところ|とこ)"
_COMPARED = re.compile(
    rf"(?:一番|1番|いちばん|最も)、?(?P<most>{_ADJECTIVE})い?{_ONE}?|(?P<more>{_ADJECTIVE})い?{_ONE}|最安"
)
_PLACED = re.compile(
    r"(?:(?P<nth>[1-5一二三四五]|ひと|ふた|みっ)(?:つ|番|件|個|本|便|軒|台)[目め]|(?P<end>最初|最後|後者|前者)(?=の|で|を|に))"
    rf"(?:の?{_ONE})?(?P<denied>じゃな|ではな)?"
)
_THAT = re.compile(rf"(?:それ|そっち|そちら|そこ)(?=[をでにが]|の|[予お])(?!では|じゃ)|その{_ONE}")
_ENDS = {"最初": 0, "前者": 0, "最後": -1, "後者": -1, "ひと": 0, "ふた": 1, "みっ": 2}


def stand_ins(text: str) -> list[Mention[None]]:
    return [Mention(*found.span(), None) for pattern in (_PLACED, _COMPARED, _THAT) for found in pattern.finditer(text)]


def position(text: str) -> int | None:
    said = [found["nth"] or found["end"] for found in _PLACED.finditer(text) if not found["denied"]]
    if not said:
        return None
    return _ENDS[said[-1]] if said[-1] in _ENDS else int(find_numbers(f"{said[-1]}件")[0].value) - 1


def extreme(text: str) -> Extreme | None:
    for found in reversed(list(_COMPARED.finditer(text))):
        word = found["most"] or found["more"] or "安"
        return next(Extreme(*meaning) for stems, meaning in ADJECTIVES.items() if re.fullmatch(stems, word))
    return None


def picks(text: str) -> bool:
    return bool(stand_ins(text))
