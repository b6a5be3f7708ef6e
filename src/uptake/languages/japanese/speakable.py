"""Text as it should be read aloud. OpenJTalk knows numbers with their counters, so those stay in figures."""

import re
from collections.abc import Iterator
from html import unescape
from unicodedata import normalize

import regex

from uptake.languages.japanese.borrowing import borrowed, katakana
from uptake.languages.japanese.kana import LETTER_NAMES
from uptake.languages.japanese.writing import words
from uptake.languages.spacing import joined as joined

LONGEST_BREATH = 24  # Characters. The next is voiced while one is played.
SHORTEST_BREATH = 8
LONGEST_CLAUSE = 60  # A longer one is broken even without a comma.

CURRENCIES = {"$": "ドル", "€": "ユーロ", "£": "ポンド", "¥": "円"}
HUNDREDTHS = {"$": "セント", "€": "セント", "£": "ペンス"}
SIGNS = {"@": "アットマーク", ".": "ドット", "_": "アンダーバー", "-": "ハイフン", "+": "プラス"}
# Two and five are drawn out, so that every digit takes as long.
_DIGITS = "ぜろ いち にー さん よん ごー ろく なな はち きゅー".split()
_CHARACTERS = LETTER_NAMES | {str(digit): name for digit, name in enumerate(_DIGITS)}

_EDGE, _END = r"(?<![A-Za-z\d])", r"(?![A-Za-z\d])"
_NUMBER = r"\d+(?:,\d{3})*(?:\.\d+)?"
_WITH_COMMAS = r"[1-9]\d{0,2}(?:,\d{3})+"
_NO_COUNTER = r"(?![一-鿿ァ-ヶ%つ]|[.,]\d)"
_LABEL = r"(?:番号|コード|ナンバー|ID)(?:は|が|を|:)?[、 ]?"
_IN_GROUPS = r"(?:0\d{1,4}-\d{1,4}-\d{3,4}|\d{3}-\d{4}(?![-一-鿿])|\d{2,5}(?:-\d{2,5})+-\d{4}|(?<=\+)\d+(?:-\d+)+)"
# As phone numbers and postcodes are written.
_GROUPINGS = (r"(0[36])(\d{4})(\d{4})", r"(0\d[27]0)(\d{3})(\d{3})", r"(0\d\d)(\d{3,4})(\d{4})", r"(\d{3})(\d{4})")
_CODE = r"(?=[A-Z\d-]*\d)(?=[\d-]*[A-Z])[A-Z\d][A-Z\d-]+[A-Z\d]"
_MEASURE = r"\d+(?:[KMGT]B|[KM]?W|ML|[LVG])"
_MARKS = {"?": "？", "!": "！", "(": "、", ")": "、", "°C": "度", "&": "アンド", "→": "から", "〒": "郵便番号"}


def speakable(text: str) -> str:
    text = _without_markup(normalize("NFKC", text.replace("…", "、")).replace("−", "-"))
    text = re.sub(r"[A-Za-z\d][A-Za-z\d._+-]{0,63}@[A-Za-z\d-]+(?:\.[A-Za-z\d-]+)+", _address, text)
    text = re.sub(r"(?<=[A-Za-z\d])\.(?=[a-z]{2})", SIGNS["."], text)
    text = re.sub(r"[|\[\]{}_#]", " ", text)
    text = _with_measures(_with_days_and_times(text))
    text = re.sub(rf"{_EDGE}(?<![-.,])(?!{_MEASURE}{_END}){_CODE}{_END}", _code, text)
    text = re.sub(rf"{_EDGE}(?<![-.,])(?:{_IN_GROUPS}|(?:0\d{{2,}}|\d{{7,}}){_NO_COUNTER}){_END}", _figures, text)
    text = regex.sub(rf"(?<={_LABEL})\d{{3,}}{_END}(?!-){_NO_COUNTER}", lambda found: "-".join(found[0]), text)
    text = re.sub(r"(?<![A-Za-z\d一-鿿ァ-ヶー])-(?=\d)|(?<=気温|温度)-(?=\d)", "マイナス", text)
    text = re.sub(r"(?<![A-Za-z\d])\+(?=\d)", "プラス", text)
    text = re.sub(r"(?<=[^\x00-\x7f]) ?[:;,] ?", "、", text)
    for mark, said in _MARKS.items():
        text = text.replace(mark, said)
    text = re.sub(r"、(?=[、。？！]|です|[はがをにのと][^ぁ-ゖ])|(?<![^。？！])、", "", joined(text.split()))
    return text if any(map(str.isalnum, text)) else ""


