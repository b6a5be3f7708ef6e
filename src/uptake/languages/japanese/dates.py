"""Days, as people say them. Weeks begin on Monday."""

import re
from calendar import isleap
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import count

from dateutil.relativedelta import relativedelta

from uptake.languages.japanese.calendar_words import WEEKDAYS, respelt
from uptake.languages.japanese.clock import find_times
from uptake.languages.japanese.numbers import ERAS
from uptake.languages.japanese.words import REPAIR
from uptake.languages.mention import Mention, first_come

__all__ = ["WEEKDAYS", "find_dates", "find_times"]

NEARBY = {
    "一昨昨日": -3,
    "一昨日": -2,
    "昨日": -1,
    "昨夜": -1,
    "昨晩": -1,
    "ゆうべ": -1,
    "今日": 0,
    "本日": 0,
    "今夜": 0,
}
NEARBY |= {"今晩": 0, "今朝": 0, "明々後日": 3, "明明後日": 3, "明後日": 2, "明日": 1, "明朝": 1, "明晩": 1}
_FROM_THE_LAST = {"翌々日": 2, "翌日": 1, "次の日": 1, "前々日": -2, "前日": -1, "前の日": -1, "同じ日": 0}
_STEPS = {"再来": 2, "来": 1, "今": 0, "本": 0, "先々": -2, "先": -1, "去": -1, "昨": -1, "一昨": -2, "次の": 1}
_FEASTS = {"元日": (1, 1), "元旦": (1, 1), "大晦日": (12, 31), "大みそか": (12, 31), "年末": (12, 31), "七夕": (7, 7)}
_FEASTS |= {"クリスマスイブ": (12, 24), "クリスマス": (12, 25)}
_UNITS = {"日": relativedelta(days=1), "週": relativedelta(weeks=1), "ヶ月": relativedelta(months=1)}
_UNITS |= {"年": relativedelta(years=1)}

_OF = "[の、, ]{0,3}"
_STEP = "|".join(_STEPS)
_WEEKDAY = rf"(?P<weekday>[{WEEKDAYS}])曜日?"
_NAMED = rf"(?: ?\([{WEEKDAYS}](?:曜日?)?\)|{_OF}[{WEEKDAYS}]曜日?)?"
_YEAR = rf"(?:(?:(?P<year>\d{{4}}|\d\d)|(?P<years>{_STEP}))年{_OF})?"
_MONTH = rf"{_YEAR}(?:(?P<month>\d\d?)|(?P<months>{_STEP}))月"
_NO_LENGTH = (
    r"(?![間後分目]|前(?!後)|ほど|[くぐ]らい|以[内上]|おき|ごと|あたり\d|当たり|連続|かか|[にで]?\d+[回錠度]|中ずっと)"
)
# Earlier forms win where two overlap.
_FORMS = [
    re.compile(rf"(?<![\d.])(?:{form})")
    for form in (
        rf"(?:(?P<year>\d{{4}})|(?P<era>[RHS]|令和|平成|昭和)(?P<reign>\d\d?))[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)(?!\d){_NAMED}",
        rf"(?<!/)(?P<month>\d\d?)/(?P<day>\d\d?)(?![\d/]){_NAMED}",
        rf"{_MONTH}{_OF}(?P<day>\d+)(?:日(?![間目])|(?=[、。にでかま]|$)){_NAMED}",
        rf"(?:{_MONTH}{_OF})?(?:(?P<nth>[1-5])(?:番|週|回)目の?|最終|最後の){_WEEKDAY}",
        rf"(?:{_MONTH}の?|月)(?:(?P<last>末日?|終わり|最終日)|(?P<first>初め?|頭))(?!\w?旬)",
        rf"{_YEAR}(?P<feast>{'|'.join(_FEASTS)})(?![ァ-ヶ]|年始|調整|用|会)",
        rf"(?:(?P<years>{_STEP})年の|(?P<weeks>{_STEP})週の)?(?P<nearby>{'|'.join(NEARBY)}){_NAMED}",
        rf"(?P<count>\d+(?:\.5)?)(?P<unit>{'|'.join(_UNITS)})間?(?:[後先]|(?P<ago>前)(?!後))(?:の{_WEEKDAY})?",
        rf"(?P<weeks>{_STEP})週末",
        rf"(?:(?P<weeks>{_STEP})週{_OF}|(?P<which>今度|次|この前|この間|先日|前|こ)の)?(?:{_WEEKDAY}|週末)",
        rf"(?<!泊)(?<!あと)(?<!月)(?P<day>\d\d?)日{_NO_LENGTH}{_NAMED}",
        rf"(?P<relative>{'|'.join(_FROM_THE_LAST)})",
        rf"(?P<alone>(?P<weeks>{_STEP})週|{_MONTH})",
    )
]
_UNTIL = re.compile(r"(?:の?(?:午前|午後|[朝昼夕方夜の\d時分半:])+)?[、 ]*(?:から|より|~)[、 ]*|-")
_COUNTED_ON = re.compile(r"の|から|.*その")

