"""Fits the head that hears the end of a turn: `python -m uptake.train.ending DATA OUT.safetensors`.

Each recording is one turn, so its last pause is an end, and any other is not.
"""

from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np
import typer
from safetensors.numpy import save_file
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score

from uptake.bench.sound.transcripts import recogniser
from uptake.core.settings import Settings
from uptake.media.audio import RATE, Samples, read_audio
from uptake.models import catalog, shelf
from uptake.models.sentences import SentenceEncoder
from uptake.senses.activity import Activity
from uptake.senses.cues import CueReader
from uptake.senses.ending import AFTER_SPEECH, sound_and_words
from uptake.train.corpora import read_lines

LEAD_IN, SHORTEST_SPEECH, SHORTEST_PAUSE = 0.3, 0.5, 0.15  # Seconds.
# There are few examples for so many features, so all are held back hard, but for the one that the words give.
FREEDOM, WORDS_GAIN = 0.001, 5.0


def pauses(files: Iterable[Path]) -> Iterator[tuple[Samples, bool]]:
    ears, cues = recogniser(), CueReader(shelf.load(catalog.CATALOG["sentences"], SentenceEncoder))
    for file in files:
        audio, text = np.pad(read_audio(file), RATE), ""
        edges = list(Activity(Settings(shortest_pause=SHORTEST_PAUSE)).hear(audio))
        for end in (end for end in edges[1::2] if end - edges[0] >= SHORTEST_SPEECH):
            so_far = audio[round((edges[0] - LEAD_IN) * RATE) : round((end + AFTER_SPEECH) * RATE)]
            text = ears.decode(ears.encode_closely(so_far), "", draft=text).text
            yield sound_and_words(ears, so_far, cues.read(text).finished), end == edges[-1]


def main(data: Path, out: Path) -> None:
    """DATA holds speakers (speechocean762) and coffee_orders. Of those, it learns only the development speakers."""
    orders, read = (read_lines(data / name / "labels.jsonl") for name in ("coffee_orders", "speakers"))
    known = sorted({row["speaker"] for row in orders} - {None})[::3]
    taught = [data / "coffee_orders" / row["file"] for row in orders if row["speaker"] in known]
    taught += [data / "speakers" / row["file"] for row in read]
    held_out = [data / "coffee_orders" / row["file"] for row in orders if row["speaker"] is None]
    features, over = map(np.array, zip(*pauses(taught), strict=True))
    mean, spread = features.mean(axis=0), features.std(axis=0)
    spread[-1] = 1 / WORDS_GAIN
    head = LogisticRegression(C=FREEDOM, max_iter=500).fit((features - mean) / spread, over)
    weight = head.coef_[0] / spread
    weights = {"weight": weight.astype(np.float32), "bias": (head.intercept_ - mean @ weight).astype(np.float32)}
    save_file(weights, out, metadata={"version": "1", "base": catalog.CATALOG["words"].source})
    features, over = map(np.array, zip(*pauses(held_out), strict=True))
    words, both = roc_auc_score(over, features[:, -1]), roc_auc_score(over, features @ weight)
    typer.echo(
        f"Held out, {over.sum()} ends and {(~over).sum()} pauses: AUC {words:.3f} by words, {both:.3f} with sound"
    )


if __name__ == "__main__":
    typer.run(main)
