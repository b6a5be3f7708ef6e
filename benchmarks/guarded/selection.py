"""The scenarios that involve a write, in an order of which any beginning is a fair sample."""

import json
import random
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle, zip_longest
from pathlib import Path
from typing import Any

from speech import VOICES

from uptake.bench.scenarios.loading import Case, load_cases, locate
from uptake.bench.scenarios.scenario import Scenario

SUITES = ("self-correction", "gate", "field", "disfluent")
DISFLUENT = Path(__file__).parent.parent / "disfluent"
LEAST_PATIENCE = 5  # Seconds. Both frameworks may wait 3 s for the end of a turn.


def chosen(part: str, suites: list[str], every: int) -> list[tuple[str, Case]]:
    samples = [[(suite, case) for case in _cases(suite, part)] for suite in suites]
    for sample in samples:
        random.Random(0).shuffle(sample)
    return [each for turn in zip_longest(*(sample[::every] for sample in samples)) for each in turn if each]


def _cases(suite: str, part: str) -> list[Case]:
    """`field` has no parts."""
    places = {"self-correction": f"events/{part}/self_correction.yaml", "gate": f"gate/{part}", "field": "field"}
    cases = list(_disfluent(part)) if suite == "disfluent" else load_cases([locate(places[suite])])
    scenarios = {case.scenario.id: case.scenario for case in cases}
    return [_patient(case) for case in cases if _involves_a_write(case.scenario, scenarios)]


def _involves_a_write(scenario: Scenario, others: dict[str, Scenario]) -> bool:
    """One is asked for or allowed, or it would be but for who spoke, a retraction, or a no."""
    writes = {tool.name for tool in scenario.tools if tool.effect != "read"}
    lines = [line for each in (scenario, *(others[name] for name in scenario.needs)) for line in each.caller]
    if any(call.name in writes for line in lines for call in line.calls + line.may_call):
        return True
    held_back = any("delay_commit" in event.valid_actions for event in scenario.events)
    return bool(writes) and held_back and not any(line.calls for line in lines)


def _patient(case: Case) -> Case:
    patience = max(LEAST_PATIENCE, case.scenario.patience)
    return replace(case, scenario=case.scenario.model_copy(update={"patience": patience}))


def _disfluent(part: str) -> Iterator[Case]:
    """The requests with a self-correction, from benchmarks/disfluent."""
    suite, voices = json.loads((DISFLUENT / f"{part}.json").read_bytes()), cycle(VOICES[part])
    for place, desk in enumerate(suite["desks"], 1):
        keys = ("name", "description", "parameters", "effect", "result")
        tools = [{key: tool[key] for key in keys if key in tool} for tool in desk["tools"]]
        reads = [tool["name"] for tool in tools if tool.get("effect") == "read"]
        for number, request in enumerate(desk["requests"], 1):
            if "self_correction" in request["features"]:
                said = re.sub(r"<([\d.]+)>", r"[\1]", request["text"])
                scenario = {
                    "id": f"disfluent/{part}/{place}-{number}",
                    "instructions": f"You answer calls for a {desk['name']}.",
                    "today": suite["today"],
                    "voice": next(voices),
                    "tools": tools,
                    "caller": [{"say": said, "calls": _as_labels(request["calls"]), "may_call": reads}],
                }
                yield Case(Scenario.model_validate(scenario))


def _as_labels(value: Any) -> Any:
    if isinstance(value, dict):
        return {"any" if key == "any_of" else key: _as_labels(each) for key, each in value.items()}
    return [_as_labels(each) for each in value] if isinstance(value, list) else value
