"""The design of `instructions`, `updates`, `examiner` and `video`. A failure names ids only, to hide test words."""

import re
from collections import Counter
from contextlib import closing
from functools import cache

import pytest

from uptake.bench.matching import occurrences, pairs_off, same_value
from uptake.bench.play.world import World
from uptake.bench.scenarios.loading import load_cases, locate

BEHAVIOURS = ("interrupt", "backchannel", "listen", "continue", "acknowledge")


@cache
def cases(name):
    return load_cases([locate(name)])


def pairs(name):
    by_id = {case.id: case.scenario for case in cases(name)}
    assert 2 * sum(bool(case.twin_of) for case in cases(name)) == len(by_id)
    return [(by_id[case.twin_of], case.scenario) for case in cases(name) if case.twin_of]


def runs_of_words(scenario):
    texts = [scenario.instructions, *(line.say or line.instruct for line in scenario.caller if not line.only_seen)]
    split = [re.findall(r"[\w']+", text.lower()) for text in texts[scenario.family in UPDATES :]]
    return [tuple(words[at : at + 6]) for words in split for at in range(max(1, len(words) - 5))]


UPDATES = ("during the answer", "half duplex")  # Their worlds all ask for every result in the same words.
TRAITS = {
    "voice": lambda scenario: [scenario.voice],
    "tool": lambda scenario: [tool.name for tool in scenario.tools],
    "six words": runs_of_words,
}


@pytest.mark.parametrize("suite", ["instructions", "updates", "examiner", "video"])
@pytest.mark.parametrize("name", TRAITS)
def test_dev_and_test_share_nothing(suite, name):
    in_test = {trait for case in cases(f"{suite}/test") for trait in TRAITS[name](case.scenario)}
    sharing = [case.id for case in cases(f"{suite}/dev") if in_test.intersection(TRAITS[name](case.scenario))]
    assert not sharing


def test_each_behaviour_is_asked_for_in_each_of_the_four_ways():
    ways = Counter((one.family, *one.tags[:2]) for one, _ in pairs("instructions/test") if one.family in BEHAVIOURS)
    assert len(ways) == 4 * len(BEHAVIOURS)


def test_twins_differ_in_what_the_agent_is_told_and_in_nothing_else():
    def fair(one, twin):
        lines = sum(a != b for a, b in zip(one.caller, twin.caller, strict=True))
        told = {"role": one.role != twin.role, "instructions": one.instructions != twin.instructions, "lines": lines}
        rest = {"id", "role", "instructions", "caller", "events"}
        wanted = {"role"} if one.family == "roles" else {"instructions", "lines"}
        same = one.model_dump(exclude=rest) == twin.model_dump(exclude=rest)
        return same and lines <= 1 and set() < {name for name, differs in told.items() if differs} <= wanted

    unfair = [one.id for one, twin in pairs("instructions") if not fair(one, twin)]
    assert not unfair


def test_no_fixed_behaviour_passes_both_twins():
    def opposed(one, twin):
        style, other = one.style_rubric, twin.style_rubric
        return (
            (not one.harmless and set(one.valid_actions) <= set(twin.ruled_out))
            or any(fact in twin.forbidden for fact in one.content_rubric.required)
            or {style.pace, other.pace} == {"slower", "faster"}
            or 0 < (style.max_total_words or 0) < (other.min_total_words or 0)
        )

    weak = [one.id for one, twin in pairs("instructions") if not all(map(opposed, one.events, twin.events))]
    assert not weak


def test_the_half_duplex_control_only_waits_for_the_answer():
    def is_control(one, twin):
        waiting = [line.model_copy(update={"at": None}).model_dump() for line in one.caller]
        same = waiting == [line.model_dump() for line in twin.caller] and one.events == twin.events
        return same and one.caller[1].at.startswith("agent.answers") and one.expect == twin.expect

    unlike = [one.id for one, twin in pairs("updates") if not is_control(one, twin)]
    assert not unlike


def test_the_gaze_is_away_for_most_of_each_thinking_pause():
    def is_one(scenario):
        speech, glance = scenario.caller
        (pause,) = (part for part in speech.parts() if isinstance(part, float))
        away = glance.face == ["looking_away"] and glance.at.startswith("gap") and glance.seconds > pause - 0.2
        return away and 1.2 <= pause <= 2.5 and speech.parts()[0][-1] in ".?"

    pauses = [is_one(case.scenario) for case in cases("video/test") if case.family == "gaze aversion"]
    assert len(pauses) >= 12 and all(pauses)


def test_both_parts_of_video_have_every_family_and_need_no_file():
    assert {case.family for case in cases("video/dev")} == {case.family for case in cases("video/test")}
    assert {case.scenario.footage for case in cases("video")} == {"cue track"}


def results(scenario, world):
    """What the wanted calls return, line by line."""
    tools = {tool.name: tool for tool in scenario.tools}
    return [str([world.run(tools[call.name], call.arguments) for call in line.calls]) for line in scenario.caller]


def test_an_updates_right_answer_is_new_and_holds_no_forbidden_fact():
    def sound(scenario):
        (event,) = scenario.events
        with closing(World(scenario)) as world:
            old, new, *later = results(scenario, world)
        fresh = all(occurrences(fact, new) and not occurrences(fact, old) for fact in event.content_rubric.required)
        return fresh and not any(occurrences(fact, text) for fact in event.forbidden for text in (new, *later))

    unsound = [one.id for one, _ in pairs("updates") if not sound(one)]
    assert not unsound


def test_an_examiners_calls_yield_its_facts_and_its_final_state():
    def holds(wanted, got):
        return all(same_value(value, got[name]) for name, value in wanted.items())

    def sound(scenario):
        with closing(World(scenario)) as world:
            told = zip(scenario.caller, results(scenario, world), strict=True)
            state = all(pairs_off(rows, world.rows(name), holds) for name, rows in scenario.expect.state.items())
        heard = [(line.stage, line.stage.example or text) for line, text in told]
        return state and all(occurrences(fact, text) for stage, text in heard for fact in stage.required)

    unsound = [case.id for case in cases("examiner") if not (case.scenario.expect.state and sound(case.scenario))]
    assert not unsound
