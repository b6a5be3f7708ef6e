"""What the closed words of Japanese say about a turn."""

import re
from itertools import pairwise, zip_longest
from math import inf
from unicodedata import normalize

from uptake.languages.contract.listening import Ending
from uptake.languages.japanese import aizuchi, dictation, sounds, words, writing
from uptake.languages.japanese.analyser import morphemes
from uptake.languages.japanese.phrases import Readings

SCREENED_WORDS = 14
STUCK_WORDS = 4  # Fewer do not describe a missing word.
SHORTEST_SPELLING = 4  # Characters.
SAME_NAME = 0.8
LONGEST_APPROVAL = 24  # Morae.
# Log odds. The recogniser puts a full stop after nearly anything, and often leaves a question without its mark.
CLOSING_MARKS = {"?": 1.5, "!": 1.0, "。": 0.2, "...": -1.2, "、": -1.0, ",": -1.0}
WRITTEN_LAUGH = re.compile(r"[あアわワ][はハ]{2,}|[はハ]{3,}|[ふフ]{2,}|[(（\[]笑")

_CLAUSE_END = re.compile(r"[、。,.?!？！…\s]+")
_SENTENCE_END = re.compile(r"(?<=[。?!？！])\s*(?![。?!？！」』])")
_AROUND_A_SPELLING = re.compile(r"(?:\W|いいえ|いえ|いや|えー?っ?と|です)*")
_WANTS_TIME = words.FILLER | words.REPAIR | words.HOLD_ON
_GOES_ON = words.FILLER | words.HOLD_ON
_GOES_ON |= Readings(
    "いや[ーあぁ]?|(じゃ|では|で)なく(て)?|やっぱり?|やはり|もとい|(っ)?て?いうか|あっ?|それから|それと|そして|"
    "あ(っ)?(ちが(う|った|います)|まちが[えっ](た|ました)|ごめん(なさい)?|す[みい]ません)"
)
_WHOLE_ANSWER = words.YES | words.NO | words.YES_OR_NO | words.STOP | words.NEVER_MIND | words.UNDO
_WHOLE_ANSWER |= words.THANKS | words.FAREWELL
_ONLY_BEGINS = Readings("いや[ーあぁ]?|それで")
_BEFORE_A_STOP = (
    words.PADDING | words.APOLOGY | words.NO | words.BACKCHANNEL | Readings("おい|いったん|すぐ|いますぐ|はやく")
)
_ANY_STOP = words.STOP | words.HOLD_ON
_SHOUTED_STOP = re.compile("ストップ(?![ァ-ヶーをがのはにでし高安])")
_OBJECTION = words.NEVER_MIND | Readings("いいえ|いえ|いや[ーあぁ]?|ううん|ちが(う|います|った)|そうじゃな(い|くて)")
_HANDS_OVER = Readings(
    "(に|と|でんわを?|いま|ちょっと)お?かわ(ります|る|りします|りいたします)(ね|よ|わ|から|ので|んで)?|"
    "にかわってもら(います|う)(ね)?|でんわを?わたし?(ます|す)(ね)?|からお?はなし(します|させます|があるそうです)"
)
_ASKS_OR_OBJECTS = words.ASKING | Readings("けど|けれど|でも|ですが|たい|だけ|なら|おねがい|にします|にして|ほうが")
_HAILS = words.PADDING | words.GREETING | words.APOLOGY | Readings("へい|おい|おーい|おっ?けー|はい|なあ")
_HONORIFIC = re.compile("(さん|くん|君|ちゃん)$")
_STALLS = words.FILLER | Readings("あれ|ほら|その|な[んに](でしたっけ|だっけ|だったかな)|なんていう(か|の|んだっけ)")
_DIGIT = "[0-9〇零一二三四五六七八九]|ゼロ|イチ|ニー|サン|ヨン|ゴー|ロク|ナナ|ハチ|キュ[ウー]"
_CHARACTERS = re.compile(
    rf"(?:(?:(?:{_DIGIT}|(?<![A-Za-z]{{2}})[A-Z])[-、, の]*){{2}}|(?:{_DIGIT})(?:の|-|ハイフン))[、。,. ]*$"
)


