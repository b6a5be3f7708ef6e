"""Orders to a body that is moving. Whether one is to stop or not to shows only at its end: 止めて, 止めないで."""

from itertools import pairwise

from uptake.languages.japanese import words
from uptake.languages.japanese.analyser import Morpheme, morphemes
from uptake.languages.japanese.phrases import Readings

DENIAL_LEADS = False
LONGEST_TAIL = 4  # Kana after 止めないで, which can be no more than a ください that was cut or misheard.

_PLEASE = "(ください|くれ|くれる|くれますか|もらえますか|ほしい|ちょうだい)?(よ|ね|って|ってば)?"
_HALT = words.STOP | Readings(
    f"(とまって|とめて|やめて|まっ?て|まった|たんま){_PLEASE}|(すとー?っ?ぷ|ていし|いちじていし|きんきゅうていし|ちゅうし)(して|で)?{_PLEASE}|"
    "(とまり|とめ|やめ|まち)なさい|あぶな[ーあ]?い?っ?(よ|です)?|だめだめ|うごくな|stop"
)
_URGENTLY = words.PADDING | Readings(
    "いったん|い[ちっ]かい|いちど|すぐに?|いますぐ|はやく|そこで|おい|わ[あーっ]*|うわ[あーっ]*|ほら|だから"
)
_NO_HALT = Readings(
    f"(とまら|とめ|やめ|また|すとっぷし|ていしし|ちゅうしし)(ないで|ずに|なくても?いい|なくても?だいじょうぶ)(です)?{_PLEASE}|"
    f"(とまっ|とめ|やめ|すとっぷし)(ちゃ|ては|たら)(だめ|いけない|いけません){_PLEASE}|"
    f"(とまる|とめる|やめる)(な|ひつようは?ない|ひつようは?ありません){_PLEASE}"
)
_GO_ON = words.RESUME | _NO_HALT | Readings("そのまま")
_HOW_GOES_IT = words.HOW_IS_IT_GOING | Readings("(いま|ちょうしは?)?どう(かな)?")
_DENIABLE = Readings("とめ|やめ|とまら|とまる|とめる|やめる|(すとっぷ|ていし|ちゅうし)(は|し|はし)?|な")
_HALF_A_WORD = Readings("とま|とまら|すと")
_AFTERWARDS = Readings(
    "それから|そしたら|そうしたら|そして|(その|おわった)(あと|ご)(で|に|は)?|あとで|つぎ(に|は)|ついでに|"
    "(おわっ|すん|でき|つい)(たら|だら|てから)"
)
_ALSO = Readings("あと|それと|で")
_INSTEAD = Readings("こんどは|そっちじゃな(い|くて)|それじゃな(い|くて)")


def phrases(text: str) -> list[str]:
    parts = morphemes(text)
    starts = {after.start for at, after in enumerate(parts[1:], 1) if _breaks(parts[:at], after)}
    # Shouts run together, and a recogniser puts no mark between them.
    heads = {each.start for each in parts if not (each.leans or each.is_a("非自立可能"))}
    for order in (_HALT | _NO_HALT).find(text):
        alone = not _URGENTLY.without(text[max(at for at in {0, *starts} if at <= order.start) : order.start])
        starts |= {order.end} & heads if alone else set()
        starts |= {order.start} if _ends_a_remark([each for each in parts if each.end <= order.start]) else set()
    return [text[start:end] for start, end in pairwise(sorted({0, *starts, len(text)}))]


def plain_gist(text: str) -> str:
    if _HALT.make_up(text, _URGENTLY):
        return "halt"
    garbled = (
        _NO_HALT.opens(text) and len(_NO_HALT.after(text).replace(" ", "")) <= LONGEST_TAIL and not _HALT.closes(text)
    )
    if garbled or _GO_ON.make_up(text, words.PADDING | words.YES | words.NO):
        return "go_on"
    if _HALF_A_WORD.make_up(text):
        return "other"
    return "progress" if _HOW_GOES_IT.make_up(text, words.PADDING) else ""


def settled(phrase: str) -> str:
    sounded = [each for each in morphemes(phrase) if not each.is_a_mark]
    return "" if not sounded or _DENIABLE.closes(phrase) else phrase[: sounded[-1].start]


def is_closed(text: str) -> bool:
    """A recogniser often leaves the mark out, so it is closed unless it ends on a particle that wants more."""
    last = morphemes(text)[-1:]
    return not any(each.is_a("読点", "格助詞") or each.lemma in ("けれど", "けど", "が", "たら") for each in last)


def queues(text: str) -> bool:
    return _AFTERWARDS.within(text) or _ALSO.opens(words.FILLER.after(text))


def redirects(text: str) -> bool:
    return (words.REPAIR | _INSTEAD).opens(words.PADDING.after(text))


def _breaks(before: tuple[Morpheme, ...], after: Morpheme) -> bool:
    """Not at the comma of 着いたら、止まって, which says when to stop."""
    if after.is_a_mark or not before[-1].is_a_mark or "ー" in before[-1].text:
        return False
    last = next((each for each in reversed(before) if not each.is_a_mark), before[-1])
    return before[-1].is_a("句点") or not (last.is_a("格助詞", "仮定形-一般") or last.text in ("まで", "は", "ば"))


def _ends_a_remark(before: list[Morpheme]) -> bool:
    return any(each.is_a("終助詞", "感動詞", "終止形-一般") or each.lemma in ("から", "無い") for each in before[-1:])
