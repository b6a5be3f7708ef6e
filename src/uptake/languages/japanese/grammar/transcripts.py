"""What a recogniser is told to expect, and what is cleared from its text."""

import re
from collections.abc import Iterable
from unicodedata import normalize

from uptake.languages.japanese import words
from uptake.languages.japanese.analyser import morphemes
from uptake.languages.japanese.counters import is_common
from uptake.languages.japanese.naming import called, unit
from uptake.languages.japanese.numbers import find_counts
from uptake.languages.mention import Mention

LONGEST_PROMPT = 64  # Characters of expected words. Each costs time at every pause.
EXPECTED = [*(f"{day}曜" for day in "月火水木金土日"), "おととい", "あさって", "午前", "午後", "来週", "再来週", "来月"]
EXPECTED += ["やっぱり", "もとい", "番号", "キャンセル"]

_PARTICLES = {"オ、": "を", "ワ、": "は", "デ、": "で"}  # Written as a part of the unknown word before them.
_NAMESAKES = {
    r"(?:(?<=[万千百])|(?<=\d{5})|(?<=[3-9]\d\d0)|(?<=2[1-9]\d0)|(?<=\d,\d00))年": "円",  # No such year is meant.
    r"(?<=[\d一二三四五六七八九十])[拍箔白]": "泊",
    r"(?<=\d)日く(?=[、。でのを])": "泊",
    "(?<=[を、])日本(?=持|ください|下さい|お願|買|送|追加|注文|頼)": "2本",
    r"(?<=[\d一二三四五六七八九])代(?=[借貸]|お願|ください|予約|呼)": "台",
    "(?<!いらっしゃい)(?<!ください)(?<!下さい)ませ(?=。|$)": "ません",  # Its last sound is the softest.
    "止めてお(?=きます|く[わよね。])": "やめてお",
    r"(?<=[\d一二三四五六七八九十])次(?=[半にでかま、。]|\d)": "時",
}


def prompt(expected: Iterable[str]) -> str:
    """Unprompted, Whisper writes no marks, and takes えーと for a letter and いや for a name."""
    listed = "、".join(expected)
    listed = listed if len(listed) <= LONGEST_PROMPT else listed[:LONGEST_PROMPT].rpartition("、")[0]
    return f"{listed}。はい。えーと、いや、午後3時、500円で。".lstrip("。")


def counts(name: str, description: str) -> list[str]:
    """3つ sounds like the start of 見つかる, and 5本 like ご本."""
    named = [each.text for each in morphemes(called(name, description)) if len(each.text) == 1 and is_common(each.text)]
    counters = dict.fromkeys(filter(None, [unit(name, description), *named, "つ"]))
    return [f"{number}{counter}" for counter in counters for number in range(1, 10)]


def tidied(text: str) -> str:
    text = re.sub(r"(?<!\d),|,(?!\d)", "、", normalize("NFKC", text).replace("...", "、"))
    text = re.sub(r"(?<=[^\x00-\x7f]) +| +(?=[^\x00-\x7f])", " ", text)
    for written, meant in _NAMESAKES.items():
        text = re.sub(written, meant, text)
    for word in reversed([each for each in morphemes(text) if not each.known and len(each.text) > 3]):
        if particle := _PARTICLES.get(text[word.end - 1 : word.end + 1]):
            text = text[: word.end - 1] + particle + text[word.end :]
    for filler in reversed(words.FILLER.find(text)):
        # あの本 is "that book".
        stands_alone = text[filler.end : filler.end + 1] in "、。 " or re.search(
            "ー|っ", text[filler.start : filler.end]
        )
        in_hiragana = "ぁ" <= text[filler.start] <= "ゖ"  # エー is a letter.
        if (
            stands_alone
            and in_hiragana
            and not any(each.is_a("名詞") for each in morphemes(text) if each.end == filler.start)
        ):
            text = text[: filler.start] + text[filler.end :].lstrip("、。 ")
    return re.sub("、$", "。", text.strip())


def may_be_misheard(text: str, meant: Mention[str]) -> bool:
    parts = [each for each in morphemes(text) if meant.start <= each.start < meant.end]
    titled = re.match("さん|様|さま|くん|君|ちゃん|と申|市|区|駅", text[meant.end :])
    counted = any(each.value.counter and meant.overlaps(each) and each.end > meant.end for each in find_counts(text))
    inflected = parts[-1].is_a("助動詞") or (
        len(parts) == 1 and parts[0].is_a("動詞", "助詞", "感動詞", "人名", "地名")
    )
    if meant.end - meant.start < 2 or morphemes(meant.value)[-1].is_a("動詞", "形容詞"):
        return False
    return not (
        titled or counted or inflected or parts[0].is_a("助詞", "助動詞") or any(e.is_a("読点", "句点") for e in parts)
    )
