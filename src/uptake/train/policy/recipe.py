"""The settings of a training run, and what it measures at each step."""

from dataclasses import dataclass
from math import isfinite

from uptake.errors import UptakeError
from uptake.timeline.record import Value
from uptake.train.rewards import USUAL_WEIGHTS, RewardWeights


@dataclass(frozen=True)
class Recipe:
    seed: int = 0
    steps: int = 50  # Of GRPO.
    passes: int = 200  # Of supervised fitting, each over all the examples.
    groups: int = 24  # Episodes in a step.
    group_size: int = 8
    epochs: int = 3  # Over each step's rollouts. From the second on, the clip is what holds the policy back.
    rate: float = 0.01
    clip: float = 0.2
    kl: float = 0.02  # What a nat of divergence from the supervised policy costs.
    weights: RewardWeights = USUAL_WEIGHTS

    def __post_init__(self) -> None:
        least = {"seed": 0, "steps": 0, "passes": 1, "groups": 1, "group_size": 2, "epochs": 1}
        for name, bound in (least | {"rate": 0, "clip": 0, "kl": 0}).items():
            if not (isfinite(value := getattr(self, name)) and value >= bound):
                raise UptakeError(f"{name.replace('_', ' ')}: it must be {bound} or more, and is {value}")


class Point(Value):
    step: int
    drawn: float | None = None  # The mean reward of the step's rollouts.
    greedy: float | None = None  # That of the likeliest choices, over all the training episodes.
    false_positives: float | None = None  # Of the same, for each episode.
    tied: float | None = None  # The share of groups whose rewards were all equal, and so taught nothing.
    loss: float | None = None
    divergence: float | None = None
    clipped: float | None = None
