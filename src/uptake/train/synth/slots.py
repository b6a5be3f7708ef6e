"""The values that a caller could give for an argument, and how each is said."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from math import ceil, floor
from random import Random
from typing import Any

from num2words import num2words
from rstr.xeger import Xeger

from uptake.bench.matching import same_value
from uptake.languages.english.speakable import speakable
from uptake.languages.english.spelling import spelt
from uptake.planning.parameter import Parameter
from uptake.planning.schema import Form
from uptake.train.synth import phrasebook

MOST_VALUES = 24
LONGEST_CODE = 12  # Characters. Nobody says more in one breath.
LONGEST_VALUE = 8  # Words.
DAYS_BY_NAME = 5  # A day so near is called by its weekday, and cannot be taken for the one a week later.
PLAIN_LETTERS = "BFHKLMRSTWX"  # No two rhyme but B and T, and none sounds like a digit.
COUNT = r"^(?:number|num|no|count) (?:of )?(.+)|(.+) count$"


@dataclass(frozen=True)
class Said:
    value: Any
    words: str
    also: tuple[Any, ...] = ()  # Other right forms of the value, where the schema names no format.


@dataclass(frozen=True)
class Slot:
    parameter: Parameter
    sort: str  # Its kind, or what sort of text or number it is.
    values: tuple[Said, ...]
    lead: str = ""  # A preposition that goes with the sort.

    @property
    def label(self) -> str:
        inner = self.parameter.gloss.name(self.parameter.path[-1])
        return phrasebook.plain(self.parameter.label if inner in ("name", "id", "type") else inner)

    def with_values(self, values: Iterable[Said]) -> "Slot":
        """Those that the schema accepts, and that can be said and told apart."""
        kept: list[Said] = []
        for said in values:
            sayable = re.search(r"[A-Za-z\d]", said.words) and len(said.words.split()) <= LONGEST_VALUE
            new = not any(same_value(said.value, other.value) or said.words == other.words for other in kept)
            if sayable and said.words.isascii() and new and self.parameter.accepts(said.value):
                kept.append(said)
            if len(kept) == MOST_VALUES:
                break
        return replace(self, values=tuple(kept))


def slot_for(parameter: Parameter, form: Form, today: date, rng: Random) -> Slot:
    """It has no values if none that a person would say fits the schema."""
    slot = Slot(parameter, parameter.kind, ())
    if slot.sort == "text" and (moment := re.search(r"\b(day|date ?time|time)$", slot.label)):
        moments = replace(slot, sort={"day": "date", "time": "time"}.get(moment[1], "date-time"))
        if (moments := moments.with_values(_moments(moments, today, rng))).values and not _examples(parameter):
            return moments
    match parameter.kind:
        case "boolean":
            yes, no = ("is", "is not") if slot.label.startswith("is ") else ("with", "without")
            return replace(slot, values=(Said(True, yes), Said(False, no)))
        case "choice":
            choices = list(map(Said, parameter.choices, map(_choice_words, parameter.named_choices)))
            return slot.with_values(rng.sample(choices, len(choices)))
        case "date" | "time" | "date-time":
            return slot.with_values(_moments(slot, today, rng))
        case "number" if not parameter.by_ear and not re.search(r"\b(id|number)$", parameter.label):
            return _number(slot, has_currency=any("currency" in each.label for each in form.parameters.values()))
    if parameter.schema.get("type") == "object":
        return slot
    return next((each for each in _texts(slot, form, rng) if each.values), slot)


def text(value: str) -> Said:
    return Said(value, speakable(phrasebook.plain(value)))


def in_words(number: float) -> str:
    return str(num2words(number)).replace("-", " ").replace(",", "")


def _choice_words(choice: str) -> str:
    if choice.isupper() and len(choice) > 3:
        choice = choice.lower()
    return phrasebook.plain(re.sub(r"(?<=[a-z])[A-Z](?=[a-z])", lambda found: f" {found[0].lower()}", choice))


def _moments(slot: Slot, today: date, rng: Random) -> Iterator[Said]:
    parameter = slot.parameter
    born = re.search(r"\b(birth\w*|dob|born)\b", parameter.label)
    stated = "format" in parameter.schema or re.search(r"YYYY|HH|ISO", parameter.written, re.IGNORECASE)
    for _ in range(MOST_VALUES):
        ahead = rng.randint(1, DAYS_BY_NAME) if rng.random() < 0.6 else rng.randint(8, 28)
        day = today + timedelta(-rng.randint(20 * 365, 70 * 365) if born else ahead)
        day_words = f"{day:%B} {num2words(day.day, to='ordinal_num')}" + f", {day.year}" * bool(born)
        if not born and ahead <= DAYS_BY_NAME:
            day_words = "tomorrow" if ahead == 1 else f"{day:%A}"
        clock = time(rng.randint(8, 19), rng.choice([0, 0, 30, 15]))
        clock_words = speakable(f"{clock:%H:%M}")
        on, at = day.strftime(parameter.date_format or "%Y-%m-%d"), f"{clock:%H:%M}"
        both = datetime.combine(day, clock).isoformat()
        said = {
            "date": Said(on, day_words, () if stated else (day_words,)),
            "time": Said(at, clock_words, () if stated else (clock_words,)),
            "date-time": Said(both, f"{day_words} at {clock_words}", (f"{on} {at}", f"{both}Z")),
        }
        yield said[slot.sort]


def _number(slot: Slot, *, has_currency: bool) -> Slot:
    parameter, label = slot.parameter, slot.label
    short, units = phrasebook.words("short_units"), phrasebook.listed("units")
    last = short.get(label.split()[-1], "") if label else ""
    unit = last or next((word for word in re.findall(r"\w+", label) if word in units), "")
    measured_in = re.findall(r"\bin (\w+)\b(?! per|/)", parameter.description) if "age" not in label.split() else []
    unit = unit or next((word for word in measured_in if word in units), "")
    counted = next(filter(None, found.groups())) if (found := re.match(COUNT, label)) else ""
    counted = counted or label * bool(re.fullmatch(r"\w+[^sui]s|people|children", label))
    rule = next((rule for rule in phrasebook.words("numbers") if re.search(rule["named"], label)), None)
    if unit:
        among = [5, 10, 20, 25, 45] if unit in ("seconds", "minutes", "euros") else [2, 3, 4, 5, 7]
        sort, say, lead = "measure", f"{{n}} {unit}", "for"
    elif rule:
        sort, among, say, lead = "measure", rule["among"], rule["say"], rule.get("lead", "")
        say = say.removesuffix(" dollars") if has_currency else say
    elif label in ("quantity", "qty", "count"):
        sort, among, say, lead = "quantity", [2, 3, 4, 5, 6], "{n}", ""
    elif counted:
        plural = counted if re.search("s$|people|children", counted) else f"{counted}s"
        sort, among, say, lead = "count", [2, 3, 4, 5, 6], f"{{n}} {plural}", "for" if _is_a_person(plural) else "with"
    else:
        sort, among, say, lead = "number", [2, 3, 4, 5, 6, 8], "{n}", ""
    slot = replace(slot, sort=sort, lead=lead)
    for numbers in (parameter.choices or among, _in_range(parameter)):
        found_slot = slot.with_values(Said(n, _counted(say, n)) for n in numbers if isinstance(n, int | float))
        if len(found_slot.values) > 1:
            break
    return found_slot


def _counted(say: str, number: float) -> str:
    words = say.format(n=in_words(number) if abs(number) < 1000 else number)
    return words.replace("people", "person").removesuffix("s") if number == 1 else words


def _in_range(parameter: Parameter) -> list[float]:
    schema = parameter.schema
    low, high = (schema.get(end, schema.get(f"exclusive{end.title()}")) for end in ("minimum", "maximum"))
    low = low if low is not None else 1 if high is None or high > 1 else high - 10
    high = high if high is not None else 2 * abs(low) + 10 * schema.get("multipleOf", 1)
    step = schema.get("multipleOf", 1 if high - low >= 2 or schema.get("type") == "integer" else 0.1)
    first, last = ceil(low / step), floor(high / step)
    return [*parameter.choices, *(round(n * step, 6) for n in range(first, last + 1, max(1, (last - first) // 8)))]


def _is_a_person(words: str) -> bool:
    return bool(re.search(rf"\b({phrasebook.pattern('people').pattern})s?( ?names?)?$|(first|last|sur) ?name$", words))


def _texts(slot: Slot, form: Form, rng: Random) -> Iterator[Slot]:
    """The best guess first."""
    parameter, label = slot.parameter, slot.label
    sort = next((name for name, each in phrasebook.words("sorts").items() if re.search(each["named"], label)), "")
    if parameter.by_ear in ("code", "phone", "email", "address") and (sort != "title" or "pattern" in parameter.schema):
        sort = parameter.by_ear
    elif parameter.kind == "number" or re.search(r"\bnumber\b", parameter.description.lower()[:24]):
        sort = "code"
    elif _is_a_person(label) or (label == "name" and _names_a_person(f"{form.title} {parameter.description.lower()}")):
        sort = "person"
    slot = replace(slot, sort=sort or "name")
    if parameter.schema.get("format") in ("uuid", "ipv4", "ipv6", "binary", "byte"):
        return
    examples = slot.with_values(_code(each) if sort == "code" else text(each) for each in _examples(parameter))
    if len(examples.values) > 1:
        yield examples if sort else replace(examples, sort="example")
    if sort:
        yield slot.with_values([*examples.values, *_made_up(slot, rng)])
    yield replace(examples, sort=sort or "example")
    if "pattern" in parameter.schema:
        yield replace(slot, sort="code").with_values(_matching(parameter.schema["pattern"], rng))
    yield replace(slot, sort="name").with_values(map(text, phrasebook.words("names")))


def _names_a_person(about: str) -> bool:
    return bool(re.search(rf"\b({phrasebook.pattern('people').pattern}|book|reserv\w+|appointment|call)s?\b", about))


def _examples(parameter: Parameter) -> list[str]:
    given = [*parameter.schema.get("examples", []), parameter.schema.get("example")]
    if found := re.search(
        r"(?:e\.g\.?|such as|for example|for instance|like)[,:]? (.+?)(?:\)|(?<![A-Z])\.\s|\.?$)", parameter.description
    ):
        quoted = re.findall(r"""(?<!\w)['"]([^'"]+)['"]""", found[1])
        items = [each for each in re.split(r",? (?:or|and) |, ", found[1]) if each not in ("etc", "etc.")]
        # "Springfield, IL" is one example, and not two.
        given += quoted or ([found[1]] if re.fullmatch(r"[\w ]+, [A-Z]{2}", found[1]) else items)
    return [each for each in given if isinstance(each, str) and re.fullmatch(r"[A-Za-z\d][A-Za-z\d ,.'&-]*", each)]


def _made_up(slot: Slot, rng: Random) -> Iterator[Said]:
    if known := phrasebook.words("sorts").get(slot.sort):
        yield from map(Said, known["values"], known.get("said", known["values"]))
        return
    for _ in range(MOST_VALUES):
        first, last = (rng.choice(phrasebook.words(names)) for names in ("first_names", "last_names"))
        digits = "".join(rng.choices("23456789", k=10))
        match slot.sort:
            case "person":
                yield text(
                    first if "first" in slot.label else last if re.search("last|sur", slot.label) else f"{first} {last}"
                )
            case "address":
                yield text(f"{digits[:2]} {rng.choice(phrasebook.words('streets'))}")
            case "email":
                yield Said(f"{first.lower()}@example.com", f"{first} at example dot com")
            case "phone":
                yield _code(f"{digits[:3]}55501{digits[3:5]}")  # A number that is set aside for fiction.
            case _ if slot.parameter.kind == "number":
                yield replace(_code(digits[:4]), value=int(digits[:4]))
            case _ if re.search(r"\b(zip|postal|post ?code)\b", slot.label):
                yield _code(digits[:5])
            case _:
                length = max(4, slot.parameter.schema.get("minLength", 0))
                figures = re.search(
                    r"\b(number|no|pin|digits?)\b", f"{slot.label} {slot.parameter.description.lower()}"
                )
                yield _code(digits[:length] if figures else rng.choice(PLAIN_LETTERS) + digits[: length - 1])


def _code(value: str) -> Said:
    return Said(value, phrasebook.plain(spelt(value)))


class _Steady(Random):
    """The pattern's sampler chooses from sets, whose order differs from one process to the next."""

    def choice(self, among: Any) -> Any:
        return super().choice(sorted(among, key=repr))


def _matching(pattern: str, rng: Random) -> Iterator[Said]:
    sampler = Xeger(_Steady(rng.random()), star_plus_limit=5)
    try:
        made = [sampler.xeger(pattern) for _ in range(4 * MOST_VALUES)]
    except (re.error, KeyError, ValueError):
        return
    yield from (_code(each) for each in made if re.fullmatch(rf"[A-Za-z\d+-]{{2,{LONGEST_CODE}}}", each))
