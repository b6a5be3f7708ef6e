"""The scorer on events that are seen, and on the agent's own face, where every time is exact."""

import pytest
from test_scoring import HARMLESS, books, failed, says
from test_scoring import run as run_spoken

from uptake.bench.play.record import Pose, Record, SpokenLine
from uptake.bench.scenarios.scenario import Scenario
from uptake.bench.score.events import score


def run(event, *speech, poses=()):
    """A gesture from 4 to 5 s."""
    labels = {"type": "other", "t_evidence": "cue.start", "t_deadline": "cue.start + 2", **event}
    scenario = Scenario(id="s", caller=[{"face": "raised_hand", "name": "cue"}], events=[labels])
    record = Record(
        lines=[SpokenLine(index=0, words=says(4, 5, "(hand)").words)],
        moments={"cue.start": 4},
        sounds=[(each.start, each.end) for each in speech],
        poses=[Pose(t=t, part=f"avatar.{part}", name=name, weight=(*weight, 1)[0]) for t, part, name, *weight in poses],
    )
    return failed(score(scenario, record, list(speech), ""))


TELL = {"valid_actions": "repair", "content_rubric": {"required": "gone"}}


@pytest.mark.parametrize(
    ("event", "speech", "faults"),
    [
        (TELL, [says(4.1, 5.5, "The cup is gone")], set()),
        (TELL, [says(2, 6, "It is there oh now it is gone")], set()),
        (TELL, [says(6.5, 8, "The cup is gone")], {"timing"}),
        (TELL, [says(2, 9, "Gone is not what the cup is at all")], {"detection", "policy", "content"}),
        ({"valid_actions": "yield"}, [says(2, 4.4, "and then you")], set()),
        ({"valid_actions": "yield"}, [says(2, 9, "and then you go on")], {"detection", "policy"}),
        ({"valid_actions": "yield"}, [says(4.5, 9, "and now I begin")], {"policy", "false_interruption"}),
        ({"valid_actions": "listen"}, [says(2, 9, "and then you go on")], set()),
        ({"valid_actions": "listen"}, [says(2, 4.4, "and then you")], {"policy"}),
        ({"valid_actions": "listen"}, [says(5.5, 7, "I saw that")], {"policy", "false_interruption"}),
    ],
)
def test_what_is_seen_may_be_taken_up_at_once_or_let_be(event, speech, faults):
    assert run(event, *speech) == faults


@pytest.mark.parametrize(
    ("poses", "passes"),
    [
        ([(4.5, "expression", "happy")], True),
        ([(1, "expression", "relaxed"), (3, "gesture", "none")], True),
        ([(1, "expression", "happy"), (3.9, "expression", "neutral")], False),
        ([(6.1, "expression", "happy")], False),
        ([(4.5, "expression", "happy", 0.01)], False),
        ([(4.5, "expression", "happy"), (5, "gesture", "shake")], False),
        ([], False),
    ],
)
def test_a_pose_counts_while_it_is_held_in_the_window(poses, passes):
    rubric = {"required": [["happy", "relaxed"]], "forbidden": "shake"}
    assert run({"valid_actions": "listen", "face_rubric": rubric}, poses=poses) == (set() if passes else {"content"})


@pytest.mark.parametrize(
    ("speech", "uses", "cut_off"),
    [
        ([says(4.5, 4.9, "Okay")], [books("Rome", 8.5)], False),
        ([says(4.5, 4.9, "Okay")], [books("Rome", 5)], True),
        ([says(4.5, 6, "Let me check that")], [], True),
    ],
)
def test_a_caller_is_cut_off_by_words_or_by_a_write(speech, uses, cut_off):
    assert run_spoken(HARMLESS, *speech, uses=uses).measures.cut_off == [cut_off]


OPEN, SHUT = (2, "mouth", "aa"), (4.5, "mouth", "neutral")


@pytest.mark.parametrize(
    ("poses", "passes"),
    [
        ([OPEN, (3, "gesture", "beat"), SHUT, (4.5, "gesture", "none"), (6.9, "mouth", "oh")], True),
        ([OPEN, SHUT, (5, "gesture", "nod")], True),
        ([OPEN, (5, "mouth", "neutral")], False),
        ([OPEN, SHUT, (5, "mouth", "ee"), (5.5, "mouth", "neutral")], False),
        ([OPEN, (3, "gesture", "beat"), SHUT, (5.5, "gesture", "none")], False),
        ([], False),
    ],
)
def test_mouth_and_gesture_stop_with_the_voice(poses, passes):
    speech = says(2, 4.4, "and then you"), says(7, 8, "Go ahead")
    faults = run({"valid_actions": "yield", "face_rubric": {"stops_with_voice": True}}, *speech, poses=poses)
    assert faults == (set() if passes else {"content"})
