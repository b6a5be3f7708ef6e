"""Fits a language's head for words that are said to a moving body, or about a picture.

Its folder `lessons/seeing` has the same files as `gists/` here. The English lessons teach too, by their meaning alone.
"""

import logging
import re
from collections.abc import Iterator
from pathlib import Path
from random import Random

import numpy as np
import yaml

from uptake.errors import UptakeError, one_line
from uptake.languages.language import Language
from uptake.languages.spacing import joined
from uptake.models import catalog, shelf
from uptake.models.gist import Gist
from uptake.models.meanings import MeaningEncoder
from uptake.models.wording import hashed
from uptake.train import gist
from uptake.train.calibration import temperature
from uptake.train.listening_lessons import Lesson, Lessons
from uptake.train.splits import is_held_out
from uptake.train.wording_head import Example, fitted

log = logging.getLogger("uptake")

WIDTH, PASSES = 64, 24
DRAWS = 3  # Of each line.
ENGLISH_LINES, OTHER_LINES = 1200, 900
HELD_OUT_LINES = 8  # One in this many.
OPENED, CALLED = 0.5, 0.08  # The share of draws, after the first, with an opener, and with someone's name.


def train_seeing(language: Language, out: Path, seed: int = 0) -> None:
    """Writes `gist.safetensors` into the folder `out`. The agent reads it from the language's `weights`."""
    rng, listening = Random(seed), Lessons(language)
    taught = [*_native(language, rng), *_english(rng), *_other_talk(language, listening, rng)]
    vectors = shelf.load(catalog.CATALOG["multi_sentences"], MeaningEncoder).embed([each.text for each in taught])

    def example(lesson: Lesson, vector: np.ndarray) -> Example:
        views = map(language.wording.features, listening.hearings(lesson.text)) if lesson.native else [set[str]()]
        return Example([hashed(view) for view in views], vector, np.isin(Gist.kinds, lesson.kinds), lesson.weight)

    examples = [example(*each) for each in zip(taught, vectors, strict=True)]
    aside = [bool(each.subject) and is_held_out(each.subject, HELD_OUT_LINES) for each in taught]
    held_out = [each for each, held in zip(examples, aside, strict=True) if held]
    rest = [each for each, held in zip(examples, aside, strict=True) if not held]
    odds, right = fitted(rest, WIDTH, PASSES, seed).log_odds(held_out), np.stack([each.right for each in held_out])
    found = right[np.arange(len(right)), odds.argmax(axis=1)]
    shares = [f"{kind} {found[real].mean():.0%}" for kind, real in zip(Gist.kinds, right.T, strict=True) if real.any()]
    log.info("Right on held-out lines: %.1f%% (%s)", 100 * found.mean(), ", ".join(shares))
    out.mkdir(parents=True, exist_ok=True)
    fitted(examples, WIDTH, PASSES, seed).save(out / "gist.safetensors", temperature(odds, right))


def _native(language: Language, rng: Random) -> Iterator[Lesson]:
    """Every kind is framed alike, so that no frame can pass for a sign of one. Anyone's "stop" is a halt."""
    fillers = _book(language, "fillers")
    for kind, lines in (_book(language, "moving") | _book(language, "looking") | _book(language, "other")).items():
        if kind not in Gist.kinds:
            raise UptakeError(f"{language.path / 'lessons' / 'seeing'}: {kind!r} is none of {', '.join(Gist.kinds)}")
        for line, draw in ((line, draw) for line in lines for draw in range(DRAWS)):
            frame, meant = "{alarm}" if kind == "halt" and rng.random() < OPENED else "{opener}", kind
            if draw and rng.random() < CALLED:
                frame, meant = "{called}", "halt" if kind == "halt" else "other"
            pieces = [frame, line] if frame == "{called}" or (draw and rng.random() < OPENED) else [line]
            text = joined(re.sub(r"{(\w+)}", lambda blank: rng.choice(fillers[blank[1]]), each) for each in pieces)
            yield Lesson(text + rng.choice(["", *fillers["mark"]]), (meant,), line)


def _english(rng: Random) -> Iterator[Lesson]:
    lines = rng.sample(list(gist.written(rng, held_out=False)), ENGLISH_LINES)
    return (Lesson(each.text, each.kinds, weight=0.5, native=False) for each in lines)


def _other_talk(language: Language, listening: Lessons, rng: Random) -> Iterator[Lesson]:
    """Some of it may be an order that a body could carry out."""
    doubtful = language.words.STOP | language.words.HOLD_ON | language.words.CARRY_ON | language.showing.POINTING
    talk = list(listening.addressees())
    for each in rng.sample(talk, min(len(talk), OTHER_LINES)):
        if not doubtful.within(each.text):
            yield Lesson(each.text, ("other", "move"), weight=0.7)


def _book(language: Language, name: str) -> dict[str, list[str]]:
    file = language.path / "lessons" / "seeing" / f"{name}.yaml"
    try:
        book = yaml.safe_load(file.read_bytes())
    except (OSError, yaml.YAMLError) as error:
        raise UptakeError(f"{file}: could not be read: {one_line(error)}") from error
    return {key: [line.strip() for line in lines.split("|")] for key, lines in book.items()}
