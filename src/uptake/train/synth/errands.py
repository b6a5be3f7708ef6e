"""A tool as something that a caller can ask for, and one such request."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from random import Random
from typing import Any

from pydantic import ValidationError

from uptake.background.tools import StandIn, Tool
from uptake.bench.matching import same_value
from uptake.bench.play.world import check_world
from uptake.bench.scenarios.fields import Misplaced
from uptake.bench.scenarios.scenario import Scenario
from uptake.errors import UptakeError
from uptake.planning.schema import Form
from uptake.train.synth import phrasebook, purposes
from uptake.train.synth.purposes import Purpose
from uptake.train.synth.slots import Said, Slot, slot_for
from uptake.train.synth.wording import wording

MOST_NEEDED = 8  # Values. A person gives more than this over several turns.
MOST_OFFERED = 3  # Values in a request, up to which optional ones are added.
TRIES = 40  # To draw values that the schema accepts together.
MOTION = 7.0  # Seconds: long enough to be stopped.
LONGEST_DELAY = 10.0  # Seconds. A slower stand-in adds only silence.
RESULTS = {True: "There is one match.", False: "That has gone through."}  # By whether it reads.
ORDERED = ("date", "time", "date-time")
BOUND = r"\b(min|max|minimum|maximum|start|end|from|to|low|high)\b"


class Unaskable(Exception):
    """Why no scenario can be made for a tool."""


@dataclass(frozen=True)
class Errand:
    form: Form
    purpose: Purpose
    slots: tuple[Slot, ...]
    listing: dict[str, Any]  # As a scenario's `tools` has it.

    @property
    def name(self) -> str:
        return self.form.name

    @property
    def effect(self) -> str:
        return self.form.spec.policy.effect

    def request(self, rng: Random) -> "Request":
        needed = self.form.missing({})
        optional = [slot for slot in self.slots if slot.parameter.key not in needed and _is_said(slot)]
        for attempt in range(TRIES):
            # A schema may need one of several arguments, and then more must be tried.
            room = MOST_NEEDED if attempt > TRIES // 2 else max(MOST_OFFERED - len(needed), 1)
            extra = rng.sample(optional, rng.randint(not needed and bool(optional), min(room, len(optional))))
            keys = {*needed, *(slot.parameter.key for slot in extra)}
            keys |= set(self.form.missing(dict.fromkeys(keys)))
            slots = [slot for slot in self.slots if slot.parameter.key in keys]
            if (said := _drawn(slots, rng)) is not None:
                unsaid = [slot for slot in self.slots if slot.parameter.key not in keys]
                request = Request(self, tuple(slots), tuple(said), wording(self.purpose, slots, unsaid, rng))
                if request.is_valid:
                    return request
        raise Unaskable("no values were found that its schema accepts together")


@dataclass(frozen=True)
class Request:
    errand: Errand
    slots: tuple[Slot, ...]
    said: tuple[Said, ...]
    wording: str  # With a numbered field for each.

    def words(self, index: int | None = None, instead: str = "") -> str:
        """With other words in place of one value."""
        text = self.wording.format(*(instead if at == index else said.words for at, said in enumerate(self.said)))
        return re.sub(r"\b(?:on|for) (?=tomorrow\b)", "", text)

    def but(self, index: int, said: Said) -> "Request":
        return replace(self, said=(*self.said[:index], said, *self.said[index + 1 :]))

    def others(self, index: int) -> list[Said]:
        """What could have been said there instead. Neither may hold the other, as "milk" and "no milk" do."""
        mine = set(self.said[index].words.split())
        unlike = [
            each
            for each in self.slots[index].values
            if not (mine <= (theirs := set(each.words.split())) or theirs <= mine)
        ]
        return [each for each in unlike if _fit_together(self.slots, self.but(index, each).said)]

    @property
    def mendable(self) -> list[int]:
        """The values for which a bare "no, this one" could mean nothing else."""
        sorts = Counter(map(_confusable, self.slots))
        return [
            at
            for at, slot in enumerate(self.slots)
            if slot.sort != "boolean" and sorts[_confusable(slot)] == 1 and self.others(at)
        ]

    @property
    def arguments(self) -> dict[str, Any]:
        return self.errand.form.propose(self._flat, "").arguments

    @property
    def is_valid(self) -> bool:
        return not self.errand.form.propose(self._flat, "").missing

    @property
    def wanted(self) -> dict[str, Any]:
        """The arguments as a label, which allows each right form of a value."""
        loose = {slot.parameter.key: said for slot, said in zip(self.slots, self.said, strict=True) if said.also}
        return {
            name: {"any": [value, *loose[name].also]} if name in loose and not isinstance(value, list) else value
            for name, value in self.arguments.items()
        }

    @property
    def _flat(self) -> dict[str, Any]:
        pairs = zip(self.slots, self.said, strict=True)
        return {slot.parameter.key: [said.value] if slot.parameter.many else said.value for slot, said in pairs}


def errands_for(tools: Sequence[Tool], today: date, rng: Random) -> tuple[list[Errand], dict[str, str]]:
    """Also the reason for each tool that is left out."""
    errands, left_out = [], {}
    for tool in tools:
        try:
            errands.append(_errand(tool, today, rng))
        except (Unaskable, UptakeError) as reason:
            left_out[tool.spec.name] = str(reason).removeprefix(f"{tool.spec.name}: ")
    # Two tools that are described alike are asked for by their names.
    alike = Counter(str(errand.purpose) for errand in errands)
    errands = [
        replace(each, purpose=purposes.named(each.form)) if alike[str(each.purpose)] > 1 else each for each in errands
    ]
    distinct = {str(errand.purpose): errand for errand in reversed(errands)}
    for errand in errands:
        if (first := distinct[str(errand.purpose)]) is not errand:
            left_out[errand.name] = f"it would be asked for in the same words as {first.name}"
    return [errand for errand in errands if errand.name not in left_out], left_out


def _errand(tool: Tool, today: date, rng: Random) -> Errand:
    form = Form(tool.spec)
    slots = [slot_for(parameter, form, today, rng) for parameter in form.parameters.values()]
    needed = [slot for slot in slots if slot.parameter.key in form.missing({})]
    if len(needed) > MOST_NEEDED:
        raise Unaskable(f"it needs {len(needed)} values, and a request has at most {MOST_NEEDED}")
    if mute := next((slot for slot in needed if not slot.values or not slot.label.isascii()), None):
        raise Unaskable(f"no value that a person would say in English fits `{mute.parameter.key}`; give it `examples`")
    if hidden := next((slot for slot in needed if slot.sort == "name" and _is_technical(slot)), None):
        raise Unaskable(f"it needs `{hidden.parameter.key}`, which a caller would not say")
    purpose = purposes.described(form) or purposes.named(form)
    if not str(purpose).isascii():
        raise Unaskable("neither its description nor its name is in English")
    errand = Errand(
        form, purpose, tuple(slot for slot in slots if slot.values and slot.label.isascii()), _listing(tool)
    )
    _check_fit(errand.request(rng))
    return errand


def _listing(tool: Tool) -> dict[str, Any]:
    """A tool's own code is never run: the scenario's world stands in for it."""
    spec, stand_in = tool.spec, tool.body if isinstance(tool.body, StandIn) else StandIn()
    delay = max(stand_in.delay, MOTION * (spec.policy.effect == "motion"))
    return {
        "name": spec.name,
        "description": spec.description,
        "effect": spec.policy.effect,
        "parameters": {"type": "object", **spec.parameters},
        **({"undo": True} if spec.policy.undoable and spec.policy.effect != "motion" else {}),
        **({"delay": min(delay, LONGEST_DELAY)} if delay else {}),
        "result": RESULTS[spec.policy.effect == "read"] if stand_in.result is None else stand_in.result,
    }


def _check_fit(request: Request) -> None:
    line = {"say": "Hello.", "calls": {"name": request.errand.name, "arguments": request.wanted}}
    try:
        check_world(Scenario.model_validate({"id": "trial", "caller": line, "tools": [request.errand.listing]}))
    except ValidationError as error:
        raise Unaskable(
            f"a scenario cannot hold it: {error.errors()[0]['loc'][-1]}: {error.errors()[0]['msg']}"
        ) from error
    except Misplaced as error:
        raise Unaskable(f"a scenario cannot hold it: {error}") from error


def _is_said(slot: Slot) -> bool:
    """An optional value of which nothing is known would only make a request odd."""
    return slot.sort != "name" and not _is_technical(slot)


def _is_technical(slot: Slot) -> bool:
    return bool(phrasebook.pattern("unsaid").search(slot.label))


def _confusable(slot: Slot) -> object:
    if slot.sort == "choice":
        return frozenset(said.words for said in slot.values)
    return (
        slot.values[0].words.split()[-1]
        if slot.sort in ("measure", "count") and " " in slot.values[0].words
        else slot.sort
    )


def _drawn(slots: Sequence[Slot], rng: Random) -> list[Said] | None:
    for _ in range(TRIES):
        said = [rng.choice(_unusual(slot)) for slot in slots]
        if _fit_together(slots, said):
            return said
    return None


def _unusual(slot: Slot) -> Sequence[Said]:
    """Nobody asks for what they would get anyway."""
    default = slot.parameter.schema.get(
        "default", False if slot.sort == "boolean" and not slot.parameter.required else None
    )
    return [said for said in slot.values if not same_value(said.value, default)] or slot.values


def _fit_together(slots: Sequence[Slot], said: Sequence[Said]) -> bool:
    """No value comes twice, and a range runs forwards."""
    last: dict[str, Any] = {}
    spoken = [each.words for slot, each in zip(slots, said, strict=True) if slot.sort != "boolean"]
    for slot, each in zip(slots, said, strict=True):
        if "birth" not in slot.label and (
            slot.sort in ORDERED or (slot.parameter.kind == "number" and re.search(BOUND, slot.label))
        ):
            if slot.sort in last and each.value <= last[slot.sort]:
                return False
            last[slot.sort] = each.value
    return len(set(spoken)) == len(spoken)
