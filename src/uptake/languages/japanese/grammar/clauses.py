"""A clause runs to the end of its verb's endings, and those say whether it orders, asks, refuses or only tells."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from uptake.languages.contract.reading import ASKING, Clause, Mood
from uptake.languages.japanese import words
from uptake.languages.japanese.analyser import Morpheme, morphemes
from uptake.languages.japanese.grammar.repairs import ADDS
from uptake.languages.japanese.phrases import Readings
from uptake.languages.japanese.writing import tells
from uptake.languages.mention import Mention

ENDING = 4  # Morphemes.

_SOFTENERS = "(です|だ)?(ん|の)?(です|だ)?(けど|けれど|けれども|が|から|ので|よ|ね|わ|な|かな)*"
_REFUSES = words.NEVER_MIND | Readings(
    f"(ないで|なくて(も)?(いい|だいじょうぶ|けっこう)|ないでおいて)(ください|ほしい|くれ|おねがいします)?{_SOFTENERS}|"
    f"(たくない|たくありません|しません|しない|ないことに(します|する|しました|した)|ないでおきます){_SOFTENERS}|"
    f"(は|やっぱり?|もう)(やっぱり?|もう)?(いい|だいじょうぶ|けっこう){_SOFTENERS}|"
    f"(から|ので|んで)(もう)?(いい|だいじょうぶ|けっこう)(や)?{_SOFTENERS}|"
    f"(ちゃ|じゃ|ては|では|たら|だら)(だめ|いけない|いけません|こまる|こまります){_SOFTENERS}|"
    f"(ほしく|もらいたく)(は)?(ない|ありません){_SOFTENERS}|(ずにお?いて|んといて)(ください)?{_SOFTENERS}|"
    f"(の|こと)(は|を)?(やめて|よして)(ください|くれ|ほしい)?{_SOFTENERS}|"
    f"(とは|なんて)(いって|たのんで)い?(ない|ません){_SOFTENERS}|"
    f"(もう|やっぱり?|やはり)[^ ]{{1,6}}ません{_SOFTENERS}|"
    f"(その|いまの|この)ままで(いい|だいじょうぶ|けっこう){_SOFTENERS}|"
    f"(ひつよう|よてい|つもり)(は)?(ない|ありません){_SOFTENERS}"
)
_ORDERS = Readings(
    f"(て|といて|ください|ちょうだい|くれ|おねがい(します|いたします|したい)?|たのむ|たのみます|たい|ほしい|よろしく){_SOFTENERS}|"
    f"(くれ|もらえ|いただけ|でき)(る|ない|ます|ません)(か|でしょうか)?{_SOFTENERS}|たい(と)?おもい?(ます|って(まして|います))|"
    "(て|で)(もらって)?(も)?いい(です)?(か|かな)|(を|も)(おねがい)?"
)
_GIVES_A_REASON = re.compile("([たるいだす]から|[のん]で|(?<!た)くて|ちゃって|しまって|まして)、$")
_CHANGES_THEIR_MIND = Readings("(あっ?|いや|ごめん|す[みい]ません)*(やっぱり?|やはり|いや)")
_ASKS_IF_DONE = re.compile("(?<!もらえまし)(?<!できまし)た(の|んです)?(か|っけ)?[?。]*$")
_COURTESY = words.GREETING | Readings("(こちらこそ|どうぞ)?(よろしく)?おねがい(します|いたします)|よろしく")
# A statement may yet ask for something: by saying what one will have, by trailing off, or by telling of a mishap.
_MAY_ASK = Readings(
    "(します|する|いたします|もらいます|ておきます|とく|かります|かいます|たのみます|おくります)|んです(けど|が)|(ん|の)で|"
    "まして|(しまって|しまいました|しまった|ちゃって|ちゃった|ちゃいました)(んです)?|こまって(います|ます|る)|(で|に|を)"
)
_NEED_NOT_BE = re.compile(
    "(じゃ|で)なくても?(いい|良い|大丈夫|結構)です?(ので|から)|(じゃ|で)なくても?いい(ので|から|んで)"
)
_ASKS = Readings("(か|かな|かね|っけ|かしら)[ーあ]?")
_ASKING_WORDS = {
    "何",
    "何処",
    "何時",
    "幾ら",
    "幾つ",
    "どう",
    "何の",
    "何れ",
    "誰",
    "どんな",
    "如何",
    "いつ",
    "どこ",
    "どの",
}
_MENDING = {"変更", "変える", "間違える", "間違う", "違う", "訂正", "直す", "待つ", "済む"}
_SEEKING, _OPEN = {"教える", "知る", "調べる", "探す", "見せる", "見る", "検索"}, {"空く", "開く"}
_NO_NEED = {"良い", "大丈夫", "結構"}
_ONLY_DECLINE = {"やめ", "やめる", "いら", "いり", "まま"}
_WILL_NOT_DO = {"駄目", "困る"}
_LINKS = {"けれど", "けど", "が", "から", "し", "て", "で"}


def clauses(text: str, repairs: Sequence[Mention[bool]]) -> list[Clause]:
    parts = morphemes(text)
    cuts = {after.start for at, after in enumerate(parts[1:], 1) if _ends(parts[:at], after)}
    cuts |= {each.start for each in ADDS.find(text) if text[each.start - 1 : each.start] in ("、", " ")}
    cuts |= {repair.start for repair in repairs if not repair.value and text[repair.start].isalpha()}
    cuts = {cut for cut in cuts if not any(repair.start < cut <= repair.end + 1 for repair in repairs)}
    starts = [0]
    for cut in sorted(cuts):
        if (words.LEAD_IN | ADDS).without(text[starts[-1] : cut]) or _REFUSES.closes(text[starts[-1] : cut]):
            starts.append(cut)
    found = [_clause(text, start, end, repairs) for start, end in pairwise([*starts, len(text)]) if start < end]
    for at in reversed(range(len(found) - 1)):  # In これと、それを教えて, the verb is for both.
        if found[at].mood == "fragment" and text[: found[at].end].endswith("と、") and found[at + 1].mood in ASKING:
            found[at] = replace(
                found[at + 1], start=found[at].start, end=found[at].end, adds=found[at].adds, mends=False
            )
    return found


def _ends(before: Sequence[Morpheme], after: Morpheme) -> bool:
    if after.leans or (after.lemma in _NO_NEED | _WILL_NOT_DO and not before[-1].is_a("句点")):
        return False
    *_, last = [each for each in before[-3:] if not each.is_a_mark] or before
    if before[-1].is_a("読点") and last.text == "と" and before[-3:-2] and before[-3].is_a("名詞"):
        return True
    if before[-1].is_a("句点") and before[-1].text != ".":
        return True
    if last.is_a("接続助詞") and last.lemma in _LINKS:
        return before[-1].is_a_mark or not after.is_a("非自立可能")
    closed = last.is_a("終助詞", "命令形") or (last.lemma in ("です", "ます") and last.is_a("終止形-一般"))
    return closed or "".join(each.text for each in before[-3:]).rstrip("、").endswith("ので")


def _clause(text: str, start: int, end: int, repairs: Sequence[Mention[bool]]) -> Clause:
    said = text[start:end]
    parts = [each for each in morphemes(text) if start <= each.start < end and not each.is_a_mark]
    mood, lemmas = _mood(said, parts), [each.lemma for each in parts]
    endings = ["+".join(lemmas[-count:]) for count in range(1, ENDING)]
    grammar = {each.lemma for each in parts if each.is_a("助動詞", "終助詞", "動詞", "形容詞", "代名詞", "副詞")}
    also = any(other.lemma == "も" and one.text != "で" for one, other in pairwise(parts[:-3]))  # Not でも, "but".
    adds = ADDS.opens((words.PADDING | words.APOLOGY).after(said)) or also
    mends = any(start <= repair.start < end and not _is_a_mere_opening(repair, text) for repair in repairs)
    deeds = [each for each in parts if each.is_a("動詞", "サ変可能") and tells(each) and each.lemma not in _MENDING]
    has_a_verb = bool(deeds) or (mood == "question" and any(each.lemma in _ASKING_WORDS | {"有る"} for each in parts))
    asks_if = (deeds and deeds[-1].lemma in _OPEN) or _ASKS_IF_DONE.search(said)
    wonders = "たっけ" in said or (mood == "question" and (asks_if or any(map(_is_an_asking_word, parts[-6:]))))
    seeks = bool(wonders or (deeds and deeds[-1].lemma in _SEEKING and "たら" not in said))
    leads_on = said.rstrip("、。 ").endswith(("けど", "けれど", "けども", "すが"))
    chats = _COURTESY.make_up(said, words.PADDING) or (mood == "statement" and not _MAY_ASK.closes(said))
    tags = (mood, *(f"end {ending}" for ending in endings), *(f"has {lemma}" for lemma in sorted(grammar)))
    return Clause(start, end, mood, adds, mends or words.CHANGE.within(said), has_a_verb, leads_on, seeks, chats, tags)


def _is_an_asking_word(morpheme: Morpheme) -> bool:
    return morpheme.lemma in _ASKING_WORDS or morpheme.text[0] == "何"


def _is_a_mere_opening(repair: Mention[bool], text: str) -> bool:
    return repair.start == 0 and not (words.PADDING | words.APOLOGY).without(text[repair.start : repair.end])


def _forbids(parts: Sequence[Morpheme]) -> bool:
    """開けるな, 開けるなよ."""
    last = [each for each in parts if each.text != "よ"][-2:]
    return (
        len(last) == 2 and last[0].is_a("動詞") and last[0].is_a("終止形-一般", "連体形-一般") and last[1].text == "な"
    )


def _mood(said: str, parts: Sequence[Morpheme]) -> Mood:
    asks = said.rstrip().endswith("?")
    if not asks and _forbids(parts):
        return "refusal"
    if _REFUSES.closes(said) and not (asks or _NEED_NOT_BE.search(said)) and not words.YES.make_up(said, words.PADDING):
        # 氷なしでお願いします and それでいいです ask for something.
        particular = words.NEVER_MIND.closes(said) and re.search(".なし|でいいや", said)
        if particular and (words.LEAD_IN | words.NEVER_MIND).without(said):
            return "fragment"
        last_words = re.split("ので|んで|から|、(?=.*、)", said)[-1]
        things = (each for each in morphemes(last_words) if not (each.is_a("副詞可能") or each.kana in _ONLY_DECLINE))
        named = any(each.is_a("名詞", "動詞") and tells(each) for each in things)
        named &= not (
            _CHANGES_THEIR_MIND.opens(said) and not any(e.is_a("名詞") and not e.is_a("サ変可能") for e in parts)
        )
        return "refusal" if named and not words.NEVER_MIND.make_up(last_words, words.LEAD_IN) else "withdrawal"
    if said.endswith("、") and _GIVES_A_REASON.search(said) and not (parts[1:] and parts[-2].is_a("連用形-撥音便")):
        return "statement"
    if _ORDERS.closes(said) or (parts and parts[-1].is_a("命令形")):
        return "order"
    if parts[1:] and parts[-1].text == "で" and parts[-2].is_a("動詞"):
        return "order"
    if asks or _ASKS.closes(said) or any(map(_is_an_asking_word, parts)):
        return "question"
    return "statement" if any(each.is_a("動詞", "形容詞", "形状詞") for each in parts[-ENDING - 2 :]) else "fragment"
