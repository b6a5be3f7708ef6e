"""The Gymnasium environment, on the recordings that Uptake ships."""

import gzip
import os
import subprocess
import sys

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from uptake import UptakeError
from uptake.core.policy import ACTIONS
from uptake.media.audio import RATE, StereoWriter
from uptake.train.policy.environment import SAMPLES_A_SLICE
from uptake.train.policy.evaluation import hand_set
from uptake.train.policy.recording import SHIPPED, file_for, read_recordings, write_recordings
from uptake.train.policy.rehearsal import SLICE, Episode
from uptake.train.policy.window import Window
from uptake.train.rewards import Reward, RewardWeights

NAME = "uptake:Uptake/Event-v0"
PAUSE = "dev/hesitation/middle-of-the-earth/twin"


@pytest.fixture(scope="module")
def env():
    return gymnasium.make(NAME).unwrapped


def play(env, choose, **reset):
    observation, info = env.reset(**reset)
    observations, over = [observation], False
    while not over:
        observation, reward, over, _, info = env.step(choose(info))
        observations.append(observation)
    return np.array(observations), reward, info


def as_the_rules(info):
    return info["hand_set"]


def cutting_in(info):
    return ACTIONS.index("interrupt")


@pytest.mark.filterwarnings("error")
def test_it_passes_gymnasiums_checks(env):
    check_env(env)
    assert env.action_space.n == 6


def test_it_is_registered_whichever_is_imported_first_and_uptake_imports_no_gymnasium():
    first = "import sys, uptake.cli.main; assert 'gymnasium' not in sys.modules; import gymnasium"
    for imports in (first, "import gymnasium, uptake"):
        subprocess.run([sys.executable, "-c", f"{imports}; gymnasium.spec('Uptake/Event-v0')"], check=True)


def test_a_seed_fixes_the_episode(env):
    once, again = (play(env, as_the_rules, seed=3)[0] for _ in range(2))
    assert np.array_equal(once, again)
    assert env.observation_space.contains(once.max(axis=0)) and env.observation_space.contains(once.min(axis=0))
    assert len({env.reset(seed=seed) and env.fork()["episode"] for seed in range(6)}) > 1


def test_a_fork_shares_the_past_and_not_the_future(env):
    env.reset(options={"episode": PAUSE})
    for _ in range(25):
        here, *_ = env.step(0)
    fork, other = env.fork(), gymnasium.make(NAME)
    (waits, good, _), (cuts, bad, info) = (play(other, each, options=fork) for each in (as_the_rules, cutting_in))
    assert np.array_equal(waits[0], here) and np.array_equal(cuts[0], here)
    assert bad < good
    assert (info["parts"]["false_positive"], info["parts"]["policy"], info["passed"]) == (1, 0, False)


def test_the_reward_is_its_weighted_parts():
    env = gymnasium.make(NAME, weights={"false_positive": 7})
    _, reward, info = play(env, cutting_in, options={"episode": PAUSE})
    parts = Reward(**info["parts"])
    assert reward == pytest.approx(parts.total(RewardWeights(false_positive=7))) == pytest.approx(parts.total() - 5)


@pytest.mark.parametrize("mode", ["sync", "async"] if os.name == "posix" else ["sync"])
def test_it_runs_vectorised(mode):
    envs = gymnasium.make_vec(NAME, 2, mode)
    _, info = envs.reset(seed=0)
    for _ in range(1000):
        observations, rewards, over, _, info = envs.step(info["hand_set"])
        if over.any():
            break
    envs.close()
    assert observations.shape == (2, *envs.single_observation_space.shape)
    assert rewards[over].all() and info["parts"]["policy"].shape == (2,)


def test_the_hand_set_actions_score_as_the_product_does(env):
    for episode in env.episodes[::12]:
        info = play(env, as_the_rules, options={"episode": episode.id})[2]
        assert info["passed"] == hand_set(episode.recording).events[episode.event].passed


def views(episode, steps):
    window, seen = Window(episode), []
    for step in range(steps):
        seen.append(window.look())
        window.step("repair" if step % 7 == 0 else "listen")
    return seen


def test_an_observation_holds_nothing_from_the_future_or_the_labels(env):
    for episode in env.episodes[::9]:
        recording, (start, end) = episode.recording, episode.span
        steps = int((end - start) / SLICE * 0.7)
        now, scenario = start + steps * SLICE, recording.scenario
        other_labels = [e.model_copy(update={"type": "other", "valid_actions": ["yield"]}) for e in scenario.events]
        no_calls = [line.model_copy(update={"calls": [], "aside": not line.aside}) for line in scenario.caller]
        blind = recording.model_validate(
            dict(recording)
            | {
                "sensed": [event for event in recording.sensed if event.t <= now],
                "answers": [answer for answer in recording.answers if answer.t <= now],
                "moments": {},
                "scenario": scenario.model_copy(update={"events": other_labels, "caller": no_calls}),
            }
        )
        assert len(blind.sensed) < len(recording.sensed)
        assert views(Episode(blind, episode.event), steps) == views(episode, steps)


def test_audio_is_the_slice_that_has_just_passed(env, tmp_path):
    (recording,) = (each.recording for each in env.episodes if each.id == PAUSE)
    write_recordings(file_for(tmp_path, PAUSE), [recording])
    clock = np.arange(20 * RATE, dtype=np.float32) / (20 * RATE)
    (writer := StereoWriter(file_for(tmp_path, PAUSE, ".wav"), RATE)).write(clock, clock * 0)
    writer.close()
    heard = play(gymnasium.make(NAME, recordings=tmp_path, observation="audio"), as_the_rules, seed=0)[0]
    assert heard.shape[1:] == (2, SAMPLES_A_SLICE)
    first = Window(Episode(recording, 0)).call.now
    assert heard[:30, 0, -1] * 20 == pytest.approx(first + SLICE * np.arange(30), abs=0.002)
    assert (heard[0, 1, 0], heard[:, 1].max()) == (0, 1)


def test_bad_input_is_named(env, tmp_path):
    whole = SHIPPED.read_bytes()
    files = {
        "holds no recording": gzip.compress(b""),
        "not a whole one": whole[: len(whole) // 2],
        "recording version 2 is not 1": gzip.compress(b'{"version": 2}'),
        "id: Field required": gzip.compress(b'{"version": 1}'),
    }
    for message, content in files.items():
        (file := tmp_path / "some.jsonl.gz").write_bytes(content)
        with pytest.raises(UptakeError, match=message):
            read_recordings(file)
    for message, keywords in {"audio needs": {"observation": "audio"}, "no part": {"weights": {"luck": 1}}}.items():
        with pytest.raises(UptakeError, match=message):
            gymnasium.make(NAME, **keywords)
    with pytest.raises(UptakeError, match="episode: 'nowhere'"):
        env.reset(options={"episode": "nowhere"})
    env.reset(seed=0)
    with pytest.raises(UptakeError, match="action: 6"):
        env.step(6)
