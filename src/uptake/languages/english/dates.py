"""Days and times of day, as people say them."""

import re
from calendar import isleap
from datetime import date, time, timedelta
from functools import lru_cache
from itertools import count

from dateutil.relativedelta import relativedelta

from uptake.languages.english.numbers import ORDINAL, SMALL, find_numbers, plain_letters
from uptake.languages.mention import Mention, first_come

MONTHS = "January February March April May June July August September October November December".split()
WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday".split()
NEARBY = {"day after tomorrow": 2, "day before yesterday": -2, "tomorrow": 1, "yesterday": -1, "today": 0, "tonight": 0}

_SPELT = rf"(?:{SMALL})(?:[ -](?:{SMALL}))?\b"
_COUNT = rf"(?P<count>an?|\d{{1,9}}|{_SPELT})"
_NTH = rf"(?:\d\d?(?:st|nd|rd|th)|{ORDINAL})\b"
_DAY = rf"(?P<day>{_NTH}|\d\d?\b(?![:.]\d| ?[ap]\.?m\b)|(?:(?:twenty|thirty)[ -])?(?:{SMALL})\b)"
_MONTH = rf"(?P<month>{'|'.join(MONTHS)}|(?:jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)\.?)(?![a-z])"
_YEAR = (
    rf"(?:,? (?:of )?(?P<year>(?:19|20)\d\d\b|(?:nineteen|twenty)(?: oh)? {_SPELT}|two thousand(?: and)? {_SPELT}))?"
)
_WEEKDAY = "|".join(WEEKDAYS)
_NAMED = rf"(?:(?:{_WEEKDAY}),? )?"
# Earlier forms win where two overlap.
_DATES = [
    re.compile(rf"\b{pattern}", re.IGNORECASE)
    for pattern in (
        r"(?P<year>\d{4})-(?P<month>\d\d)-(?P<day>\d\d)\b",
        # 03/04 is March to some and April to others, so it is not read, and the agent asks.
        r"(?P<month>\d\d?)/(?P<day>1[3-9]|[23]\d|(?P=month))/(?P<year>\d{4})\b",
        r"(?P<day>1[3-9]|[23]\d)/(?P<month>\d\d?)/(?P<year>\d{4})\b",
        rf"{_NAMED}(?:the )?{_DAY} {_MONTH}(?=,? (?:nineteen|twenty) {_SPELT}){_YEAR}",
        rf"{_NAMED}(?:the )?{_DAY},? of {_MONTH}{_YEAR}",
        rf"{_NAMED}{_MONTH} (?:the )?{_DAY}{_YEAR}",
        rf"{_NAMED}(?:the )?{_DAY} {_MONTH}{_YEAR}",
        rf"{_NAMED}the (?P<day>{_NTH})(?! (?:one|of the|time|option|floor|class)\b)",
        rf"(?:{_COUNT} (?P<unit>day|week|month)s? (?:from|after) )?(?P<nearby>{'|'.join(NEARBY)})\b",
        rf"(?:(?P<which>this|next|last|coming) )?(?P<weekday>{_WEEKDAY})(?P<next_week> next week)?\b",
        rf"in {_COUNT} (?P<unit>day|week|month)s?\b",
        rf"{_COUNT} (?P<unit>day|week|month)s? (?:from now|(?P<ago>ago))\b",
        r"this (?:morning|afternoon|evening)\b",
    )
]

_HOUR = r"(?P<hour>[01]?\d|2[0-3]|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)"
_HALF_DAY = (
    r"(?: ?o'clock)?(?: ?(?P<meridiem>[ap])\.? ?m\b\.?| (?:in the|at|this) (?P<part>morning|afternoon|evening|night))"
)
_TIMES = [
    re.compile(rf"(?<![\w$.:]){pattern}", re.IGNORECASE)
    for pattern in (
        rf"(?P<offset>half|quarter|\d\d?|{_SPELT})(?: minutes)? (?P<side>past|pass|after) {_HOUR}\b{_HALF_DAY}?",
        rf"(?P<offset>quarter|(?:ten|twenty|twenty[ -]five)(?= to [a-z])) (?P<side>to) {_HOUR}\b{_HALF_DAY}?",
        rf"{_HOUR}(?:[:. -]?(?P<minute>[0-5]\d)|[ -](?:oh )?(?P<spelt>{_SPELT}))?{_HALF_DAY}",
        rf"{_HOUR}(?:[:. ]?(?P<minute>[0-5]\d)\b|[ -](?:oh )?(?P<spelt>{_SPELT})|(?: o'clock)?\b)",
        r"(?P<named>noon|midday|midnight)\b",
    )
]


