"""One thing that a person could say to a tool, and what kind of value it is."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, cast

from jsonschema import Draft202012Validator, FormatChecker, ValidationError
from jsonschema.exceptions import best_match
from jsonschema.validators import validator_for
from referencing import Registry

from uptake.languages.english import ENGLISH
from uptake.languages.english.dates import MONTHS
from uptake.languages.language import Language
from uptake.planning.glossed import Gloss
from uptake.timeline.values import Spelling

Kind = Literal["choice", "number", "boolean", "date", "time", "date-time", "email", "text"]

# Times are passed without a zone, which JSON Schema's own formats for them would refuse.
_FORMATS = FormatChecker(["date", "email", "ipv4", "ipv6", "uuid"])
_NOTHING_ELSE: Registry[Any] = Registry()  # Without one, jsonschema fetches any address that a schema refers to.
# By the words of an argument's name.
_BY_EAR = {
    "phone": r"phone( (number|no))?$|\b(mobile|cell|tel|msisdn|(mobile|callback|contact) (number|no))$",
    "code": r"\b(ids?|code|number|no|num|reference|ref|pin|zip|sku|serial|plate|postcode|iban|isbn|vin|reg)\b",
    "address": r"\b(address|street)\b",
    "name": r"(\b|sur|user)name$|\b(passenger|guest|customer|patient|attendee|recipient|person|payee|client)$",
}
_HEADED_BY_EAR = {
    "phone": _BY_EAR["phone"],
    "code": r"\b(id|code|number|pin)$",
    "address": r"\baddress$",
    "name": r"\b(full|first|last|person|customer|guest|patient|user) name$",
}
_DATE = r"\b(date|dob|birthday|birthdate)$|^date (of|from|to)\b"
_EMAIL = r"\be ?mail( address)?$"


@dataclass(frozen=True, eq=False)
class Parameter:
    path: tuple[str, ...]
    written: str  # Its description, in the tool's own language.
    schema: Mapping[str, Any]  # Of one value, where the parameter takes many.
    required: bool  # Within the object that holds it.
    many: bool
    gloss: Gloss
    language: Language = ENGLISH  # That it is asked for in.

    @property
    def key(self) -> str:
        return ".".join(self.path)

    @cached_property
    def description(self) -> str:
        """The English reader's models know no other language."""
        return self.gloss.text(self.written) if self.language is ENGLISH else self.written

    @cached_property
    def label(self) -> str:
        return self.gloss.name(self.key)

    @cached_property
    def choices(self) -> list[Any]:
        return [choice for choice in self.schema.get("enum", []) if choice is not None]

    @cached_property
    def aliases(self) -> list[list[str]]:
        """For each choice that is not in English."""
        return self.gloss.aliases(self.choices)

    @cached_property
    def named_choices(self) -> list[str]:
        """In English."""
        return [next(iter(aliases), str(choice)) for choice, aliases in zip(self.choices, self.aliases, strict=True)]

    @cached_property
    def kind(self) -> Kind:
        kind, form = self.schema.get("type"), self.schema.get("format")
        if kind == "boolean":
            return "boolean"
        if kind in ("integer", "number") or (self.choices and all(type(c) in (int, float) for c in self.choices)):
            return "number"
        if self.choices:
            return "choice"
        if form in ("date", "time", "date-time", "email"):
            return form  # type: ignore[no-any-return]
        clock = re.search("HH:MM|24.hour", self.gloss.text(self.written), re.IGNORECASE)
        dated, timed = bool(self.date_format), bool(clock or self._is_headed(r"\b(date)?time$"))
        if dated or timed:
            return "date-time" if dated and timed else "date" if dated else "time"
        return "email" if re.search(_EMAIL, self.label) or self._is_headed(_EMAIL) else "text"

    @cached_property
    def date_format(self) -> str:
        """The strftime format of a string that is a date, by its description or its name."""
        if written := re.search(r"(YYYY|MM|DD)([-/.])(MM|DD)\2(YYYY|DD)", self.written.upper()):
            return written[0].replace("YYYY", "%Y").replace("MM", "%m").replace("DD", "%d")
        if written := re.search(r"YYYY([^\0-\x7f])MM?([^\0-\x7f])DD?([^\0-\x7f])", self.written.upper()):
            return "%Y{}%m{}%d{}".format(*written.groups())
        named = re.search(_DATE, self.label) or self._is_headed(rf"{_DATE}|\b(day|datetime|deadline)$")
        # An example in words, such as "July 15", asks for the words.
        in_words = re.search(rf"\b({'|'.join(MONTHS)}|today|tomorrow)\b[ '\"]+[\d,)]|natural", self.description)
        return "%Y-%m-%d" if named and not in_words and "pattern" not in self.schema else ""

    @cached_property
    def by_ear(self) -> str:
        """ "phone", "code", "address", "name" or "email", if it is text that one wrong character would spoil."""
        named = next((sort for sort, pattern in _BY_EAR.items() if re.search(pattern, self.label)), "")
        headed = next((sort for sort, pattern in _HEADED_BY_EAR.items() if self._is_headed(pattern)), "")
        named = headed if headed == "phone" else named or headed
        if self.kind == "text":
            return named or "code" * ("pattern" in self.schema)
        return "email" if self.kind == "email" else "code" * (self.kind == "number" and self.label.endswith(" id"))

    @property
    def spelling(self) -> Spelling:
        return None if not self.by_ear else "digits" if self.by_ear == "phone" or self.kind == "number" else "letters"

    @cached_property
    def spoken(self) -> str:
        return self.language.questions.called(self._asked_as, self.description)

    def accepts(self, value: Any) -> bool:
        return fault_in(self.schema, value) is None

    def question_again(self, fault: ValidationError | None) -> str:
        """Says what was wrong with the value, where the schema can tell."""
        lines, questions = self.language.lines, self.language.questions
        question = questions.ask_again(self._asked_as, self.description, by_ear=self.by_ear) or self.question()
        if fault is None or fault.validator in ("required", "dependentRequired", "anyOf", "oneOf"):
            return question
        refusal = lines.REFUSALS.get(str(fault.validator), lines.REFUSED)
        return f"{refusal.format(argument=self.spoken, limit=fault.validator_value)} {question}"

    def question(self) -> str:
        choices = self.named_choices if self.language is ENGLISH else self.choices
        return self.language.questions.ask(self._asked_as, self.description, kind=self.kind, choices=choices)

    @property
    def _asked_as(self) -> str:
        return self.label if self.language is ENGLISH else self.key

    def _is_headed(self, pattern: str) -> bool:
        return bool(re.search(pattern, self.gloss.heading(self.written)))


def fault_in(schema: Mapping[str, Any], value: Any) -> ValidationError | None:
    kind = validator_for(schema, default=Draft202012Validator)
    validator = kind(schema, format_checker=_FORMATS, registry=_NOTHING_ELSE)
    return cast(ValidationError | None, best_match(validator.iter_errors(value)))
