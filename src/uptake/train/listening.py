"""Fits a language's heads for the end of a turn, the gate's wording and the screen, from the lessons in its folder."""

import logging
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.special import softmax

from uptake.languages.language import Language
from uptake.models import catalog, shelf
from uptake.models.addressee import Addressee
from uptake.models.meanings import MeaningEncoder
from uptake.models.screen import DIRECTIVES, FEELINGS, HARMS, Screen
from uptake.models.wording import ENDINGS, hashed
from uptake.train.calibration import temperature
from uptake.train.listening_lessons import Lesson, Lessons
from uptake.train.wording_head import Example, fitted

log = logging.getLogger("uptake")


class Head(NamedTuple):
    kinds: tuple[str, ...]
    width: int
    passes: int
    reported: dict[str, tuple[str, ...]]  # Families of its kinds.


HEADS = {
    "turn_end": Head(ENDINGS, 32, 12, {kind: (kind,) for kind in ENDINGS}),
    "addressee": Head(Addressee.kinds, 48, 8, {"request": ("request", "mixed"), "side talk": ("aside", "musing")}),
    "screen": Head(
        Screen.kinds,
        96,
        14,
        {"danger": HARMS, "feeling": FEELINGS, "directive": DIRECTIVES}
        | {kind: (kind,) for kind in ("claim", "searching", "narrowing", "approving")},
    ),
}


def train_listening(language: Language, out: Path, seed: int = 0, only: Sequence[str] = tuple(HEADS)) -> None:
    """Writes a file for each head into the folder `out`. The agent reads them from the language's `weights`."""
    lessons, wording = Lessons(language), language.wording
    meanings = shelf.load(catalog.CATALOG["multi_sentences"], MeaningEncoder)
    sources = {
        "turn_end": (lessons.endings, wording.ending_features, None),
        "addressee": (lessons.addressees, wording.features, meanings),
        "screen": (lessons.signs, wording.features, meanings),
    }
    out.mkdir(parents=True, exist_ok=True)
    for name in only:
        source, features, encoder = sources[name]
        head, taught = HEADS[name], list(source())
        examples = _examples(taught, head.kinds, features, encoder, lessons)
        aside = [each.held_out for each in taught]
        held_out = [each for each, held in zip(examples, aside, strict=True) if held]
        rest = [each for each, held in zip(examples, aside, strict=True) if not held]
        odds, right = (
            fitted(rest, head.width, head.passes, seed).log_odds(held_out),
            np.stack([e.right for e in held_out]),
        )
        heat = temperature(odds, right)
        _report(name, head, softmax(odds / heat, axis=1), right)
        # The lessons are too few to spare any, so the head that is kept has seen them all.
        fitted(examples, head.width, head.passes, seed).save(out / f"{name}.safetensors", heat)


def _examples(
    taught: list[Lesson],
    kinds: tuple[str, ...],
    features: Callable[[str], set[str]],
    encoder: MeaningEncoder | None,
    lessons: Lessons,
) -> list[Example]:
    vectors = encoder.embed([each.text for each in taught]) if encoder else np.zeros((len(taught), 1), np.float32)
    return [
        Example(
            [hashed(features(text)) for text in lessons.hearings(each.text)] if each.native else [hashed(())],
            vector,
            np.isin(kinds, each.kinds),
            each.weight,
        )
        for each, vector in zip(taught, vectors, strict=True)
    ]


def _report(name: str, head: Head, chances: np.ndarray, right: np.ndarray) -> None:
    for family, kinds in head.reported.items():
        members = np.isin(head.kinds, kinds)
        found, real, other = chances[:, members].sum(1) > 0.5, ~right[:, ~members].any(1), ~right[:, members].any(1)
        counts = found[real].sum(), real.sum(), found[other].sum(), other.sum()
        log.info("Held out, %s, %s: found in %d of %d, and wrongly in %d of %d others", name, family, *counts)
