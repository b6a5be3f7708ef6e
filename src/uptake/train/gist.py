"""Fits the heads for words to a moving body and about a picture: `python -m uptake.train.gist DATA FOLDER`."""

import re
from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
import typer
import yaml
from scipy.sparse import csr_matrix, vstack
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold, cross_val_predict

from uptake.models import shelf
from uptake.models.catalog import CATALOG
from uptake.models.gist import KINDS, gist_features
from uptake.models.sentences import SentenceEncoder
from uptake.train import corpora
from uptake.train.consultations import consultations
from uptake.train.heads import save_head
from uptake.train.values import value_pools

DRAWS = 5  # Of each line, and three times as many of one with blanks.
SAMPLED = 900  # From each set of other people's words.


class Lesson(NamedTuple):
    text: str
    kind: str
    line: str  # Its variants are held out together.


def written(head: str, rng: Random) -> Iterator[Lesson]:
    book = yaml.safe_load((files("uptake.train") / "gists" / f"{head}.yaml").read_bytes())
    fillers = {name: _lines(choices) for name, choices in book["fillers"].items()}
    for kind in KINDS[head]:
        for line in _lines(book[kind]):
            # Every kind is framed alike, so that no frame can pass for a sign of one.
            framed = "{opener} " + line + (" {closer}" if kind in book["framed"] or " " in line else "")
            for template in [line, *[framed] * DRAWS * (1 + 2 * ("{" in line and kind != "other"))]:
                yield Lesson(re.sub(r"{(\w+)}", lambda blank: rng.choice(fillers[blank[1]]), template), kind, line)


def other_talk(data: Path, rng: Random) -> Iterator[Lesson]:
    """Requests and conversation. What has a word of stopping or of seeing is left out, since it may be no "other"."""
    turns = (turn for talk in consultations(data / "text_conversations", held_out=False) for turn in talk)
    sets = [
        [row["sentence"] for row in corpora.read_lines(data / "text_commands" / "devel.jsonl")],
        ["".join(part.text for part in request.parts) for request in corpora.written(value_pools(rng), rng)],
        [clause for turn in turns for clause in re.split(r"[,.?!] ", turn.text) if clause.strip()],
    ]
    for texts in sets:
        for text in rng.sample(texts, min(SAMPLED, len(texts))):
            if not re.search(r"(?i)\b(stop|pause|wait|hold|hang|cancel|continue|go on|no|off|camera)\b", text):
                yield Lesson(text, "other", text)


def _lines(written: str) -> list[str]:
    return [line.strip() for line in written.split("|")]


def main(data: Path, folder: Path, seed: int = 0) -> None:
    """DATA holds text_commands (SLURP) and text_conversations (PriMock57)."""
    encoder = shelf.load(CATALOG["sentences"], SentenceEncoder)
    for head, kinds in KINDS.items():
        rng = Random(seed)
        lessons = [*written(head, rng), *other_talk(data, rng)]
        features = vstack([csr_matrix(gist_features(encoder, lesson.text)) for lesson in lessons])
        truths, model = np.array([kinds.index(each.kind) for each in lessons]), LogisticRegression(C=1, max_iter=300)
        guesses = cross_val_predict(model, features, truths, groups=[each.line for each in lessons], cv=GroupKFold(4))
        shares = [f"{kind} {np.mean(guesses[truths == n] == n):.0%}" for n, kind in enumerate(kinds)]
        print(f"{head}, right on held-out lines: {', '.join(shares)}")
        save_head(model.fit(features, truths), folder / f"{head}.safetensors")


if __name__ == "__main__":
    typer.run(main)
