"""How Japanese adds to a request, denies a value, and asks for the same again."""

import re

from uptake.languages.japanese import grammar, words
from uptake.languages.japanese.phrases import Readings
from uptake.languages.japanese.writing import terms
from uptake.languages.mention import Mention

ONCE_MORE = Readings("もう(いち|いっ|ひと|1)[ぁ-ゖ]*|ついか|おかわり|また")
ANYTHING_ELSE = Readings("ほかに(は|も)?[ぁ-ゖー ]{0,40}")
SECOND_THOUGHTS = words.FILLER | Readings("あっ?|それより|むしろ")
RESERVATION = Readings("でも|けど|ただ|そのまえに|さきに|かんがえ(ます|させて)")
CONFIRMING = words.YES | Readings("よろしい|いい|すすめ|かくてい|まちがい|ないよう")
HALF_DAY = re.compile(r"午前|午後|朝|夜|夕|昼|晩|(1[3-9]|2\d)[時:]")
WEEKDAY = re.compile(r"\D*曜日?")
BY_SO_MUCH = re.compile("上げ|下げ|増や|減ら|追加|あと")

_REPLACED = re.compile(r"\w{0,2}?(じゃ|では|で)なく|[はを]やめて")
_KATAKANA = re.compile(r"[ァ-ヺ][ァ-ヺー]+")


def joints(text: str) -> list[int]:
    parse = grammar.parse(text)
    return sorted({*parse.joints, *(clause.start for clause in parse.clauses if clause.adds)})


def telling(text: str) -> set[str]:
    return {term for term in terms(text) if not words.LEAD_IN.make_up(term)}


def names(text: str) -> list[Mention[str]]:
    return [Mention(*each.span(), each[0]) for each in _KATAKANA.finditer(text) if telling(each[0])]


def is_denied(before: str, after: str) -> bool:
    return bool(_REPLACED.match(after))


def is_ruled_out(after: str) -> bool:
    return bool(re.match("は(だめ|ダメ|無理)", after))


def heads(text: str) -> int:
    return (
        len(listed[0].split("と"))
        if (listed := re.search(r"(?:私|僕|自分)(?:と\w{1,4}?)+(?=[でのがも、])", text))
        else 0
    )


def is_only_a_word(text: str, number: Mention[float]) -> bool:
    return text[number.end :].startswith(("番目", "つ目")) or text[number.start : number.end].endswith("目")


def goes_back(text: str) -> bool:
    return bool(re.search(r"(最初|元|さっき|前)の(ほう|方|まま|で)|逆", text))


def unwanted(clause: str) -> str | None:
    last = grammar.parse(clause).clauses[-1:]
    if not last or last[0].mood not in ("refusal", "withdrawal") or words.LEAVE_IT.within(clause):
        return None
    return "" if last[0].mood == "withdrawal" else re.split("[はをも]", clause)[0]
