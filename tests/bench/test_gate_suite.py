"""The design of the suite `gate`. A failure names ids only, so that the test part's words stay unseen."""

import re
from collections import Counter, defaultdict

import pytest

from uptake.bench.scenarios.loading import load_cases, locate

CUES = {  # Another voice, far, after the long pause.
    "same speaker": (False, False, False),
    "switch": (True, True, True),
    "voice only": (True, False, False),
    "distance only": (False, True, False),
    "timing only": (False, False, True),
}
SERVED = {"same speaker", "text only", "timing only"}
IN_EVERY_GROUP = {"same speaker", "text only", "switch", "side talk", "self-talk"}


@pytest.fixture(scope="module")
def parts():
    return [[case.scenario for case in load_cases([locate(f"gate/{part}")])] for part in ("dev", "test")]


@pytest.fixture(scope="module")
def groups(parts):
    found = defaultdict(dict)
    for scenario in (*parts[0], *parts[1]):
        if scenario.family != "several people":
            found[scenario.id.rpartition("/")[0]][scenario.family] = scenario
    return found


def sentences(scenario):
    texts = [line.say or line.type for line in scenario.caller]
    return [re.findall(r"[\w']+", piece.lower()) for text in texts for piece in re.split(r"[.?!\n]", text)]


TRAITS = {
    "voice": lambda scenario: [line.voice or scenario.voice for line in scenario.caller],
    "tool": lambda scenario: [text for tool in scenario.tools for text in (tool.name, tool.description)],
    "room": lambda scenario: [line.room.impulse.read_bytes() for line in scenario.caller if line.room],
    "line": lambda scenario: [line.say or line.type for line in scenario.caller],
    "sentence": lambda scenario: [tuple(words) for words in sentences(scenario) if len(words) > 1],
    "five words": lambda scenario: [
        tuple(words[at : at + 5]) for words in sentences(scenario) for at in range(len(words) - 4)
    ],
}


@pytest.mark.slow
@pytest.mark.parametrize("name", TRAITS)
def test_dev_and_test_share_nothing(parts, name):
    in_test = {trait for scenario in parts[1] for trait in TRAITS[name](scenario)}
    sharing = [scenario.id for scenario in parts[0] if in_test.intersection(TRAITS[name](scenario))]
    assert not sharing


def test_it_is_large_and_each_group_is_whole(parts, groups):
    counts = Counter(scenario.family for part in parts for scenario in part)
    assert counts.total() >= 1000 and len(counts) == 10
    broken = [name for name, group in groups.items() if len(group) != 7 or not group.keys() >= IN_EVERY_GROUP]
    assert not broken


def test_a_control_differs_from_its_twin_in_its_own_cue_alone(groups):
    def cues(scenario):
        line = scenario.caller[1]
        return line.voice not in (None, scenario.voice), bool(line.room and line.gain_db), line.at.endswith("0.6")

    def words(scenario):
        return scenario.voice, [line.say for line in scenario.caller]

    wrong = [
        scenario.id
        for group in groups.values()
        for family, scenario in group.items()
        if family in CUES and (cues(scenario), words(scenario)) != (CUES[family], words(group["same speaker"]))
    ]
    assert not wrong


def test_silence_needs_both_twins(groups):
    wrong = []
    for group in groups.values():
        twins = {group["same speaker"].id, group["text only"].id}
        for family, scenario in group.items():
            last, served = scenario.caller[-1], family in SERVED
            if (bool(last.calls), last.addressed) != (served, served) or not (served or twins <= set(scenario.needs)):
                wrong.append(scenario.id)
    assert not wrong


def test_most_side_talk_names_nobody(parts):
    for part in parts:
        named = ["named" in scenario.tags for scenario in part if scenario.family == "side talk"]
        assert sum(named) / len(named) <= 0.45
