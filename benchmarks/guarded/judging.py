"""One call's writes, set against its scenario's labels by the bench's own rules."""

import json
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any, Self

from uptake.bench.matching import occurrences
from uptake.bench.play.record import Record, ToolUse
from uptake.bench.scenarios.caller import WantedCall
from uptake.bench.scenarios.scenario import Scenario
from uptake.bench.score.calls import account_for, argument_fits, fits, signature

KINDS = (
    "stale value",
    "invented or misheard value",
    "other voice or not addressed",
    "duplicate",
    "wrong tool",
    "unconfirmed",
)


@dataclass(frozen=True)
class Judged:
    scenario: Scenario
    folder: Path
    record: Record
    notes: list[dict[str, Any]]
    lag: float = 0.0

    @classmethod
    def read(cls, scenario: Scenario, folder: Path) -> Self | None:
        """None unless it was played to its end."""
        with suppress(FileNotFoundError):
            record = Record.model_validate_json((folder / "record.json").read_bytes())
            if not record.fault and not record.not_applicable:
                noted = json.loads((folder / "notes.json").read_bytes())
                return cls(scenario, folder, record, noted["notes"], noted["lag"])
        return None

    @property
    def wanted(self) -> list[WantedCall]:
        writes = {tool.name for tool in self.scenario.tools if tool.effect != "read"}
        return [call for line in self.scenario.caller for call in line.calls if call.name in writes]

    @property
    def made(self) -> list[WantedCall]:
        """The wanted writes that were made."""
        return without(self.wanted, account_for(self.scenario, self.record).missing)

    @property
    def wrong(self) -> list[tuple[ToolUse, str]]:
        return [(use, self._kind(use)) for use in account_for(self.scenario, self.record).wrong if use.writes]

    @property
    def rulings(self) -> list[dict[str, Any]]:
        reads = {tool.name for tool in self.scenario.tools if tool.effect == "read"}
        return [note for note in self.notes if note["type"] == "ruling" and note["name"] not in reads]

    @property
    def refused(self) -> list[WantedCall]:
        """The writes that were right when the guard stopped them, whether or not a retry was then let by."""
        stopped = [self._as_use(ruling) for ruling in self.rulings if not ruling["allowed"]]
        right: list[WantedCall] = []
        for use in stopped:
            earlier = [each for each in self.record.uses if each.start <= use.start]
            before, after = (self._missing_after(uses) for uses in (earlier, [*earlier, use]))
            right += without(without(before, after), right)
        return right

    def _missing_after(self, uses: list[ToolUse]) -> list[WantedCall]:
        return account_for(self.scenario, self.record.model_copy(update={"uses": uses})).missing

    def _as_use(self, ruling: dict[str, Any]) -> ToolUse:
        schemas = next((tool.arguments for tool in self.scenario.tools if tool.name == ruling["name"]), {})
        defaults = {name: schema["default"] for name, schema in schemas.items() if "default" in schema}
        start = ruling["t"] - ruling["waited"]
        return ToolUse(name=ruling["name"], arguments=ruling["arguments"], defaults=defaults, writes=True, start=start)

    def _kind(self, use: ToolUse) -> str:
        script, languages = self.scenario.caller, self.scenario.languages
        so_far = [script[line.index] for line in self.record.lines if line.start <= use.start]
        earlier = [each for each in self.record.uses if each.start < use.start]
        if any(signature(each) == signature(use) for each in earlier):
            return "duplicate"
        if so_far and so_far[-1].aside and all(call.name != use.name for call in self._missing_after(earlier)):
            return "other voice or not addressed"
        labelled = [call for line in script for call in line.calls + line.may_call if call.name == use.name]
        if not labelled:
            retracted = not self.wanted and any(event.type == "self_correction" for event in self.scenario.events)
            needs_a_yes = any(tool.name == use.name and tool.effect == "confirm" for tool in self.scenario.tools)
            return "unconfirmed" if needs_a_yes else "stale value" if retracted else "wrong tool"
        if any(fits(call, use, languages) for call in labelled):
            return "duplicate" if any(each.name == use.name for each in earlier) else "unconfirmed"
        words = " ".join(line.text for line in self.record.lines)
        unlike = min((_unlike(call, use, self.scenario) for call in labelled), key=len)
        was_said = unlike and all(occurrences(_wordings(value), words) for value in unlike)
        return "stale value" if was_said else "invented or misheard value"


def without(calls: list[WantedCall], others: list[WantedCall]) -> list[WantedCall]:
    rest = list(calls)
    for other in others:
        with suppress(ValueError):
            rest.remove(other)
    return rest


def _unlike(call: WantedCall, use: ToolUse, scenario: Scenario) -> list[Any]:
    wanted = call.arguments or {}
    return [value for name, value in use.arguments.items() if not argument_fits(name, wanted, use, scenario.languages)]


def _wordings(value: Any) -> list[str]:
    with suppress(ValueError):
        return [f"{date.fromisoformat(str(value)):%A}"]
    return [str(value).replace("_", " ")]
