"""The hand-set, supervised and GRPO policies on held-out recordings; the controls; and the false-positive ablation.

python learned_policy.py HELD_OUT [--train RECORDINGS]
"""

from argparse import ArgumentParser
from functools import partial
from pathlib import Path

import numpy as np

from uptake.bench.score.figures import centre
from uptake.timeline.policy import read_policy
from uptake.train.policy import run
from uptake.train.policy.evaluation import controls, hand_set, judged, learned, standing
from uptake.train.policy.recipe import Recipe
from uptake.train.policy.recording import SHIPPED, read_recordings
from uptake.train.rewards import RewardWeights
from uptake.workers import Workers

SEEDS = (0, 1, 2)
PAIRED = ("reward", "passed", "in_window", "false_interruptions", "gate_reward", "gate_right")
GRPO = "supervised and GRPO"
# A false interruption fails the policy score too, so the term alone is not all that it costs.
ABLATIONS = {"ablated": RewardWeights(false_positive=0), "unpunished": RewardWeights(false_positive=0, policy=0)}


def show(name, values):
    figures = (f"{key} {each.brief} ({each.interval}) of {each.n}" for key, each in standing(values))
    print(f"{name}: {'; '.join(figures)}", flush=True)


def show_change(name, ours, theirs, keys=PAIRED):
    """The seeds are averaged within each episode, and the episodes are then resampled."""
    for key in keys:
        mine, other = (np.mean([each[key] for each in runs], axis=0) for runs in (ours, theirs))
        level, change = centre("mean", mine), centre("mean", mine - other)
        print(
            f"{name}, {key}: {level.value:.3f} ({level.low:.3f} to {level.high:.3f}), "
            f"change {change.value:+.3f} ({change.low:+.3f} to {change.high:+.3f})"
        )


def judge_stages(train, held_out, out, workers):
    results = {"hand-set": [judged(hand_set, held_out, workers)], "supervised": [], GRPO: []}
    show("hand-set", results["hand-set"][0])
    for seed in SEEDS:
        for name, weights in run.train(train, Recipe(seed), out / f"seed-{seed}", workers).items():
            results[name].append(judged(partial(learned, weights), held_out, workers))
            show(f"{name}, seed {seed}", results[name][-1])
    for ours, theirs in (("supervised", "hand-set"), (GRPO, "hand-set"), (GRPO, "supervised")):
        show_change(f"{ours} against {theirs}", results[ours], results[theirs])
    return results


def judge_controls(honest, held_out, workers):
    for name, control in controls(held_out).items():
        show(name, values := judged(control, held_out, workers))
        show_change(f"{name} against hand-set", [values], honest, ["reward"])


def judge_ablation(name, whole, train, held_out, out, workers):
    """Only the floor's policy is trained anew."""
    results = []
    for seed in SEEDS:
        stages = run.train(train, Recipe(seed, weights=ABLATIONS[name]), out / f"{name}-{seed}", workers, ("floor",))
        weights = read_policy(out / f"seed-{seed}").model_copy(update={"floor": stages[GRPO].floor})
        results.append(judged(partial(learned, weights), held_out, workers))
        show(f"{name}, seed {seed}", results[-1])
    show_change(f"{name} against {GRPO}", results, whole, ["false_interruptions", "false_positives", "passed"])


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("held_out", type=Path)
    parser.add_argument("--train", type=Path, default=SHIPPED)
    parser.add_argument("--out", type=Path, default=Path("out/policy-figures"))
    parser.add_argument("--ray")
    given = parser.parse_args()
    train, held_out = read_recordings(given.train), read_recordings(given.held_out)
    with Workers(given.ray) as workers:
        results = judge_stages(train, held_out, given.out, workers)
        with_events = [each for each in held_out if each.scenario.events]
        judge_controls(results["hand-set"], with_events, workers)
        for name in ABLATIONS:
            judge_ablation(name, results[GRPO], train, with_events, given.out, workers)
