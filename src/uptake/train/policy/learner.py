"""The network, and its two losses. This is the only part of a policy that needs PyTorch."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np
import torch
from numpy.typing import NDArray

from uptake.errors import UptakeError
from uptake.timeline.policy import Layer, Network
from uptake.train.policy.rollouts import INPUTS, OUTPUTS, Decisions, Part

HIDDEN: dict[Part, tuple[int, ...]] = {"floor": (24,), "gate": ()}  # The gate gets one example a call, so it is linear.
FORBIDDEN = -1e4  # The score of an action that is not allowed. Minus infinity would make the divergence undefined.
LEAST_SPREAD = 1.0  # Of a group's rewards. Scaled up, a few milliseconds would weigh as much as cutting someone off.
LONGEST_GRADIENT = 1.0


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
    def __init__(self, part: Part, seed: int) -> None:
        self.part, widths = part, (len(INPUTS[part]), *HIDDEN[part], len(OUTPUTS[part]))
        with torch.random.fork_rng(devices=[]):
            torch.manual_seed(seed)
            self.layers = torch.nn.ModuleList(torch.nn.Linear(*pair) for pair in pairwise(widths))

    def network(self) -> Network:
        layers = (
            Layer(
                weights=each.weight.double().round(decimals=5).tolist(),
                bias=each.bias.double().round(decimals=5).tolist(),
            )
            for each in self.layers
        )
        return Network(inputs=INPUTS[self.part], outputs=OUTPUTS[self.part], layers=tuple(layers))

    def log_probabilities(self, decisions: Decisions) -> torch.Tensor:
        """Of every action, in a row for each decision."""
        values = torch.from_numpy(decisions.views)
        for depth, layer in enumerate(self.layers):
            values = layer(values.tanh() if depth else values)
        return values.masked_fill(~torch.from_numpy(decisions.allowed), FORBIDDEN).log_softmax(dim=1)

    def imitate(self, examples: Decisions, optimiser: torch.optim.Optimizer) -> float:
        loss = torch.nn.functional.nll_loss(self.log_probabilities(examples), torch.from_numpy(examples.actions))
        return self._descend(loss, optimiser)

    def improve(
        self,
        rollouts: list[tuple[Decisions, float]],
        reference: "Learner",
        optimiser: torch.optim.Optimizer,
        *,
        epochs: int,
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
