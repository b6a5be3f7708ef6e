"""A tool's JSON Schema as a flat list of things that a person could say."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from copy import deepcopy
from functools import cached_property
from typing import Any

from jsonschema import ValidationError

from uptake.errors import UptakeError, one_line
from uptake.inputs.schemas import check_count, resolved
from uptake.languages.english import ENGLISH
from uptake.languages.english.words import FUNCTION_WORDS, LOOK_UP
from uptake.languages.language import Language
from uptake.languages.phrases import stems
from uptake.planning.choices import ChoiceFinder
from uptake.planning.glossed import Gloss
from uptake.planning.parameter import Parameter as Parameter
from uptake.planning.parameter import fault_in
from uptake.timeline.values import Arguments, Proposal, ToolSpec

Flat = dict[str, Any]  # Values by `Parameter.key`.

DEEPEST_NESTING = 3
# With references written out. The first of each pair is for one tool, and the second for all of an agent's.
MOST_ARGUMENTS, MOST_ARGUMENTS_IN_ALL = 10_000, 50_000
MOST_CHOICES, MOST_CHOICES_IN_ALL = 20_000, 100_000
MOST_SCHEMAS_READ = 50_000  # For one tool, counting a union's branches each time that it is referred to.


class Form:
    """One tool, to be filled in."""

    def __init__(self, spec: ToolSpec, language: Language = ENGLISH) -> None:
        self.spec, self.name, self.language = spec, spec.name, language
        self.schema: Any = resolved(spec.name, spec.parameters)
        self._gloss = Gloss(spec)
        self.title, self.purpose = self._gloss.name(spec.name), self._gloss.text(spec.description)  # In English.
        self._objects: dict[tuple[str, ...], tuple[bool, bool]] = {}  # Nested objects: required? in a list?
        self._constants: defaultdict[tuple[str, ...], Arguments] = defaultdict(dict)  # What each object must hold.
        self._schemas_read = 0
        self.parameters = self._sayable()
        enums = {key: p for key, p in self.parameters.items() if p.kind == "choice"}
        self.choices = ChoiceFinder(
            {key: p.choices for key, p in enums.items()},
            {key: p.aliases for key, p in enums.items()},
            things=self.moves,
        )
        self.own_words = stems(FUNCTION_WORDS.without(f"{self.title} {self.purpose}"))
        self.labels = stems(" ".join(parameter.label for parameter in self.parameters.values()))

    @property
    def moves(self) -> bool:
        return self.spec.policy.effect == "motion"

    @cached_property
    def looks_up(self) -> bool:
        """A tools file need not give effects, so a look-up may be a write by default."""
        named = LOOK_UP.within(self.title) or LOOK_UP.opens(self.purpose)
        return self.spec.policy.effect == "read" or named

    @cached_property
    def rows(self) -> str:
        """The argument that is a list of objects, if there is one."""
        return next((path[0] for path, (_, in_list) in self._objects.items() if in_list and len(path) == 1), "")

    def propose(self, values: Flat, request: str, replaces: str | None = None, invalid: Flat | None = None) -> Proposal:
        """Every call is made here, so none breaks its schema. `invalid` values are asked for again."""
        faults = {
            key: None if value is None else fault_in(self.parameters[key].schema, value)  # None was misheard.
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
        return fault_in(self.spec.parameters, arguments)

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

    def _sayable(self) -> dict[str, Parameter]:
        found: dict[str, Parameter] = {}
        choices = 0
        try:
            for count, parameter in enumerate(self._flatten(self.schema, ()), start=1):
                found[parameter.key], choices = parameter, choices + len(parameter.choices)
                _check(f"{self.name}: it has", count, MOST_ARGUMENTS, "arguments")
                _check(f"{self.name}: it has", choices, MOST_CHOICES, "enum values")
                _ = parameter.kind
        except (TypeError, ValueError, AttributeError) as error:  # A reference may lead where no check has been.
            raise UptakeError(f"{self.name}: a part of its schema is no schema: {one_line(error)}") from error
        return found

    def _flatten(self, holder: Mapping[str, Any], path: tuple[str, ...]) -> Iterator[Parameter]:
        names = holder.get("required", [])
        for name, declared in (dict.fromkeys(names, True) | dict(holder.get("properties", {}))).items():
            schema = self._plain(declared)
            # A default makes it optional, whatever the list says: OpenAI's strict mode requires every name.
            required = name in names and "default" not in schema and not schema.get("nullable")
            if name in names and (not required or "const" in schema):
                self._constants[path][name] = schema.get("const", schema.get("default"))
            many = schema.get("type") == "array"
            one = self._plain(schema.get("items", {})) if many else schema
            if one.get("properties") and len(path) < DEEPEST_NESTING:
                self._objects[*path, name] = (required, many)
                yield from self._flatten(one, (*path, name))
            elif "const" not in one and (one.get("type") != "object" or required):
                written = schema.get("description", "")
                yield Parameter((*path, name), written, one, required, many, self._gloss, self.language)

    def _plain(self, declared: Any) -> dict[str, Any]:
        """One simple schema for a union: its choices together, or else its first branch that is not null."""
        self._schemas_read += 1
        _check(f"{self.name}: its references stand for", self._schemas_read, MOST_SCHEMAS_READ, "schemas")
        schema = dict(declared) if isinstance(declared, Mapping) else {}
        for part in schema.pop("allOf", []):
            schema = self._plain(part) | schema
        if isinstance(types := schema.get("type"), list):
            schema |= {"type": next((t for t in types if t != "null"), "string"), "nullable": "null" in types}
        branches = [self._plain(branch) for branch in (*schema.pop("anyOf", []), *schema.pop("oneOf", []))]
        if real := [branch for branch in branches if branch.get("type") != "null"]:
            choices = [[branch["const"]] if "const" in branch else branch.get("enum") for branch in real]
            _check(f"{self.name}: it has", sum(len(each or []) for each in choices), MOST_CHOICES, "enum values")
            first = {"enum": [c for each in choices for c in each or []]} if all(choices) else real[0]
            schema = first | schema | {"nullable": len(real) < len(branches)}
        return schema


def forms_of(specs: Iterable[ToolSpec], language: Language = ENGLISH) -> list[Form]:
    specs, forms, arguments, choices = list(specs), [], 0, 0
    check_count(len(specs))
    for spec in specs:
        forms.append(form := Form(spec, language))
        arguments += len(form.parameters)
        choices += sum(len(parameter.choices) for parameter in form.parameters.values())
        _check("together the tools have", arguments, MOST_ARGUMENTS_IN_ALL, "arguments")
        _check("together the tools have", choices, MOST_CHOICES_IN_ALL, "enum values")
    return forms


def _check(subject: str, count: int, most: int, things: str) -> None:
    if count > most:
        raise UptakeError(f"{subject} more than the limit of {most} {things}")
