"""Fits the quick screen and the slower checker."""

import logging
from pathlib import Path
from random import Random

import numpy as np

from uptake.models.inference import Inference
from uptake.models.screen import DIRECTIVES, FEELINGS, HARMS, Screen
from uptake.train import clashing, classifiers, screening

log = logging.getLogger("uptake")

FAMILIES = {"danger": HARMS, "feeling": FEELINGS, "directive": DIRECTIVES}
FAMILIES |= {kind: (kind,) for kind in ("claim", "searching", "narrowing", "approving")}


def fit_screen(data: Path, out: Path, base: str, passes: int, seed: int) -> None:
    rng, pupil = Random(seed), classifiers.sentence_encoder(base, len(Screen.kinds), seed)
    pupil = pupil._replace(head_first=True, learning_rate=8e-4)
    lessons = [screening.one_pass(data, rng) for _ in range(passes)]
    classifiers.fit(pupil, Screen, lessons, screening.held_out_lines(), _report_screen, out, rng)


def fit_checker(data: Path, out: Path, base: str, passes: int, seed: int) -> None:
    rng, pupil = Random(seed), classifiers.sequence_classifier(base, seed)
    lessons = [clashing.one_pass(data, rng) for _ in range(passes)]
    classifiers.fit(pupil, Inference, lessons, clashing.held_out_pairs(), _report_checker, out, rng)


def _report_screen(chances: np.ndarray, truths: np.ndarray) -> None:
    for name, kinds in FAMILIES.items():
        members = [Screen.kinds.index(kind) for kind in kinds]
        _report(name, chances[:, members].sum(axis=1) > 0.5, np.isin(truths, members))


def _report_checker(chances: np.ndarray, truths: np.ndarray) -> None:
    _report("clash", chances[:, 0] > 0.5, truths == 0)


def _report(name: str, found: np.ndarray, real: np.ndarray) -> None:
    counts = found[real].sum(), real.sum(), found[~real].sum(), (~real).sum()
    log.info("Held out, %s: found in %d of %d, and wrongly in %d of %d others", name, *counts)
