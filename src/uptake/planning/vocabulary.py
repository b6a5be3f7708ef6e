"""The words that the recogniser is told to expect."""

from collections.abc import Iterable

from uptake.languages.english.spelling import ALPHABET, DIGIT
from uptake.planning.schema import Form

NEAR_DAYS = ["today", "tomorrow"]
# For the turn after a value was spelt back, or asked for.
_DIGITS = DIGIT.replace("|", ", ")
SPELLING = {
    "letters": f"No, the third letter is B as in Bravo. It's {', '.join(ALPHABET)}, {_DIGITS}, dot, at.",
    "digits": f"No, the third digit is 4. It's {_DIGITS}.",
}


def listed_choices(forms: Iterable[Form]) -> list[str]:
    parameters = [p for form in forms for p in form.parameters.values() if p.kind == "choice"]
    return [each.replace("_", " ") for p in parameters for each in sorted(p.named_choices, key=len, reverse=True)]


def vocabulary(forms: Iterable[Form]) -> str:
    """Words for the recogniser to expect: enum values first, and no phrase that brings no new word."""
    forms = list(forms)
    parameters = [parameter for form in forms for parameter in form.parameters.values()]
    phrases = listed_choices(forms)
    phrases += NEAR_DAYS if any(p.kind in ("date", "date-time") for p in parameters) else []
    phrases += [form.title for form in forms] + [p.label for p in parameters if p.kind != "choice"]
    kept, seen = [], set[str]()
    for phrase in phrases:
        if new := set(phrase.lower().split()) - seen:
            kept.append(phrase)
            seen |= new
    return ", ".join(kept) + "." if kept else ""
