"""Fits the pointer's low-rank adapter."""

import logging
import re
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from random import Random
from typing import Any

import torch
from peft import LoraConfig, inject_adapter_in_model
from safetensors.torch import save_file
from transformers import AutoModelForQuestionAnswering, AutoTokenizer

from uptake.train.lessons import Example, Lessons

log = logging.getLogger("uptake")

RANK = 8
SCALE = 2
FROZEN_LAYERS = 2  # The lowest. Leaving them out saves a sixth of the time.
BATCH = 16
LEARNING_RATE = 8e-4
WARM_UP = 30  # Steps.
COOL_DOWN = 0.6  # Of the steps. Before it the rate is level, so that a short run compares with a long one's start.
CHECKED_AT = (80, 600)  # Steps, beside the last.
CHECKED_EXAMPLES = 400

Batch = dict[str, torch.Tensor]


def batches(some: Iterable[Example], tokenizer: Any, rng: Random) -> Iterator[Batch]:
    """Examples of like length go together, since padding costs as much as words do."""
    stream = iter(some)
    while pool := sorted(islice(stream, BATCH * 40), key=lambda e: len(tokenizer(e.question, e.words)["input_ids"])):
        groups = [pool[at : at + BATCH] for at in range(0, len(pool), BATCH)]
        rng.shuffle(groups)
        for group in groups:
            encoded = tokenizer(
                [e.question for e in group], [e.words for e in group], padding=True, return_tensors="pt"
            )
            starts, ends = zip(*(_token_span(encoded, row, e) for row, e in enumerate(group)), strict=True)
            yield {**encoded, "start_positions": torch.tensor(starts), "end_positions": torch.tensor(ends)}


def _token_span(encoded: Any, row: int, example: Example) -> tuple[int, int]:
    """The first token stands for "not said"."""
    tokens = [encoded.char_to_token(row, at, sequence_index=1) for at in range(*example.span or (0, 0))]
    found = [token for token in tokens if token is not None] or [0]
    return found[0], found[-1]


def fit(data: Path, out: Path, base: str, steps: int, seed: int, stop_after: int | None = None) -> None:
    rng = Random(seed)
    torch.manual_seed(seed)
    # Evaluation mode turns off dropout, which takes a fifth of the time on a processor. No example is seen twice.
    model, tokenizer = AutoModelForQuestionAnswering.from_pretrained(base).eval(), AutoTokenizer.from_pretrained(base)
    inject_adapter_in_model(LoraConfig(r=RANK, lora_alpha=RANK * SCALE, target_modules=_adapted(model)), model)
    trained = {name: weight for name, weight in model.named_parameters() if weight.requires_grad}
    optimiser = torch.optim.AdamW(trained.values(), lr=LEARNING_RATE)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / WARM_UP, 1, (1 - step / steps) / COOL_DOWN)
    )
    checks = list(batches(islice(Lessons(data, Random(0), held_out=True), CHECKED_EXAMPLES), tokenizer, rng))
    last, losses = stop_after or steps, []
    for step, batch in enumerate(islice(batches(Lessons(data, rng, held_out=False), tokenizer, rng), last), start=1):
        loss = model(**batch).loss
        loss.backward()
        torch.nn.utils.clip_grad_norm_(trained.values(), 1.0)
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()
        losses.append(loss.item())
        if step % 20 == 0 or step == last:
            log.info("Step %d of %d: loss %.3f", step, steps, sum(losses[-20:]) / len(losses[-20:]))
            _save(trained, out, base)
        if step in (*CHECKED_AT, last):
            log.info("Exactly right on held-out tools: %.1f%%", 100 * _accuracy(model, checks))


def _adapted(model: Any) -> list[str]:
    linear = [name for name, module in model.named_modules() if isinstance(module, torch.nn.Linear)]
    return [name for name in linear if (layer := re.search(r"\.(\d+)\.", name)) and int(layer[1]) >= FROZEN_LAYERS]


def _accuracy(model: Any, checks: list[Batch]) -> float:
    right = []
    with torch.no_grad():
        for batch in checks:
            guess = model(**batch)
            starts = guess.start_logits.argmax(1) == batch["start_positions"]
            right += (starts & (guess.end_logits.argmax(1) == batch["end_positions"])).tolist()
    return float(sum(right) / len(right))


def _save(trained: dict[str, torch.nn.Parameter], out: Path, base: str) -> None:
    adapter = {}
    for name, weight in trained.items():
        layer, _, half = name.partition(".lora_")
        down = half.startswith("A")
        adapter[f"{layer}.{'down' if down else 'up'}"] = (weight.detach() * (1 if down else SCALE)).half()
    save_file(adapter, out, metadata={"version": "1", "base": base})