def sentences(text: str) -> list[str]:
    ends = r"(?<=[。？！])(?![。？！」』）)])|(?<=[?!])(?=[^\x00-\x7f」』）])|(?<=[.?!])(?<!\b[A-Z][a-z]\.)\s+|\n"
    return [sentence for each in re.split(ends, text) if (sentence := each.strip())]


def breaths(text: str) -> list[str]:
    found = []
    for sentence in sentences(text):
        pieces = [""]
        for clause in _clauses(sentence):
            both_can_stand = min(len(pieces[-1]), len(clause)) >= SHORTEST_BREATH
            length = len(pieces[-1] + clause)
            if length > (LONGEST_BREATH if both_can_stand else LONGEST_CLAUSE):
                pieces.append("")
            pieces[-1] = joined([pieces[-1], clause])
        found += pieces
    return [piece for piece in found if any(map(str.isalnum, piece))]


def pronounced(word: str) -> str:
    word = re.sub(rf"{_EDGE}[A-Z\d](?:-[A-Z\d])+{_END}", _one_by_one, word)
    word = re.sub(r"(?<!\d)0時", "れい時", word)
    return re.sub(r"(?<![A-Za-z\d])[A-Za-z][a-z]+(?![A-Za-z])", lambda found: borrowed(found[0]), word)


def begins_a_phrase(before: str, word: str) -> bool:
    return before.endswith(("、", ","))


def _clauses(sentence: str) -> Iterator[str]:
    for clause in re.split(r"(?<=、)(?![A-Z\d]-)", sentence):  # The groups of a code stay together.
        for piece in words(clause) if len(clause) > LONGEST_CLAUSE else [clause]:
            yield from (piece[at : at + LONGEST_CLAUSE] for at in range(0, len(piece), LONGEST_CLAUSE))


def _without_markup(text: str) -> str:
    text = re.sub(r"\[([^][]*)\]\([^)]{0,2000}\)", r"\1", text)
    text = re.sub(r"https?://(?:www\.)?([A-Za-z\d.-]+)[!-~]*", r"\1", text)
    # A heading or an item of a list is a sentence to the ear.
    text = re.sub(r"^[ \t]*(?:(?:[-*•]|#+|\d+[.)])[ \t]+|・)(.*?)[。:、]?\r?$", r"\1。", text, flags=re.MULTILINE)
    text = unescape(re.sub(r"</?[a-zA-Z][^<>]*>|#(?=\d{8})", " ", text))
    text = regex.sub(r"[*`※♪★☆\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}\u200d\ufe0f]", "", text)
    return re.sub(r"(?<=[?!])。", "", re.sub(r"(?<=[^\s\x00-\x7f。、])\s*\n", "。", text))


