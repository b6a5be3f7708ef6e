"""Recording, fitting and GRPO, from the command to a live call."""

import json
import subprocess
import sys
import wave
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import torch
from helpers import agent_with, converse, speech
from scipy.special import log_softmax
from typer.testing import CliRunner

from uptake import UptakeError, read_trace, replay
from uptake.cli.main import app
from uptake.core.policy import ACTIONS, FloorView, GateView, Scorer
from uptake.media.audio import RATE, to_pcm
from uptake.timeline.commands import Command
from uptake.timeline.policy import Layer, Network, PolicyWeights, read_policy
from uptake.train.policy import run
from uptake.train.policy.evaluation import hand_set
from uptake.train.policy.learner import Learner, advantages
from uptake.train.policy.recipe import Recipe
from uptake.train.policy.recording import SHIPPED, read_recordings, write_recordings
from uptake.train.policy.rehearsal import episodes_of
from uptake.train.policy.rollouts import INPUTS, OUTPUTS, Decisions, roll_out
from uptake.train.policy.training import Training
from uptake.train.policy.window import Window
from uptake.train.rewards import RewardWeights
from uptake.workers import Workers

SMALL = Recipe(steps=4, passes=40, groups=4, group_size=4)
SCENARIO = """
id: mine
tools: [{name: ring_bell, description: Ring the bell., result: It rang.}]
caller: [{clip: said.wav, say: "Could you please [gap] ring the bell?", calls: ring_bell}]
events: {type: distractor, t_evidence: gap, t_deadline: line.end, valid_actions: [listen, backchannel]}
"""


@pytest.fixture(scope="module")
def recordings():
    return read_recordings(SHIPPED)


@pytest.fixture(scope="module")
def episodes(recordings):
    return episodes_of([each for each in recordings if "/hesitation/" in each.id][:4])


def trained(episodes, file, recipe=SMALL):
    training = Training("floor", episodes, recipe, file, Workers())
    return training, list(training.run())


def uptake(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False).output


def test_advantages_are_relative_to_the_group():
    assert advantages(np.array([1.0, 5.0])).tolist() == advantages(np.array([11.0, 15.0])).tolist() == [-1, 1]
    assert advantages(np.array([0.1] * 3)).tolist() == [0, 0, 0]
    with pytest.raises(UptakeError, match="reward that is not finite"):
        advantages(np.array([1, np.nan]))


def chance_of_serving(*, gain=1.0, clip=100.0, kl=0.0):
    """As a multiple of what it was, after many epochs on one group in which serving did better by `gain`."""
    learner, views = Learner("gate", 0), np.full((1, len(GateView._fields)), 0.5, np.float32)
    ignores, serves = (Decisions(views, np.ones((1, 2), bool), np.array([action])) for action in (0, 1))
    before, optimiser = learner.log_probabilities(serves), torch.optim.SGD(learner.layers.parameters(), 0.004)
    learner.improve([(ignores, -gain), (serves, gain)], Learner("gate", 0), optimiser, epochs=80, clip=clip, kl=kl)
    return (learner.log_probabilities(serves) - before)[0, 1].exp().item()


@pytest.mark.slow
def test_grpo_moves_towards_the_better_rollout_as_far_as_the_clip_and_the_kl_term_let_it():
    free = chance_of_serving()
    assert free > 1.3
    assert 1.05 < chance_of_serving(clip=0.05) < 1.15
    assert 1 < chance_of_serving(kl=10) < 1.15
    assert chance_of_serving(gain=0) == 1


@pytest.mark.parametrize("part", ["floor", "gate"])
def test_the_file_scores_as_the_network_that_was_trained(part):
    learner, views = (
        Learner(part, 0),
        np.random.default_rng(0).integers(0, 2, (9, len(INPUTS[part]))).astype(np.float32),
    )
    trained = learner.log_probabilities(Decisions(views, np.ones((9, len(OUTPUTS[part])), bool), None), drawn=False)
    scores = Scorer(learner.network(), INPUTS[part], OUTPUTS[part])(views)
    assert log_softmax(scores, axis=1) == pytest.approx(trained.detach().numpy(), abs=1e-3)


def test_a_rollout_from_kept_paths_is_what_stepping_would_give(episodes):
    (learner := Learner("floor", 1)).layers[1].weight.data *= 20  # So that it makes many moves of its own.
    network = learner.network()
    scorer, window = Scorer(network, FloorView._fields, ACTIONS), Window(episodes[0])
    while not window.over:
        view, allowed, _ = window.look()
        window.step(ACTIONS[np.where(allowed, scorer(view), -np.inf).argmax()])
    (rollout,) = roll_out("floor", network, 1, (episodes[0], None))
    assert np.count_nonzero(rollout.decisions.actions) > 1
    assert rollout.reward == window.finish()[0]


def test_a_resumed_run_ends_as_an_unbroken_one(episodes, tmp_path):
    whole, _ = trained(episodes, tmp_path / "whole")
    trained(episodes, tmp_path / "broken", replace(SMALL, steps=2))
    resumed, steps = trained(episodes, tmp_path / "broken")
    assert [point.step for point in steps] == [3, 4]
    assert (resumed.learner.network(), resumed.curve) == (whole.learner.network(), whole.curve)
    assert whole.learner.network() != whole.reference.network()
    assert whole.losses[-1] < whole.losses[0] / 2


