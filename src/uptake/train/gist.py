"""Fits the adapter for words that are said to a moving body, or about a picture."""

import logging
import re
from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path
from random import Random

import numpy as np
import yaml

from uptake.models.gist import Gist
from uptake.train import classifiers, corpora
from uptake.train.consultations import consultations
from uptake.train.disfluency import Disfluency
from uptake.train.framings import Utterance
from uptake.train.mishearing import as_transcribed
from uptake.train.splits import is_held_out
from uptake.train.values import value_pools

log = logging.getLogger("uptake")

DRAWS = 2  # Of each line in a pass, and twice as many of a request with blanks.
SAMPLED = 450  # From each set of other people's words, in a pass.
HELD_OUT_LINES = 12  # One in this many.
# Other people's words with one of these may be no "other".
_DOUBTFUL = re.compile(r"(?i)\b(stop|pause|wait|hold|hang|cancel|continue|go on|carry on|no|off|camera|vacuum|clean)\b")


def fit(data: Path, out: Path, base: str, passes: int, seed: int) -> None:
    rng, pupil = Random(seed), classifiers.sentence_encoder(base, len(Gist.kinds), seed)
    lessons = [[*written(rng, held_out=False), *_other_talk(data, rng)] for _ in range(passes)]
    held_out = list(written(rng, held_out=True))
    classifiers.fit(pupil._replace(head_first=True, learning_rate=8e-4), Gist, lessons, held_out, _report, out, rng)


def written(rng: Random, *, held_out: bool) -> Iterator[Utterance]:
    fillers = _book("fillers")
    for kind, lines in (_book("moving") | _book("looking") | _book("other")).items():
        for line in (each for each in lines if _is_held_out(each) == held_out):
            for _ in range(DRAWS * (2 if "{" in line and kind != "other" else 1)):
                template, meant = _framed(line, kind, rng)
                text = re.sub(r"{(\w+)}", lambda blank: rng.choice(fillers[blank[1]]), template)
                closed = text[0].upper() + text[1:] + rng.choice([".", ".", "!", "?", ""])
                yield Utterance(as_transcribed([corpora.Part(closed)], rng)[0].text, (meant,))


def _is_held_out(line: str) -> bool:
    """The shortest are the commonest, and too few to spare."""
    return len(line.split()) > 3 and is_held_out(line, HELD_OUT_LINES)


def _framed(line: str, kind: str, rng: Random) -> tuple[str, str]:
    """Every kind is framed alike, so that no frame can pass for a sign of one. Anyone's "stop" is a halt."""
    if rng.random() < 0.08:
        return rng.choice([f"{{called}}, {line}", f"{line}, {{called}}"]), "halt" if kind == "halt" else "other"
    opener = "{alarm}, " if kind == "halt" and rng.random() < 0.2 else "{opener}, " * (rng.random() < 0.3)
    return opener + line + " {closer}" * (rng.random() < 0.15 and (kind != "other" or " " in line)), kind


def _other_talk(data: Path, rng: Random) -> Iterator[Utterance]:
    turns = (turn for talk in consultations(data / "text_conversations", held_out=False) for turn in talk)
    speak = Disfluency(rng)
    sets = [
        [row["sentence"] for row in corpora.read_lines(data / "text_commands" / "devel.jsonl")],
        ["".join(part.text for part in speak(request)[0]) for request in corpora.written(value_pools(rng), rng)],
        [clause for turn in turns for clause in re.split(r"[,.?!] ", turn.text) if 0 < len(clause.split()) < 15],
    ]
    for texts in sets:
        yield from (Utterance(text, ("other",)) for text in rng.sample(texts, SAMPLED) if not _DOUBTFUL.search(text))


def _book(name: str) -> dict[str, list[str]]:
    book = yaml.safe_load((files("uptake.train") / "gists" / f"{name}.yaml").read_bytes())
    return {key: [line.strip() for line in lines.split("|")] for key, lines in book.items()}


def _report(chances: np.ndarray, truths: np.ndarray) -> None:
    right = chances.argmax(axis=1) == truths
    shares = [f"{Gist.kinds[kind]} {right[truths == kind].mean():.0%}" for kind in np.unique(truths)]
    log.info("Right on held-out lines: %.1f%% (%s)", 100 * right.mean(), ", ".join(shares))
