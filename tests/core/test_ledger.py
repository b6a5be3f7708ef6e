import pytest
from simulation import Simulation, world

from uptake.timeline import events
from uptake.timeline.values import Plan


def test_a_read_starts_at_once_and_a_write_after_the_window():
    read, write = (Simulation().says(0, f"{tool} a").run().of("tool.started")[0] for tool in ("look", "send"))
    assert read.t == pytest.approx(1.05, abs=0.02)
    assert write.t == pytest.approx(1.6, abs=0.02)


def test_hesitation_lengthens_the_window():
    assert Simulation().says(0, "send a", hesitant=True).run().of("tool.started")[0].t == pytest.approx(2.1, abs=0.02)


@pytest.mark.parametrize("pause", [hundredths / 100 for hundredths in range(25, 92, 3)])
def test_a_correction_inside_the_window_keeps_the_stale_value_from_the_tool(pause):
    call = Simulation().says(0, "send a").says(0.6 + pause, "no b").run()
    assert [started.arguments for started in call.of("tool.started")] == [{"x": "b"}]


def test_the_trace_says_why_a_call_was_dropped():
    call = Simulation().says(0, "send a").says(1.3, "no b").run()
    assert call.tools() == ["held send a", "dropped send a", "held send b", "started send b", "finished send b"]
    assert call.of("tool.dropped")[0].reason == "the user corrected it (x: a → b)"


@pytest.mark.parametrize("tool_seconds", [0.1, 5])
def test_a_late_correction_is_undone_and_redone(tool_seconds):
    call = Simulation(tool=tool_seconds).says(0, "hold a").says(2.5, "no b").run()
    steps = [step for step in call.tools() if not step.startswith("held")]
    undone = ["started hold a", "finished hold a", "undo.started hold a", "undone hold a"]
    assert steps == [*undone, "started hold b", "finished hold b"]


def test_without_an_undo_it_says_that_it_is_already_done():
    call = Simulation().says(0, "send a").says(5, "no b").run()
    assert call.tools()[-2:] == ["held send b", "dropped send b"]
    assert call.lines()[-1] == "already_done"


@pytest.mark.parametrize("world", [{"undo_error": "broken"}, {"undo": 99}])
def test_a_failed_undo_blocks_the_redo(world):
    call = Simulation(**world).says(0, "hold a").says(5, "no b").run()
    assert call.tools()[-2:] == ["undo.failed hold a", "dropped hold b"]
    assert "undo_failed" in call.lines()


def test_changing_back_leaves_the_first_write_alone():
    call = Simulation().says(0, "hold a").says(5, "no b").says(6.3, "no a").run()
    assert call.tools() == ["held hold a", "started hold a", "finished hold a", "held hold b", "dropped hold b"]


def test_a_corrected_read_is_cancelled_and_its_result_never_told():
    call = Simulation(tool=3).says(0, "look a").says(2, "no b").run()
    assert call.tools() == ["started look a", "cancelled look a", "started look b", "finished look b"]
    assert [say.line.arguments for say in call.of("agent.say") if say.line.kind == "result"] == [{"x": "b"}]


def test_a_prefetched_read_runs_once_and_is_told_after_the_turn():
    call = Simulation(tool=0.1).says(0, "peek a", finished=0.0).run()
    assert call.tools() == ["started peek a", "finished peek a"]
    assert call.of("tool.finished")[0].t < call.of("turn.ended")[0].t <= call.of("agent.say")[0].t
    assert call.lines() == ["result"]


def test_a_wrong_prefetch_is_never_told():
    call = Simulation(tool=0.1).says(0, "peek a", finished=0.0).says(1.5, "no b").run()
    assert [say.line.arguments for say in call.of("agent.say") if say.line.kind == "result"] == [{"x": "b"}]


def test_confirm_needs_a_yes_after_the_read_back():
    assert Simulation().says(0, "pay a").says(4, "yes", 0.2).run().tools()[-1] == "finished pay a"
    too_early = Simulation().says(0, "pay a").says(1.4, "yes", 0.2).run()
    assert too_early.tools() == ["held pay a", "dropped pay a"]
    assert too_early.lines()[-1] == "unconfirmed"


def test_a_yes_does_not_cover_a_changed_value():
    call = Simulation().says(0, "pay a").says(4, "yes", 0.2).says(4.9, "no b").run()
    assert not call.of("tool.started")


def test_motion_runs_beside_the_talk_and_stops_on_the_word():
    call = Simulation(tool=7).says(0, "move a").says(2, "why").says(5.5, "stop", 0.3, finished=0.0).run()
    assert "Because it is so." in call.played
    assert call.of("tool.cancelled")[0].t == call.of("user.words")[-1].t < call.of("turn.ended")[-1].t


def test_the_same_write_again_needs_a_yes():
    call = Simulation().says(0, "send a").says(5, "send a").run()
    assert len(call.of("tool.started")) == 1
    assert len(Simulation().says(0, "send a").says(5, "send a").says(9, "yes").run().of("tool.started")) == 2


@pytest.mark.parametrize("at", [tenths / 10 for tenths in range(10, 32)])
def test_a_barge_in_at_any_moment_leaves_one_write_and_its_result_told(at):
    call = Simulation().says(0, "send a").says(at, "why", 1.0).run()
    assert len(call.of("tool.started")) == 1
    assert call.played.count(" ".join(["result"] * 8)) == 1


@pytest.mark.parametrize(("world", "line"), [({"tool_error": "broken"}, "failed"), ({"tool": 9}, "timed_out")])
def test_failure_is_told_and_the_call_goes_on(world, line):
    call = Simulation(**world).says(0, "send a").says(14, "why").run()
    assert call.tools() == ["held send a", "started send a", "failed send a"]
    assert line in call.lines()
    assert "result" not in call.lines()
    assert call.played[-1] == "Because it is so."


def test_a_slow_tool_leaves_no_dead_air():
    assert Simulation(tool=7).says(0, "look a").run().lines() == ["looking", "waiting", "result"]


def test_words_that_were_lost_drop_the_held_write():
    call = Simulation().says(0, "send a").run(until=1.2)
    call.world.broken.add("hearing")
    assert call.says(1.3, "no b").run().tools() == ["held send a", "dropped send a"]


def test_a_tool_can_wait_for_playback_to_end():
    call = Simulation().says(0, "leave a").tells(1.1, events.Pushed, channel="commentary", text="a b c d e f g h").run()
    assert call.of("tool.started")[0].t >= call.of("agent.said")[1].t > 3


def test_hanging_up_drops_what_is_held_and_sees_a_started_write_out():
    assert Simulation().says(0, "send a").tells(1.3, events.HungUp).run().tools()[-1] == "dropped send a"
    assert Simulation().says(0, "send a").tells(1.7, events.HungUp).run().tools()[-1] == "finished send a"


def test_a_question_about_a_correction_is_not_followed_by_a_refusal(monkeypatch):
    call = Simulation().says(0.1, "send a").says(1.3, "cancel")
    unread = Plan(retracts=("call_1",), reply="What should it be?")
    plan_for = world.plan_for
    monkeypatch.setattr(world, "plan_for", lambda seen, by: unread if "cancel" in seen.words else plan_for(seen, by))
    assert call.run().tools() == ["held send a", "dropped send a"]
    assert call.lines()[-1] == "reply" and "dropped" not in call.lines()
