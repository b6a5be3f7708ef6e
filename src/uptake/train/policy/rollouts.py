"""Groups of rollouts from one prefix.

A rehearsal is deterministic and a policy mostly listens, so a rollout is known by its few other moves. What follows
from each set of moves is rehearsed once and kept, and a later rollout only draws its way through those paths.
"""

from dataclasses import dataclass
from functools import lru_cache
from itertools import count
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from uptake.core.policy import ACTIONS, GATE_ACTIONS, FloorView, GateView, Scorer
from uptake.timeline.policy import Network
from uptake.train.policy.rehearsal import Episode
from uptake.train.policy.window import Window
from uptake.train.rewards import Reward, RewardWeights

Part = Literal["floor", "gate"]
INPUTS: dict[Part, tuple[str, ...]] = {"floor": FloorView._fields, "gate": GateView._fields}
OUTPUTS: dict[Part, tuple[str, ...]] = {"floor": ACTIONS, "gate": GATE_ACTIONS}
PATHS_KEPT = 30_000  # About 300 MB.

Moves = tuple[tuple[int, int], ...]  # Each is a step of the window, and the action taken in it.


@dataclass(frozen=True)
class Decisions:
    """A row for each moment at which there was a choice."""

    views: NDArray[np.float32]
    allowed: NDArray[np.bool_]
    actions: NDArray[np.int64]

    @classmethod
    def joined(cls, parts: list["Decisions"]) -> "Decisions":
        views, allowed, actions = zip(*((each.views, each.allowed, each.actions) for each in parts), strict=True)
        return cls(np.concatenate(views), np.concatenate(allowed), np.concatenate(actions))


@dataclass(frozen=True)
class Rollout:
    decisions: Decisions
    reward: Reward

    def paid(self, part: Part, weights: RewardWeights) -> float:
        return self.reward.total(weights) if part == "floor" else self.reward.for_gate(weights)


@dataclass(frozen=True)
class Path:
    """The choices that come after some moves, if the agent then only listens."""

    steps: list[int]
    times: list[float]
    views: NDArray[np.float32]
    allowed: NDArray[np.bool_]
    reward: Reward


@lru_cache(PATHS_KEPT)
def path_after(episode: Episode, moves: Moves) -> Path:
    window, made, last = Window(episode), dict(moves), moves[-1][0] if moves else -1
    steps, times, views, allowed = [], [], [], []
    for step in count():
        if window.over:
            break
        if step > last and sum((choice := window.look()).allowed) > 1:
            steps.append(step)
            times.append(window.call.now)
            views.append(choice.view)
            allowed.append(choice.allowed)
        window.step(ACTIONS[made.get(step, 0)])
    rows = np.array(views, np.float32).reshape(-1, len(FloorView._fields))
    return Path(steps, times, rows, np.array(allowed, bool).reshape(-1, len(ACTIONS)), window.finish()[0])


@lru_cache(PATHS_KEPT)
def gate_paths(episode: Episode) -> tuple[GateView | None, tuple[Reward, ...]]:
    """What the gate is shown, and the reward for each of its answers. Without a view, it has no say."""
    ignoring, serving = Window(episode), Window(episode)
    rewards = ignoring.finish(serving=False)[0], serving.finish(serving=True)[0]
    return serving.call.core.last_gate_view, rewards


def roll_out(part: Part, network: Network, size: int, job: tuple[Episode, tuple[int, ...] | None]) -> list[Rollout]:
    """A group, drawn with the job's seed. Without a seed, each choice is the likeliest, as it is in a call."""
    (episode, seed), scorer = job, _scorer(part, network)
    random = None if seed is None else np.random.default_rng(seed)
    return [(_on_the_floor if part == "floor" else _at_the_gate)(episode, scorer, random) for _ in range(size)]


@lru_cache(4)
def _scorer(part: Part, network: Network) -> Scorer:
    return Scorer(network, INPUTS[part], OUTPUTS[part])


def _drawn(scores: NDArray[np.float64], random: np.random.Generator | None) -> NDArray[np.int64]:
    """With Gumbel's noise, the highest score is a draw from their softmax."""
    return np.asarray((scores + random.gumbel(size=scores.shape) if random else scores).argmax(axis=1))


def _on_the_floor(episode: Episode, scorer: Scorer, random: np.random.Generator | None) -> Rollout:
    moves: Moves = ()
    stretches = []
    while True:
        path = path_after(episode, moves)
        actions = _drawn(np.where(path.allowed, scorer(path.views), -np.inf), random)
        end = int(actions.nonzero()[0][0]) + 1 if actions.any() else len(actions)
        stretches.append(Decisions(path.views[:end], path.allowed[:end], actions[:end]))
        if not actions.any():
            return Rollout(Decisions.joined(stretches), path.reward)
        moves = (*moves, (path.steps[end - 1], int(actions[end - 1])))


def _at_the_gate(episode: Episode, scorer: Scorer, random: np.random.Generator | None) -> Rollout:
    view, rewards = gate_paths(episode)
    views = np.array([view], np.float32)
    actions = _drawn(scorer(views), random)
    return Rollout(Decisions(views, np.ones((1, len(GATE_ACTIONS)), bool), actions), rewards[actions[0]])
