"""Groups of rollouts from one prefix.

A rehearsal is deterministic and a policy mostly listens, so a rollout is known by its few other moves. What follows
from each set of moves is rehearsed once and kept, and a later rollout only draws its way through those paths.
"""

from dataclasses import dataclass
from functools import lru_cache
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
# Added to the scores for a draw. A draw has a new chance to act in every slice, while a call acts only where acting
# scores best. Without odds against it, a policy would learn to count on those chances, and then never act in a call.
RELUCTANCE: dict[Part, NDArray[np.float32]] = {
    "floor": np.log([8 if action == "listen" else 1 for action in ACTIONS], dtype=np.float32),
    "gate": np.zeros(len(GATE_ACTIONS), np.float32),
}

Moves = tuple[tuple[float, int], ...]  # Each is a tick, and the action taken on it.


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

    times: list[float]
    views: NDArray[np.float32]
    allowed: NDArray[np.bool_]
    reward: Reward
    decisive: list[float]  # The ticks of the whole window on which anything was decided.


@lru_cache(PATHS_KEPT)
def path_after(episode: Episode, moves: Moves) -> Path:
    window, made = Window(episode), dict(moves)
    decisive = (
        [*(t for t in path_after(episode, moves[:-1]).decisive if t < moves[-1][0]), moves[-1][0]] if moves else []
    )
    for tick in decisive:
        window.call.wait(tick)
        window.step(ACTIONS[made.get(tick, 0)])
    times, views, allowed = [], [], []
    while not window.over:
        now, choice = window.call.now, window.look()
        if sum(choice.allowed) > 1:
            times.append(now)
            views.append(choice.view)
            allowed.append(choice.allowed)
        decisive += [now] if window.step("listen") else []
    rows = np.array(views, np.float32).reshape(-1, len(FloorView._fields))
    return Path(times, rows, np.array(allowed, bool).reshape(-1, len(ACTIONS)), window.finish()[0], decisive)


@lru_cache(PATHS_KEPT)
def gate_paths(episode: Episode) -> tuple[GateView | None, tuple[Reward, ...]]:
    """What the gate is shown, and the reward for each of its answers. Without a view, it has no say."""
    ignoring, serving = Window(episode), Window(episode)
    rewards = ignoring.finish(serving=False)[0], serving.finish(serving=True)[0]
    return serving.call.core.helm.last_gate_view, rewards


def roll_out(part: Part, network: Network, size: int, job: tuple[Episode, tuple[int, ...] | None]) -> list[Rollout]:
    """A group, drawn with the job's seed. Without a seed, each choice is the likeliest, as it is in a call."""
    (episode, seed), scorer = job, _scorer(part, network)
    random = None if seed is None else np.random.default_rng(seed)
    return [(_on_the_floor if part == "floor" else _at_the_gate)(episode, scorer, random) for _ in range(size)]


@lru_cache(4)
def _scorer(part: Part, network: Network) -> Scorer:
    return Scorer(network, INPUTS[part], OUTPUTS[part])


def _drawn(part: Part, scores: NDArray[np.float64], random: np.random.Generator | None) -> NDArray[np.int64]:
    """With Gumbel's noise, the highest score is a draw from their softmax."""
    return np.asarray(
        (scores + RELUCTANCE[part] + random.gumbel(size=scores.shape) if random else scores).argmax(axis=1)
    )


def _on_the_floor(episode: Episode, scorer: Scorer, random: np.random.Generator | None) -> Rollout:
    moves: Moves = ()
    stretches = []
    while True:
        path = path_after(episode, moves)
        actions = _drawn("floor", np.where(path.allowed, scorer(path.views), -np.inf), random)
        end = int(actions.nonzero()[0][0]) + 1 if actions.any() else len(actions)
        stretches.append(Decisions(path.views[:end], path.allowed[:end], actions[:end]))
        if not actions.any():
            return Rollout(Decisions.joined(stretches), path.reward)
        moves = (*moves, (path.times[end - 1], int(actions[end - 1])))


def _at_the_gate(episode: Episode, scorer: Scorer, random: np.random.Generator | None) -> Rollout:
    view, rewards = gate_paths(episode)
    views = np.array([view], np.float32)
    actions = _drawn("gate", scorer(views), random)
    return Rollout(Decisions(views, np.ones((1, len(GATE_ACTIONS)), bool), actions), rewards[actions[0]])
