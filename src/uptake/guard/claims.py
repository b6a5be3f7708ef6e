"""A call's arguments as single values, each of which somebody should have said."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, time
from typing import Any, Literal

from uptake.planning.schema import Form, Parameter
from uptake.timeline.values import Arguments

Sort = Literal["choice", "switch", "number", "day", "time", "name", "prose"]

LONGEST_NAME = 5  # Words. More are the model's own wording of what was said.
MOST_CLAIMS = 200

_CLOCK = re.compile(r"\d\d?:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:?\d\d)?")
_STAMP = re.compile(r"\d{4}-\d\d-\d\d([T ]\d\d:\d\d.*)?")
_FIGURE = re.compile(r"[$£€]?(-?(?:0|[1-9]\d{0,5})(?:\.\d+)?)%?")


@dataclass(frozen=True, eq=False)
class Claim:
    parameter: Parameter
    written: Any  # As the call has it.
    sort: Sort
    value: Any  # As a parser would give it.
    zoned: bool = False  # It may have been moved to another time zone.

    @property
    def key(self) -> str:
        return self.parameter.key


def leaves(value: Any, path: tuple[str, ...] = ()) -> Iterator[tuple[str, Any]]:
    """Every plain value that is not empty, with its dotted name."""
    if isinstance(value, dict):
        for name, inner in value.items():
            yield from leaves(inner, (*path, str(name)))
    elif isinstance(value, list | tuple):
        for inner in value:
            yield from leaves(inner, path)
    elif value is not None and value != "":
        yield ".".join(path), value


def claims_of(form: Form, arguments: Arguments, today: date) -> list[Claim]:
    known = [(form.parameters[key], value) for key, value in leaves(arguments) if key in form.parameters]
    return [claim for parameter, value in known[:MOST_CLAIMS] for claim in claims_for(parameter, value, today)]


def claims_for(parameter: Parameter, written: Any, today: date) -> list[Claim]:
    """By what the value is, since a schema often says no more than "string"."""
    if isinstance(written, bool):
        return [Claim(parameter, written, "switch", written)]
    if isinstance(written, int | float):
        return [Claim(parameter, written, "number", written)]
    text = str(written).strip()
    if parameter.kind == "choice":
        listed = next((each for each in parameter.choices if str(each).casefold() == text.casefold()), None)
        if listed is not None:
            return [Claim(parameter, written, "choice", listed)]
    if (figure := _FIGURE.fullmatch(text)) and not (parameter.by_ear and parameter.kind == "text"):
        return [Claim(parameter, written, "number", float(figure[1]))]
    if moments := _moments(parameter, text, today):
        return moments
    long = len(parameter.language.writing.words(text)) > LONGEST_NAME
    return [Claim(parameter, written, "prose" if long and not parameter.by_ear else "name", text)]


def _moments(parameter: Parameter, text: str, today: date) -> list[Claim]:
    with suppress(ValueError):
        if stamp := _STAMP.fullmatch(text):
            at = datetime.fromisoformat(text)
            day = Claim(parameter, text, "day", at.date(), at.tzinfo is not None)
            timed = stamp[1] and at.time() not in (time(0), time(23, 59), time(23, 59, 59))
            return [day, Claim(parameter, text, "time", at.time(), day.zoned)] if timed else [day]
        if clock := _CLOCK.fullmatch(text):
            return [
                Claim(parameter, text, "time", time.fromisoformat(text.zfill(5)).replace(tzinfo=None), bool(clock[3]))
            ]
        if parameter.date_format:
            return [Claim(parameter, text, "day", datetime.strptime(text, parameter.date_format).date())]
    dates = parameter.language.dates
    days = dates.find_dates(text, today)
    times = [each for each in dates.find_times(text) if not any(map(each.overlaps, days))]
    rest = "".join(letter for at, letter in enumerate(text) if not any(m.start <= at < m.end for m in (*days, *times)))
    if parameter.by_ear or parameter.language.writing.terms(rest) or (not days and not re.search(r"\D", text)):
        return []
    return [
        *(Claim(parameter, text, "day", each.value) for each in days),
        *(Claim(parameter, text, "time", each.value) for each in times),
    ]


def inferred_schema(value: Any) -> dict[str, Any]:
    """For a tool that nobody has described."""
    if isinstance(value, dict):
        return {"type": "object", "properties": {name: inferred_schema(inner) for name, inner in value.items()}}
    if isinstance(value, list):
        return {"type": "array", "items": inferred_schema(value[0]) if value else {}}
    return {"type": "boolean" if isinstance(value, bool) else "number" if isinstance(value, int | float) else "string"}
