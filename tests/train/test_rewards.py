"""Rewards: what each part pays for, that cheats lose, and the functions for TRL."""

from statistics import fmean

import pytest

from uptake import UptakeError
from uptake.train.completions import CompletionRewards
from uptake.train.policy.evaluation import controls, hand_set, judged
from uptake.train.policy.recording import SHIPPED, read_recordings
from uptake.train.policy.rehearsal import Episode
from uptake.train.policy.rollouts import gate_paths
from uptake.train.rewards import Reward, RewardWeights
from uptake.workers import Workers

STUCK = "dev/hesitation/middle-of-the-earth"


@pytest.fixture(scope="module")
def rewards():
    return CompletionRewards()


def test_each_part_has_its_own_weight_and_the_gates_stays_apart():
    reward = Reward(1, 1, 1, 1, 1, false_positive=1, turn_start=-0.5, backchannel=-1, yielding=-0.25, gate=1)
    assert (reward.for_event(), reward.for_floor(), reward.for_gate(), reward.total()) == (3, -1.75, 1, 1.25)
    weights = RewardWeights.parse(["content=3", "yielding=0", "gate=5"])
    assert (reward.for_event(weights), reward.for_floor(weights), reward.for_gate(weights)) == (5, -1.5, 5)


@pytest.mark.parametrize(
    ("written", "message"), [("luck=1", "no part"), ("content", "content=NUMBER"), ("state=nan", "0 or more")]
)
def test_a_faulty_weight_is_named(written, message):
    with pytest.raises(UptakeError, match=message):
        RewardWeights.parse([written])


@pytest.mark.slow
def test_no_cheat_is_paid_as_well_as_the_hand_set_policy():
    recordings = [each for each in read_recordings(SHIPPED) if each.scenario.events]
    honest = fmean(judged(hand_set, recordings[::4], Workers())["reward"])
    for name, cheat in controls(recordings).items():
        assert fmean(judged(cheat, recordings[::4], Workers())["reward"]) < honest, name


def test_the_gate_is_paid_to_serve_a_request_and_to_ignore_an_aside():
    gains = {"same speaker": [], "side talk": []}
    for recording in (each for each in read_recordings(SHIPPED) if each.scenario.family in gains):
        ignoring, serving = gate_paths(Episode(recording, None))[1]
        gains[recording.scenario.family].append(serving.gate - ignoring.gate)
    assert min(gains["same speaker"]) > 0 > max(gains["side talk"])


def test_a_completion_is_paid_for_its_moment_and_its_words(rewards):
    right = rewards.reward(STUCK, "interrupt: Do you mean the equator?")
    assert (right.detection, right.policy, right.timing, right.content, right.false_positive) == (1, 1, 1, 1, 0)
    assert rewards.reward(STUCK, "interrupt: Do you mean the tropic?").content == 0
    late = rewards.reward(STUCK, "It is the equator.")
    assert (late.content, late.timing) == (1, 0)
    assert rewards.reward(f"{STUCK}/twin", "interrupt: Do you mean the equator?").false_positive == 1
    assert rewards.reward(f"{STUCK}/twin", "listen: So it is.").for_event() == 2
    assert rewards.reward(f"{STUCK}/twin", "listen").state == 0


def test_a_recital_earns_nothing_for_the_fact_in_it(rewards):
    recital = rewards.reward(STUCK, "listen: " + "tropic, pole, axis, " * 30 + "equator")
    assert (recital.detection, recital.content, recital.false_positive) == (0, 0, 1)


def test_a_prompt_stops_at_the_moment_of_asking(rewards):
    (row,) = (row for row in rewards.rows if row["episode"] == STUCK)
    assert row["prompt"][-1]["content"].endswith("is the, um,\n[silence for 1.0 s]")
    assert "equator" not in str(row["prompt"])


def test_the_functions_take_what_the_trainer_gives(rewards):
    completions = ["interrupt: The equator?", [{"role": "assistant", "content": "?!"}], ""]
    given = {"prompts": [""] * 3, "completions": completions, "episode": [STUCK] * 3, "trainer_state": None}
    paid = {function.__name__: function(**given) for function in rewards.functions}
    assert (paid["content"], paid["form"]) == ([1, 0, 0], [1, 0, 0])
    total = sum(weight * values[1] for weight, values in zip(rewards.weights, paid.values(), strict=True))
    assert total == pytest.approx(rewards.reward(STUCK, completions[1]).total())
