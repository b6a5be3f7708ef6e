"""What of a tool's result is worth telling, in any language."""

from collections.abc import Callable, Mapping
from decimal import Decimal
from typing import Any

from uptake.languages.identifiers import name_words

# A listener cannot hold more than this.
MOST_ITEMS = 3
MOST_FIELDS = 5
MOST_CHOICES = 4

MESSAGE_KEYS = {"message", "text", "summary", "answer"}
ACKNOWLEDGEMENT_KEYS = {"ok", "success", "status", "result"}
ACKNOWLEDGEMENTS = ("ok", "success", "done")
SECRET_WORDS = {"password", "passcode", "pin", "secret", "token", "key", "card", "cvv", "cvc", "ssn"}


def reports_failure(result: Any) -> bool:
    """Many APIs return their errors instead of raising them."""
    if not isinstance(result, dict):
        return False
    refused = result.get("ok") is False or result.get("success") is False
    return refused or bool(result.get("error")) or result.get("status") in ("error", "failed")


def found_nothing(result: Any) -> bool:
    lists = [value for value in result.values() if isinstance(value, list)] if isinstance(result, dict) else []
    return not result or (bool(lists) and not any(lists))


def is_a_bare_status(result: Any) -> bool:
    return isinstance(result, dict) and bool(result) and result.keys() <= ACKNOWLEDGEMENT_KEYS


def filled(record: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in record.items() if value not in (None, "", {})}


def first_fields(record: Mapping[str, Any]) -> dict[str, Any]:
    return dict(list(record.items())[:MOST_FIELDS])


def without_secrets(arguments: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in arguments.items() if not SECRET_WORDS & set(name_words(key).split())}


def exact(number: float) -> str:
    return f"{Decimal(repr(number)).normalize():f}"


def rounded(number: float) -> str:
    return f"{number:.2f}".rstrip("0").rstrip(".") if abs(number) >= 10 else f"{Decimal(f'{number:.4g}'):f}"


def told(
    record: Mapping[str, Any],
    *,
    fields: Callable[[dict[str, Any]], str],
    message: Callable[[str], str],
    items: Callable[[list[Any], str], str],
) -> list[str]:
    """Its plain fields, and then what else it holds. `items` is given a list's key too, if that names its things."""
    plain: dict[str, Any] = {}
    more = []
    for key, value in record.items():
        if key in ACKNOWLEDGEMENT_KEYS and (value is True or value in ACKNOWLEDGEMENTS):
            continue
        if key in MESSAGE_KEYS and isinstance(value, str) and value:
            more.append([message(value)])
        elif isinstance(value, list) and all(isinstance(item, dict) for item in value):
            more.append([items(value, "" if key in ("items", "data") else key)])
        elif isinstance(value, dict):
            more.append(told(value, fields=fields, message=message, items=items))
        else:
            plain[key] = value
    return list(filter(None, [fields(first_fields(plain)), *(each for part in more[:MOST_ITEMS] for each in part)]))
