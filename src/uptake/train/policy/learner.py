"""The network, and its two losses. This is the only part of a policy that needs PyTorch."""

from dataclasses import dataclass
from itertools import pairwise
from math import tanh

import numpy as np
import torch
from numpy.typing import NDArray

from uptake.errors import UptakeError
from uptake.timeline.policy import Layer, Network
from uptake.train.policy.rollouts import INPUTS, OUTPUTS, RELUCTANCE, Decisions, Part

HIDDEN: dict[Part, tuple[int, ...]] = {"floor": (24,), "gate": ()}  # The gate gets one example a call, so it is linear.
FORBIDDEN = -1e4  # The score of an action that is not allowed. Minus infinity would make the divergence undefined.
LEAST_SPREAD = 1.0  # Of a group's rewards. Scaled up, a few milliseconds would weigh as much as cutting someone off.
LONGEST_GRADIENT = 1.0
LEAN = 2.5  # By how much the rules' own choice outscores the others, before anything is learned.


class NonFiniteLoss(UptakeError):
    """The weights are still those from before it."""


@dataclass(frozen=True)
class Update:
    loss: float
    divergence: float  # From the reference, in nats for each rollout.
    clipped: float  # The share of decisions.


def advantages(rewards: NDArray[np.float64]) -> NDArray[np.float64]:
    """Of each rollout within its group. Where the rewards are all equal, all are 0."""
    if not np.isfinite(rewards).all():
        raise NonFiniteLoss(f"a group has a reward that is not finite: {rewards.tolist()}")
    return np.asarray((rewards - rewards.mean()) / max(float(rewards.std()), LEAST_SPREAD) * (np.ptp(rewards) > 0))


class Learner:
    """It learns only how to depart from the rules, so where examples are few it falls back on them."""

    def __init__(self, part: Part, seed: int) -> None:
        self.part, widths = part, (len(INPUTS[part]), *HIDDEN[part], len(OUTPUTS[part]))
        with torch.random.fork_rng(devices=[]):
            torch.manual_seed(seed)
            self.layers = torch.nn.ModuleList(torch.nn.Linear(*pair) for pair in pairwise(widths))
        outputs = OUTPUTS[part]
        self._advice = torch.tensor([[float(name == f"advised_{each}") for name in INPUTS[part]] for each in outputs])
        self._lean = 2 * LEAN * torch.eye(len(outputs))
        self._unadvised = LEAN * torch.eye(len(outputs))[0]  # Without advice, the rules do nothing.

    def network(self) -> Network:
        """The lean towards the advice becomes weights like any other: through hidden units of its own, if it must."""
        weights, biases = (
            [getattr(each, name).detach().double() for each in self.layers] for name in ("weight", "bias")
        )
        if HIDDEN[self.part]:
            weights = [torch.cat([weights[0], self._advice]), torch.cat([weights[1], self._lean / tanh(1)], dim=1)]
            biases[0] = torch.cat([biases[0], torch.zeros(len(self._advice))])
        else:
            weights[0] = weights[0] + self._lean @ self._advice
        biases[-1] = biases[-1] + self._unadvised
        layers = (
            Layer(weights=rows.round(decimals=5).tolist(), bias=bias.round(decimals=5).tolist())
            for rows, bias in zip(weights, biases, strict=True)
        )
        return Network(inputs=INPUTS[self.part], outputs=OUTPUTS[self.part], layers=tuple(layers))

    def log_probabilities(self, decisions: Decisions, *, drawn: bool = True) -> torch.Tensor:
        """Of every action, in a row for each decision: as it is drawn in a rollout, or by its bare score."""
        values = views = torch.from_numpy(decisions.views)
        for depth, layer in enumerate(self.layers):
            values = layer(values.tanh() if depth else values)
        values = values + views @ (self._lean @ self._advice).T + self._unadvised
        values = values + torch.from_numpy(RELUCTANCE[self.part]) * drawn
        return values.masked_fill(~torch.from_numpy(decisions.allowed), FORBIDDEN).log_softmax(dim=1)

    def imitate(self, examples: Decisions, optimiser: torch.optim.Optimizer) -> float:
        guesses = self.log_probabilities(examples, drawn=False)
        return self._descend(torch.nn.functional.nll_loss(guesses, torch.from_numpy(examples.actions)), optimiser)

    def improve(
        self,
        rollouts: list[tuple[Decisions, float]],
        reference: "Learner",
        optimiser: torch.optim.Optimizer,
        epochs: int,
        *,
        clip: float,
        kl: float,
    ) -> Update:
        """GRPO, on rollouts that were drawn from the present weights, each with its advantage.

        Decisions are summed within a rollout and not averaged, or a long wait would be blamed less than a short one.
        """
        batch = Decisions.joined([decisions for decisions, _ in rollouts])
        gains = torch.tensor([gain for decisions, gain in rollouts for _ in decisions.actions])
        taken = torch.from_numpy(batch.actions)[:, None]
        with torch.no_grad():
            before, anchor = self.log_probabilities(batch).gather(1, taken)[:, 0], reference.log_probabilities(batch)
        for _ in range(epochs):
            now = self.log_probabilities(batch)
            ratio = (now.gather(1, taken)[:, 0] - before).exp()
            objective = torch.minimum(ratio * gains, ratio.clamp(1 - clip, 1 + clip) * gains).sum() / len(rollouts)
            divergence = (now.exp() * (now - anchor)).sum() / len(rollouts)
            loss = self._descend(kl * divergence - objective, optimiser)
        return Update(loss, divergence.item(), ((ratio - 1).abs() > clip).float().mean().nan_to_num().item())

    def _descend(self, loss: torch.Tensor, optimiser: torch.optim.Optimizer) -> float:
        optimiser.zero_grad()
        loss.backward()
        length = torch.nn.utils.clip_grad_norm_(self.layers.parameters(), LONGEST_GRADIENT)
        if not (loss.isfinite() and length.isfinite()):
            raise NonFiniteLoss(f"the {self.part} policy's loss is {loss.item()}, and its gradient {length.item()}")
        optimiser.step()
        return float(loss.item())
