"""Questions: what is one, and what it is about. They seldom have a mark, and often end as a request to be told."""

import re
from unicodedata import normalize

from uptake.languages.japanese import words
from uptake.languages.japanese.analyser import Morpheme, morphemes
from uptake.languages.japanese.grammar import parse, tidied
from uptake.languages.japanese.lexicon import WORDS
from uptake.languages.japanese.phrases import Readings
from uptake.languages.japanese.writing import tells

LEAST_SCORE = 0.56  # Chosen on other documents and questions than those of the tests.
NEAR_WORD = 0.7
VERDICT: tuple[str, ...] = ("はい。", "はい、", "いいえ。", "いいえ、")

_SOFTLY = "(ん)?(です)?(けど|けれど|が|か|かな|よ|ね)*"
_TELL_ME = Readings(
    f"(おしえて|しらべて|けんさくして|せつめいして)(ください|くれる|くれます|もらえます|もらえる|いただけます|ほしい)?{_SOFTLY}|"
    f"(しり|きき|おききし|うかがい)たい{_SOFTLY}|(しって|ごぞんじ)(る|ます|います|いる)?{_SOFTLY}|わかります(か)?"
)
_MAY_I = Readings(
    f"(て|で)も?(いい|だいじょうぶ|よろしい)(でしょう)?{_SOFTLY}|(でき|つかえ)(ます|る|るん|るの)(です)?(か|かな)"
)
_PREAMBLE = (
    words.FILLER
    | words.GREETING
    | words.APOLOGY
    | Readings("あっ?|じゃあ|ちょっと|ちなみに|ところで|あと|それと|それから")
)
_REFERS_BACK = Readings("これ|この|それ|その|こちら|ただし|しかし|なお|また|でも|および|どうよう|じょうき")
# Any question may have these, whatever it is about. They are lemmas.
_ASKING_WORDS = set(
    "教える 知る 聞く 伺う 調べる 検索 説明 質問 分かる 存知 使う 使える 掛かる 行く 持つ 要る 必要 可能 大丈夫 "
    "宜しい 平気 何 幾 幾ら 幾つ 何時 何曜 何曜日 日 何日 何階 何人 何名 何円 何分 何年 何歳 何回 位 どんな 如何 時 "
    "場合 方法 仕方 今 ルール 決まり 規則 済む".split()
)


def clauses(text: str) -> list[str]:
    text = tidied(text)
    return [text[clause.start : clause.end] for clause in parse(text).clauses]


def asks(clause: str) -> bool:
    may_i = _MAY_I.closes(clause) and not any(each.lemma in ("貰う", "頂く") for each in morphemes(clause))
    wants_telling = _TELL_ME.closes(clause) or may_i or _ends_on_its_topic(clause)
    return bool(subjects(clause)) and (wants_telling or is_question(clause))


def is_question(text: str) -> bool:
    moods = {clause.mood for clause in parse(tidied(text)).clauses}
    return "question" in moods and "order" not in moods


def bare(question: str) -> str:
    return re.sub(r"[、。?!]", "", searchable(question)[0]).strip()


def topics(text: str) -> set[str]:
    return set(subjects(text))


def searchable(spoken: str) -> tuple[str, list[str]]:
    text = tidied(spoken)
    for found in _PREAMBLE.find(text):
        if text[: found.start].strip("、。 "):
            break
        text = " " * found.end + text[found.end :]
    text = text.lstrip("、。 ")
    return text, subjects(text)


def subjects(text: str) -> list[str]:
    return [each.lemma.lower() for each in morphemes(normalize("NFKC", text)) if _is_a_subject(each)]


def stems(text: str) -> set[str]:
    return {each.lemma.lower() for each in morphemes(normalize("NFKC", text)) if not each.is_a_mark}


def mentions(text: str, subject: str) -> bool:
    """As it is, within a compound, or by a word that the glossary gives for the same English."""
    text = normalize("NFKC", text).lower()
    alike = (word for _, english in WORDS.senses(morphemes(subject)) for word in WORDS.words_for(english))
    written = stems(text)
    return any(stems(word) <= written or (len(word) > 1 and word.lower() in text) for word in (subject, *alike))


def refers_back(sentence: str) -> bool:
    return _REFERS_BACK.opens(sentence)


def _is_a_subject(part: Morpheme) -> bool:
    return tells(part) and part.lemma not in _ASKING_WORDS and not part.is_a("助数詞") and '"' not in part.lemma


def _ends_on_its_topic(clause: str) -> bool:
    """営業時間は。"""
    sounded = [each for each in morphemes(clause) if not each.is_a_mark]
    return any(each.text in ("は", "って") and each.is_a("助詞") for each in sounded[-1:]) and not clause.endswith("、")
