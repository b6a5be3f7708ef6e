"""Calls that wait for other calls, values that are spelt back, and news from a tool that is still at work."""

from simulation import Simulation

from uptake.timeline import events
from uptake.timeline.values import digest


def test_a_chained_write_waits_for_the_result_that_it_needs():
    call = Simulation(tool=3).says(0, "look a. send it").run()
    assert call.tools() == [
        "started look a",
        "held send ?",
        "finished look a",
        "held send a1",
        "started send a1",
        "finished send a1",
    ]


def test_a_chain_follows_a_correction_of_its_first_call():
    call = Simulation(tool=3).says(0, "look a. send it").says(2, "relook b").run()
    assert [record.arguments["x"] for record in call.of("tool.finished")] == ["b", "b1"]


def test_a_chain_ends_aloud_when_its_first_call_fails():
    call = Simulation(tool_error="broken").says(0, "look a. send it").run()
    assert call.tools()[-1] == "dropped send ?"
    assert call.lines()[-2:] == ["failed", "skipped"]


def test_a_chained_call_still_needs_its_yes():
    call = Simulation().says(0, "look a. pay it").run()
    assert call.tools()[-1] == "dropped pay a1"
    assert "read_back" in call.lines()


def test_a_yes_that_began_before_the_read_back_ended_is_no_consent():
    (ended,) = [said.t for said in Simulation().says(0, "pay a").run(5).of("agent.said") if "read_back" in said.text]
    early = Simulation().says(0, "pay a").says(ended - 0.2, "yes", seconds=0.4).run()
    late = Simulation().says(0, "pay a").says(ended + 0.7, "yes", seconds=0.4).run()
    assert (len(early.of("tool.started")), len(late.of("tool.started"))) == (0, 1)


def test_a_value_that_is_spelt_back_holds_the_write_until_it_could_be_objected_to():
    call = Simulation().says(0, "send doubtful").run()
    (told,) = [said.t for said in call.of("agent.said") if said.text == "I have it so"]
    assert 2.0 <= call.of("tool.started")[0].t - told < 2.1
    mended = Simulation().says(0, "send doubtful").says(told + 1.7, "no b").run()
    assert [started.arguments["x"] for started in mended.of("tool.started")] == ["b"]


def test_a_turn_stays_open_inside_a_value():
    for planning in (0.05, 1.5):  # The plan comes in time, or after the turn has closed.
        call = Simulation(planning=planning).says(0, "look 41-").says(3.2, "no 4157").run()
        assert [started.arguments["x"] for started in call.of("tool.started")] == ["4157"]


def test_progress_is_told_in_place_of_a_filler_and_only_once():
    call = Simulation(tool=7).says(0, "look a").tells(2, events.Progressed, call="call_1", text="Half way").run()
    assert call.played.count("Half way") == 1


def test_partial_results_are_told_once_and_not_again_at_the_end():
    call = Simulation(tool=99).says(0, "look a").tells(2, events.Progressed, call="call_1", partial="x")
    call.tells(6, events.Returned, call="call_1", result=["x"], told=True).run(12)
    assert call.lines() == ["looking", "partial"]


def test_a_write_whose_outcome_is_unknown_is_not_tried_again_without_a_yes():
    before = Simulation().tells(0, events.Unsettled, name="send", digest=digest({"x": "a"})).says(0.1, "send a").run()
    assert (before.lines()[0], before.of("tool.started")) == ("maybe_again", [])
    lost = Simulation(tool=99).says(0, "send a").tells(3, events.Returned, call="call_1", error="gone", unknown=True)
    lost.says(7, "send a").run(30)
    assert len(lost.of("tool.started")) == 1
    assert {"unknown", "maybe_again"} <= set(lost.lines())


def test_a_chained_write_does_not_keep_a_value_from_a_call_that_was_corrected():
    call = Simulation(tool=0.1).says(0, "look a. send it").says(1.35, "relook b").run()
    assert [started.arguments["x"] for started in call.of("tool.started")] == ["a", "b", "b1"]


def test_a_chain_waits_for_its_own_draft_and_never_takes_an_older_result():
    def started(answer):
        call = Simulation().says(0, "look a").says(8, "look. send it").says(12, answer).run()
        return [started.arguments["x"] for started in call.of("tool.started")]

    assert (started("it's b"), started("mumble")) == (["a", "b", "b1"], ["a"])


def test_a_chain_may_come_back_to_its_first_tool():
    call = Simulation().says(0, "send a. hold it. send it").run()
    assert [started.arguments["x"] for started in call.of("tool.started")] == ["a", "a1", "a11"]
