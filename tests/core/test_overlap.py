import pytest
from simulation import Simulation

from uptake.timeline import events

STORY = " ".join(["word"] * 24)  # Six seconds.


def telling(manner="commentary", **options):
    return Simulation(**options).tells(0.1, events.Pushed, channel="commentary", text=STORY, manner=manner)


def test_it_ducks_at_once_and_comes_back_after_a_backchannel():
    call = telling().says(2, "mm", 0.3).run()
    assert [(round(duck.t, 1), duck.ducked) for duck in call.of("agent.ducked")] == [(2.1, True), (2.7, False)]
    assert call.played == [STORY]


@pytest.mark.parametrize(("probability", "cut_at"), [(0.95, 2.3), (0.5, 2.8)])
def test_the_sound_of_a_barge_in_stops_it_before_any_words(probability, cut_at):
    call = telling().says(2, "look a", 1.5).tells(2.3, events.Onset, start=2, breaking_in=probability).run()
    assert call.of("agent.cut")[0].t == pytest.approx(cut_at, abs=0.02)


@pytest.mark.parametrize(("text", "cuts"), [("aha ha", 0), ("stop", 1)])
def test_a_misheard_murmur_does_not_stop_it_but_stop_does(text, cuts):
    call = telling().says(2, text, 0.3).tells(2.3, events.Onset, start=2, breaking_in=0.01).run()
    assert len(call.of("agent.cut")) == cuts


def test_a_short_request_is_not_taken_for_the_murmur_before_it():
    call = telling(hearing=0.5).says(2, "mm", 0.3).tells(2.3, events.Onset, start=2, breaking_in=0.01)
    assert [each.name for each in call.says(2.7, "look a", 0.5).run().of("tool.started")] == ["look"]


def test_a_notice_is_said_whole_and_what_was_asked_meanwhile_comes_after():
    call = telling("notice").says(1, "send a", 1.5).run()
    assert call.played[0] == STORY and not call.of("agent.cut", "agent.ducked")
    assert call.of("tool.started")[0].t >= call.of("agent.said")[0].t


def test_urgent_news_cuts_in_and_the_line_is_then_resumed():
    call = telling().tells(2, events.Pushed, channel="commentary", text="fire", manner="urgent").run()
    assert call.of("agent.cut")[0].after_word
    assert call.played[1:] == ["fire", STORY]


def test_a_result_cuts_short_the_talk_that_waited_for_it():
    call = Simulation(tool=5.2).says(0, "look a").run()
    assert call.lines() == ["looking", "waiting", "result"]
    assert [cut.reason for cut in call.of("agent.cut")] == ["news arrived"]


def test_it_murmurs_in_the_pauses_of_a_long_turn_only():
    call = Simulation()
    for start in range(0, 20, 4):
        call.says(start, "and so", 3.3, finished=0.1)
    call.run()
    assert call.lines() == ["murmur", "murmur"] and len(call.of("turn.ended")) == 1
    assert "murmur" not in Simulation().says(0, "and so", 3.3, finished=0.1).says(4, "look a").run().lines()


@pytest.mark.parametrize(("back", "resumed_at"), [(None, 33), (12, 12.7)])
def test_after_hold_on_it_waits_and_then_goes_on(back, resumed_at):
    call = telling().says(2, "hold_on")
    call = (call.says(back, "mm", 0.3) if back else call).run(until=45)
    assert call.played[1:] == ["Take your time.", STORY]
    assert call.of("agent.say")[-1].t == pytest.approx(resumed_at, abs=0.2)


def test_a_silent_caller_is_checked_on_and_then_let_go():
    call = Simulation(settings={"check_in_after": 5}).run(until=30)
    assert call.lines() == ["check_in", "let_go"] and call.core.ended
    answered = Simulation(settings={"check_in_after": 5}).says(8, "yes").run(until=16)
    assert answered.lines() == ["check_in", "check_in"] and not answered.core.ended
    assert not Simulation(settings={"check_in_after": 5}).tells(1, events.Steered, action="mute").run(until=30).lines()
    assert not Simulation().run(until=100).lines()


def test_while_paused_it_hears_but_does_not_act():
    call = Simulation().tells(0.01, events.Steered, action="pause").says(1, "send a")
    call.tells(30, events.Steered, action="proceed").run()
    assert call.of("turn.ended")[0].t < 3 and call.of("tool.started")[0].t >= 30
    assert call.lines() == ["acting", "result"]


def test_hold_on_drops_a_held_write_and_says_so():
    call = Simulation().says(0, "send a").says(1.2, "hold_on").run()
    assert call.tools() == ["held send a", "dropped send a"] and call.lines()[-1] == "dropped"


def test_a_yes_to_another_question_is_no_consent():
    call = Simulation().says(0, "pay a").tells(5, events.Pushed, channel="commentary", text="News?").says(7, "yes")
    assert call.run(until=12).tools() == ["held pay a"] and call.lines()[-2:] == ["read_back", "go_ahead"]


def test_a_write_that_may_stand_is_not_said_to_be_dropped():
    assert Simulation(tool=20).says(0, "hold a").says(14, "no b").run().lines()[-1] == "may_stand"


def test_it_stops_announcing_a_write_that_is_being_undone():
    call = Simulation().says(0, "hold a").says(1.7, "no b").run()
    assert call.of("agent.cut")[-1].t == call.of("undo.started")[0].t
    assert call.lines()[-2:] == ["undone", "result"]
