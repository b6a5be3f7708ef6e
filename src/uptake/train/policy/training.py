"""Supervised fitting and then GRPO, for one part of a policy, with a checkpoint after every step."""

import io
import pickle
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import asdict
from functools import partial
from pathlib import Path
from statistics import fmean
from typing import Any

import numpy as np
import torch

from uptake.bench.files import digest, write_whole
from uptake.errors import UptakeError
from uptake.timeline.policy import Network
from uptake.train.policy.learner import Learner, NonFiniteLoss, advantages
from uptake.train.policy.recipe import Point, Recipe
from uptake.train.policy.rehearsal import Episode
from uptake.train.policy.rollouts import INPUTS, Decisions, Part, Rollout, roll_out
from uptake.train.policy.teacher import examples
from uptake.workers import Workers

VERSION = 1  # Of a checkpoint.
FITTING_RATE = 0.02
# It draws the fit back to the rules, and leaves it unsure enough for GRPO to explore. The gate has fewer examples.
DECAY: dict[Part, float] = {"floor": 1e-3, "gate": 1e-2}
GREEDY_EVERY = 10  # Steps.


class Training:
    def __init__(self, part: Part, episodes: list[Episode], recipe: Recipe, checkpoint: Path, workers: Workers) -> None:
        if not episodes:
            raise UptakeError(f"there is nothing to train the {part} policy on")
        self.part, self._episodes, self._recipe, self._file, self._workers = part, episodes, recipe, checkpoint, workers
        self.learner = Learner(part, recipe.seed)
        self.reference = deepcopy(self.learner)
        self._optimiser = torch.optim.Adam(self.learner.layers.parameters(), recipe.rate)
        self.losses: list[float] = []  # Of supervised fitting.
        self.curve: list[Point] = []  # Its first point is the supervised policy's.
        data = [(each.recording.fingerprint, each.event) for each in episodes]
        self._fingerprint = digest(INPUTS[part], asdict(recipe) | {"steps": 0}, data)
        if checkpoint.exists():
            self._resume()

    def run(self) -> Iterator[Point]:
        """Each step depends only on its number and the state before it, so a resumed run ends as an unbroken one."""
        if not self.curve:
            self._fit()
            self._save(self._point(0, self._greedy(self.learner.network())))
        for step in range(len(self.curve), self._recipe.steps + 1):
            try:
                self._save(self._improve(step))
            except NonFiniteLoss as error:
                raise NonFiniteLoss(f"step {step}: {error}; {self._file} holds the step before") from error
            yield self.curve[-1]

    def _fit(self) -> None:
        labelled = Decisions.joined(list(self._workers.map(partial(examples, self.part), self._episodes)))
        if not len(labelled.actions):
            raise UptakeError(f"there is nothing to train the {self.part} policy on: no episode gives it a choice")
        optimiser = torch.optim.Adam(self.learner.layers.parameters(), FITTING_RATE, weight_decay=DECAY[self.part])
        self.losses = [self.learner.imitate(labelled, optimiser) for _ in range(self._recipe.passes)]
        self.reference = deepcopy(self.learner)

    def _improve(self, step: int) -> Point:
        recipe, episodes = self._recipe, self._episodes
        chosen = np.random.default_rng([recipe.seed, step]).permutation(len(episodes))[: recipe.groups]
        jobs = [(episodes[index], (recipe.seed, step, int(index))) for index in chosen]
        groups = list(self._workers.map(partial(roll_out, self.part, self.learner.network(), recipe.group_size), jobs))
        gains = [advantages(np.array([each.paid(self.part, recipe.weights) for each in group])) for group in groups]
        batch = [
            (rollout.decisions, float(gain))
            for group, own in zip(groups, gains, strict=True)
            for rollout, gain in zip(group, own, strict=True)
        ]
        update: dict[str, float] = {}
        if any(gain for _, gain in batch):  # Otherwise Adam would blow rounding errors up into a step.
            limits = {"clip": recipe.clip, "kl": recipe.kl}
            update = asdict(self.learner.improve(batch, self.reference, self._optimiser, recipe.epochs, **limits))
        greedy = self._greedy(self.learner.network()) if step % GREEDY_EVERY == 0 else []
        drawn = fmean(each.paid(self.part, recipe.weights) for group in groups for each in group)
        return self._point(step, greedy, drawn=drawn, tied=fmean(not own.any() for own in gains), **update)

    def _greedy(self, network: Network) -> list[Rollout]:
        jobs = [(episode, None) for episode in self._episodes]
        return [group[0] for group in self._workers.map(partial(roll_out, self.part, network, 1), jobs)]

    def _point(self, step: int, greedy: list[Rollout], **measured: float) -> Point:
        if greedy:
            measured["greedy"] = fmean(each.paid(self.part, self._recipe.weights) for each in greedy)
            measured["false_positives"] = fmean(each.reward.false_positive for each in greedy)
        return Point(step=step, **measured)

    def _save(self, point: Point) -> None:
        self.curve.append(point)
        state = {
            "version": VERSION,
            "fingerprint": self._fingerprint,
            "learner": self.learner.layers.state_dict(),
            "reference": self.reference.layers.state_dict(),
            "optimiser": self._optimiser.state_dict(),
            "losses": self.losses,
            "curve": [each.model_dump() for each in self.curve],
        }
        torch.save(state, content := io.BytesIO())
        write_whole(self._file, content.getvalue())

    def _resume(self) -> None:
        advice = "use another --out, or --fresh to begin again"
        try:
            state: dict[str, Any] = torch.load(self._file, weights_only=True)
            if state["version"] != VERSION:
                raise UptakeError(f"{self._file}: checkpoint version {state['version']!r} is not {VERSION}; {advice}")
            if state["fingerprint"] != self._fingerprint:
                raise UptakeError(f"{self._file}: it was trained on other recordings or settings; {advice}")
            self.learner.layers.load_state_dict(state["learner"])
            self.reference.layers.load_state_dict(state["reference"])
            self._optimiser.load_state_dict(state["optimiser"])
            self.losses, self.curve = state["losses"], [Point(**each) for each in state["curve"]]
        except (pickle.UnpicklingError, EOFError, OSError, RuntimeError, LookupError, TypeError, ValueError) as error:
            raise UptakeError(f"{self._file}: not a whole checkpoint; {advice}") from error
