"""Fits a `WordingHead`: one hidden layer over a frozen vector and a bag of hashed features."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from safetensors.numpy import save_file
from torch.nn import functional

from uptake.models.catalog import CATALOG
from uptake.models.wording import rows_of

MOST_BYTES = 860_000  # For the table of features, so that the file stays under a megabyte.
RAREST = 3  # Lessons. A feature of fewer would only be learnt by heart.
BATCH, LEARNING_RATE, DECAY = 128, 1.4e-2, 0.05
MEANING_GAIN = 4.0  # A unit vector's entries are too small to learn from quickly.
DROPPED = 0.25


@dataclass(frozen=True)
class Example:
    views: list[np.ndarray]  # The hashed features of each way in which it was heard. A pass reads one.
    meaning: np.ndarray
    right: np.ndarray  # True for each kind that it may be given.
    weight: float = 1.0


class Network(torch.nn.Module):  # type: ignore[misc]
    def __init__(self, examples: Sequence[Example], width: int) -> None:
        super().__init__()
        counts = Counter(code for each in examples for code in np.unique(np.concatenate(each.views)).tolist())
        kept = [code for code, count in counts.most_common(MOST_BYTES // (width + 4)) if count >= RAREST]
        self.hashes = np.array(sorted(kept), np.uint32)
        self.wording = torch.nn.Parameter(torch.zeros(len(kept), width))
        self.meaning = torch.nn.Linear(len(examples[0].meaning), width)
        self.out = torch.nn.Linear(width, len(examples[0].right))

    def forward(self, examples: Sequence[Example], view: int = 0) -> torch.Tensor:
        bags = [each.views[view % len(each.views)] for each in examples]
        rows = [rows_of(bag, self.hashes) for bag in bags]
        sizes = [len(each) for each in rows]
        shares = torch.tensor(np.repeat([max(1, len(bag)) ** -0.5 for bag in bags], sizes), dtype=torch.float32)
        hidden = functional.embedding_bag(
            torch.from_numpy(np.concatenate(rows)),
            self.wording,
            torch.from_numpy(np.cumsum([0, *sizes[:-1]])),
            mode="sum",
            per_sample_weights=self._thinned(shares),
        )
        meanings = torch.from_numpy(np.stack([each.meaning for each in examples]))
        return self.out(self._thinned(torch.relu(hidden + self.meaning(self._thinned(meanings * MEANING_GAIN)))))

    def _thinned(self, values: torch.Tensor) -> torch.Tensor:
        return functional.dropout(values, DROPPED, self.training)

    def log_odds(self, examples: Sequence[Example]) -> np.ndarray:
        with torch.no_grad():
            return np.asarray(self.eval()(examples).numpy())

    def save(self, file: Path, heat: float) -> None:
        weights = {name: value.detach().numpy() for name, value in self.named_parameters()}
        step = np.abs(weights["wording"]).max(keepdims=True)[0] / 127
        tensors = {
            "hashes": self.hashes,
            "wording": np.round(weights["wording"] / step).astype(np.int8),
            "step": step,
            "meaning": (weights["meaning.weight"] * MEANING_GAIN).astype(np.float16),
            "hidden_bias": weights["meaning.bias"],
            "out": weights["out.weight"] / heat,
            "out_bias": weights["out.bias"] / heat,
        }
        save_file(tensors, file, metadata={"version": "1", "base": CATALOG["multi_sentences"].source})


def fitted(examples: Sequence[Example], width: int, passes: int, seed: int) -> Network:
    torch.manual_seed(seed)
    network, rng = Network(examples, width), np.random.default_rng(seed)
    optimiser = torch.optim.AdamW(network.parameters(), LEARNING_RATE, weight_decay=DECAY, fused=True)
    batches = -(-len(examples) // BATCH)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, LEARNING_RATE, total_steps=passes * batches)
    for view in range(passes):
        for numbers in np.array_split(rng.permutation(len(examples)), batches):
            batch = [examples[number] for number in numbers]
            wrong = ~torch.from_numpy(np.stack([each.right for each in batch]))
            surprise = -network(batch, view).log_softmax(1).masked_fill(wrong, -torch.inf).logsumexp(1)
            optimiser.zero_grad()
            (surprise * torch.tensor([each.weight for each in batch])).mean().backward()
            optimiser.step()
            schedule.step()
    return network
