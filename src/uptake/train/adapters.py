"""Fitting a low-rank adapter, and saving it in the form that `models.ctranslate` merges."""

import logging
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import torch
from peft import LoraConfig, inject_adapter_in_model
from safetensors.torch import save_file

from uptake.models.catalog import pinned

log = logging.getLogger("uptake")


def published(kind: Any, base: str, **options: Any) -> Any:
    """An adapter fits only the revision that it will be merged into. `kind` is one of Transformers' Auto classes."""
    repository, revision = pinned(base)
    return kind.from_pretrained(repository, revision=revision, **options)


SCALE = 2
FROZEN_LAYERS = 2  # The lowest. Leaving them out saves a sixth of the time.
WARM_UP = 30  # Steps.
COOL_DOWN = 0.6  # Of the steps. Before it the rate is level, so that a short run compares with a long one's start.


class Adapter:
    def __init__(
        self, model: Any, steps: int, rank: int, rate: float, head: Mapping[str, torch.nn.Parameter] | None = None
    ) -> None:
        """`head` is trained whole, beside it."""
        inject_adapter_in_model(LoraConfig(r=rank, lora_alpha=rank * SCALE, target_modules=_adapted(model)), model)
        self._halves = {name: weight for name, weight in model.named_parameters() if weight.requires_grad}
        self._head, self._steps, self._losses = dict(head or {}), steps, list[float]()
        self._trained = [*self._halves.values(), *self._head.values()]
        self._optimiser = torch.optim.AdamW(self._trained, lr=rate)
        self._schedule = torch.optim.lr_scheduler.LambdaLR(
            self._optimiser, lambda step: min((step + 1) / WARM_UP, 1, (1 - step / steps) / COOL_DOWN)
        )

    def learn(self, loss: torch.Tensor) -> None:
        loss.backward()
        torch.nn.utils.clip_grad_norm_(self._trained, 1.0)
        self._optimiser.step()
        self._schedule.step()
        self._optimiser.zero_grad()
        self._losses.append(loss.item())
        if len(self._losses) % 20 == 0:
            log.info("Step %d of %d: loss %.3f", len(self._losses), self._steps, sum(self._losses[-20:]) / 20)

    def save(self, out: Path, base: str) -> None:
        adapter = {name: weight.detach().half() for name, weight in self._head.items()}
        for name, weight in self._halves.items():
            layer, _, half = name.partition(".lora_")
            down = half.startswith("A")
            adapter[f"{layer}.{'down' if down else 'up'}"] = (weight.detach() * (1 if down else SCALE)).half()
        save_file(adapter, out, metadata={"version": "1", "base": base})


def _adapted(model: Any) -> list[str]:
    linear = [name for name, module in model.named_modules() if isinstance(module, torch.nn.Linear)]
    return [name for name in linear if (layer := re.search(r"\.(\d+)\.", name)) and int(layer[1]) >= FROZEN_LAYERS]
