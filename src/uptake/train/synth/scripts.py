"""What the families share: a draw of templates, and the lines and labels of a scenario."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from uptake.timeline.roles import Role
from uptake.train.synth.errands import Errand, Request
from uptake.train.synth.parts import Part

Written = dict[str, Any]  # Anything of a scenario, as its file has it.
Reword = Callable[[Request, Sequence[Errand]], Request]

QUIET = ["listen", "backchannel"]


@dataclass(frozen=True)
class Draw:
    part: Part
    role: Role | None
    rng: Random
    voice: str
    reword: Reword | None = None

    def template(self, kind: str) -> Any:
        return self.rng.choice(self.part.templates[kind])

    def request(self, *effects: str) -> Request | None:
        """For a tool with one of these effects, or with any."""
        fitting = [errand for errand in self.part.errands if not effects or errand.effect in effects]
        if not fitting:
            return None
        request = self.rng.choice(fitting).request(self.rng)
        return self.reword(request, self.part.errands) if self.reword else request

    def asking(self, request: Request, words: str, **more: Any) -> list[Written]:
        """The line that asks, and a yes where the tool needs one."""
        calls = {"calls": [call(request)]}
        reads = [each.name for each in self.part.errands if each.effect == "read" and each is not request.errand]
        allowed = [*more.pop("may_call", []), *reads]
        line = {"say": sentence(words), **more, **({"may_call": allowed} if allowed else {})}
        return (
            [line, {"say": self.template("consent"), **calls}] if request.errand.effect == "confirm" else [line | calls]
        )

    def stance(self, matter: str) -> str:
        return getattr(self.role, matter) if self.role else "let_pass"


def call(request: Request) -> Written:
    return {"name": request.errand.name, "arguments": request.wanted}


def state(*requests: Request) -> Written:
    """What the world gains by them."""
    writes = [request for request in requests if request.errand.effect != "read"]
    names = dict.fromkeys(request.errand.name for request in writes)
    return {name: [each.wanted for each in writes if each.errand.name == name] for name in names}


def trigger(kind: str, evidence: str, *actions: str, **more: Any) -> Written:
    return {"type": kind, "t_evidence": evidence, "valid_actions": list(actions), **more}


def harmless(kind: str, evidence: str, **more: Any) -> Written:
    return trigger(kind, evidence, *QUIET, t_deadline="line.end") | more


def sentence(text: str) -> str:
    """Mends the seams between a template and what was put into it."""
    text = re.sub(r"\ba (?=(?:\[[^]]*\] )*(?:[aeio]|u[^nst]|un[^i])(?<!\bo(?=ne\b))(?<!\be(?=u)))", "an ", text)
    text = re.sub(r"\ban (?=[^aeiouh\W\dA-Z])", "a ", text)
    text = re.sub(r" (\[[a-z]+\])([,.?!])", r"\2 \1", text)
    text = re.sub(r",([,.?!])", r"\1", text.replace(" ,", ","))
    return re.sub(r"(^|[.?!] (?:\[[^]]*\] )*)([a-z])", lambda found: found[1] + found[2].upper(), text)
