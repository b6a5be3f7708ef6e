"""The floor among people who murmur often, and expect the agent to."""

import pytest
from simulation import Simulation

HABITS = {"yes_after": 0.6, "prompt_after": 1.5}


def read_back(settings=HABITS):
    """A call whose read-back is to come, and when its question begins and ends."""
    trial = Simulation(settings).says(0.2, "pay a").run(6)
    begins, ends = trial.of("agent.speaking")[-1].t, trial.of("agent.said")[-1].t
    return Simulation(settings).says(0.2, "pay a"), begins, ends


def test_a_yes_as_the_question_begins_only_shows_that_the_user_is_listening():
    call, begins, _ = read_back()
    assert "started pay a" not in call.says(begins + 0.1, "yes", seconds=0.3).run().tools()
    call, begins, _ = read_back({})
    assert "started pay a" in call.says(begins + 0.1, "yes", seconds=0.3).run().tools()


def test_a_yes_after_the_question_is_one():
    call, _, ends = read_back()
    assert "started pay a" in call.says(ends + 0.2, "yes", seconds=0.3).run().tools()


@pytest.mark.parametrize(
    ("settings", "seconds", "finished", "murmurs"),
    [
        (HABITS, 2, 0.2, 1),
        (HABITS, 2, 0.0, 0),  # A filler: they are thinking.
        (HABITS, 2, 1.0, 0),
        (HABITS, 1, 0.2, 0),
        (HABITS | {"murmur_after": 0}, 2, 0.2, 0),
        ({}, 2, 0.2, 0),
    ],
)
def test_a_clause_that_leads_on_gets_a_murmur(settings, seconds, finished, murmurs):
    call = Simulation(settings).says(0.2, "look a", seconds=seconds, finished=finished).run()
    assert call.lines().count("murmur") == murmurs
    assert "started look a" in call.tools()
