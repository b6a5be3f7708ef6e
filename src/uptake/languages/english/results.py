"""Any JSON value as sentences, made from its own keys and values and nothing else."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from uptake.languages.contract.speaking import NO_NAMES, Names
from uptake.languages.glossed import in_english
from uptake.languages.identifiers import name_words
from uptake.languages.telling import (
    MOST_FIELDS,
    MOST_ITEMS,
    exact,
    filled,
    first_fields,
    rounded,
    told,
    without_secrets,
)

MOST_CHARACTERS = 400
MOST_WORDS_BACK = 24

ITEM = "For the {ordinal},"
ORDINALS = ["first", "second", "third"]
UNITS = {
    **{unit: unit for unit in "seconds minutes hours days miles euros dollars pounds percent".split()},
    **{"usd": "dollars", "eur": "euros", "gbp": "pounds", "km": "kilometres", "kg": "kilograms", "min": "minutes"},
    **{"c": "degrees Celsius", "celsius": "degrees Celsius", "f": "degrees Fahrenheit", "pct": "percent"},
    **{"fahrenheit": "degrees Fahrenheit", "kph": "kilometres an hour", "mph": "miles an hour"},
}
PREPOSITIONS = {"at", "on", "in", "by", "to", "from", "for", "until"}


def listed(parts: Sequence[str], joiner: str = "and") -> str:
    return f"{', '.join(parts[:-1])} {joiner} {parts[-1]}" if len(parts) > 1 else "".join(parts)


def is_plural(thing: str) -> bool:
    """By its spelling: "cups of tea", but not "status" or "address"."""
    return bool(re.search(r"[^sui]s$|\b(?:people|children)$", thing.partition(" of ")[0]))


def things(tool: str) -> str:
    last_word = name_words(in_english(tool)).rpartition(" ")[2]
    return last_word if last_word.endswith("s") else "results"


def describe(result: Any, things: str = "results", *, brief: bool = False, names: Names = NO_NAMES) -> str:
    most = 1 if brief else MOST_ITEMS
    match result:
        case None | "" | "ok":
            return ""
        case bool():
            return "Yes." if result else "No."
        case str():
            return sentence(_shortened(result)) if len(result.split()) > 2 else f"The result is {result.rstrip('.')}."
        case list():
            return _describe_list(result, things, most)
        case dict():
            return _describe_record(result, things, most)
    return f"The result is {_value(result)}."


def facts(record: Mapping[str, Any], *, whole: bool = False, names: Names = NO_NAMES) -> str:
    """ "the size is large and it departs at 09:40". An English name says enough, so `names` go unused."""
    return listed([_fact(key, value, in_full if whole else _value) for key, value in filled(record).items()])


def said_back(arguments: Mapping[str, Any], *, names: Names = NO_NAMES) -> str:
    said = sentence(facts(without_secrets(arguments), whole=True))
    return said if len(said.split()) <= MOST_WORDS_BACK else ""


def in_full(value: Any) -> str:
    match value:
        case list():
            return listed([in_full(item) for item in value]) or "none"
        case dict():
            return listed([f"{name_words(in_english(key))} {in_full(inner)}" for key, inner in value.items()])
        case float():
            return exact(value)
    return _value(value) if isinstance(value, bool) else str(value).rstrip(".")


def items_told(said: str) -> int:
    return sum(bool(re.search(rf"{ITEM.format(ordinal=ordinal)}(?: \S+){{4}}", said)) for ordinal in ORDINALS)


def _describe_record(record: dict[str, Any], things: str, most: int) -> str:
    sentences = told(
        record,
        fields=lambda fields: sentence(facts(fields)),
        message=lambda message: sentence(_shortened(message)),
        items=lambda items, key: _describe_list(items, name_words(in_english(key)) if key else things, most),
    )
    return " ".join(sentences)


def _describe_list(items: list[Any], things: str, most: int) -> str:
    if not items:
        return f"I found no {things}."
    if not all(isinstance(item, dict) for item in items):
        return f"I found {_value(items)}."
    details = [facts(first_fields(item)) for item in items[:most]]
    if len(items) == 1:
        return f"I found one. {sentence(details[0])}"
    each = [f"{ITEM.format(ordinal=nth)} {said}." for nth, said in zip(ORDINALS, details, strict=False) if said]
    return " ".join([f"I found {len(items)} {things}.", *each])


def _fact(key: str, value: Any, say: Callable[[Any], str]) -> str:
    *rest, last = words = [word.upper() if word == "id" else word for word in name_words(in_english(key)).split()] or [
        "value"
    ]
    if isinstance(value, bool):
        verb, words = (words[0], words[1:]) if words[0] in ("is", "has") and rest else ("is", words)
        denial = "" if value else " not" if verb == "is" else " no"
        return f"it {verb}{denial} {' '.join(words)}"
    if last in UNITS and isinstance(value, int | float):
        subject = " ".join(["the", *rest]) if rest else "it"
        return f"{subject} is {say(value)} {UNITS[last]}"
    if last in PREPOSITIONS:
        subject = "it" if rest and rest[0].endswith("s") else "it is"
        return f"{subject} {' '.join(words)} {say(value)}"
    if isinstance(value, int) and is_plural(last) and "of" not in rest and not {"num", "number"} & {*rest}:
        return f"the number of {' '.join(words)} is {say(value)}"
    plural = isinstance(value, list) and len(value) != 1
    return f"the {' '.join(words)} {'are' if plural else 'is'} {say(value)}"


def _value(value: Any) -> str:
    match value:
        case bool():
            return "yes" if value else "no"
        case float():
            return rounded(value)
        case list():
            extra = [f"{len(value) - MOST_FIELDS} more"] if len(value) > MOST_FIELDS else []
            return listed([*map(_value, value[:MOST_FIELDS]), *extra]) or "none"
        case dict():
            return listed(
                [f"{name_words(in_english(key))} {_value(inner)}" for key, inner in first_fields(value).items()]
            )
    return _shortened(str(value)).rstrip(".")


def _shortened(text: str) -> str:
    if len(text) <= MOST_CHARACTERS:
        return text.strip()
    whole_sentences = re.match(r".*[.?!](?=\s)", text[:MOST_CHARACTERS], re.DOTALL)
    return (
        f"{whole_sentences[0] if whole_sentences else text[:MOST_CHARACTERS].rpartition(' ')[0] + '.'} There is more."
    )


def sentence(text: str) -> str:
    return text and text[0].upper() + text[1:] + ("" if text[-1] in ".?!" else ".")
