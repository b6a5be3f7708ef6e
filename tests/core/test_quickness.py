"""What the core does to answer sooner."""

from dataclasses import asdict

import pytest
from simulation import Simulation

from uptake.core.settings import Settings
from uptake.timeline import events
from uptake.timeline.values import Cues, Word


@pytest.mark.parametrize(("tool", "lines"), [(0.03, ["result"]), (0.5, ["looking", "result"])])
def test_only_a_slow_look_up_is_acknowledged(tool, lines):
    assert Simulation(tool=tool).says(0.2, "look a").run().lines() == lines


def test_a_write_is_acknowledged_at_once():
    call = Simulation().says(0.2, "send a").run()
    assert call.of("agent.say")[0].t == call.of("tool.held")[0].t


def test_a_trace_from_before_the_setting_replays_without_it():
    written = {name: value for name, value in asdict(Settings()).items() if name != "quick_answer"}
    assert Settings.of(written).quick_answer == 0


@pytest.mark.parametrize(
    ("cues", "silence"),
    [
        ({"over": 0.95}, 0.21),
        ({"over": 0.7}, 0.35),
        ({}, 0.35),
        ({"over": 0.2}, 0.7),
        ({"over": 0.2, "answer": True}, 0.35),
        ({"over": 0.95, "hesitant": True}, 0.35),
        ({"over": 0.95, "finished": 0.0}, 1.8),
    ],
)
def test_the_sound_of_an_ending_sets_the_wait(cues, silence):
    call = Simulation(hearing=0, planning=0).says(0.2, "look a", **cues).run()
    assert call.of("turn.ended")[0].t - 0.8 == pytest.approx(silence, abs=0.021)


def early(call, at, text):
    return call.tells(at, events.Heard, text=text, through=at, final=False, early=True, cues=Cues(finished=1))


def test_a_plan_from_early_words_serves_the_final_ones():
    call = early(Simulation(planning=0.3).says(0.2, "look a"), 0.85, "look a.").run()
    assert [wanted.t for wanted in call.of("plan.wanted")] == [0.85]
    assert call.of("tool.started")[0].t == call.of("user.words")[-1].t


def test_early_words_start_nothing_if_more_follow():
    call = early(Simulation().says(0.2, "send b", seconds=3), 0.85, "send a.").run()
    assert [each for each in call.tools() if each.startswith("started")] == ["started send b"]


@pytest.mark.parametrize(
    ("request_", "confidence", "seconds", "stops"),
    [("look a", 0.2, 0.4, False), ("look a", 0.9, 0.4, True), ("look a", 0.2, 1.1, True), ("pay a", 0.2, 0.4, True)],
)
def test_a_mumble_does_not_stop_an_answer(request_, confidence, seconds, stops):
    call = Simulation({"longest_mumble": 1.0, "barge_in": 1.3}, tool=0.03).says(0.2, request_)
    end, word = 1.6 + seconds, Word(text="garble", start=1.6, end=2, confidence=confidence)
    call.tells(1.6, events.SpeechStarted, start=1.6).tells(end, events.SpeechStopped, end=end)
    call.tells(end + 0.1, events.Heard, text=word.text, through=end, final=True, words=(word,))
    assert bool(call.run(3.2).of("agent.cut")) == stops
