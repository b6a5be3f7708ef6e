"""The stages of each wait, on traces from the pure core."""

import re
import wave
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from simulation import Simulation

from uptake.report.bars import NAMES, chart
from uptake.report.page import write_report
from uptake.report.waits import STAGES, medians, waits
from uptake.timeline import events
from uptake.timeline.trace import read_trace


def path(wait):
    return [(stage, round(end - start, 2)) for stage, start, end in wait.stretches]


def only_wait(call):
    (wait,) = waits(call.run().records)
    return wait


def assert_adds_up(wait):
    joints = [wait.start, *(each.end for each in wait.stretches)]
    assert [each.start for each in wait.stretches] == joints[:-1]
    assert joints[-1] == wait.end
    assert all(each.end > each.start for each in wait.stretches)
    assert sum(wait.stages().values()) == pytest.approx(wait.seconds)
    if wait.sound_at is not None:
        assert wait.sound_at in joints
        assert sum(wait.stages(until=wait.sound_at).values()) == pytest.approx(wait.to_sound)


def test_a_question_back_is_both_first_sound_and_answer():
    wait = only_wait(Simulation(hearing=0.5, planning=0.1).says(1, "hold_on"))
    assert path(wait) == [("pause", 0.2), ("recognition", 0.5), ("planning", 0.1), ("synthesis", 0.05)]
    assert (wait.start, wait.answer) == (1.6, "Take your time.")
    assert wait.to_sound == wait.to_answer == pytest.approx(0.85)


def test_planning_behind_the_wait_for_the_turn_to_end_costs_nothing():
    quick, slow = (only_wait(Simulation(planning=p).says(1, "send", finished=0.1)) for p in (0.05, 0.3))
    assert path(quick) == path(slow)
    assert list(slow.stages()) == ["pause", "recognition", "turn_end", "synthesis"]


def test_a_plan_from_early_words_is_followed_back_to_them():
    def early(planning):
        call = Simulation(hearing=0.02, planning=planning).says(1, "hold_on")
        return only_wait(call.tells(1.75, events.Heard, text="hold_on.", through=1.65, final=False, early=True))

    assert path(early(0.9)) == [("pause", 0.05), ("recognition", 0.1), ("planning", 0.9), ("synthesis", 0.05)]
    assert list(early(0.03).stages()) == ["pause", "recognition", "turn_end", "synthesis"]


def test_a_write_goes_on_past_its_acknowledgement():
    call = Simulation(tool=2).says(1, "send a", hesitant=True)
    wait = only_wait(call)
    assert [wait.sound_at, wait.end] == [each.t for each in call.of("agent.speaking")]
    assert [stage for stage, _ in path(wait)][-3:] == ["window", "tool", "synthesis"]
    assert wait.stages()["tool"] == pytest.approx(2)


def test_a_filler_that_outlasts_the_tool_takes_the_blame():
    wait = only_wait(Simulation(tool=0.45).says(1, "look a"))
    assert path(wait)[-2:] == [("filler", 0.51), ("synthesis", 0.05)]


def test_a_filler_that_gives_way_to_the_result_does_not():
    call = Simulation(tool=6).says(1, "look a").run()
    begun = next(say.t for say in call.of("agent.say") if say.line.kind == "waiting")
    wait = only_wait(Simulation(tool=begun + 0.7 - call.of("tool.started")[0].t).says(1, "look a"))
    assert path(wait)[-2:] == [("filler", 0.01), ("synthesis", 0.05)]


def test_a_prefetched_read_that_is_ready_costs_nothing():
    wait = only_wait(Simulation(tool=0.3).says(1, "peek a", 1.5).so_far(1.5, "peek a."))
    assert wait.outcome == "answered"
    assert list(wait.stages()) == ["pause", "recognition", "synthesis"]


def test_the_reasoner_and_chained_calls():
    assert "reasoner" in only_wait(Simulation().says(1, "why")).stages()
    assert only_wait(Simulation(tool=1.5).says(1, "look a. send it")).answer.startswith("result")


def test_a_typed_turn_has_no_pause():
    wait = only_wait(Simulation().tells(1, events.Typed, text="send."))
    assert (wait.start, path(wait)) == (1, [("planning", 0.05), ("synthesis", 0.05)])


def test_the_window_after_a_yes_begins_with_the_yes():
    _, wait = waits(Simulation(tool=2).says(1, "pay a").says(8, "yes").run().records)
    assert [stage for stage, _ in path(wait)][:2] == ["pause", "recognition"]
    assert wait.stages()["tool"] == pytest.approx(2)


def test_noise_is_no_wait_and_is_charged_only_where_it_holds_the_answer_up():
    assert waits(Simulation().says(1, "").run().records) == []
    assert "listening" not in only_wait(Simulation(tool=2.5).says(1, "look a").says(3, "", 0.2)).stages()
    held_up = only_wait(Simulation(tool=1.5).says(1, "look a").says(3.3, "mm", 0.3))
    assert path(held_up)[-2:] == [("listening", 0.7), ("synthesis", 0.05)]


def test_a_correction_ends_one_wait_and_begins_another():
    first, second = waits(Simulation(tool=3).says(1, "look a").says(3.5, "no b").run().records)
    assert (first.outcome, first.end, first.to_answer, path(first)[-1][0]) == ("interrupted", 3.5, None, "tool")
    assert (second.outcome, second.start) == ("answered", 4.1)


