"""Fits the adapter that tells from the wording whom an utterance was meant for."""

import logging
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
import torch
from transformers import AutoModel, AutoTokenizer

from uptake.models.addressee import KINDS, MOST_TOKENS, tidy
from uptake.train.adapters import Adapter
from uptake.train.calibration import temperature
from uptake.train.framings import Utterance, one_pass, written

log = logging.getLogger("uptake")

RANK = 7
BATCH = 32
LEARNING_RATE = 1.3e-3


def _batches(utterances: list[Utterance], rng: Random) -> Iterator[list[Utterance]]:
    """Of about one length, since padding costs as much as words do."""
    ordered = sorted(utterances, key=lambda each: len(each.text) * rng.uniform(0.9, 1.1))
    groups = [ordered[at : at + BATCH] for at in range(0, len(ordered), BATCH)]
    yield from rng.sample(groups, len(groups))


def _log_odds(model: Any, head: Any, tokenizer: Any, group: list[Utterance]) -> torch.Tensor:
    texts = [tidy(each.text) for each in group]
    encoded = tokenizer(texts, padding=True, truncation=True, max_length=MOST_TOKENS, return_tensors="pt")
    with torch.autocast("cpu", enabled=torch.cpu._is_avx512_bf16_supported()):
        states = model(**encoded).last_hidden_state
    real = encoded["attention_mask"][..., None]
    return head((states.float() * real).sum(1) / real.sum(1))


def fit(data: Path, own: Sequence[Utterance], out: Path, base: str, passes: int, seed: int) -> None:
    rng = Random(seed)
    torch.manual_seed(seed)
    model, tokenizer = (
        AutoModel.from_pretrained(base, add_pooling_layer=False).eval(),
        AutoTokenizer.from_pretrained(base),
    )
    head = torch.nn.Linear(model.config.hidden_size, len(KINDS))
    lessons = [list(_batches(one_pass(data, own, rng), rng)) for _ in range(passes)]
    adapter = Adapter(model, sum(map(len, lessons)), RANK, LEARNING_RATE, dict(head.named_parameters()))
    checks = list(_batches(written(held_out=True), rng))
    truths = np.array([KINDS.index(each.kinds[0]) for group in checks for each in group])
    for groups in lessons:
        for group in groups:
            right = torch.tensor([[kind in each.kinds for kind in KINDS] for each in group])
            guesses = _log_odds(model, head, tokenizer, group).log_softmax(1)
            adapter.learn(-guesses.masked_fill(~right, -1e4).logsumexp(1).mean())
        with torch.no_grad():
            odds = torch.cat([_log_odds(model, head, tokenizer, group) for group in checks]).numpy()
        ignored = np.isin(odds.argmax(axis=1), [KINDS.index("aside"), KINDS.index("musing")])
        shares = [f"{KINDS[kind]} {ignored[truths == kind].mean():.1%}" for kind in np.unique(truths)]
        log.info("Taken as not for the agent, on held-out subjects: %s", ", ".join(shares))
    heat = temperature(odds, truths)
    for weight in head.parameters():
        weight.data /= heat
    adapter.save(out, base)
