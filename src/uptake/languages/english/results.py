"""Any JSON value as sentences, made from its own keys and values and nothing else."""

import re
from collections.abc import Callable, Mapping, Sequence
from decimal import Decimal
from typing import Any

from uptake.languages.identifiers import name_words

# A listener cannot hold more than this.
MOST_ITEMS = 3
MOST_FIELDS = 5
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
MESSAGE_KEYS = {"message", "text", "summary", "answer"}
ACKNOWLEDGEMENT_KEYS = {"ok", "success", "status", "result"}
SECRET_WORDS = {"password", "passcode", "pin", "secret", "token", "key", "card", "cvv", "cvc", "ssn"}
ACKNOWLEDGEMENTS = ("ok", "success", "done")


def listed(parts: Sequence[str], joiner: str = "and") -> str:
    return f"{', '.join(parts[:-1])} {joiner} {parts[-1]}" if len(parts) > 1 else "".join(parts)


def describe(result: Any, things: str = "results", *, brief: bool = False) -> str:
    """Empty where the result says nothing beyond "it worked". `things` names what a list is a list of.

    With `brief`, only the first item of a list is told.
    """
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


def reports_failure(result: Any) -> bool:
    """Many APIs return their errors instead of raising them."""
    if not isinstance(result, dict):
        return False
    refused = result.get("ok") is False or result.get("success") is False
    return refused or bool(result.get("error")) or result.get("status") in ("error", "failed")


def found_nothing(result: Any) -> bool:
    lists = [value for value in result.values() if isinstance(value, list)] if isinstance(result, dict) else []
    return not result or (bool(lists) and not any(lists))


def facts(record: Mapping[str, Any], *, whole: bool = False) -> str:
    """ "the size is large and it departs at 09:40". With `whole`, as for a read-back, nothing is cut or rounded."""
    fields = [(key, value) for key, value in record.items() if value not in (None, "", {})]
    return listed([_fact(key, value, in_full if whole else _value) for key, value in fields])


def is_a_bare_status(result: Any) -> bool:
    return isinstance(result, dict) and bool(result) and result.keys() <= ACKNOWLEDGEMENT_KEYS


def said_back(arguments: Mapping[str, Any]) -> str:
    """What was written, by which a user can catch a mishearing. Nothing that is long, and no secret."""
    told = {key: value for key, value in arguments.items() if not SECRET_WORDS & set(name_words(key).split())}
    said = sentence(facts(told, whole=True))
    return said if len(said.split()) <= MOST_WORDS_BACK else ""


def in_full(value: Any) -> str:
    match value:
        case list():
            return listed([in_full(item) for item in value]) or "none"
        case dict():
            return listed([f"{name_words(key)} {in_full(inner)}" for key, inner in value.items()])
        case float():
            return f"{Decimal(repr(value)).normalize():f}"
    return _value(value) if isinstance(value, bool) else str(value).rstrip(".")


def items_told(said: str) -> int:
    """How many items of a list these words have told, or got well into."""
    return sum(bool(re.search(rf"{ITEM.format(ordinal=ordinal)}(?: \S+){{4}}", said)) for ordinal in ORDINALS)


def _describe_record(record: dict[str, Any], things: str, most: int) -> str:
    fields: dict[str, Any] = {}
    more = []
    for key, value in record.items():
        if key in ACKNOWLEDGEMENT_KEYS and (value is True or value in ACKNOWLEDGEMENTS):
            continue
        if key in MESSAGE_KEYS and isinstance(value, str) and value:
            more.append(sentence(_shortened(value)))
        elif isinstance(value, list) and all(isinstance(item, dict) for item in value):
            more.append(_describe_list(value, things if key in ("items", "data") else name_words(key), most))
        elif isinstance(value, dict):
            more.append(_describe_record(value, things, most))
        elif len(fields) < MOST_FIELDS:
            fields[key] = value
    return " ".join(filter(None, [sentence(facts(fields)), *more[:MOST_ITEMS]]))


def _describe_list(items: list[Any], things: str, most: int) -> str:
    if not items:
        return f"I found no {things}."
    if not all(isinstance(item, dict) for item in items):
        return f"I found {_value(items)}."
    told = [facts(dict(list(item.items())[:MOST_FIELDS])) for item in items[:most]]
    if len(items) == 1:
        return f"I found one. {sentence(told[0])}"
    each = [f"{ITEM.format(ordinal=nth)} {said}." for nth, said in zip(ORDINALS, told, strict=False) if said]
    return " ".join([f"I found {len(items)} {things}.", *each])


def _fact(key: str, value: Any, say: Callable[[Any], str]) -> str:
    *rest, last = words = [word.upper() if word == "id" else word for word in name_words(key).split()] or ["value"]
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
    plural = isinstance(value, list) and len(value) != 1
    return f"the {' '.join(words)} {'are' if plural else 'is'} {say(value)}"


def _value(value: Any) -> str:
    match value:
        case bool():
            return "yes" if value else "no"
        case float():
            return f"{value:.2f}".rstrip("0").rstrip(".") if abs(value) >= 10 else f"{Decimal(f'{value:.4g}'):f}"
        case list():
            extra = [f"{len(value) - MOST_FIELDS} more"] if len(value) > MOST_FIELDS else []
            return listed([*map(_value, value[:MOST_FIELDS]), *extra]) or "none"
        case dict():
            return listed([f"{name_words(key)} {_value(inner)}" for key, inner in list(value.items())[:MOST_FIELDS]])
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