def find_dates(text: str, today: date, *, past: bool = False) -> list[Mention[date]]:
    """A day without a year is the next such day, or the last. "The 3rd" takes its month from the date before it."""
    found: list[Mention[date]] = []
    for match in first_come(_DATES, plain_letters(text)):
        try:
            day = _date(said := match.groupdict(), today, found[-1].value if found else None)
            if day > today and (past or text[: match.start()].lower().endswith("since ")):
                day -= _period(said)
            found.append(Mention(*match.span(), day))
        except (ValueError, OverflowError):
            continue  # No such day, so the agent will ask.
    return found


def find_times(text: str) -> list[Mention[time]]:
    """Everything that could be a time, a bare "seven" included: the reader decides which is one."""
    found = []
    for match in first_come(_TIMES, plain_letters(text)):
        try:
            found.append(Mention(*match.span(), _time(match.groupdict(), text)))
        except (ValueError, OverflowError):
            continue
    return found


def _whole(said: str) -> int:
    return 1 if said.lower() in ("a", "an") else int(find_numbers(said)[0].value)


def _date(said: dict[str, str | None], today: date, previous: date | None) -> date:
    if day := said.get("day"):
        return _calendar_day(_whole(day), said.get("month"), said.get("year"), today, previous)
    if weekday := said.get("weekday"):
        ahead = WEEKDAYS.index(weekday.lower()) - today.weekday()
        which = (said["which"] or "").lower()
        if said["next_week"]:
            return today + timedelta(ahead + 7)
        if which == "last":
            return today - timedelta(-ahead % 7 or 7)
        return today + timedelta(ahead % 7 or (0 if which == "this" else 7))
    units = _whole(said.get("count") or "0") * (-1 if said.get("ago") else 1)
    unit = (said.get("unit") or "").lower()
    shift = relativedelta(months=units) if unit == "month" else timedelta(units * (7 if unit == "week" else 1))
    return today + timedelta(NEARBY.get((said.get("nearby") or "").lower(), 0)) + shift


def _period(said: dict[str, str | None]) -> relativedelta:
    """How often the day that these words name comes round. Never, if they name just one."""
    if said.get("day") and not said.get("year"):
        return relativedelta(months=12 if said.get("month") else 1)
    return relativedelta(weeks=int(bool(said.get("weekday")) and not (said["which"] or said["next_week"])))


def _calendar_day(day: int, month: str | None, year: str | None, today: date, previous: date | None) -> date:
    if month is None:
        if previous:
            return previous.replace(day=day)
        return (today + relativedelta(months=int(day < today.day))).replace(day=day)
    number = int(month) if month.isdigit() else 1 + [name[:3] for name in MONTHS].index(month[:3].title())
    if year:
        return date(_whole(year), number, day)
    coming = today.year + ((number, day) < (today.month, today.day))
    return date(next(filter(isleap, count(coming))) if (number, day) == (2, 29) else coming, number, day)


def _time(said: dict[str, str | None], text: str) -> time:
    if named := said.get("named"):
        return time(0 if named.lower() == "midnight" else 12)
    written = said["hour"] or ""
    hour, minute = _whole(written), _whole(said.get("minute") or said.get("spelt") or "0")
    if 1 <= hour <= 12 and not (written.startswith("0") and not said.get("meridiem")):
        hour = hour % 12 + 12 * _after_noon(hour, said.get("meridiem"), said.get("part") or text)
    if offset := (said.get("offset") or "").lower():
        minutes = {"half": 30, "quarter": 15}.get(offset) or _whole(offset)
        hour, minute = ((hour - 1) % 24, 60 - minutes) if said["side"] == "to" else (hour, minutes)
    return time(hour, minute)


def _after_noon(hour: int, meridiem: str | None, context: str) -> bool:
    if meridiem:
        return meridiem.lower() == "p"
    if hints := _hints(context):
        return bool(hints[-1]) and not (hour == 12 and "night" in hints[-1])
    return hour == 12 or hour <= 6  # With nothing to go on, waking hours.


@lru_cache(16)  # Each time in a text asks it of the whole text.
def _hints(context: str) -> list[str]:
    """Those of the morning are empty."""
    return re.findall(
        r"morning|breakfast|wake|alarm|\d ?a\.?m\b|(afternoon|evening|night|dinner|\d ?p\.?m\b)", context.lower()
    )
