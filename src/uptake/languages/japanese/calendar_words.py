"""The words of days and times in one spelling, with digits for their figures, however a recogniser wrote them."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import product

from uptake.languages.japanese import kana
from uptake.languages.japanese.analyser import morphemes
from uptake.languages.japanese.numbers import figures
from uptake.languages.japanese.readings import pieces
from uptake.languages.japanese.respelling import Respelt
from uptake.languages.mention import Mention

WEEKDAYS = "月火水木金土日"

_WEEKDAY_SOUNDS = "[げけ][つず]よ [かが]よ [すず]いよ [もぼ]くよ き(?:んよ|ん?[にぎ]ょ) [どと]ー?よ に[ちじ]よ".split()
_WEEKDAYS = dict(zip(WEEKDAYS, _WEEKDAY_SOUNDS, strict=True))
# No common word sounds like one of these.
_BY_SOUND = {f"{day}曜日": f"{sound}ー[びひ]" for day, sound in _WEEKDAYS.items()} | {
    "再来週": "さらいしゅー",
    "来週": "らいしゅー",
    "今週": "こんしゅー",
    "再来月": "さらいげつ",
    "来月": "らいげつ",
    "今月": "こんげつ",
    "来年": "らいねん",
    "明々後日": "しあさって",
    "明後日": "あさって",
    "一昨日": "おと[とつ]い",
}
# These have homophones, so they are taken only from kana.
_IN_KANA = {
    "今日": "きょー",
    "明日": "あした|あす",
    "昨日": "きのー",
    "今夜": "こんや",
    "今朝": "けさ",
    "先週": "せんしゅー",
}
_IN_KANA |= {
    "午前": "ごぜん",
    "午後": "ごご",
    "正午": "しょーご",
    "大晦日": "おーみそか",
    "今度": "こんど",
    "今年": "ことし",
}
# 歌謡 and 同様 are weekdays only after a week.
_SHORT_WEEKDAYS = {f"{day}曜": f"{sound}ー" for day, sound in _WEEKDAYS.items()}


def _named(sounds: dict[str, str]) -> re.Pattern[str]:
    return re.compile("|".join(f"(?P<{word}>{sound})" for word, sound in sounds.items()))


_ANYWHERE, _FROM_KANA, _AFTER_A_WEEK = map(_named, (_BY_SOUND, _IN_KANA, _SHORT_WEEKDAYS))
_RIGHT_ALREADY = re.compile(f"[{WEEKDAYS}]曜|[今来先][週月年]|[明昨後]日")


@lru_cache(256)
def respelt(text: str) -> Respelt:
    counts = [Mention(each.start, each.end, each.digits + each.counter) for each in figures(text)]
    # A name that holds one of these words, as 明日香 does, is blotted out.
    names = [
        Mention(each.start, each.end, "_")
        for each in morphemes(text)
        if each.is_a("人名", "地名") and re.search("[今明昨本元]日.|.[朝夕夜昼]|[朝夕夜昼].", each.text)
    ]
    return Respelt(text, [*counts, *_misspelt(text), *names])


def _misspelt(text: str) -> Iterator[Mention[str]]:
    found = pieces(text)
    for at, size in product(range(len(found)), (4, 3, 2, 1)):
        run = found[at : at + size]
        start, end = run[0].start, run[-1].end
        written = text[start:end]
        if len(run) < size or len(written) > 7 or not written.isalpha() or _RIGHT_ALREADY.search(written):
            continue
        patterns = [_ANYWHERE]
        if re.fullmatch("[ぁ-ゖァ-ヶー]+", written) and size == 1:
            patterns.append(_FROM_KANA)
        if text[:start].endswith("週の") or written.endswith("曜"):
            patterns.append(_AFTER_A_WEEK)
        sounds = {kana.one_spelling("".join(each)) for each in product(*(piece.readings[:6] for piece in run))}
        for pattern, sound in product(patterns, sounds):
            if (word := pattern.fullmatch(sound)) and word.lastgroup:
                yield Mention(start, end, word.lastgroup)
                break
