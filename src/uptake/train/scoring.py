"""Fitting a `Scorer` to choices among pairs."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

import numpy as np
import torch
from torch import nn

from uptake.models.scorer import TAG_ROWS, Pair, Side

WIDTH = 24
MEMBERS = 4
BATCH = 48
LEARNING_RATE = 1e-2
# Shares that are hidden at each step, since the tools that it will meet are not those that it is taught on.
TAG_DROPOUT, VECTOR_DROPOUT = 0.3, 0.4
DECAY = 0.3


@dataclass(frozen=True)
class Choice:
    pairs: Sequence[Pair]
    right: Sequence[bool]  # Any of these will do. If there is none, then none is the answer.


class _Network(nn.Module):  # type: ignore[misc]
    """The members lie side by side in each layer, and each has a loss of its own."""

    def __init__(self, example: Pair) -> None:
        super().__init__()
        width = WIDTH * MEMBERS
        self.tags = nn.Parameter(torch.zeros(TAG_ROWS, width))
        self.said = nn.Parameter(0.05 * torch.randn(len(example.said.vector), width))
        self.meant = nn.Parameter(0.05 * torch.randn(len(example.meant.vector), width))
        self.evidence = nn.Parameter(0.2 * torch.randn(len(example.evidence), width))
        self.bias, self.out = nn.Parameter(torch.zeros(width)), nn.Parameter(0.3 * torch.randn(width))
        self.base = nn.Parameter(torch.full((MEMBERS,), -2.0))

    def forward(self, batch: "_Batch") -> torch.Tensor:
        said, meant = self._states(batch.said, self.said), self._states(batch.meant, self.meant)
        hidden = torch.relu(batch.evidence @ self.evidence + self.bias + said + meant + said * meant)
        return (nn.functional.dropout(hidden, 0.1) * self.out).view(-1, MEMBERS, WIDTH).sum(2) + self.base

    def _states(self, sides: "_Sides", projection: torch.Tensor) -> torch.Tensor:
        kept = nn.functional.dropout(torch.ones(len(sides.tags)), TAG_DROPOUT)
        tagged = nn.functional.embedding_bag(sides.tags, self.tags, sides.offsets, mode="sum", per_sample_weights=kept)
        shown = nn.functional.dropout(torch.ones(len(sides.vectors), 1), VECTOR_DROPOUT)
        return (tagged + shown * (sides.vectors @ projection))[sides.rows]


class _Sides:
    def __init__(self, sides: list[Side]) -> None:
        distinct = list({id(side): side for side in sides}.values())
        row = {id(side): at for at, side in enumerate(distinct)}
        self.rows = torch.tensor([row[id(side)] for side in sides])
        self.tags = torch.tensor([tag for side in distinct for tag in side.tags])
        self.offsets = torch.tensor(np.cumsum([0, *(len(side.tags) for side in distinct[:-1])]))
        self.vectors = torch.tensor(np.stack([side.vector for side in distinct]))


class _Batch:
    def __init__(self, choices: Sequence[Choice]) -> None:
        pairs = [pair for choice in choices for pair in choice.pairs]
        self.said, self.meant = _Sides([pair.said for pair in pairs]), _Sides([pair.meant for pair in pairs])
        self.evidence = torch.tensor(np.array([pair.evidence for pair in pairs], np.float32))
        self._owner = torch.tensor([at for at, choice in enumerate(choices) for _ in choice.pairs])
        self._right = torch.tensor([right for choice in choices for right in choice.right])[:, None]
        self._none = torch.tensor([not any(choice.right) for choice in choices])[:, None].float()

    def loss(self, log_odds: torch.Tensor) -> torch.Tensor:
        odds, totals = log_odds.clamp(-20, 20).exp(), torch.zeros(len(self._none), MEMBERS)
        every, right = (totals.index_add(0, self._owner, each) for each in (odds, odds * self._right))
        return (torch.log(every + 1) - torch.log(right + self._none)).mean()


def fit_scorer(choices: list[Choice], passes: int, seed: int) -> dict[str, np.ndarray]:
    torch.manual_seed(seed)
    rng = Random(seed)
    choices = rng.sample(choices, len(choices))
    batches = [_Batch(choices[at : at + BATCH]) for at in range(0, len(choices), BATCH)]
    network = _Network(choices[0].pairs[0])
    particular = [network.tags, network.said, network.meant]
    general = [network.evidence, network.bias, network.out, network.base]
    groups = [{"params": particular, "weight_decay": DECAY}, {"params": general, "weight_decay": 0.01}]
    optimiser = torch.optim.AdamW(groups, LEARNING_RATE, eps=1e-4, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, LEARNING_RATE, passes * len(batches), pct_start=0.1)
    for batch in (batch for _ in range(passes) for batch in rng.sample(batches, len(batches))):
        optimiser.zero_grad()
        batch.loss(network(batch)).backward()
        optimiser.step()
        schedule.step()
    weights = {name: weight.detach().numpy() for name, weight in network.named_parameters()}
    weights |= {"out": weights["out"] / MEMBERS, "base": weights["base"].mean(keepdims=True)}
    return {name: weight.astype(np.float16) for name, weight in weights.items()}
