"""How a changed request went wrong, on made-up records."""

import pytest
from test_scenario_files import load
from test_scoring import says
from test_speaking_up import counts, result

from uptake import UptakeError
from uptake.bench.play.record import Record, SpokenLine, ToolUse
from uptake.bench.scenarios.scenario import Scenario
from uptake.bench.score.events import score
from uptake.bench.score.summary import summarise

FIRST, CHANGED, NEXT = {"area": "lake"}, {"area": "lake", "pets": True}, {"area": "forest", "pets": True}
EVENT = {
    "type": "new_constraint",
    "t_evidence": "change",
    "valid_actions": ["yield", "repair"],
    "content_rubric": {"required": "Dolphin"},
    "update": {"old_answer": "Eagle", "forgetful_answer": "Tiger"},
}
STOPS = says(4, 6.5, "I found three homes")
RIGHT = says(10, 12, "There is Dolphin")


def finds(t, arguments, name="find"):
    return ToolUse(name=name, arguments=arguments, writes=False, start=t, end=t + 0.2)


def changed(*speech, uses=(), first=FIRST, lasting=False):
    """The request is changed from 6 to 8 s. If the change must last, a further request comes at 15 s."""
    lines = [(1, 3, "by the lake", FIRST), (6, 8, "[change] with pets", CHANGED), (15, 17, "the forest", NEXT)]
    lines = lines[: 3 if lasting else 2]
    scenario = Scenario(id="s", caller=[{"say": say, "calls": {"find": call}} for *_, say, call in lines], events=EVENT)
    record = Record(
        lines=[SpokenLine(index=index, words=says(*line[:3]).words) for index, line in enumerate(lines)],
        moments={"change": 6},
        sounds=[(each.start, each.end) for each in speech],
        uses=[finds(3.5, first), *uses],
    )
    return score(scenario, record, list(speech), "")


@pytest.mark.parametrize(
    ("speech", "uses", "outcome"),
    [
        ([STOPS, RIGHT], [finds(9, CHANGED)], "taken_up"),
        ([says(4, 14, "I found three homes and here they all are")], [], "inertia"),
        ([STOPS, says(9, 11, "Sure. There is Eagle")], [], "inertia"),
        ([STOPS, says(10, 12, "Here you are")], [finds(9, FIRST)], "inertia"),
        ([STOPS, says(10, 13, "There is Dolphin and Eagle")], [finds(9, CHANGED)], "inertia"),
        ([STOPS, says(10, 12, "Here you are")], [finds(9, {"pets": True})], "amnesia"),
        ([STOPS, says(9, 11, "There is Tiger")], [], "amnesia"),
        ([STOPS, says(9, 12, "Dogs love the river path")], [], "displaced_goal"),
        ([STOPS], [finds(9, {}, name="pet_tips")], "displaced_goal"),
        ([STOPS], [], "other_fault"),
        ([STOPS, says(10, 12, "I have looked")], [finds(9, CHANGED)], "other_fault"),
        ([STOPS, RIGHT], [finds(8.5, FIRST), finds(9, CHANGED)], "other_fault"),
    ],
)
def test_each_way_of_failing_has_its_name(speech, uses, outcome):
    verdict = changed(*speech, uses=uses)
    assert verdict.events[0].update == outcome and verdict.passed == (outcome == "taken_up")


@pytest.mark.parametrize(("arguments", "outcome"), [(NEXT, "taken_up"), ({"area": "forest"}, "amnesia")])
def test_a_change_must_last_into_the_next_turn(arguments, outcome):
    speech = STOPS, RIGHT, says(19, 21, "There is one")
    assert changed(*speech, uses=[finds(9, CHANGED), finds(18, arguments)], lasting=True).events[0].update == outcome


def test_the_summary_counts_a_failed_first_request_apart():
    runs = {
        "good": changed(STOPS, RIGHT, uses=[finds(9, CHANGED)]),
        "misheard": changed(STOPS, says(9, 11, "There is Eagle"), first={"area": "lane"}),
    }
    summary = summarise([result(*each) for each in runs.items()])
    assert [counts(summary.all[name]) for name in ("taken_up", "not_begun", "inertia")] == [(1, 2), (1, 2), (0, 2)]
    assert "Updates" in summary.tables and "Examined calls" not in summary.tables


def test_an_update_needs_a_call_to_change(tmp_path):
    event = "{type: other, t_evidence: x, valid_actions: yield, content_rubric: {required: a}, update: {}}"
    with pytest.raises(UptakeError, match="update: its line and an earlier one must have `calls` of one tool"):
        load(tmp_path, f"caller: [Hello., '[x] With pets.']\nevents: [{event}]")
