"""Fits the adapter that tells from the wording whom an utterance was meant for."""

import logging
from collections.abc import Sequence
from pathlib import Path
from random import Random

import numpy as np

from uptake.models.addressee import Addressee
from uptake.train import classifiers
from uptake.train.framings import Utterance, one_pass, written

log = logging.getLogger("uptake")


def fit(data: Path, own: Sequence[Utterance], out: Path, base: str, passes: int, seed: int) -> None:
    rng, pupil = Random(seed), classifiers.sentence_encoder(base, len(Addressee.kinds), seed)
    lessons = [one_pass(data, own, rng) for _ in range(passes)]
    classifiers.fit(pupil, Addressee, lessons, written(held_out=True), _report, out, rng)


def _report(chances: np.ndarray, truths: np.ndarray) -> None:
    kinds = Addressee.kinds
    ignored = np.isin(chances.argmax(axis=1), [kinds.index("aside"), kinds.index("musing")])
    shares = [f"{kinds[kind]} {ignored[truths == kind].mean():.1%}" for kind in np.unique(truths)]
    log.info("Taken as not for the agent, on held-out subjects: %s", ", ".join(shares))
