"""Fitting an adapter and a head that sort text into kinds."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import numpy as np
import torch
from transformers import AutoModel, AutoModelForSequenceClassification, AutoTokenizer

from uptake.models.classifier import Classifier, tidy
from uptake.train.adapters import Adapter, published
from uptake.train.calibration import temperature
from uptake.train.framings import Utterance

RANK = 7
BATCH = 32


class Pupil(NamedTuple):
    base: str
    model: Any
    head: torch.nn.Linear
    pooled: Callable[[torch.Tensor, torch.Tensor], torch.Tensor]  # From the tokens' states, and which are not padding.
    learning_rate: float
    head_first: bool = False  # With many kinds, a random head teaches the encoder only which of them are common.


def sentence_encoder(base: str, kinds: int, seed: int) -> Pupil:
    torch.manual_seed(seed)
    model = published(AutoModel, base, add_pooling_layer=False).eval()
    head = torch.nn.Linear(model.config.hidden_size, kinds)
    return Pupil(base, model, head, lambda states, real: (states * real).sum(1) / real.sum(1), 1.3e-3)


def sequence_classifier(base: str, seed: int) -> Pupil:
    """A RoBERTa that has its head already, and so is taught gently."""
    torch.manual_seed(seed)
    whole = published(AutoModelForSequenceClassification, base).eval()
    dense = whole.classifier.dense.requires_grad_(False)
    return Pupil(base, whole.roberta, whole.classifier.out_proj, lambda states, _: dense(states[:, 0]).tanh(), 6e-4)


def fit(
    pupil: Pupil,
    runs_as: type[Classifier],
    passes: Sequence[list[Utterance]],
    held_out: list[Utterance],
    report: Callable[[np.ndarray, np.ndarray], None],
    out: Path,
    rng: Random,
) -> None:
    """After each pass, `report` is given the held-out examples' probabilities, and each one's first kind."""
    tokenizer, kinds = published(AutoTokenizer, pupil.base), runs_as.kinds

    def features(group: list[Utterance]) -> torch.Tensor:
        texts = [tidy(each.text) for each in group]
        encoded = tokenizer(texts, padding=True, truncation=True, max_length=runs_as.most_tokens, return_tensors="pt")
        with torch.autocast("cpu", enabled=torch.cpu._is_avx512_bf16_supported()):
            states = pupil.model(**encoded).last_hidden_state
        return pupil.pooled(states.float(), encoded["attention_mask"][..., None])

    def right(group: list[Utterance]) -> torch.Tensor:
        return torch.tensor([[kind in each.kinds for kind in kinds] for each in group])

    lessons, checks = [list(_batches(each, rng)) for each in passes], list(_batches(held_out, rng))
    if pupil.head_first:
        with torch.no_grad():
            seen = torch.cat([features(group) for group in lessons[0]])
        _fit_head(pupil.head, seen, torch.cat([right(group) for group in lessons[0]]))
    adapter = Adapter(
        pupil.model, sum(map(len, lessons)), RANK, pupil.learning_rate, dict(pupil.head.named_parameters())
    )
    truths = np.array([kinds.index(each.kinds[0]) for group in checks for each in group])
    for groups in lessons:
        for group in groups:
            adapter.learn(_loss(pupil.head(features(group)), right(group)))
        with torch.no_grad():
            odds = torch.cat([pupil.head(features(group)) for group in checks])
        report(odds.softmax(1).numpy(), truths)
    heat = temperature(odds.numpy(), torch.cat([right(group) for group in checks]).numpy())
    for weight in pupil.head.parameters():
        weight.data /= heat
    adapter.save(out, pupil.base)


def _loss(odds: torch.Tensor, right: torch.Tensor) -> torch.Tensor:
    """Any of an example's kinds counts as right."""
    return -odds.log_softmax(1).masked_fill(~right, -1e4).logsumexp(1).mean()


def _fit_head(head: torch.nn.Linear, features: torch.Tensor, right: torch.Tensor) -> None:
    optimiser = torch.optim.Adam(head.parameters(), lr=0.03, weight_decay=3e-4)
    for _ in range(300):
        _loss(head(features), right).backward()
        optimiser.step()
        optimiser.zero_grad()


def _batches(utterances: list[Utterance], rng: Random) -> Iterator[list[Utterance]]:
    """Of about one length, since padding costs as much as words do."""
    ordered = sorted(utterances, key=lambda each: len(each.text) * rng.uniform(0.9, 1.1))
    groups = [ordered[at : at + BATCH] for at in range(0, len(ordered), BATCH)]
    yield from rng.sample(groups, len(groups))
