"""Fits the head that judges whether words ask for anything: `python -m uptake.train.asking DATA OUT`."""

from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
import typer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold, cross_val_predict

from uptake.models import shelf
from uptake.models.catalog import CATALOG
from uptake.models.sentences import SentenceEncoder
from uptake.planning.requests import asking_features
from uptake.train import corpora
from uptake.train.disfluency import Disfluency
from uptake.train.heads import save_head
from uptake.train.values import value_pools


class Utterance(NamedTuple):
    text: str
    subject: str  # The tool that it is about.
    asks: bool


def utterances(data: Path, rng: Random) -> Iterator[Utterance]:
    pools, speak = value_pools(rng), Disfluency(rng)
    for request in corpora.written(pools, rng):
        yield Utterance("".join(part.text for part in speak(request, answers=False)[0]), request.tool, True)
    for file in corpora.written_files("remarks"):
        for subject, remarks in file.items():
            yield from (Utterance(remark, subject, False) for remark in remarks)
    for row in rng.sample(corpora.read_lines(data / "text_commands" / "devel.jsonl"), 400):
        yield Utterance(row["sentence"], row["intent"], True)
    # An order is often no more than a list of values.
    for request in rng.sample(list(corpora.written(pools, rng)), 120):
        if values := [part.text for part in speak(request, answers=False)[0] if part.slot]:
            yield Utterance(
                f"{rng.choice(['', 'A ', 'One '])}{' '.join(values)}{rng.choice(['', ', please'])}", "", True
            )


def main(data: Path, out: Path, seed: int = 0) -> None:
    """DATA holds text_commands (SLURP)."""
    rng = Random(seed)
    encoder = shelf.load(CATALOG["sentences"], SentenceEncoder)
    said = list(utterances(data, rng))
    features, asks = np.stack([asking_features(encoder, each.text) for each in said]), [each.asks for each in said]
    asking = LogisticRegression(C=0.1, max_iter=500)
    groups = [each.subject for each in said]
    odds = cross_val_predict(asking, features, asks, groups=groups, cv=GroupKFold(5), method="decision_function")
    print(f"asking, accuracy on held-out subjects: {np.mean((odds > 0) == asks):.3f}")
    save_head(asking.fit(features, asks), out)


if __name__ == "__main__":
    typer.run(main)
