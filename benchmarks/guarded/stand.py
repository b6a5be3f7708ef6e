"""What the two agents are given beside the bench's arguments, and what they note down of a call."""

from contextvars import ContextVar
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Any

from peers.services.hearing import prompt_for

from uptake import Guard
from uptake.bench.play.briefing import Briefing


@dataclass
class Stand:
    briefing: Briefing
    services: str
    key: str
    guard: Guard | None
    guarded: Any = None  # The pipeline or the session, where there is a guard.
    now: float = 0.0
    taken_in: float | None = None  # Seconds of audio that the agent has worked through, where it can tell.
    notes: list[dict[str, Any]] = field(default_factory=list)

    @property
    def instructions(self) -> str:
        """A small model cannot count days, so it is given the week where a tool takes a date."""
        schemas = [each for tool in self.briefing.tools for each in tool.parameters.get("properties", {}).values()]
        week = " ".join(f"{self.briefing.today + timedelta(days):%A is %Y-%m-%d.}" for days in range(1, 7))
        takes_a_date = any(schema.get("format") == "date" for schema in schemas)
        return self.briefing.prompt + f" {week}" * takes_a_date

    @property
    def vocabulary(self) -> str:
        return prompt_for(self.briefing.tools)

    @property
    def guarding(self) -> dict[str, Any]:
        return {"guard": self.guard, "trace": self.briefing.folder / "trace.jsonl"}

    def note(self, kind: str, **what: Any) -> None:
        self.notes.append({"t": round(self.now, 2), "type": kind, **what})


STAND: ContextVar[Stand] = ContextVar("stand")
