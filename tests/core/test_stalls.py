"""A part that never answers, or answers too late, leaves no call open and no silence unexplained."""

from math import inf

import pytest
from simulation import Simulation

from uptake.core.conversation import replay
from uptake.timeline import events
from uptake.timeline.commands import Command


@pytest.mark.parametrize("world", [{"voice": inf}, {"stalls_after": 1}], ids=["before its first word", "after it"])
def test_a_line_that_hangs_the_voice_is_given_up(world):
    call = Simulation({"voice_deadline": 3}, **world).says(0, "leave a").run()
    assert call.of("agent.cut")[0].reason == "the voice made no sound for 3 s"
    assert (call.lines(), call.tools()[-1]) == (["acting", "result"], "finished leave a")
    assert call.core.idle


def test_a_long_line_is_no_hung_voice():
    call = Simulation({"voice_deadline": 3}).tells(0, events.Pushed, channel="commentary", text="word " * 20).run()
    assert not call.of("agent.cut")


def test_a_call_that_is_never_filled_in_is_dropped_aloud():
    call = Simulation().says(0, "look a. send it").run(until=1.2)
    call.world.planning = inf
    assert (call.run().tools()[-1], call.lines()[-1]) == ("dropped send ?", "skipped")


def test_a_call_is_not_filled_in_from_a_result_that_was_corrected_meanwhile():
    call = Simulation().says(0, "look a. send it").run(until=1.2)
    call.world.planning = 5
    call.run(until=1.7).world.planning = 0.05
    call.says(1.8, "relook b").run(until=3).world.planning = 5
    assert [step for step in call.run().tools() if step.startswith("started send")] == ["started send b1"]


def test_a_message_that_is_never_read_drops_what_it_may_have_corrected():
    call = Simulation(gate="room").tells(0, events.Typed, text="send a.", direct=True)
    call.tells(0.5, events.Typed, text="no b.").run()
    assert call.tools() == ["held send a", "dropped send a"]
    assert call.lines()[-2:] == ["lost", "dropped"]


def test_a_slow_reader_is_explained_though_other_lines_wait():
    call = Simulation(planning=9).says(0, "send a").tells(0.3, events.Pushed, channel="commentary", text="News.").run()
    assert (call.lines()[0], call.of("agent.say")[0].t) == ("thinking", pytest.approx(4.6, abs=0.02))


def test_a_line_that_falls_due_behind_another_replays_in_its_place():
    call = Simulation().says(0, "send a").says(5, "cancel")
    call.tells(5.5, events.Pushed, channel="commentary", text="word " * 12)
    call.tells(7.5, events.Pushed, channel="commentary", text="More.").run()
    assert call.lines()[-3:] == ["commentary", "already_done", "commentary"]
    assert list(replay(call.trace())) == [record for record in call.records if isinstance(record, Command)]


def test_taking_back_a_read_that_has_just_ended_is_answered():
    call = Simulation(tool=2.2).says(0, "look a").says(2, "cancel", finished=0.0).run()
    assert (call.tools()[-1], call.lines()) == ("finished look a", ["looking", "stopped"])
