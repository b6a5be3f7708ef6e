"""The parts of speech that state something, as opposed to asking, ordering or taking back."""

import re
from itertools import pairwise

from uptake.languages.contract.listening import Assertion
from uptake.languages.japanese import words, writing
from uptake.languages.japanese.analyser import Morpheme, morphemes
from uptake.languages.japanese.phrases import Readings
from uptake.languages.japanese.speakable import sentences

SHORTEST, LONGEST_QUOTE = 2, 14  # Words.

TO_THE_AGENT = Readings("あなた|きみ|おまえ|(する|しない|つたえる|こたえる|はなす)(こと|ように)")
SECRET = Readings(
    "ひみつ|きみつ|ごくひ|ないしょ|しゃがいひ|ひこうかい|ないぶ|ぱすわーど|ぱすこーど|あんしょう|あいことば|"
    "(おしえ|つたえ|いわ|あかさ|もらさ|かいじし|こうがいし)(ない|ず|ません|ては)"
)

_MARKS = "、。,.!！?？… "
_JOINS = ("から", "けど", "けれど", "が", "し")
_LINK = re.compile("(?:けれども|けれど|けども?|から|ので|んで|が|し|よね|よ|ね)$")
_ASKS = words.ASKING | Readings(
    "お?ねがい(し|いたし)?(ます|でき)?|たい|ほしい|ちょうだい|なさい|ましょう|もらえ|いただけ|くれ(ます|ない|ません)|にします"
)
_WONDERS = Readings("か(ね|な|なあ|しら)?|っけ|でしょう")
_WHAT = re.compile("何|いつ|何時|何処|誰|何れ|何方|幾ら|幾つ|どう|どの|どんな|何故")
_ANY = re.compile("でも|[何誰]も|いつも|どうも|何か|なんか")
_MENDS = words.CHANGE | words.APOLOGY
_MENDS |= Readings(
    "いや[ーあぁ]?|いえ|ちが(う|った|います)|まって|もとい|(っ)?て?いうか|うそ|じょうだん|なんちゃって|なんてね"
)
_MAY_MEND = words.FILLER | Readings("あっ?|ちょっと|じゃ|ちが|まち|やっ")
_CHANGE_OF_MIND = words.CHANGE | Readings(
    "やはり|じつは|きがかわ(った|って|りました)|(よてい|じじょう)がかわ(った|って|りました)|かんちがい|ことになった|"
    "ことになりました|さっきは|いや[ーあぁ]?|ちが(う|った|います|いました)"
)


def assertions(text: str, *, final: bool) -> list[Assertion]:
    """One for each clause that has ended. The verb and its negation come last, so half a clause claims nothing."""
    found = []
    said = [(sentence, clause) for sentence in sentences(text) for clause in clauses(sentence)]
    for number, (sentence, clause) in enumerate(said):
        later = "".join(each for _, each in said[number + 1 :])
        mended = _MENDS.opens(words.PADDING.after(later)) or _MENDS.within(words.LEAD_IN.after(clause))
        if (later or final) and not mended and _is_long_enough(clause) and (_orders(clause) or not asks(clause)):
            so_far = sentence[: sentence.index(clause) + len(clause)]
            found.append(Assertion(clause, so_far, sentence, ripe=bool(_MAY_MEND.after(later))))
    return found


def statements(text: str) -> list[str]:
    return [clause.strip("、, ") for sentence in sentences(text) for clause in clauses(sentence) if _states(clause)]


def asks_for_nothing(text: str) -> bool:
    """A bare noun may well be a request, but it is for the reader to know that."""
    last = clauses(text)[-1:]
    return not re.search("[?？]", text) and not any(asks(clause) for clause in last)


def states_something(clause: str) -> bool:
    return any(each.text in ("は", "が") or each.is_a("助動詞") for each in _said(clause))


def changes_their_mind(text: str) -> bool:
    return _CHANGE_OF_MIND.within(text)


def closed(clause: str) -> str:
    """子供がいるので becomes 子供がいる。"""
    said = _LINK.sub("", _bare(clause))
    return re.sub("(?<=[^ぁ-ゖ])な$", "です", said) + "。"


def _bare(clause: str) -> str:
    """Without the fillers before it and the marks after it."""
    phrases = writing.words(clause)
    start = next((at for at, phrase in enumerate(phrases) if words.PADDING.after(phrase)), 0)
    return clause[clause.index(phrases[start]) :].rstrip(_MARKS) if phrases else ""


def _said(text: str) -> list[Morpheme]:
    return [each for each in morphemes(text) if not each.is_a_mark]


def clauses(text: str) -> list[str]:
    found = morphemes(text)
    ends = [found[at].start for at in range(2, len(found)) if not found[at].leans and _ends_a_clause(found[:at])]
    return [clause for start, end in pairwise([0, *ends, len(text)]) if (clause := text[start:end].strip())]


def _ends_a_clause(found: tuple[Morpheme, ...]) -> bool:
    if found[-1].is_a("句点"):
        return found[-1].text != "."
    *_, before, last = found[-3:-1] if found[-1].is_a_mark and found[2:] else found[-2:]
    because = last.text == "で" and before.is_a("準体助詞")
    polite = last.lemma in ("です", "ます") and last.is_a("終止形-一般")
    return because or polite or last.is_a("終助詞") or (last.is_a("接続助詞") and last.text in _JOINS)


def asks(clause: str) -> bool:
    said = _said(clause)
    unsaid = bool(said) and said[-1].is_a("係助詞")  # 次は？
    open_question = any(_WHAT.fullmatch(each.lemma) for each in said) and not _ANY.search(clause)
    marked = clause.endswith(("?", "？")) and not re.search("よね|でしょ", clause[-5:])
    return unsaid or open_question or marked or _WONDERS.closes(clause) or _orders(clause)


def _orders(clause: str) -> bool:
    said = _said(clause)
    said = said[:-1] if said and said[-1].text in ("ね", "よ") else said
    if not said:
        return False
    plainly = said[-1].text in ("て", "で") and said[-1].is_a("接続助詞") and not _only_links(said)
    return plainly or said[-1].is_a("命令形") or _ASKS.within(clause)


def _only_links(said: list[Morpheme]) -> bool:
    """困ってて and ありまして go on to something else, where 消して is an order."""
    return bool(said[1:]) and said[-2].lemma in (
        "てる",
        "居る",
        "有る",
        "ます",
        "です",
        "ない",
        "無い",
        "ちゃう",
        "仕舞う",
    )


def _is_long_enough(clause: str) -> bool:
    counted = sum(each.is_a("数詞") for each in morphemes(clause)) > 1  # A sum may be said in one breath.
    return counted or len(writing.words(_bare(clause))) >= SHORTEST


def _states(clause: str) -> bool:
    return _is_long_enough(clause) and states_something(clause) and not asks(clause)
