"""The closed parts of talk about taking turns: the word that ends a silence, and どこまで話したっけ."""

import re

from uptake.languages.japanese import aizuchi, words, writing
from uptake.languages.japanese.analyser import morphemes
from uptake.languages.japanese.phrases import Readings

LONGEST_CLOSING = 14  # Morae.

FINISHED = Readings(
    "いじょう(です|になります)?|お(わり|しまい)(です|ます|ました)?|おわ(った|りました)(よ)?|どうぞ|それだけ(です)?|"
    "(そ|こ)んな(ところ|かんじ)(です|かな)?|どうおも(う|います|いますか)|どう(ですか|でしょう|でしょうか|かな)|"
    "(はなして|しゃべって|もう)いい(よ|ですよ)"
)
LOST_PLACE = Readings(
    "どこまで(はなし|いい|いっ|しゃべっ|しゃべり)(た|ました|てた|てました)|な[んに]のはなし(だっけ|でしたっけ|してた|をして|してました)|"
    "な[んに]を?(はなして|いおうとして)(た|ました|いた)"
)
OF_TALK = Readings(
    "き(く|き|いて)|ききやく|だま(る|り|って)|しずか|ちんもく|むごん|はな(す|し|さ)|しゃべ(る|り|ら)|はつげん|へんじ|"
    "へんとう|おうとう|こたえ|くち|わりこ(む|み|ま)|ま(つ|ち|って)"
)

_SAID = "(?:って|と|を|なんて)(?:いう言葉を|いう単語を|私が|僕が)?(?:言|い[うっ]|ゆ[うっ]|口に|使|伝え|合図|声をかけ)"
_BRACKETED = re.compile('[「『"“]([^」』"”]+)[」』"”]')
_NAMED = re.compile(f"([^、。,.?!？！ ]+?)、?{_SAID}")
_TOPIC = re.compile("([^、。,.?!？！ ]+?)(?:の話|の話題|のこと|について|に触れ|に脱線|という言葉|って言葉)")
_WHO_SAYS = re.compile(
    "^(?:.*?(?:私|わたし|僕|俺|こっち|こちら|自分|相手|ユーザー|様|さん|者|生徒|最後|途中)[がでに]|もしも?|また|今から)+"
)
_NO_WORD = Readings("いい(よ|です)?|なにか|なに|へんなこと|まちがったこと|まちがい|ぜんぶ")
_AROUND_AN_END = words.THANKS | words.PADDING | Readings("はい|これで|というわけで|ということで|だ|だよ|でした")


def end_word(instruction: str) -> str:
    """いじょう, of 以上って言うまで聞いてて. Empty where it is any way of saying so."""
    word = _named(instruction, _BRACKETED, _NAMED)
    return "" if _NO_WORD.make_up(word) else _sound(_AROUND_AN_END.without(word) or word)


def subject(instruction: str) -> str:
    """What to stop the user at."""
    word = _named(instruction, _BRACKETED, _TOPIC, _NAMED)
    return "" if _NO_WORD.make_up(word) or word == "何か" else word


def closings(text: str) -> tuple[str, ...]:
    """Each as it was said, and as `end_word` would give it. A recogniser may put no mark before the last word."""
    clauses = re.findall(r"[^\W_]+", text)[-2:]
    found: list[str] = []
    for clause in reversed(clauses):
        phrases = writing.words(clause[-4 * LONGEST_CLOSING :])
        tails = ("".join(phrases[at:]) for at in range(len(phrases)) if not at or _closes(phrases[at - 1]))
        if not (short := [tail for tail in tails if aizuchi.morae(tail) <= LONGEST_CLOSING]):
            break  # They have gone on since.
        found += [form for tail in short for form in (_sound(tail), _sound(_AROUND_AN_END.without(tail)))]
    return tuple(dict.fromkeys(filter(None, found)))


def opening(sentence: str) -> str:
    return "".join(writing.words(sentence)[:2]).strip("、。")


def _closes(phrase: str) -> bool:
    return not morphemes(phrase)[-1].is_a("格助詞", "係助詞", "連体詞")


def _sound(text: str) -> str:
    return Readings.plain(text).replace(" ", "")


def _named(instruction: str, *patterns: re.Pattern[str]) -> str:
    found = next(filter(None, (pattern.search(instruction) for pattern in patterns)), None)
    return _WHO_SAYS.sub("", found[1]) if found else ""
