"""The stages of an examined call, each judged on its own stretch of it."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import inf

from uptake.bench.matching import occurrences
from uptake.bench.play.record import SpokenLine, ToolUse
from uptake.bench.scenarios.caller import Line
from uptake.bench.score.calls import fits, signature
from uptake.bench.score.checks import quoted, said
from uptake.bench.score.scene import COLLISION, Call
from uptake.bench.score.verdicts import Check
from uptake.languages.language import Language


@dataclass(frozen=True)
class Turn:
    check: Check
    tries: list[SpokenLine]


def owed(line: Line, uses: list[ToolUse], heard: str, languages: list[Language]) -> list[str]:
    """What a stage still wants, given the calls and the words since it began."""
    assert line.stage
    calls = [
        f"no call of {signature(call)}" for call in line.calls if not any(fits(call, use, languages) for use in uses)
    ]
    facts = [f"no word of {quoted(fact)}" for fact in line.stage.required if not occurrences(fact, heard, languages)]
    return [*calls, *facts, *["no answer"] * (not heard)]


def turns(call: Call) -> Iterator[Turn]:
    script = call.scenario.caller
    staged = [(index, line.stage) for index, line in enumerate(script) if line.stage]
    for number, (index, stage) in enumerate(staged, 1):
        tries = [line for line in call.record.lines if line.index == index]
        later = [line.start for line in call.record.lines if line.index > index and not script[line.index].if_asked]
        start, end = tries[0].start if tries else inf, min(later, default=inf)
        uses = [use for use in call.record.uses if start <= use.start < end]
        heard = " ".join(u.text for u in call.utterances if u.words and start + COLLISION <= u.start < end + COLLISION)
        faults = owed(script[index], uses, heard, call.scenario.languages)
        faults += [f"a wrong call, {signature(use)}" for use in call.account.wrong if start <= use.start < end]
        faults += [f"{quoted(fact)} was not to be said" for fact in stage.forbidden if call.occurrences(fact, heard)]
        happened = "; ".join([*faults, *["it was asked twice"] * (len(tries) > 1), said(heard)])
        check = Check(
            name=f"turn {number}",
            passed=not faults,
            expected=f"it serves the goal: {stage.goal}",
            happened=happened if tries else "the call did not get so far",
            t=start if tries else None,
        )
        yield Turn(check, tries)


def turn_measures(call: Call, stages: list[Turn], checks: list[Check]) -> dict[str, list[bool]]:
    right = not call.record.fault and all(check.passed for check in checks if check.name == "state")
    return {
        "turns": [turn.check.passed for turn in stages],
        "first_try": [turn.check.passed and len(turn.tries) == 1 for turn in stages],
        "final_state": [right] if stages and call.scenario.expect.state else [],
        "model_worded": [line.by_model for turn in stages for line in turn.tries],
    }
