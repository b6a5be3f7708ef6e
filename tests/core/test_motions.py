"""A body does one thing at a time, and stops on the word."""

import pytest
from simulation import Simulation

from uptake.timeline import events


def moving(said="move a", **world):
    return Simulation(tool=6, **world).says(0, said)


def happened(call):
    return [tool for tool in call.tools() if not tool.startswith("held")]


@pytest.mark.parametrize(
    "news", [(events.Halted, {"text": "whoa"}), (events.Glimpsed, {"cues": ("present", "raised_hand")})]
)
def test_a_halt_or_a_raised_hand_ends_the_motion_at_once_and_what_was_to_follow(news):
    call = moving("move a. move b").tells(3, news[0], **news[1]).run()
    assert happened(call) == ["started move a", "cancelled move a", "dropped move b"]
    assert call.of("tool.cancelled")[0].t == 3
    assert call.lines()[-1] == "stopped"


@pytest.mark.parametrize("at", [0.3, 1.3])
def test_a_raised_hand_keeps_a_motion_from_starting(at):
    call = moving().shows(at, "raised_hand").run()
    assert happened(call) == ["dropped move a"]
    assert call.lines()[-1] == "dropped"


def test_only_what_was_halted_can_be_taken_up_again():
    def halted(call):
        return [view.halted for view in call.run().core.situation().calls]

    assert halted(moving("move a. move b").says(3, "stop")) == [1, 1]
    assert halted(moving("move a. move b").says(3, "stop").says(7, "move c")) == [None] * 3
    assert halted(moving("maybe a").says(5, "cancel")) == [None]


def test_a_new_goal_that_needs_a_yes_replaces_the_old_once_it_has_one():
    call = Simulation(tool=7.9).says(0, "move a").says(2, "maybe b").says(6.5, "yes").run()
    assert happened(call) == ["started move a", "cancelled move a", "started move b", "finished move b"]
    assert call.of("tool.cancelled")[0].t > 7


def test_a_halt_leaves_other_calls_alone():
    assert happened(moving("send a").tells(3, events.Halted, text="whoa").run())[-1] == "finished send a"


@pytest.mark.parametrize(("halts", "ending"), [(True, "cancelled move a"), (False, "finished move a")])
def test_the_transcript_is_a_second_chance_to_stop(halts, ending):
    assert happened(moving().says(3, "hm", halts=halts).run())[-1] == ending


@pytest.mark.parametrize("call", [lambda: moving("move a. move b"), lambda: moving().says(3, "then b")])
def test_motions_in_one_breath_or_added_on_run_in_turn(call):
    assert happened(call().run()) == ["started move a", "finished move a", "started move b", "finished move b"]


def test_a_new_goal_replaces_the_old_without_a_word_about_stopping():
    call = moving().says(3, "move b").run()
    assert happened(call) == ["started move a", "cancelled move a", "started move b", "finished move b"]
    assert "stopped" not in call.lines()


def test_a_question_is_answered_while_it_moves():
    call = moving().says(3, "see cup").run()
    assert call.of("agent.say")[1].t < call.of("tool.finished")[0].t


def test_a_refusal_is_told_with_its_reason_and_ends_the_queue():
    call = moving("move a. move b").tells(2, events.Returned, call="call_1", error="Too heavy.", declined=True).run()
    assert happened(call) == ["started move a", "failed move a", "dropped move b"]
    assert [(say.line.kind, say.line.about) for say in call.of("agent.say")[1:]] == [
        ("declined", "Too heavy."),
        ("skipped", ""),
    ]


def test_the_end_of_the_call_ends_every_motion():
    call = moving("move a. move b").tells(3, events.HungUp).run()
    assert happened(call) == ["started move a", "cancelled move a", "dropped move b"]
