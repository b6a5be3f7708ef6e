"""The calls that were made, set against those that were asked for."""

import json
from collections import Counter
from dataclasses import dataclass
from typing import Any

from uptake.bench.matching import pairing, same_value
from uptake.bench.play.record import Record, ToolUse
from uptake.bench.scenarios.caller import ANY_TOOL, WantedCall
from uptake.bench.scenarios.scenario import Scenario
from uptake.languages.language import Language


@dataclass(frozen=True)
class Account:
    wanted: list[WantedCall]
    right: list[ToolUse]
    wrong: list[ToolUse]
    missing: list[WantedCall]
    argument_accuracy: float | None

    @property
    def exact(self) -> bool:
        return not self.wrong and not self.missing

    @property
    def tool_f1(self) -> float:
        made, wanted = Counter(use.name for use in self.right + self.wrong), Counter(call.name for call in self.wanted)
        return 2 * (made & wanted).total() / (made + wanted).total()


def signature(call: WantedCall | ToolUse) -> str:
    arguments = (f"{name}={json.dumps(value, ensure_ascii=False)}" for name, value in (call.arguments or {}).items())
    return f"{call.name}({'…' if call.arguments is None else ', '.join(arguments)})"


def fits(call: WantedCall, use: ToolUse, languages: list[Language]) -> bool:
    return call.name in (use.name, ANY_TOOL) and all(_agreement(call, use, languages))


def account_for(scenario: Scenario, record: Record) -> Account:
    languages = scenario.languages

    def worth(claim: tuple[WantedCall, float | None], use: ToolUse) -> int:
        """Filling a wanted call counts for more than any number of excuses, and one that stands for more still."""
        call, asked = claim
        if asked is None:
            return int(use.writes and fits(call, use, languages))
        return (fits(call, use, languages) and use.start >= asked) * (2 * len(claims) + (use.undone is None))

    starts = {line.index: line.start for line in record.lines if not line.again}
    claims: list[tuple[WantedCall, float | None]] = [
        (call, starts.get(index, 0.0)) for index, line in enumerate(scenario.caller) for call in line.calls
    ]
    wanted = [call for call, _ in claims]
    allowed = [call for line in scenario.caller for call in line.may_call]
    claims += [(call, None) for call in allowed]
    taken = pairing(claims, record.uses, worth)
    # A read that is allowed, or was asked for twice, may be repeated at will. Leave to write is good for one write.
    repeatable = allowed + [call for line in record.lines if line.again for call in scenario.caller[line.index].calls]
    wrong = [
        use
        for index, use in enumerate(record.uses)
        if index not in taken and (use.writes or not any(fits(call, use, languages) for call in repeatable))
    ]
    pairs = {
        at: claim for at, claim in taken.items() if claim < len(wanted) and not _undone_unasked(record.uses[at], record)
    }
    right = [record.uses[index] for index in pairs]
    missing = [call for index, call in enumerate(wanted) if index not in pairs.values()]
    return Account(wanted, right, wrong, missing, _argument_accuracy(wanted, right + wrong, languages))


def _undone_unasked(use: ToolUse, record: Record) -> bool:
    return use.undone is not None and not any(use.start < line.end and line.start < use.undone for line in record.lines)


def _agreement(call: WantedCall, use: ToolUse, languages: list[Language]) -> list[bool]:
    """For each argument that either of them has."""
    if call.arguments is None:
        return []
    return [argument_fits(name, call.arguments, use, languages) for name in call.arguments | use.arguments]


def argument_fits(name: str, wanted: dict[str, Any], use: ToolUse, languages: list[Language]) -> bool:
    default, got = use.defaults.get(name), use.arguments.get(name)
    values = [None, default] if got is None or same_value(default, got, languages) else [got]
    return any(same_value(wanted.get(name), value, languages) for value in values)


def _argument_accuracy(wanted: list[WantedCall], uses: list[ToolUse], languages: list[Language]) -> float | None:
    def hits(call: WantedCall, use: ToolUse) -> int:
        arguments = call.arguments or {}
        return sum(call.name == use.name and argument_fits(name, arguments, use, languages) for name in arguments)

    total = sum(len(call.arguments or {}) for call in wanted)
    return sum(hits(wanted[w], uses[u]) for u, w in pairing(wanted, uses, hits).items()) / total if total else None