def test_the_rest_of_a_line_that_was_talked_over_is_not_the_answer():
    call = Simulation().says(1, "send a").says(3.8, "look b").run()
    told = next(say for say in call.of("agent.say") if say.line.kind == "result" and say.line.name == "look")
    assert waits(call.records)[1].end == pytest.approx(told.t + 0.05)


@pytest.mark.parametrize(("at", "last"), [(1.9, "recognition"), (3.5, "tool")])
def test_a_call_that_ends_in_a_wait(at, last):
    wait = only_wait(Simulation(tool=5).says(1, "look a").tells(at, events.HungUp))
    assert (wait.outcome, wait.end, path(wait)[-1][0]) == ("hung_up", at, last)


def test_a_turn_that_needs_no_answer_does_not_wait_for_the_next_thing_said():
    call = Simulation().says(1, "thanks").tells(9, events.Pushed, channel="commentary", text="News.")
    wait = only_wait(call)
    assert (wait.outcome, wait.sound_at) == ("unanswered", None)
    assert wait.seconds < 1


def test_words_that_were_lost_are_waited_for():
    wait = only_wait(Simulation(broken={"hearing"}).says(1, "look a"))
    assert path(wait) == [("pause", 0.2), ("recognition", 0.2), ("synthesis", 0.05)]


def test_an_app_that_holds_the_answer_back():
    call = Simulation().tells(0.5, events.Steered, action="pause").says(1, "hold_on")
    wait = only_wait(call.tells(4, events.Steered, action="proceed"))
    assert path(wait) == [("pause", 0.2), ("recognition", 0.2), ("planning", 0.05), ("app", 1.95), ("synthesis", 0.05)]


def test_medians_leave_out_what_never_came():
    call = Simulation(hearing=0.5).says(1, "hold_on").says(6, "thanks").run()
    found = medians(waits(call.records))
    assert found.to_sound == found.to_answer == pytest.approx(0.8)
    assert found.stages["recognition"] == pytest.approx(0.5)
    assert medians([]).to_answer is None


def hundredths(low, high):
    return st.integers(low, high).map(lambda count: count / 100)


WORDS = ["look a", "peek a", "send a", "hold a", "pay a", "move a", "leave a", "look a. send it", "send 4-", "send"]
WORDS += ["hold doubtful", "no b", "cancel", "yes", "mm", "", "stop", "why", "hold_on", "thanks"]


@st.composite
def calls(draw):
    delays = {name: draw(hundredths(1, most)) for name, most in [("hearing", 100), ("planning", 150), ("tool", 400)]}
    call, at = Simulation(broken=draw(st.sampled_from([set()] * 6 + [{"hearing"}, {"planning"}])), **delays), 0.0
    for _ in range(draw(st.integers(1, 5))):
        at += draw(hundredths(25, 500))
        text, length = draw(st.sampled_from(WORDS)), draw(hundredths(10, 120))
        if text and draw(st.integers(0, 5)) == 0:
            call.tells(at, events.Typed, text=f"{text}.")
        else:
            call.says(at, text, length, finished=draw(st.sampled_from([1.0, 0.1])))
        at += length
    return call.tells(at + draw(hundredths(1, 900)), events.HungUp).run()


@pytest.mark.slow
@settings(derandomize=True, max_examples=100, deadline=None, suppress_health_check=list(HealthCheck))
@given(calls())
def test_stages_are_positive_and_add_up_to_what_was_heard(call):
    found, sounds = waits(call.records), [each.t for each in call.of("agent.speaking")]
    assert {turn.end for turn in call.of("turn.ended")} <= {wait.start for wait in found}
    for wait in found:
        assert_adds_up(wait)
        assert wait.outcome != "answered" or wait.end in sounds
        assert not [t for t in sounds if wait.start < t < (wait.sound_at or wait.end)]
        assert "other" not in wait.stages()
    for bar in chart(call.trace()).bars if found else []:
        assert sum(seconds for _, seconds in bar.parts) == pytest.approx(bar.seconds)


def test_a_released_trace_cut_off_at_any_line():
    records = read_trace(Path(__file__).parent / "released" / "trace-1.jsonl").records
    assert any(wait.outcome == "answered" for wait in waits(records))
    for count in range(len(records) + 1):
        for wait in waits(records[:count]):
            assert_adds_up(wait)


def test_the_page_draws_each_wait(tmp_path):
    with wave.open(str(tmp_path / "call.wav"), "wb") as sound:
        sound.setparams((2, 2, 16000, 0, "NONE", ""))
        sound.writeframes(bytes(6400))
    write_report(tmp_path, Simulation(tool=2).says(1, "look <a>").says(9, "why").run().trace())
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert page.count('class="wait"') == 2
    assert "look <a>" not in page
    assert {"tool", "reasoner"} <= set(re.findall(r'<li class="stage-(\w+)"', page))
    assert all(stage in NAMES and f".stage-{stage} " in page for stage in STAGES)
    write_report(tmp_path, Simulation().run(1).trace())
    assert 'class="waits"' not in (tmp_path / "report.html").read_text(encoding="utf-8")