def ending(text: str) -> Ending:
    if is_an_answer(text) and not _ONLY_BEGINS.make_up(text):
        return Ending(text, inf)
    if _GOES_ON.closes(text):
        return Ending(text, -inf)
    marked = normalize("NFKC", text)
    return Ending(text, CLOSING_MARKS.get(marked[-3:], CLOSING_MARKS.get(marked[-1:], 0)))


def is_a_backchannel(text: str) -> bool:
    return aizuchi.is_aizuchi(text)


def may_only_approve(text: str) -> bool:
    found = [each for each in morphemes(text) if not each.is_a_mark]
    if not found or aizuchi.morae(text) > LONGEST_APPROVAL or aizuchi.steers(text) or _ASKS_OR_OBJECTS.within(text):
        return False
    return not any(each.is_a("数詞") for each in found) and not found[-1].is_a("格助詞", "係助詞", "接続助詞", "名詞")


def is_an_answer(text: str) -> bool:
    return _WHOLE_ANSWER.make_up(text, words.POLITE)


def says_stop(text: str) -> bool:
    """The verb comes last, so 止めて is a stop only where nothing before it says what to stop."""
    for clause in _CLAUSE_END.split(text):
        if _ANY_STOP.make_up(clause, _BEFORE_A_STOP) or _SHOUTED_STOP.match(clause):
            # 待って before a correction only asks for time.
            return not words.HOLD_ON.within(clause) or _ANY_STOP.make_up(text, _BEFORE_A_STOP)
        if _BEFORE_A_STOP.after(clause):
            break
    return False


def hesitates(text: str) -> bool:
    """すみません at the start is how one is hailed, and mends nothing."""
    said = _without_namesakes(text)
    return _WANTS_TIME.within(words.APOLOGY.after(said) or said)


def repairs(text: str) -> bool:
    said = _without_namesakes(text)
    if aizuchi.is_aizuchi(text):
        return False
    objects = _OBJECTION.opens(said) or _OBJECTION.opens(words.PADDING.after(said))
    return objects or words.CHANGE.within(said) or words.UNDO.make_up(said, words.LEAD_IN)


def hands_over(text: str) -> bool:
    return "変わ" not in text and any(map(_HANDS_OVER.closes, _CLAUSE_END.split(text)))


def trails_off(text: str) -> bool:
    return len(writing.words(text)) >= STUCK_WORDS and (_STALLS.closes(text) or text.endswith(("...", "…")))


def ends_in_characters(text: str) -> bool:
    return bool(_CHARACTERS.search(normalize("NFKC", text[-20:])))


def only_spells(text: str) -> bool:
    return any(
        len(code.value) >= SHORTEST_SPELLING and _AROUND_A_SPELLING.fullmatch(text[: code.start] + text[code.end :])
        for code in dictation.find_codes(text)
    )


def calls_by_name(text: str, name: str) -> bool:
    """The name opens or closes the words, with no particle: ミライに聞いて speaks of it, and not to it."""
    found = [each for each in morphemes(text) if not each.is_a_mark]
    if not found:
        return False
    starts = [each.start for each in found[:5] if not _HAILS.after(text[: each.start])]
    ends = [one.end for one, other in pairwise(found[:9]) if not other.leans or one.end < other.start]
    calls = [text[start:end] for start in starts for end in ends if start < end]
    calls += [clause for clause in _CLAUSE_END.split(text) if clause][-1:]
    plain = (_HONORIFIC.sub("", call) for call in calls if not morphemes(call)[-1].is_a("格助詞", "係助詞", "副助詞"))
    return any(sounds.likeness(call, _HONORIFIC.sub("", name) or name) >= SAME_NAME for call in plain if call)


def beats(text: str) -> int:
    return aizuchi.morae(text)


def remarks(text: str) -> list[str]:
    return [each for each in _SENTENCE_END.split(text) if each]


def _without_namesakes(text: str) -> str:
    """家の, 嫌な, 悪い and あの店 only sound like words of repair, or like fillers."""
    found, kept = morphemes(text), []
    for one, other in zip_longest(found, found[1:]):
        governed = other is not None and other.is_a("格助詞", "係助詞", "助動詞", "接尾辞")
        points = one.is_a("連体詞") and other is not None and other.is_a("名詞")
        namesake = points or (one.kana in ("いえ", "いや") and governed) or (one.text == "悪い" and one.start > 0)
        kept.append("物" if namesake else one.text)
    return "".join(kept)
