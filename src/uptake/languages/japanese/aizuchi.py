"""A listener's noises, as a recogniser writes them: seldom rightly, and often cut short."""

import re

from uptake.languages.japanese import words
from uptake.languages.japanese.analyser import Morpheme, morphemes
from uptake.languages.japanese.phrases import Readings

LONGEST_SCRAP, LONGEST_HUM = 4, 10  # Morae.

_SO = "(です|だ|なんです|なんだ|でした|だった|だったんです|なの|でしょう)?(ね|よね|か|な|わ|よ)?[ーえあぇぁ]*"
_APPROVAL = (
    "そう そっか なるほど たしかに ほんと ほんとう まじ いい よい すごい すてき よかった ですよね だよね さすが "
    "おもしろい おもしろそう よさそう たのしみ べんり あんしん ありがたい うれしい わかります わかりました わかる "
    "しらなかった しりませんでした しょうちしました かしこまりました りょうかい ありがとうございます"
).split()
_WHOLE = [
    stem + rest for stem in _APPROVAL for rest in ("ですね", "ですか", "なんですね", "なんですか", "だったんですね")
]
_NOISES = (
    words.BACKCHANNEL | words.LAUGHTER | Readings(f"(それは)?({'|'.join(_APPROVAL)}){_SO}|あっ?|おっ?|ね[えー]?|ー+")
)
_NOISES |= Readings("ごしちょうありがとうございました")  # What Whisper writes for a sound without words.
_HUM = re.compile("[あいうえおぁぃぅぇぉんはふへほやゆよわむそねっー]+")
_STEERS = words.STOP | words.HOLD_ON | words.NO | words.NEVER_MIND | words.UNDO | words.REPAIR | words.REPEAT
_STEERS |= Readings("ちょっと|ま(っ|て|ち)|ちが|すとっ|やめ|とめ|とま|でも|ただ|じゃあ|no|stop|wait")
_PRAISE = Readings("(いい|だいじょうぶ)(です)?ね|そうなんですか")  # These only look like いいです and なんですか.
_POINTS = Readings(
    "きょう|あした|あす|あさって|きのう|(こん|らい|せん)(しゅう|げつ)|[げかすもきどに][ついくんち]?ようび?|ごぜん|ごご|"
    "あさ|ひる|よる|つぎ|まえ|ぜんぶ|もっと|みぎ|ひだり|なんで|なぜ|いくら"
)


def is_aizuchi(text: str) -> bool:
    stretches = dict.fromkeys(re.findall(r"[^\W_]+", text))
    scraps = [each for each in stretches if not _is_a_noise(each)]
    small = sum(morae(_NOISES.after(each)) for each in scraps) <= LONGEST_SCRAP
    consents = words.YES.make_up(text) and bool(_NOISES.after(text))
    return bool(stretches) and small and not (steers(text) or consents or any(map(_has_weight, scraps)))


def steers(text: str) -> bool:
    return _STEERS.within(_PRAISE.without(text))


def morae(text: str) -> int:
    """Letters and figures that have no reading are counted roughly."""
    reading = _reading(text)
    latin = len(re.findall("[a-z]", reading))
    return len(re.sub("[ぁぃぅぇぉゃゅょa-z]", "", reading)) + sum(map(str.isdigit, reading)) + (latin + 1) // 2


def _reading(text: str) -> str:
    return Readings.plain(text).replace(" ", "")


def _is_a_noise(stretch: str) -> bool:
    rest = _reading(_NOISES.after(stretch))
    if not rest:
        return True
    if any(map(_is_weighty, morphemes(stretch))) and _NOISES.after(stretch) == Readings.plain(stretch):
        return False
    cut_short = any(whole.startswith(each) for whole in _WHOLE for each in (rest, _reading(stretch)) if each[2:])
    return cut_short or (bool(_HUM.fullmatch(rest)) and len(rest) <= LONGEST_HUM)


def _is_weighty(morpheme: Morpheme) -> bool:
    """Even if it sounds like a hum: 8, 早い."""
    return morpheme.text.isdigit() or (morpheme.tags[0] == "形容詞" and not _NOISES.opens(morpheme.lemma))


def _has_weight(scrap: str) -> bool:
    """A lone common noun has none, since that is what most noises are taken for."""
    found = morphemes(scrap)
    named = any(each.known and each.is_a("数詞", "地名", "姓", "代名詞") and not each.text.isascii() for each in found)
    tells = any(each.is_a("名詞", "動詞") for each in found)
    governed = tells and found[-1].leans and found[-1].text in ("で", "に", "を", "は", "も", "て", "です", "から")
    ordered = any(each.is_a("命令形") for each in found)
    return named or governed or ordered or any(map(_is_weighty, found)) or _POINTS.within(scrap)
