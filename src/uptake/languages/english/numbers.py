"""Numbers and lengths of time, in digits or in words."""

import re

from text_to_num import alpha2digit

from uptake.languages.arithmetic import MOST_DIGITS
from uptake.languages.mention import Mention

SMALL = (
    "zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|thirteen|fourteen|fifteen|sixteen|"
    "seventeen|eighteen|nineteen|twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety"
)
ORDINAL = (
    "(?:(?:twenty|thirty)[ -])?(?:first|second|third|fourth|fifth|sixth|seventh|eighth|ninth)|tenth|eleventh|twelfth|"
    "(?:thir|four|fif|six|seven|eigh|nine)teenth|twentieth|thirtieth"
)
SCALES = {"dozen": 12, "hundred": 100, "thousand": 1000, "k": 1000, "grand": 1000, "million": 10**6, "billion": 10**9}
IDIOMS = {
    "a couple": 2,
    "a pair": 2,
    "a single": 1,
    "once": 1,
    "twice": 2,
    "half a dozen": 6,
    "a dozen": 12,
    "half": 0.5,
}
SECONDS = {"second": 1, "sec": 1, "minute": 60, "min": 60, "hour": 3600, "day": 86400, "night": 86400, "week": 604800}

_BIG = "hundred|thousand|million|billion"
_WORD = rf"(?:{SMALL}|{_BIG})\b"
_IN_WORDS = rf"(?:a (?={_BIG}))?{_WORD}(?:(?:[ -]| point | oh |(?:(?<=hundred)|(?<=thousand)),?(?: and)? ){_WORD})*"
_IN_DIGITS = r"\d(?:[- ]\d\b){2,}|\d{1,3}(?:,\d{3})+(?:\.\d+)?|\d+(?:\.\d+)?"
_NUMBER = re.compile(
    rf"(?<![\w.])(?:(?P<sign>minus |negative |(?<!\S)-)?"
    rf"(?:(?P<nth>\d+(?:st|nd|rd|th)\b|(?:{ORDINAL})\b(?! thought))|(?P<digits>{_IN_DIGITS})|(?P<words>{_IN_WORDS}))"
    rf"(?P<half> and a half)?(?: ?(?P<scale>{'|'.join(SCALES)})\b)?"
    rf"(?: (?:dollars?|euros?|pounds?) (?:and )?(?P<cents>\d\d?|{_IN_WORDS}) (?:cents?|pence))?"
    rf"|(?P<idiom>{'|'.join(IDIOMS)})\b)",
    re.IGNORECASE,
)
_BROKEN_AND = re.compile(r"(?:\.+|…) and [$£€]?", re.IGNORECASE)
_LAST_WORD = re.compile(r"(?: (?:dollars|euros|pounds))?(?:,? please)?(?:[.!?](?!\d)|$)", re.IGNORECASE)
_UNIT = rf"(?P<unit>{'|'.join(SECONDS)})s?\b(?P<half> and a half)?"
_WHOLE_UNIT = re.compile(rf"\b(?:(?P<part>half|(?:a )?quarter(?: of)?) )?an? {_UNIT}", re.IGNORECASE)
_UNIT_AFTER = re.compile(rf"(?: of)?[ -]{_UNIT}", re.IGNORECASE)

_LOOK_ALIKES = str.maketrans("\u0130\u0131\u017f", "Iis")


def plain_letters(text: str) -> str:
    """A pattern that ignores case takes a Turkish keyboard's dotless i for an i, and a table of words does not."""
    return text if text.isascii() else text.translate(_LOOK_ALIKES)


def with_digits(text: str) -> str:
    """ "twenty one" becomes "21", and "third" becomes "3rd"."""
    return str(alpha2digit(text, "en", threshold=0))


def find_numbers(text: str) -> list[Mention[float]]:
    numbers: list[Mention[float]] = []
    for found in _NUMBER.finditer(plain_letters(text)):
        number = Mention(*found.span(), _value(found))
        if abs(number.value) >= 10**MOST_DIGITS:
            continue
        if numbers and _completes(numbers[-1], number, text):
            first = numbers.pop()
            number = Mention(first.start, number.end, first.value + number.value)
        numbers.append(number)
    return numbers


def _completes(first: Mention[float], rest: Mention[float], text: str) -> bool:
    """A pause in "two hundred and fifty" is written "200. And 50". In "200. And 50 to Ann", they are two."""
    scale = 1000 if first.value % 1000 == 0 else 100
    fits = first.value > 0 and first.value % scale == 0 and 1 <= rest.value < scale
    return fits and bool(_BROKEN_AND.fullmatch(text, first.end, rest.start) and _LAST_WORD.match(text, rest.end))


def _value(found: re.Match[str]) -> float:
    if found["idiom"]:
        return IDIOMS[found["idiom"].lower()]
    value = _plain_value(found["nth"] or found["digits"] or found["words"]) + (0.5 if found["half"] else 0)
    value = value * SCALES.get((found["scale"] or "").lower(), 1) + _plain_value(found["cents"] or "0") / 100
    return -value if found["sign"] else value


def _plain_value(said: str) -> float:
    """Groups run together, as they do in "nineteen ninety" and "4-1-7"."""
    plain = re.sub(r"^a ", "one ", said.lower()).replace(",", "").replace(" oh ", " zero ")
    digits = re.sub(r"[^\d.]", "", with_digits(plain))
    whole, _, fraction = digits.partition(".")
    return float(f"{whole or 0}.{fraction.replace('.', '')}")


def find_durations(text: str) -> list[Mention[float]]:
    """Lengths of time in seconds. "1 hour and 20 minutes" is one."""
    text, parts = plain_letters(text), []
    for found in _WHOLE_UNIT.finditer(text):
        count = {"": 1, "half": 0.5}.get((found["part"] or "").lower(), 0.25)
        parts.append(Mention(*found.span(), _seconds(count, found)))
    for number in find_numbers(text):
        if unit := _UNIT_AFTER.match(text, number.end):
            parts.append(Mention(number.start, unit.end(), _seconds(number.value, unit)))
    joined: list[Mention[float]] = []
    for part in sorted(parts, key=lambda part: part.start):
        if joined and part.value < joined[-1].value and text[joined[-1].end : part.start] in (" ", " and "):
            larger = joined.pop()
            part = Mention(larger.start, part.end, larger.value + part.value)
        joined.append(part)
    return joined


def _seconds(count: float, unit: re.Match[str]) -> float:
    return (count + (0.5 if unit["half"] else 0)) * SECONDS[unit["unit"].lower()]


def time_unit(label: str) -> int | None:
    """Seconds in the one unit of time that an argument's name or description speaks of."""
    units = {SECONDS[unit] for unit in re.findall(rf"\b({'|'.join(SECONDS)})s\b", label.lower())}
    return units.pop() if len(units) == 1 else None
