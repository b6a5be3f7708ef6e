"""What the heads read of a text's form. Register, final particles and a name that is called show whom it is for."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from uptake.languages.japanese import words, writing
from uptake.languages.japanese.analyser import Morpheme, morphemes
from uptake.languages.japanese.phrases import Readings

LAST_MORPHEMES = 80

_TO_KATAKANA = {code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)}
_CLOSED = ("助詞", "助動詞", "感動詞", "代名詞", "連体詞", "接続詞", "副詞", "非自立可能")
_TITLE = re.compile(
    "さん|くん|ちゃん|さま|せんせい|せんぱい|(ぶ|か|しゃ|てん|かかり|いん|はん)ちょう|しゅにん|まま|ぱぱ|あなた|あんた|"
    "おまえ|みんな|おやじ|おふくろ|お?(かあ|とう|にい|ねえ|じい|ばあ|じ|ば)(さん|ちゃん)|ばあば|じいじ|みなさん"
)
_KIN_BY_SOUND = re.compile(
    "^.{0,4}?(お?[かと][あうー]さん|[じばにね][あいえー]ちゃん|まま|ぱぱ)(?![にのがをはとへもかで])"
)
# Turns of phrase that tell much, and would be lost among a long sentence's other features.
_MARKERS = {
    "goes and does": Readings("(かっ|とっ|み|し|だし|き|きい|いっ)てきて|ついでに|かえりに|おいで"),
    "has a body": Readings(
        "てが(あい|すい)(たら|た|てたら)|おてすき|ひま(なら|だったら|でしょ)|(かえ|もど)(っ|ってき|られ)たら|"
        "(いく|でる|よる|いる)(なら|んだったら|んだから)"
    ),
    "you": Readings(
        "(あんた|おまえ|きみ|くん|あなた)(が|の|に|も|は)|そっち(に|で|が)|じぶんで|(ぼく|おれ|わたし)にも"
    ),
    "shared knowledge": Readings("でしょ|じゃん|だろ|んだから|ってば"),
    "passes it on": Readings("って(いっ|たのん|つたえ)(と|ど|てお|でお)いて|っていって(た|ました)|らしいよ"),
    "refrains": Readings(
        "ない(つもり|でおき|でおく|ように|から)|やめて?[おと][きく]|いけないと|わけない|あぶない|ずにすみ"
    ),
}
_CLOSING_MARKERS = {
    "scolds": Readings("なさい(よ)?|なよ|ないでよ|んだよ|のよ"),
    "wonders": Readings("な[あーぁ]|(っけ|よ|だ)な|だろう?な?|(いい|る|ない)か|いいや"),
    "must": Readings("(なきゃ|なくちゃ|ないと)(な[あー]?|ね)?|ばよかった|んだった"),
}
MARKER_WEIGHT = 5  # Features have no weights, so one that should count for more comes in this many copies.
_LINK = re.compile("(けど|けれど|すが|ので|んで|から|して|って)も?$")
_ONLY_MENDS = words.REPAIR | Readings("あっ?")


@lru_cache(256)
def features(text: str) -> set[str]:
    found = morphemes(text)[-LAST_MORPHEMES:]
    said = _spoken(found)
    shapes, reading = ["^", *map(_shape, said), "$"], "".join(each.kana for each in said)
    sentences = list(filter(None, re.split("[。?？!！]", text)))[-4:]
    marked = [name for name, phrases in _MARKERS.items() if phrases.within(text)]
    marked += [name for name, phrases in _CLOSING_MARKERS.items() if any(map(phrases.closes, sentences))]
    marked += [f"{name} at last" for name, phrases in _CLOSING_MARKERS.items() if phrases.closes(text)]
    marked += [*(f"call {place}" for place in _calls(found)), *["call by sound"] * bool(_KIN_BY_SOUND.match(reading))]
    return {
        *(f"{name} {copy}" for name in marked for copy in range(MARKER_WEIGHT)),
        *(f"a sentence ends as {Readings.plain(each)[-count:]}" for each in sentences for count in (3, 5)),
        *(f"word {each.lemma}" for each in found if not (each.is_a_mark or each.is_a("数詞", "固有名詞"))),
        *(f"sound {each.kana}" for each in said if writing.tells(each) and not each.is_a("数詞", "固有名詞")),
        *(f"pair {' '.join(run)}" for run in _runs([each.lemma for each in said], 2)),
        *(f"run {' '.join(run)}" for length in (1, 2, 3) for run in _runs(shapes, length)),
        *["asked"] * text.endswith(("?", "？")),
        *_endings(said),
    }


def ending_features(text: str) -> set[str]:
    said = _spoken(morphemes(text)[-LAST_MORPHEMES:])
    links = _LINK.findall("".join(each.kana for each in said))
    return _endings(said) | {f"{link} {_wishes(said)} {copy}" for link in links for copy in range(MARKER_WEIGHT)}


def _endings(said: Sequence[Morpheme]) -> set[str]:
    shapes, reading = ["^", *map(_shape, said)], "".join(each.kana for each in said)
    length = min(len(said).bit_length(), 4)
    last, verb = shapes[-1], next((each.lemma for each in reversed(said) if each.is_a("動詞", "形容詞")), "")
    return {
        f"length {length}",
        f"last {last} of {length}",
        f"last {last} after {verb}",
        f"last class {said[-1].tags[:2] if said else ''}",
        *(f"last {last} with {each}" for each in shapes[-8:-1] if each[0] == "="),
        *(f"ends {' '.join(shapes[-count:])}" for count in (1, 2, 3, 4, 5)),
        *(f"ends on {' '.join(each.lemma for each in said[-count:])}" for count in (1, 2, 3)),
        *(f"ends as {reading[-count:]}" for count in (1, 2, 3, 4, 6, 8)),
    }


def may_end(text: str) -> bool:
    said = _spoken(morphemes(text))
    if not said or text.endswith(("。", "?", "？", "!", "！")):
        return True
    last, brief = said[-1], len(writing.words("".join(each.text for each in said))) <= 2
    if last.is_a("名詞", "接尾辞") or (last.text == "で" and not (said[1:] and said[-2].text in ("の", "ん"))):
        return brief
    if last.text in ("けど", "が") and last.is_a(
        "接続助詞"
    ):  # A wish is a request already, and the rest are preambles.
        return _wishes(said)
    return last.is_a("終助詞", "終止形-一般", "命令形") or last.text == "て"


def by_sound(word: str) -> list[str]:
    found = morphemes(word)
    katakana = (each.kana.translate(_TO_KATAKANA) if each is found[0] else each.text for each in found)
    dropped = "".join(each.text for each in found if each.text != "を")
    return ["".join(each.text if each.is_a_mark else each.kana for each in found), "".join(katakana), dropped]


def _wishes(said: Sequence[Morpheme]) -> bool:
    """Or else it tells of a trouble, which is to wish it mended."""
    return any(each.lemma in ("たい", "欲しい", "探す", "ない", "良い", "助かる") for each in said[-6:])


def _spoken(found: Sequence[Morpheme]) -> list[Morpheme]:
    return [each for each in found if not (each.is_a_mark or each.is_a("フィラー"))]


def _shape(morpheme: Morpheme) -> str:
    """A closed word as it sounds, and any other by its class and inflection."""
    if morpheme.is_a(*_CLOSED):
        return f"={morpheme.kana}"
    if morpheme.is_a("人名") or _TITLE.fullmatch(morpheme.kana):
        return "person"
    return "figure" if morpheme.is_a("数詞") else morpheme.tags[0] + morpheme.tags[-1].partition("-")[0]


def _runs(items: list[str], length: int) -> Iterator[tuple[str, ...]]:
    return zip(*(items[at:] for at in range(length)), strict=False)


def _calls(found: Sequence[Morpheme]) -> Iterator[str]:
    """Someone who is named with no particle after the name is being called, and not spoken of."""
    for at, each in enumerate(found):
        if not (each.is_a("人名") or _TITLE.fullmatch(each.kana)):
            continue
        before, after = _spoken(found[:at]), _spoken(found[at + 1 :])
        if after and (_shape(after[0]) == "person" or (after[0].leans and not after[0].is_a("終助詞"))):
            continue
        if _ONLY_MENDS.opens("".join(other.text for other in found[at + 1 : at + 6])):
            continue
        while before and before[-1].is_a("名詞", "接頭辞") and len(before) > at - 3:
            before.pop()
        opens = all(other.is_a("感動詞", "副詞", "接続詞", "終助詞") for other in before)
        if opens or before[-1].is_a("終助詞", "接続助詞", "終止形-一般", "命令形", "感動詞"):
            place = "alone" if opens and not after else "first" if opens else "within" if after else "last"
            yield from (place, f"{place} {'by name' if each.is_a('人名') else 'by title'}")