def test_a_checkpoint_that_does_not_fit_is_named(episodes, tmp_path):
    trained(episodes, file := tmp_path / "floor", replace(SMALL, steps=0))
    with pytest.raises(UptakeError, match="other recordings or settings"):
        trained(episodes[1:], file)
    torch.save(torch.load(file) | {"version": 2}, file)
    with pytest.raises(UptakeError, match="checkpoint version 2 is not 1"):
        trained(episodes, file)
    for content in (file.read_bytes()[:300], b"", b"words"):
        file.write_bytes(content)
        with pytest.raises(UptakeError, match="not a whole checkpoint"):
            trained(episodes, file)


def test_a_loss_that_is_not_finite_stops_the_run_and_spares_the_checkpoint(episodes, tmp_path):
    training, _ = trained(episodes, file := tmp_path / "floor", replace(SMALL, steps=1))
    kept, training = file.read_bytes(), Training("floor", episodes, SMALL, file, Workers())
    training.reference.layers[0].bias.data[0] = torch.nan
    with pytest.raises(UptakeError, match=r"step 2: the floor policy's loss is nan.*holds the step before"):
        list(training.run())
    assert file.read_bytes() == kept


def test_equal_rewards_teach_nothing_and_the_run_says_so(episodes, tmp_path, monkeypatch):
    monkeypatch.setattr(run.log, "warning", lambda text, *values: warnings.append(text % values))
    warnings, nothing = [], RewardWeights(*[0] * 10)
    stages = run.train([e.recording for e in episodes], replace(SMALL, weights=nothing), tmp_path, Workers())
    assert stages["supervised"] == stages["supervised and GRPO"]
    assert [text.split(":")[0] for text in warnings] == [
        "The gate is left to the rules",
        "GRPO taught the floor nothing",
    ]


def test_an_empty_set_is_named(recordings, tmp_path):
    with pytest.raises(UptakeError, match="holds no recording"):
        uptake("train", "policy", tmp_path, "--out", tmp_path)
    with pytest.raises(UptakeError, match="the floor needs a scenario with an event"):
        run.train([each for each in recordings if not each.scenario.events], SMALL, tmp_path, Workers(), ("floor",))


@pytest.mark.slow
def test_the_command_trains_both_parts_and_compares_them(recordings, tmp_path):
    gate = [each for each in recordings if each.scenario.family in ("same speaker", "side talk")]
    write_recordings(ours := tmp_path / "ours.jsonl.gz", gate[1:])
    write_recordings(others := tmp_path / "others.jsonl.gz", gate[:1])
    flags = ("--out", tmp_path, "--steps", 2, "--groups", 2, "--group-size", 2, "--held-out")
    assert "false interruptions" in " ".join(uptake("train", "policy", ours, *flags, others).split())
    weights = read_policy(tmp_path)
    assert weights.floor and weights.gate
    assert (tmp_path / "curves.png").read_bytes().startswith(b"\x89PNG")
    assert list(json.loads((tmp_path / "standings.json").read_bytes())["standings"]) == ["hand-set", *run.STAGES]
    with pytest.raises(UptakeError, match="among the recordings to train on too"):
        uptake("train", "policy", ours, *flags, ours)
    check = f"import sys, uptake; uptake.Agent(policy={str(tmp_path)!r}); assert 'torch' not in sys.modules"
    subprocess.run([sys.executable, "-c", check], check=True)


def test_a_teams_own_scenario_is_recorded_once_and_then_needs_no_model(tmp_path):
    (scenario := tmp_path / "mine.yaml").write_text(SCENARIO)
    with wave.open(str(tmp_path / "said.wav"), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(to_pcm(speech("Could you please ring the bell?")))
    command, made = ("train", "record", scenario, "--llm", "off", "--out", tmp_path / "out"), []
    for _ in range(2):
        assert "1 of 1" in uptake(*command)
        made.append({file.suffix: file.stat().st_mtime_ns for file in (tmp_path / "out").iterdir()})
    assert made[0] == made[1] and made[0].keys() == {".gz", ".wav"}
    (tmp_path / "said.wav").unlink()
    (recording,) = read_recordings(tmp_path / "out")
    assert hand_set(recording).measures.pass_at_1 == [True]


def test_a_policy_takes_effect_in_a_live_call_and_its_trace_replays(tmp_path):
    only_listens = Layer(weights=[[0] * len(FloorView._fields)] * 6, bias=[1, 0, 0, 0, 0, 0])
    weights = PolicyWeights(floor=Network(inputs=FloorView._fields, outputs=ACTIONS, layers=[only_listens]))
    (file := tmp_path / "policy.json").write_text(weights.model_dump_json())
    heard = converse(agent_with(policy=file, gate="off"), speech("Thank you."), trace=tmp_path / "trace.jsonl")
    (ended,) = heard.of("turn.ended")
    assert (ended.reason, ended.t - ended.end >= 4) == ("the policy waited, but no more came", True)
    trace = read_trace(tmp_path / "trace.jsonl")
    assert list(replay(trace)) == [record for record in trace.records if isinstance(record, Command)]


@pytest.mark.slow
def test_the_example_trains_a_language_model_with_trl(tmp_path):
    from safetensors.numpy import load_file

    example = Path(__file__).parents[2] / "examples/train_language_model.py"
    subprocess.run([sys.executable, example, "--steps", "1", "--out", tmp_path], check=True, capture_output=True)
    adapter = load_file(tmp_path / "adapter_model.safetensors")
    assert any(values.any() for name, values in adapter.items() if "lora_B" in name)  # Each begins at zero.
