"""A tool's JSON Schema as a flat list of things that a person could say."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from copy import deepcopy
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, NoReturn, cast

import jsonref
from jsonschema import Draft202012Validator, FormatChecker, ValidationError
from jsonschema.exceptions import best_match
from jsonschema.validators import validator_for

from uptake.errors import UptakeError
from uptake.languages.english import ENGLISH
from uptake.languages.english.dates import MONTHS
from uptake.languages.english.words import FUNCTION_WORDS, LOOK_UP
from uptake.languages.identifiers import name_words
from uptake.languages.language import Language
from uptake.languages.phrases import stems
from uptake.planning.choices import ChoiceFinder
from uptake.timeline.values import Arguments, Proposal, Spelling, ToolSpec

Kind = Literal["choice", "number", "boolean", "date", "time", "date-time", "email", "text"]
Flat = dict[str, Any]  # Values by `Parameter.key`.

DEEPEST_NESTING = 3

# Times are passed without a zone, which JSON Schema's own formats for them would refuse.
_FORMATS = FormatChecker(["date", "email", "ipv4", "ipv6", "uuid"])
# By the words of an argument's name.
_BY_EAR = {
    "phone": r"phone( (number|no))?$|\b(mobile|cell|tel|msisdn|(mobile|callback|contact) (number|no))$",
    "code": r"\b(ids?|code|number|no|num|reference|ref|pin|zip|sku|serial|plate|postcode|iban|isbn|vin|reg)\b",
    "address": r"\b(address|street)\b",
    "name": r"(\b|sur|user)name$|\b(passenger|guest|customer|patient|attendee|recipient|person|payee|client)$",
}


@dataclass(frozen=True, eq=False)
class Parameter:
    path: tuple[str, ...]
    description: str
    schema: Mapping[str, Any]  # Of one value, where the parameter takes many.
    required: bool  # Within the object that holds it.
    many: bool
    language: Language = ENGLISH  # That it is asked for in.

    @property
    def key(self) -> str:
        return ".".join(self.path)

    @cached_property
    def label(self) -> str:
        return name_words(self.key)

    @cached_property
    def choices(self) -> list[Any]:
        return [choice for choice in self.schema.get("enum", []) if choice is not None]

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
        dated, timed = bool(self.date_format), bool(re.search("HH:MM|24.hour", self.description, re.IGNORECASE))
        if dated or timed:
            return "date-time" if dated and timed else "date" if dated else "time"
        return "email" if re.search(r"\be ?mail( address)?$", self.label) else "text"

    @cached_property
    def date_format(self) -> str:
        """The strftime format of a string that is a date, by its description or its name."""
        if written := re.search(r"(YYYY|MM|DD)([-/.])(MM|DD)\2(YYYY|DD)", self.description.upper()):
            return written[0].replace("YYYY", "%Y").replace("MM", "%m").replace("DD", "%d")
        named = re.search(r"\b(date|dob|birthday|birthdate)$|^date (of|from|to)\b", self.label)
        # An example in words, such as "July 15", asks for the words.
        in_words = re.search(rf"\b({'|'.join(MONTHS)}|today|tomorrow)\b[ '\"]+[\d,)]|natural", self.description)
        return "%Y-%m-%d" if named and not in_words and "pattern" not in self.schema else ""

    @cached_property
    def by_ear(self) -> str:
        """ "phone", "code", "address", "name" or "email", if it is text that one wrong character would spoil."""
        named = next((sort for sort, pattern in _BY_EAR.items() if re.search(pattern, self.label)), "")
        if self.kind == "text":
            return named or "code" * ("pattern" in self.schema)
        return "email" if self.kind == "email" else "code" * (self.kind == "number" and self.label.endswith(" id"))

    @property
    def spelling(self) -> Spelling:
        return None if not self.by_ear else "digits" if self.by_ear == "phone" or self.kind == "number" else "letters"

    @cached_property
    def spoken(self) -> str:
        return self.language.questions.called(self.key, self.description)

    def accepts(self, value: Any) -> bool:
        return _fault(self.schema, value) is None

    def question_again(self, fault: ValidationError | None) -> str:
        """Says what was wrong with the value, where the schema can tell."""
        lines, questions = self.language.lines, self.language.questions
        question = questions.ask_again(self.key, self.description, by_ear=self.by_ear) or self.question()
        if fault is None or fault.validator in ("required", "dependentRequired", "anyOf", "oneOf"):
            return question
        refusal = lines.REFUSALS.get(str(fault.validator), lines.REFUSED)
        return f"{refusal.format(argument=self.spoken, limit=fault.validator_value)} {question}"

    def question(self) -> str:
        return self.language.questions.ask(self.key, self.description, kind=self.kind, choices=self.choices)


class Form:
    """One tool, to be filled in."""

    def __init__(self, spec: ToolSpec, language: Language = ENGLISH) -> None:
        self.spec, self.name, self.language = spec, spec.name, language
        try:
            self.schema: Any = jsonref.replace_refs(spec.parameters, loader=_refuse, lazy_load=False, merge_props=True)
        except jsonref.JsonRefError as error:
            raise UptakeError(
                f"{spec.name}: its schema refers to {error.reference['$ref']}, which is not in it"
            ) from error
        self._objects: dict[tuple[str, ...], tuple[bool, bool]] = {}  # Nested objects: required? in a list?
        self._constants: defaultdict[tuple[str, ...], Arguments] = defaultdict(dict)  # What each object must hold.
        self.parameters = {parameter.key: parameter for parameter in self._flatten(self.schema, ())}
        self.choices = ChoiceFinder(
            {key: p.choices for key, p in self.parameters.items() if p.kind == "choice"}, things=self.moves
        )
        self.own_words = stems(FUNCTION_WORDS.without(f"{name_words(spec.name)} {spec.description}"))
        self.labels = stems(" ".join(parameter.label for parameter in self.parameters.values()))

    @property
    def moves(self) -> bool:
        return self.spec.policy.effect == "motion"

    @cached_property
    def looks_up(self) -> bool:
        """A tools file need not give effects, so a look-up may be a write by default."""
        named = LOOK_UP.within(name_words(self.name)) or LOOK_UP.opens(self.spec.description)
        return self.spec.policy.effect == "read" or named

    @cached_property
    def rows(self) -> str:
        """The argument that is a list of objects, if there is one."""
        return next((path[0] for path, (_, in_list) in self._objects.items() if in_list and len(path) == 1), "")

    def propose(self, values: Flat, request: str, replaces: str | None = None, invalid: Flat | None = None) -> Proposal:
        """Every call is made here, so none breaks its schema. `invalid` values are asked for again."""
        faults = {
            key: None if value is None else _fault(self.parameters[key].schema, value)  # None was misheard.
            for key, value in (invalid or {}).items()
            if key not in values
        }
        if not faults and not self.missing(values) and (fault := self.fault(self._nest(values))):
            faults = dict.fromkeys(self._to_blame(fault, values)[:1], fault)
        values = {key: value for key, value in values.items() if key not in faults}
        missing = (*faults, *(key for key in self.missing(values) if key not in faults))
        asked = self.parameters[missing[0]] if missing else None
        question = asked and (asked.question_again(faults[asked.key]) if faults else asked.question())
        return Proposal(
            name=self.name,
            arguments=self._nest(values),
            missing=missing,
            question=question or "",
            spelling=asked.spelling if asked else None,
            replaces=replaces,
            request=request,
        )

    def fault(self, arguments: Arguments) -> ValidationError | None:
        return _fault(self.spec.parameters, arguments)

    def _to_blame(self, fault: ValidationError, values: Flat) -> list[str]:
        """A rule about several arguments is met by asking for one that is not there, or else again for the last."""
        path = tuple(step for step in fault.absolute_path if isinstance(step, str))
        within = [key for key, parameter in self.parameters.items() if parameter.path[: len(path)] == path]
        if not within:
            raise UptakeError(f"{self.name}: nothing that can be said fits its schema: {fault.message}")
        unsaid = [key for key in within if key not in values]
        return [key for key in unsaid if repr(self.parameters[key].path[-1]) in fault.message] or unsaid or within[::-1]

    def missing(self, values: Flat) -> tuple[str, ...]:
        def wanted(holder: tuple[str, ...]) -> bool:
            begun = any(self.parameters[key].path[: len(holder)] == holder for key in values)
            return not holder or begun or (self._objects[holder][0] and wanted(holder[:-1]))

        return tuple(k for k, p in self.parameters.items() if p.required and k not in values and wanted(p.path[:-1]))

    def flat(self, arguments: Arguments) -> Flat:
        values = {}
        for key, parameter in self.parameters.items():
            value: Any = arguments
            for step in parameter.path:
                holder = value[0] if isinstance(value, list) and value else value
                value = holder.get(step) if isinstance(holder, dict) else None
            if value is not None:
                values[key] = value
        return values

    def _nest(self, values: Flat) -> Arguments:
        arguments = self._empty(())
        for key in filter(values.__contains__, self.parameters):
            path, holder = self.parameters[key].path, arguments
            for depth in range(1, len(path)):
                in_list, name = self._objects[path[:depth]][1], path[depth - 1]
                if not holder.get(name):
                    holder[name] = [self._empty(path[:depth])] if in_list else self._empty(path[:depth])
                holder = holder[name][0] if in_list else holder[name]
            holder[path[-1]] = values[key]
        return arguments

    def _empty(self, path: tuple[str, ...]) -> Arguments:
        objects = {inner: how for inner, how in self._objects.items() if inner[:-1] == path}
        needed = {inner[-1]: self._empty(inner) for inner, (required, many) in objects.items() if required and not many}
        return deepcopy(self._constants[path]) | needed

    def _flatten(self, holder: Mapping[str, Any], path: tuple[str, ...]) -> Iterator[Parameter]:
        names = holder.get("required", [])
        for name, declared in (dict.fromkeys(names, True) | dict(holder.get("properties", {}))).items():
            schema = _plain(declared)
            # A default makes it optional, whatever the list says: OpenAI's strict mode requires every name.
            required = name in names and "default" not in schema and not schema.get("nullable")
            if name in names and (not required or "const" in schema):
                self._constants[path][name] = schema.get("const", schema.get("default"))
            many = schema.get("type") == "array"
            one = _plain(schema.get("items", {})) if many else schema
            if one.get("properties") and len(path) < DEEPEST_NESTING:
                self._objects[*path, name] = (required, many)
                yield from self._flatten(one, (*path, name))
            elif "const" not in one and (one.get("type") != "object" or required):
                yield Parameter((*path, name), schema.get("description", ""), one, required, many, self.language)


def _fault(schema: Mapping[str, Any], value: Any) -> ValidationError | None:
    validator = validator_for(schema, default=Draft202012Validator)(schema, format_checker=_FORMATS)
    return cast(ValidationError | None, best_match(validator.iter_errors(value)))


def _plain(declared: Any) -> dict[str, Any]:
    """One simple schema for a union: its choices together, or else its first branch that is not null."""
    schema = dict(declared) if isinstance(declared, Mapping) else {}
    for part in schema.pop("allOf", []):
        schema = _plain(part) | schema
    if isinstance(types := schema.get("type"), list):
        schema |= {"type": next((t for t in types if t != "null"), "string"), "nullable": "null" in types}
    branches = [_plain(branch) for branch in (*schema.pop("anyOf", []), *schema.pop("oneOf", []))]
    if real := [branch for branch in branches if branch.get("type") != "null"]:
        choices = [[branch["const"]] if "const" in branch else branch.get("enum") for branch in real]
        first = {"enum": [c for each in choices for c in each or []]} if all(choices) else real[0]
        schema = first | schema | {"nullable": len(real) < len(branches)}
    return schema


def _refuse(address: str) -> NoReturn:
    raise LookupError(address)
