"""What is stored of a call in which a tool has a secret argument.

A secret is spoken before anyone knows that it is one: in pieces, in words, misheard, corrected and read back. No search
for its value finds all that. So every text is withheld, unless its field is listed here as one that holds no words.
"""

import json
import re
from collections.abc import Collection, Mapping
from functools import cache
from typing import Any, Literal, TypeVar, get_args, get_origin

from uptake.timeline import commands, events, signs, values
from uptake.timeline.record import Value
from uptake.timeline.values import LOOK_UP, Arguments, ToolPolicy

V = TypeVar("V", bound=Value)

WITHHELD = "[withheld]"
EVERY = "*"  # As the name of a secret argument, where a tool's schema cannot be read.
SHORTEST_ECHO = 3  # Characters. A shorter secret would be found in other arguments by chance.

# Texts that the runtime, the app or a tool's author chose. A tool's `name` and a `call` are kept wherever they are.
_KEPT: dict[type[Value], tuple[str, ...]] = {
    commands.TurnEnded: ("reason",),
    commands.TurnIgnored: ("reason",),
    commands.Gated: ("speaker", "probabilities", "reason"),
    commands.Recognised: ("speaker",),
    commands.PlanAbandoned: ("reason",),
    commands.Reacted: ("reason",),
    commands.Cut: ("reason",),
    commands.HangUp: ("reason",),
    commands.Ruled: ("call", "cause"),
    commands.LinkWanted: ("call",),
    commands.ToolRecord: ("call", "name"),
    commands.ToolHeld: ("reason",),
    events.Returned: ("call",),
    events.Progressed: ("call",),
    events.Linked: ("call",),
    events.Unsettled: ("name",),
    events.Posed: ("name",),
    events.Configured: ("tools", "settings", "role"),
    events.Switched: ("language",),
    values.Voice: ("like",),
    values.Proposal: ("name", "missing", "replaces", "after", "mended"),
    values.Plan: ("retracts",),
    values.Line: ("call", "name", "mended"),
    signs.Directive: ("kind",),
}
# The other reasons for a tool event may go on to quote a value, so only such an opening is kept.
_OPENINGS = re.compile(
    r"the user (corrected it|took it back|changed their mind|broke off|went on to ask for something else)"
    r"|no correction came|a read starts as soon as the turn is over|nobody said yes|the call ended|no answer"
    r"|nothing speaks against it|the guard only watches|it went unchecked"
)
_EXCEPTION = re.compile(r"([A-Za-z]{0,40}(?:Error|Exception)|OutcomeUnknown): ")


def has_secrets(tools: Mapping[str, ToolPolicy]) -> bool:
    return any(policy.secret for policy in tools.values())


def secret_among(arguments: Arguments, marked: Collection[str]) -> set[str]:
    """Those that are marked, and any other into which the same value was read too."""
    written = {name: json.dumps(value, ensure_ascii=False).strip('"') for name, value in arguments.items()}
    secret = {name for name in arguments if name in marked or EVERY in marked}
    echoes = [written[name] for name in secret if arguments[name] is not None and len(written[name]) >= SHORTEST_ECHO]
    return secret | {name for name, text in written.items() if any(echo in text for echo in echoes)}


def withheld(arguments: Arguments, marked: Collection[str]) -> Arguments:
    return arguments | dict.fromkeys(secret_among(arguments, marked), WITHHELD)


def exception_in(error: str) -> str | None:
    """The class that a tool's error opens with."""
    return found[1] if (found := _EXCEPTION.match(error)) else None


class Redactor:
    """Follows one call's records. An argument that was secret once stays so, whatever a client declares later."""

    def __init__(self, tools: Mapping[str, ToolPolicy]) -> None:
        self._secret: dict[str, set[str]] = {}
        self.learn(tools)

    @property
    def active(self) -> bool:
        return bool(self._secret)

    def learn(self, tools: Mapping[str, ToolPolicy]) -> bool:
        """Whether any of their secrets is new."""
        new = {name: p.secret for name, p in tools.items() if not self._secret.get(name, set()).issuperset(p.secret)}
        for name, secret in new.items():
            self._secret.setdefault(name, set()).update(secret)
        return bool(new)

    def arguments(self, name: str, arguments: Arguments) -> Arguments:
        return withheld(arguments, {EVERY} if self.active and name == LOOK_UP else self._secret.get(name, ()))

    def __call__(self, record: V) -> V | None:
        """The record as it may be stored, if at all."""
        if not self.active:
            return record
        if isinstance(record, events.Uttered) or (isinstance(record, events.Posed) and record.type == "avatar.mouth"):
            return None  # Digits can be told by their lengths, and read from the lips.
        redacted = _without_words(record)
        if isinstance(record, commands.ToolRecord):
            kept: dict[str, Any] = {"arguments": self.arguments(record.name, record.arguments)}
            if opening := _OPENINGS.match(record.reason) or _EXCEPTION.match(record.reason):
                kept["reason"] = opening[0].removesuffix(": ")
            return redacted.model_copy(update=kept)
        return redacted


def _without_words(value: V) -> V:
    return value.model_copy(update={name: _blank(getattr(value, name), of) for name, of in _free_fields(type(value))})


def _blank(held: object, annotation: object = None) -> object:
    match held:
        case None | "":
            return held
        case _ if annotation is Any:
            return WITHHELD
        case Value():
            return _without_words(held)
        case tuple():
            return tuple(_blank(each) for each in held if not isinstance(each, values.Word))
        case dict():
            return {}
    return WITHHELD


@cache
def _free_fields(kind: type[Value]) -> list[tuple[str, object]]:
    kept = {name for base in kind.__mro__ for name in _KEPT.get(base, ())}
    return [(n, f.annotation) for n, f in kind.model_fields.items() if n not in kept and not _is_closed(f.annotation)]


def _is_closed(annotation: object) -> bool:
    """Its values are numbers, or from a fixed list."""
    if get_origin(annotation) is Literal or annotation in (bool, int, float, type(None), ...):
        return True
    return bool(parts := get_args(annotation)) and all(map(_is_closed, parts))
