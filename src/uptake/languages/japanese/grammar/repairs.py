"""Where a speaker takes something back, and whether the words just before are denied by it."""

import re
from collections.abc import Iterator
from itertools import pairwise

from uptake.languages.japanese import words
from uptake.languages.japanese.numbers import find_counts
from uptake.languages.japanese.phrases import Readings
from uptake.languages.mention import Mention

ADDS = Readings(
    "それと|それから|あと(は)?(?! (ど|なん|いく|すこし|[0-9]))|"
    "そのあと(で)?|そして|ついでに|それに|あわせて|もうひとつ|ついかで|つづけて"
)

_NOT_THIS = Readings(
    "(じゃあ?|では?|ちゃ)(なくっ?て|なく|なかった|ない(です|や|わ)?|ありません)|(は|を)やめて|のかわりに|あらため|"
    "(と|って)(いった|いいました|おもった|おもいました)(んですけど|んですが|けど|が)"
)
_AGAIN = words.APOLOGY | Readings(
    "いや[ーあぁ]?|いえ|いいえ|ううん|ち[がゃ](う|います|った|いました)|やっぱ[りし]?|やはり|やったり|もとい|(っ)?て?いうか|"
    "(いい)?まちが[えっ](た|ました)|まちがい(です|でした)|ていせい(です|します)?|(ちょっと)?まって(ください)?|あっ?|ああ|うそ|"
    "(そうじゃ|そうでは)(なくて|ない)|ただしくは|せいかくには|むしろ|そうだ"
)
_NOUNS_THAT_SOUND_SO = re.compile("[家言]|悪い(?![、。])")


def repairs(text: str) -> list[Mention[bool]]:
    """Words of repair that come together are one. Its value says that it denies what it follows."""
    denials = [Mention(each.start, each.end, True) for each in _NOT_THIS.find(text) if _denies(each, text)]
    others = [each for each in _AGAIN.find(text) if not _NOUNS_THAT_SOUND_SO.match(text, each.start)]
    marks = denials + [Mention(each.start, each.end, False) for each in others if not any(map(each.overlaps, denials))]
    marks += _restarts(text)
    found: list[Mention[bool]] = []
    for mark in sorted(marks, key=lambda mark: mark.start):
        if found and not re.search(r"\w", text[found[-1].end : mark.start]):
            first = found.pop()
            mark = Mention(first.start, mark.end, first.value)
        found.append(mark)
    return [mark for mark in found if mark.value or not ADDS.opens(text[mark.end :])]


def _restarts(text: str) -> Iterator[Mention[bool]]:
    """3つ、4つ: a figure said again with no word of repair."""
    for first, second in pairwise(find_counts(text)):
        alike = first.value.counter in ("", second.value.counter) and first.value.value != second.value.value
        # Not the last group of a phone number, nor a date after some other figure.
        alike &= not re.search(r"\d[の-]$", text[: first.start]) and (
            second.value.counter != "年" or text[first.end - 1] == "年"
        )
        if alike and text[first.end : second.start] == "、" and (second.value.counter or first.value.value > 99):
            yield Mention(first.end, second.start, False)


def _denies(mark: Mention[str], text: str) -> bool:
    """急ぎじゃないので and 高くないもの only describe."""
    rest = text[mark.end :]
    closed = not rest or rest[0] in "、。!?" or rest[0].isdigit() or text[: mark.start].endswith("、")
    return closed or not re.search("(な ?い|なかっ ?た|ん)$", mark.value)
