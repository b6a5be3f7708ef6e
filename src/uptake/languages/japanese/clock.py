"""Times of day."""

import re
from bisect import bisect_right
from datetime import time

from uptake.languages.japanese.calendar_words import respelt
from uptake.languages.mention import Mention

# The first hour of the twelve that each word covers: 夜の1時 is after midnight, and 昼の11時 before noon.
_FIRST_HOUR = {"午前": 0, "AM": 0, "午後": 12, "PM": 12, "朝": 1, "明け方": 0, "未明": 0, "昼": 8, "夕": 12}
_FIRST_HOUR |= {"深夜": 18, "夜中": 18, "夜": 17, "晩": 17}
_HINTS = _FIRST_HOUR | {"起こし": 3, "起き": 3, "起床": 3, "目覚まし": 3, "アラーム": 3, "モーニング": 3, "ランチ": 8}
_HINTS |= {"ディナー": 12, "飲み会": 12, "宴会": 12}
_WAKING = 7

_PART = rf"(?:(?P<part>(?i:{'|'.join(_FIRST_HOUR)}))[方間中]?(?:の|は)?[、, ]*)?"
_TIME = re.compile(
    rf"{_PART}(?<![\d.:])(?P<hour>\d\d?)"
    r"(?:時(?![間代点目])(?:(?P<half>半)|[、 ]?(?P<minute>\d\d?)分(?![間後]|前(?!後))"
    r"|(?P<bare>[0-5]\d)(?![\d.:]|[一-鿿ァ-ヶ%つ]))?"
    r"(?:の?(?P<early>\d\d?)分前(?!後))?|:(?P<colon>\d\d)(?::\d\d)?(?!\d))(?: ?(?P<after>(?i:[AP]M))(?![A-Za-z]))?"
    r"|(?P<noon>正午)|(?P<midnight>真夜中)(?!の?\d)"
)
_HINT = re.compile(rf"(?<!\d)(?:{'|'.join(word for word in _HINTS if not word.isascii())})(?!食(?:付|つ|込|な|あ))")
_WAKES = re.compile("起[きこ床]|目覚まし")
_UNTIL = re.compile(r"[、 ]*(?:から|より|~|-)[、 ]*")


def find_times(text: str) -> list[Mention[time]]:
    """A bare hour goes by the time before it, or else by words such as 今夜, or else is a waking hour."""
    plain = respelt(text)
    unclaimed = _TIME.sub(lambda said: " " * len(said[0]), plain.text)
    hints = list(_HINT.finditer(unclaimed))
    last_waking = max((word.start() for word in _WAKES.finditer(plain.text)), default=-1)
    found: list[Mention[time]] = []
    settled: int | None = None  # The first hour of the half-day that was last made plain.
    previous_end = 0
    for said in _TIME.finditer(plain.text):
        hour = int(said["hour"] or (12 if said["noon"] else 0))
        minute = 30 if said["half"] else int(said["minute"] or said["bare"] or said["colon"] or 0)
        if hour > 29 or minute > 59:  # Late hours are counted on from the day before: 25時 is one in the morning.
            continue
        part = (said["part"] or said["after"] or "").upper()
        if part and hour <= 12:
            hour = _from(_FIRST_HOUR[part], hour)
        elif _is_bare(said) and found and _UNTIL.fullmatch(plain.text, previous_end, said.start()):
            hour = _from(found[-1].value.hour + (minute <= found[-1].value.minute), hour)
        elif _is_bare(said) and settled is not None and last_waking < said.end():
            hour = _from(settled, hour)
        elif _is_bare(said):
            hour = _from(_hinted(hints, said.start(), hour), hour)
        if part or not _is_bare(said):
            settled = 12 if hour % 24 >= 12 else min(hour % 24, 4)
        minutes = (hour * 60 + minute - int(said["early"] or 0)) % (24 * 60)
        found.append(Mention(*plain.source(*said.span()), time(*divmod(minutes, 60))))
        previous_end = said.end()
    return found


def _is_bare(said: re.Match[str]) -> bool:
    return bool(re.fullmatch("[1-9]|1[0-2]", said["hour"] or ""))


def _from(first: int, hour: int) -> int:
    """The first hour from `first` on that a clock's face shows as `hour`."""
    return (first + (hour - first) % 12) % 24


def _hinted(hints: list[re.Match[str]], at: int, hour: int) -> int:
    """By the last hint before it, or else the first after."""
    before = bisect_right(hints, at, key=re.Match.end)
    first = _HINTS[hints[max(before - 1, 0)][0]] if hints else _WAKING
    return _WAKING if 1 <= hour <= 3 and first != 18 else first  # Whoever means the small hours says so.
