"""The design of the Japanese suites. A failure names ids or counts only, so that the test part's words stay unseen."""

import re
from collections import Counter

import pytest

from uptake.bench.scenarios.loading import load_cases, locate

SUITES = ("requests", "events", "gate", "switching")
PARTS = ("dev", "test")
LONGEST_STOCK_REPLY = 10  # Characters. Every caller has the same few aizuchi, and ways to say yes.


@pytest.fixture(scope="module")
def cases():
    return {(suite, part): load_cases([locate(f"ja/{suite}/{part}")]) for suite in SUITES for part in PARTS}


def scenarios(cases, suites=SUITES, parts=PARTS):
    return [case.scenario for suite in suites for part in parts for case in cases[suite, part]]


def tool_names(scenario):
    return {tool.name for tool in scenario.tools}


def voices(scenario):
    return {line.voice or scenario.voice for line in scenario.caller}


def lines(scenario):
    bare = (re.sub(r"\[.*?\]|\W", "", line.say or line.type) for line in scenario.caller)
    return {text for text in bare if len(text) > LONGEST_STOCK_REPLY}


@pytest.mark.slow
def test_there_are_250_events_in_events_and_gate_alone(cases):
    assert sum(len(scenario.events) for scenario in scenarios(cases, ("events", "gate"))) >= 250


@pytest.mark.parametrize("trait", [tool_names, voices, lines])
def test_the_parts_share_nothing(cases, trait):
    in_dev = set().union(*map(trait, scenarios(cases, parts=["dev"])))
    assert in_dev
    assert not [scenario.id for scenario in scenarios(cases, parts=["test"]) if trait(scenario) & in_dev]


@pytest.mark.parametrize("suite", SUITES)
def test_both_parts_have_every_family_in_the_right_language(cases, suite):
    dev, test = (Counter(case.family for case in cases[suite, part]) for part in PARTS)
    assert dev.keys() == test.keys()
    assert {scenario.language for scenario in scenarios(cases, [suite])} == {"auto" if suite == "switching" else "ja"}


def test_every_wanted_call_names_a_tool_and_gives_its_required_arguments(cases):
    def is_possible(call, scenario):
        tool = next((tool for tool in scenario.tools if tool.name == call.name), None)
        if tool is None or call.arguments is None:
            return tool is not None
        return set(tool.parameters["required"]) <= call.arguments.keys() <= tool.arguments.keys()

    assert not [
        scenario.id
        for scenario in scenarios(cases)
        if not all(is_possible(call, scenario) for line in scenario.caller for call in (*line.calls, *line.may_call))
    ]
