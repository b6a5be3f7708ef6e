"""Things in view: pointing at them, naming them, and telling of them."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import groupby

from uptake.languages.english.showing import PERSON
from uptake.languages.japanese.analyser import Morpheme, morphemes
from uptake.languages.japanese.glossary import from_english, sense
from uptake.languages.japanese.lexicon import THINGS
from uptake.languages.japanese.phrases import Readings
from uptake.languages.phrases import plain_words
from uptake.languages.spacing import is_wide

MOST_TOLD = 6
LONGEST_POINTING = 3  # Morphemes after これ or この.

POINTING = Readings(
    "これ(?!から|まで)|これら|こちら|この(?!まま|あと|まえ|あいだ|へん|ごろ|じかん|しゅうまつ|なつ|ふゆ|はる|あき)|"
    "(てに)?もって(い)?る(もの|の|やつ)|みせて(い)?る(もの|の|やつ)|(しゃしん|がぞう|がめん|かめら)(の|にうつって(い)?る)"
)
_SOMEONE = Readings("だれ(か|も)?|どなたか?|ひと|おきゃく(さん|さま)|らいきゃく")
_VIEWPOINTS = {
    "カメラ",
    "画面",
    "写真",
    "画像",
    "映像",
    "視界",
    "今",
    "声",
    "目",
    "連絡",
    "合図",
    "監視",
    "確認",
    "通知",
    "願う",
}
_WHERE = {"上", "下", "中", "前", "横", "隣", "側", "近く", "後ろ", "辺", "周り"}
_MARKED = {"が", "は", "を", "って", "も"}
_LIVING = {PERSON, "cat", "dog", "bird", "horse", "sheep", "cow", "bear", "elephant", "zebra", "giraffe"}
_COLOURS = {"red": "赤い", "blue": "青い", "yellow": "黄色い", "white": "白い", "black": "黒い", "brown": "茶色い"}
_COLOURS |= {"green": "緑の", "pink": "ピンクの", "purple": "紫の", "gray": "グレーの"}

SHOWN = "{thing}のようです。"
SHOWN_EARLIER = "先ほど見せていただいたのは、{thing}です。"
AND_BEFORE = "その前は、{thing}です。"
IN_VIEW = "{things}が見えます。"
NOTHING_IN_VIEW = "特に何も見当たりません。"
IS_THERE = "はい、{thing}が見えます。"
IS_NOT_THERE = "いいえ、{thing}は見当たりません。"
WATCHING: Mapping[str, str] = {
    "gone": "はい、{thing}が{gone}なったらお知らせします。",
    "there": "はい、{thing}が見えたらお知らせします。",
}
WATCHING_ANYWAY: Mapping[str, str] = {
    "gone": "今は{thing}が見当たりませんが、見ておきます。",
    "there": "{thing}はもう見えていますが、見ておきます。",
}
WATCH_WHAT = "すみません、何を見ればよいか分かりませんでした。"
NOT_IN_VIEW = "すみません、{thing}が見当たりません。"
NOT_WATCHING = "はい、見張るのをやめました。"
TAKEN_FROM_THE_PICTURE = "映像から、{argument}は{value}と読み取りました。"
BLIND: Mapping[str, str] = {"dark": "すみません、暗くて見えません。", "lost": "すみません、今は何も見えません。"}
_NEWS = {
    "gone": "{thing}が{gone}なりました。",
    "there": "{thing}が見えました。",
    "revised": "あ、{thing}が{gone}なりました。",
}
_INSTEAD = "今は{thing}が見えます。"
_VERDICTS = {"yes": "はい、そう見えます。", "no": "いいえ、そうは見えません。"}


def things_named(text: str) -> list[str]:
    """Those that the glossary knows. A subject or an object comes before a place: 机の上に鍵はある."""
    parts, found = morphemes(text), []
    for is_name, group in groupby(range(len(parts)), lambda at: _is_of_a_name(parts[at])):
        first, *_, last = [*(run := list(group)), run[-1]]
        if is_name and (thing := _thing(parts[first : last + 1])):
            after = "".join(each.text for each in parts[last + 1 : last + 2])
            placed = after in ("に", "で", "から", "の", "へ", "まで")
            found.append((placed, after not in _MARKED, f"{_colour(parts[:first])} {thing}".strip()))
    return [name for *_, name in sorted(found, key=lambda each: each[:2])]


def sought(text: str, kind: str) -> str:
    """In 誰かが鞄を持っていったら it is the bag, and in 誰かが玄関に来たら, the someone."""
    person = PERSON * _SOMEONE.within(text)
    named = next((thing for thing in things_named(text) if thing != PERSON), "")
    return named or person if kind == "gone" else person or named


def means_what_is_shown(text: str) -> bool:
    """It points, or names nothing at all: なくなったら教えて."""
    return POINTING.within(text) or not any(map(_is_of_a_name, morphemes(text)))


def only_points(value: str) -> bool:
    return POINTING.opens(value) and len(POINTING.after(value).split()) <= LONGEST_POINTING


def called(thing: str) -> str:
    """Words that are unknown are left out, unless the last is one."""
    if whole := THINGS.words_for(thing):
        return whole[0]
    *before, noun = thing.split() or [""]
    named = THINGS.words_for(noun) or from_english(noun)
    if not named or " of " in thing:
        return next(iter(from_english(thing)), thing)
    if len(before) == 1 and (colour := _COLOURS.get(before[0])):
        return colour + named[0]
    return next(iter(from_english(thing)), named[0]) if before else named[0]


def about(template: str, thing: str, *, known: bool) -> str:
    return template.format(thing=called(thing), gone="いなく" if thing in _LIVING else "なく")


def counted(things: Iterable[str]) -> str:
    counts = list(Counter(things).items())
    told = [called(thing) + _several(thing, count) for thing, count in counts[:MOST_TOLD]]
    return ("と" if len(told) == 2 else "、").join(told) + "など" * (len(counts) > MOST_TOLD)


def news(kind: str, thing: str, instead: str) -> str:
    return about(_NEWS[kind], thing, known=True) + (about(_INSTEAD, instead, known=False) if instead else "")


def relayed(answer: str) -> str:
    """A word or two of English are put into Japanese. More is quoted, as it may be what is written there."""
    if any(map(is_wide, answer)):
        return answer if answer.endswith(("。", "！", "？")) else f"{answer}。"
    if verdict := _VERDICTS.get("".join(plain_words(answer)[:1])):
        return verdict
    gist = re.sub(r"(?i)^((it|this|that|there|they|the \w+)( is| are|'s) )?(an? |the )?", "", answer).strip(" .")
    named = called(gist.lower()) if len(gist.split()) <= 2 and not gist.isupper() else gist
    return SHOWN.format(thing=named if any(map(is_wide, named)) or named.isdigit() else f"「{gist}」")


def _is_of_a_name(part: Morpheme) -> bool:
    return part.is_a("名詞", "名詞的", "接頭辞") and not part.is_a("数詞") and part.lemma not in _VIEWPOINTS | _WHERE


def _thing(run: tuple[Morpheme, ...]) -> str:
    """A compound is a kind of its last noun."""
    tails = [run[at:] for at in range(len(run))]
    if any(each.is_a("サ変可能") for each in run[-1:]):  # 注意 and 移動 are no things, though 電話 is.
        return next(filter(None, (sense(tail, THINGS) for tail in tails)), "")
    thing = next(filter(None, (sense(tail, THINGS) or sense(tail) for tail in tails)), "")
    return "" if thing in _COLOURS else thing


def _colour(before: tuple[Morpheme, ...]) -> str:
    said = sense([each for each in before[-2:] if not each.leans][-1:])
    return said if said in _COLOURS else ""


def _several(thing: str, count: int) -> str:
    counter = "人" if thing == PERSON else "匹" if thing in _LIVING else "つ" if count < 10 else "個"
    return f"{count}{counter}" * (count > 1)