def _with_days_and_times(text: str) -> str:
    text = re.sub(rf"{_EDGE}(\d{{4}})([-/])(0?[1-9]|1[0-2])\2([0-3]?\d)(?:([T ])(?=\d\d?:)|(?!\d))", _day, text)
    text = re.sub(r"(?<=[\d日])\s?\(([月火水木金土日])\)", r"\1曜日", text)
    text = re.sub(r"(?<![\d/])(0?[1-9]|1[0-2])/([0-3]?\d)(?=.曜日)", lambda at: f"{int(at[1])}月{int(at[2])}日", text)
    clock = r"(?<![\d:])([01]?\d|2[0-4]):([0-5]\d)(?::\d\d(?:\.\d+)?)?(?:Z|(?<=:\d\d:\d\d)[+-]\d\d:\d\d)?(?!\d)"
    text = re.sub(rf"{clock}(?: ?([AaPp])\.?[Mm]\b)?", _time, text)
    text = re.sub(r"(?<![\d.])0(?=\d[月日時分])", "", text)
    return re.sub(r"(?<=[時分日]) ?[-–] ?(?=\d|午)|(?<=[\d時分日円]) ?[~〜] ?", "から", text)


def _with_measures(text: str) -> str:
    text = re.sub(rf"([$€£¥]) ?({_NUMBER})([万億]?)円?", _money, text)
    text = re.sub(rf"(?<![\d.,-])(?:{_WITH_COMMAS}(?!\d)|[1-9]\d{{4,}}(?=[円人件個回台枚ァ-ヶ]|\.\d))", _myriads, text)
    text = re.sub(r"(?<![\d-])(\d{1,4})-(\d{1,4})([日時分秒人名泊円度個件歳回%]間?)", r"\1\3から\2\3", text)
    text = re.sub(rf"(?<!\d)({_NUMBER}) ?km/h", r"時速\1キロ", text)
    return re.sub(rf"(-?(?<!\d){_NUMBER}) ?°F", r"華氏、\1度", text)


def _address(found: re.Match[str]) -> str:
    return re.sub(r"[@._+-]", lambda sign: f"、{SIGNS[sign[0]]}、" if sign[0] == "@" else SIGNS[sign[0]], found[0])


def _day(found: re.Match[str]) -> str:
    return f"{found[1]}年{int(found[3])}月{int(found[4])}日{'の' if found[5] else ''}"


def _time(found: re.Match[str]) -> str:
    half = {"a": "午前", "p": "午後"}.get((found[3] or "").lower(), "")
    return f"{half}{int(found[1])}時{f'{int(found[2])}分' if int(found[2]) else ''}"


def _money(found: re.Match[str]) -> str:
    sign, amount, scale = found.groups()
    whole, _, fraction = amount.partition(".")
    if scale or len(fraction) != 2 or (int(fraction) and sign not in HUNDREDTHS):
        return f"{amount}{scale}{CURRENCIES[sign]}"
    return f"{whole}{CURRENCIES[sign]}{f'{int(fraction)}{HUNDREDTHS[sign]}' if int(fraction) else ''}"


def _myriads(found: re.Match[str]) -> str:
    """12,000 as 1万2000."""
    figures = found[0].replace(",", "")
    groups = [figures[max(0, end - 4) : end] for end in range(len(figures), 0, -4)]
    if len(groups) > 4:
        return figures
    named = [f"{int(group)}{unit}" for group, unit in zip(groups, ("", "万", "億", "兆"), strict=False) if int(group)]
    return "".join(reversed(named)) + "0" * (not int(groups[0]) and found.string.startswith(".", found.end()))


def _code(found: re.Match[str]) -> str:
    return found[0] if re.fullmatch(r"\w(-\w)+", found[0]) else "-".join(found[0].replace("-", ""))


def _figures(found: re.Match[str]) -> str:
    written = next(filter(None, (re.fullmatch(form, found[0]) for form in _GROUPINGS)), None)
    return "、".join("-".join(group) for group in (written.groups() if written else found[0].split("-")))


def _one_by_one(found: re.Match[str]) -> str:
    """Letters stand apart, as they are easily confused, and digits go in fours."""
    groups = re.findall(r"[A-Z]|\d{3}(?=\d{2,3}(?!\d))|\d{1,4}", found[0].replace("-", ""))
    return katakana("、".join("".join(_CHARACTERS.get(each, each) for each in group) for group in groups))
