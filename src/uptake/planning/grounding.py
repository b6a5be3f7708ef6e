"""Checks a language model's work against what was really said and returned."""

import json
import re
from datetime import date
from typing import Any

from uptake.languages.english import ENGLISH, words
from uptake.languages.english.spelling import one_spelling
from uptake.languages.language import Language
from uptake.languages.mention import Mention
from uptake.languages.spacing import joined
from uptake.planning.reading import Reading
from uptake.planning.schema import Flat, Parameter
from uptake.planning.typed_values import typed_mentions
from uptake.timeline.values import Situation

MOST_SENTENCES = 3
CLOSING_MARKS = tuple(".?!\u3002\uff1f\uff01")
LONGEST_VALUE = 30  # Words.


def known_facts(situation: Situation) -> str:
    """What the agent knows that the user did not say."""
    results = [json.dumps(call.result, ensure_ascii=False) for call in situation.calls if call.state == "finished"]
    return " ".join([*situation.notes, *results])


def grounded(proposed: Flat, reading: Reading, facts: str, today: date) -> Flat:
    """The values that were heard or returned, and not retracted. Where one fails, the reader's own stands in."""
    pointed, kept = reading.values(), {}
    for key, value in proposed.items():
        parameter = reading.form.parameters[key]
        each = value if parameter.many and isinstance(value, list) else [value]
        if all(parameter.accepts(item) and _is_supported(parameter, item, reading, facts, today) for item in each):
            kept[key] = each if parameter.many else value
        elif key in pointed:
            kept[key] = pointed[key]
    return {key: value for key, value in pointed.items() if reading.form.parameters[key].required} | kept


def _is_supported(parameter: Parameter, value: Any, reading: Reading, facts: str, today: date) -> bool:
    found = reading.found.get(parameter.key, [])
    if any(mention.value == value for mention in found):
        return True
    if parameter.kind == "boolean":
        return False
    places = _places(parameter, value, reading.text, today)
    if not places:
        return bool(_places(parameter, value, facts, today))
    refusal = reading.refused.get(parameter.key)
    corrected = any(words.REPAIR.within(reading.text[places[-1].end : later.start]) for later in found)
    denied = words.DENIAL.closes(words.ARTICLES.without(reading.text[: places[-1].start]))
    return not (corrected or denied or (refusal and refusal.value == value))


def _places(parameter: Parameter, value: Any, text: str, today: date) -> list[Mention[Any]]:
    if parameter.kind in ("number", "date", "time", "date-time"):
        return [mention for mention in typed_mentions(parameter, text, today) if mention.value == value]
    wanted, tokens = one_spelling(str(value)), list(re.finditer(r"[^\W_]+", text))
    width = min(LONGEST_VALUE, len(wanted))
    spans = [(first.start(), last.end()) for at, first in enumerate(tokens) for last in tokens[at : at + width]]
    return [Mention(*span, value) for span in spans if one_spelling(text[slice(*span)]) == wanted]


def checked_speech(text: str, situation: Situation, *, sources: str | None, language: Language = ENGLISH) -> str:
    """Leaves out claims of work that no tool finished. With `sources`, also figures that are not in them."""
    did_something = any(call.state == "finished" and call.writes and call.recent for call in situation.calls)
    find_numbers, speakable = language.numbers.find_numbers, language.speakable.speakable
    allowed = {number.value for number in find_numbers(f"{sources} {speakable(sources or '')}")} | {1}
    spoken = language.speakable.sentences(speakable(text))
    if len(spoken) > 1 and not spoken[-1].endswith(CLOSING_MARKS):
        spoken.pop()  # The model ran out of tokens.
    kept = [
        sentence
        for sentence in spoken
        if (did_something or not language.words.CLAIM_OF_SUCCESS.within(sentence))
        and (sources is None or all(number.value in allowed for number in find_numbers(sentence)))
    ]
    return joined(kept[:MOST_SENTENCES])
