"""Fits the pointer's low-rank adapter."""

import logging
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from random import Random
from typing import Any

import torch
from transformers import AutoModelForQuestionAnswering, AutoTokenizer

from uptake.train.adapters import Adapter, published
from uptake.train.lessons import Example, Lessons

log = logging.getLogger("uptake")

RANK = 8
BATCH = 16
LEARNING_RATE = 8e-4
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
    model, tokenizer = published(AutoModelForQuestionAnswering, base).eval(), published(AutoTokenizer, base)
    adapter = Adapter(model, steps, RANK, LEARNING_RATE)
    checks = list(batches(islice(Lessons(data, Random(0), held_out=True), CHECKED_EXAMPLES), tokenizer, rng))
    last = stop_after or steps
    for step, batch in enumerate(islice(batches(Lessons(data, rng, held_out=False), tokenizer, rng), last), start=1):
        adapter.learn(model(**batch).loss)
        if step % 20 == 0 or step == last:
            adapter.save(out, base)
        if step in (*CHECKED_AT, last):
            log.info("Exactly right on held-out tools: %.1f%%", 100 * _accuracy(model, checks))


def _accuracy(model: Any, checks: list[Batch]) -> float:
    right = []
    with torch.no_grad():
        for batch in checks:
            guess = model(**batch)
            starts = guess.start_logits.argmax(1) == batch["start_positions"]
            right += (starts & (guess.end_logits.argmax(1) == batch["end_positions"])).tolist()
    return float(sum(right) / len(right))
