"""Japanese as it is written: without spaces, so that a word here is a phrase (文節) with its particles."""

import re
from itertools import pairwise

from uptake.languages.japanese import glossary
from uptake.languages.japanese.analyser import Morpheme, morphemes
from uptake.languages.spacing import is_wide

_FOR_A_LANGUAGE = re.compile(
    r"[ぁ-ゖー、。 ]{0,20}([一-鿿ァ-ヶー]{1,6}語)(?:[でにはを]|も)?[、 ]*"
    r"(?:お願い|話|しゃべ|切り替|変え|戻|対応)?[ぁ-ゖー下]{0,14}\W*"
)
_LIGHT = set("為る 有る 居る 成る 下さる 呉れる 貰う 頂く 願う 出来る 言う 欲しい 良い".split())
_LIGHT |= set("無い 事 物 方 所 遣る 致す 置く 思う 感じ 奴 様".split())


def claim(text: str) -> float:
    """Names are written in kanji or katakana in any language. Only its own grammar is in hiragana."""
    letters = [character for character in text if character.isalpha()]
    wide = sum(map(is_wide, letters))
    # One of its characters says about as much as three letters.
    share = 3 * wide / (2 * wide + len(letters) or 1)
    if re.search("[ぁ-ゖ]", text):  # The verb comes last, however long a foreign name stands before it.
        return 1.0 if re.search(r"(て|ます|です|か|たい|けど|ください|お願い)\W*$", text) else share
    return share if share == 1 and any(each.is_a("サ変可能", "数詞") for each in morphemes(text)) else 0.0


def asks_for(text: str) -> str:
    found = _FOR_A_LANGUAGE.fullmatch(text)
    return glossary.to_english(found[1]).lower() if found else ""


def words(text: str) -> list[str]:
    starts = [after.start for before, after in pairwise(morphemes(text)) if _begins_a_phrase(before, after)]
    return [word for start, end in pairwise([0, *starts, len(text)]) if (word := text[start:end].strip())]


def terms(text: str) -> set[str]:
    return {each.lemma.lower() for each in morphemes(text) if tells(each)}


def tells(morpheme: Morpheme) -> bool:
    return morpheme.tags[0] in ("名詞", "動詞", "形容詞", "形状詞") and morpheme.lemma not in _LIGHT


def _begins_a_phrase(before: Morpheme, after: Morpheme) -> bool:
    if after.is_a("括弧開") or before.is_a("空白"):
        return True
    if after.leans or before.is_a("接頭辞", "括弧開"):
        return False
    if before.is_a_mark:
        return before.is_a("読点", "句点", "括弧閉") and not (before.text in ".," and after.is_a("数詞"))
    compound = before.is_a("名詞", "接尾辞") and after.is_a("名詞") and not before.is_a("副詞可能")
    return not (compound or (after.is_a("非自立可能") and (before.is_a("接続助詞", "助動詞", "名詞", "動詞"))))
