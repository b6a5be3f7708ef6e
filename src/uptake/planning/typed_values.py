"""Spoken words as the values that a schema asks for."""

import re
from datetime import date, datetime, time
from typing import Any

from uptake.languages.english import numbers, words
from uptake.languages.english.spelling import as_code, as_email
from uptake.languages.mention import Mention
from uptake.planning.by_ear import fitted
from uptake.planning.schema import Parameter

_PAST = re.compile(r"^[^:]*\b(since|incident|birth|dob|purchased?|lost|loss)\b|\b(happened|occurred|took place|was)\b")


def typed_mentions(parameter: Parameter, text: str, today: date) -> list[Mention[Any]]:
    """Every number, day or time in the text that the parameter could take."""
    days = days_for(parameter, text, today)
    if parameter.kind == "date":
        return [Mention(day.start, day.end, day.value.strftime(parameter.date_format or "%Y-%m-%d")) for day in days]
    found = _numbers(parameter, text) if parameter.kind == "number" else _times(parameter, text, days, today)
    # In "in 3 days", a number of days may be what is wanted; in "June 3rd", a count never is.
    calendar = [day for day in days if not parameter.language.numbers.find_durations(text[day.start : day.end])]
    if parameter.kind == "number" and re.search(r"\b(year|day|month)\b", parameter.label):
        return found
    return [mention for mention in found if not any(map(mention.overlaps, calendar))]


def days_for(parameter: Parameter, text: str, today: date) -> list[Mention[date]]:
    past = bool(_PAST.search(f"{parameter.label}: {parameter.description}"))
    return parameter.language.dates.find_dates(text, today, past=past)


def _numbers(parameter: Parameter, text: str) -> list[Mention[Any]]:
    spoken = parameter.language.numbers
    found = spoken.find_numbers(text)
    if unit := numbers.time_unit(parameter.label) or numbers.time_unit(parameter.description):
        lengths = [Mention(length.start, length.end, length.value / unit) for length in spoken.find_durations(text)]
        found = sorted(lengths + [n for n in found if not any(map(n.overlaps, lengths))], key=lambda n: n.start)
    return [Mention(n.start, n.end, int(n.value) if n.value == int(n.value) else n.value) for n in found]


def _times(parameter: Parameter, text: str, days: list[Mention[date]], today: date) -> list[Mention[Any]]:
    def day_of(said: Mention[time]) -> date:
        return min(days, key=lambda day: abs(day.start - said.start)).value if days else today

    times = parameter.language.dates.find_times(text)
    return [Mention(said.start, said.end, written_time(parameter, day_of(said), said.value)) for said in times]


def written_time(parameter: Parameter, day: date, at: time) -> str:
    short = "format" not in parameter.schema and ":SS" not in parameter.description.upper()
    clock = at.isoformat("minutes" if short else "seconds")
    if parameter.kind == "time":
        return clock
    if parameter.date_format and "DDT" not in parameter.description.upper() and "format" not in parameter.schema:
        return f"{day.strftime(parameter.date_format)} {clock}"
    return datetime.combine(day, at).isoformat()


def from_words(parameter: Parameter, said: str) -> Any | None:
    """The value of a text or e-mail parameter, from the words that were pointed at."""
    if parameter.kind == "email":
        address = as_email(said)
        return address if re.fullmatch(r"[^@]+@[^@]+\.\w+", address) else None
    said = re.sub(r"(?i)\b(?:u+[hm]+|erm?)\b[,.]* ?", "", said).strip(" ,")
    spelt_out = re.fullmatch(r"\w(?:[ ,.-]+\w){2,}", said)
    if spelt_out and parameter.by_ear == "name":
        return re.sub(r"\W", "", said).title()
    if said.islower() and re.search(r"\b(first |last |full |given |family |sur)name$", parameter.label):
        said = said.title()
    if "pattern" in parameter.schema:
        return fitted(parameter, said) or as_code(said)  # One that does not fit is asked for again.
    if (spelt_out or parameter.by_ear in ("code", "phone")) and (code := fitted(parameter, said)):
        return code
    if parameter.by_ear == "phone" or (parameter.by_ear == "code" and as_code(said)):
        return None
    if parameter.by_ear == "address" and re.match(r"[\d.,-]+ ", said):  # A pause is written as a mark.
        said = re.sub(r"(?<=\d)[.,-] ?(?=\d)|(?<=\d)[.,](?= )", "", said)
    return said if words.FUNCTION_WORDS.without(said) or said.isupper() else None


def items(said: str) -> list[str]:
    return [item for item in re.split(r"\s*,\s*(?:and\s+)?|\s+and\s+", said) if item]