Said = dict[str, str]


def find_dates(text: str, today: date, *, past: bool = False) -> list[Mention[date]]:
    """A day without its month or week takes that of the date before it. A day that does not exist is left out."""
    plain, calendar = respelt(text), _Calendar(today, past)
    found: list[Mention[date]] = []
    matches, previous_end = first_come(_FORMS, plain.text), 0
    for match, following in zip(matches, [*matches[1:], None], strict=False):
        said = {name: words for name, words in match.groupdict().items() if words}
        between, previous_end = plain.text[previous_end : match.start()], match.end()
        try:
            day = calendar.read(said, match[0], between)
        except (ValueError, OverflowError):
            continue
        completed = "alone" in said and following is not None and following.start() - match.end() < 8
        if day and not completed:
            found.append(Mention(*plain.source(*match.span()), day))
    return found


def _monday(day: date) -> date:
    return day - timedelta(day.weekday())


@dataclass
class _Calendar:
    """Reads dates in turn, and keeps what each leaves understood for the next."""

    today: date
    past: bool
    previous: date | None = None
    week: date | None = None  # Its Monday.
    month: date | None = None  # Its first day.
    year: int | None = None

    def read(self, said: Said, words: str, between: str) -> date | None:
        repairs = self.previous is not None and REPAIR.within(between)
        ends_a_range = self.previous is not None and bool(_UNTIL.fullmatch(between))
        if self.year and not (repairs or ends_a_range):
            self.month = self.month if self.year >= self.today.year else None
            self.year = None
        self._note(said)
        if "alone" in said:
            return self._moved(said) if repairs else None
        day = self._day(said, words, between)
        if day and ends_a_range and self.previous and day < self.previous:
            day += _period(said)
        self.previous = day
        return day

    def _note(self, said: Said) -> None:
        if "era" in said:
            self.year = ERAS[said["era"]] + int(said["reign"])
        elif "year" in said:
            year, latest = int(said["year"]), self.today.year + 10
            self.year = year if year > 99 else latest - (latest - year) % 100
        elif "years" in said:
            self.year = self.today.year + _STEPS[said["years"]]
        if "weeks" in said:
            self.week = _monday(self.today) + timedelta(weeks=_STEPS[said["weeks"]])
        if "months" in said:
            self.month = self.today + relativedelta(months=_STEPS[said["months"]], day=1)
        elif "month" in said:
            month = int(said["month"])
            day = int(said.get("day", 1 if self.past else 31))
            self.month = None  # So that a month that does not exist leaves none behind.
            self.month = date(self.year or self._year_of(month, day), month, 1)

    def _year_of(self, month: int, day: int) -> int:
        now, step = (self.today.month, self.today.day), -1 if self.past else 1
        nearest = self.today.year + step * ((month, day) > now if self.past else (month, day) < now)
        return next(filter(isleap, count(nearest, step))) if (month, day) == (2, 29) else nearest

    def _moved(self, said: Said) -> date | None:
        """The date before, in the week or month that corrects it."""
        if self.previous and self.week and "weeks" in said:
            self.previous = self.week + timedelta(self.previous.weekday())
        elif self.previous and self.month:
            self.previous = self.month.replace(day=self.previous.day)
        return self.previous

    def _day(self, said: Said, words: str, between: str) -> date | None:
        if "day" in said:
            return self._day_of_month(int(said["day"]))
        if "last" in said or "first" in said:
            return (self.month or self.today) + relativedelta(day=31 if "last" in said else 1)
        if "feast" in said:
            month, day = _FEASTS[said["feast"]]
            return date(self.year or self._year_of(month, day), month, day)
        if "nearby" in said:
            shift = relativedelta(
                years=_STEPS.get(said.get("years", ""), 0), weeks=_STEPS.get(said.get("weeks", ""), 0)
            )
            self.week = self.month = None
            return self.today + timedelta(NEARBY[said["nearby"]]) + shift
        if "relative" in said:
            return self.previous and self.previous + timedelta(_FROM_THE_LAST[said["relative"]])
        if "count" in said:
            return self._counted(said, self.previous if _COUNTED_ON.fullmatch(between) else None)
        weekday = WEEKDAYS.index(said.get("weekday", "土"))
        if "nth" in said or re.search("最[終後]", words):
            return self._nth(weekday, int(said.get("nth", 0)))
        return self._weekday(weekday, said.get("which"), weekend="weekday" not in said)

    def _day_of_month(self, day: int) -> date:
        if self.month:
            return self.month.replace(day=day)
        months = -(day > self.today.day) if self.past else int(day < self.today.day)
        return (self.today + relativedelta(months=months)).replace(day=day)

    def _counted(self, said: Said, start: date | None) -> date:
        number, unit = float(said["count"]) * (-1 if "ago" in said else 1), said["unit"]
        half = {"年": relativedelta(months=6), "ヶ月": relativedelta(days=15)}.get(unit, relativedelta())
        day = (start or self.today) + _UNITS[unit] * int(number) + half * (2 * (number - int(number)))
        return _monday(day) + timedelta(WEEKDAYS.index(said["weekday"])) if "weekday" in said else day

    def _nth(self, weekday: int, nth: int) -> date:
        """The last in the month, if `nth` is 0."""
        first = self.month or self.today.replace(day=1)
        days = [first + timedelta((weekday - first.weekday()) % 7 + 7 * week) for week in range(5)]
        days = [day for day in days if day.month == first.month]
        if nth > len(days):
            raise ValueError("no such day")
        if self.month or self.past or days[nth - 1] >= self.today:
            return days[nth - 1]
        self.month = first + relativedelta(months=1)
        return self._nth(weekday, nth)

    def _weekday(self, weekday: int, which: str | None, *, weekend: bool) -> date:
        ahead = weekday - self.today.weekday()
        if self.week and not which:
            day = self.week + timedelta(weekday)
            return max(day, self.today) if weekend and self.week == _monday(self.today) else day
        self.week = None
        if which in ("この前", "この間", "先日", "前") or (self.past and which not in ("今度", "次")):
            return self.today - timedelta(-ahead % 7 or 7)
        if weekend and ahead <= 0 and which not in ("今度", "次"):
            return self.today
        return self.today + timedelta(ahead % 7 or (0 if which == "こ" else 7))


def _period(said: Said) -> relativedelta:
    """How often the day that these words name comes round. Never, if they name just one."""
    if said.keys() == {"day"}:
        return relativedelta(months=1)
    if said.keys() == {"month", "day"}:
        return relativedelta(years=1)
    return relativedelta(weeks=int(said.keys() == {"weekday"}))
