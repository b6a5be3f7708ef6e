"""Small heads over the sentence encoder that sort a clause by what it wants. Each takes a few milliseconds."""

import re
import zlib
from itertools import pairwise

import numpy as np
from scipy.special import softmax

from uptake.models.head import weights_of
from uptake.models.sentences import SentenceEncoder, Vectors

KINDS = {
    # Said to a body that moves.
    "halting": ("other", "halt", "go_on", "progress"),
    # Said in view of a camera. "detail" is any other question about the picture.
    "looking": ("other", "naming", "earlier", "survey", "presence", "detail", "gone", "there", "unwatch"),
}
WORDING_FEATURES = 4096
MOST_WORDS = 30


def gist_features(encoder: SentenceEncoder, text: str) -> Vectors:
    """The meaning, and the wording, since an encoder hardly tells "stop" from "don't stop"."""
    words = re.findall(r"[a-z0-9']+", text.lower().replace("\u2019", "'"))[-MOST_WORDS:]
    wording = np.zeros(WORDING_FEATURES, np.float32)
    for feature in [*words, *map(" ".join, pairwise(["^", *words, "$"]))]:
        wording[zlib.crc32(feature.encode()) % WORDING_FEATURES] = 1
    return np.concatenate([encoder.states(" ".join(words)).mean(axis=0), wording])


def gist(head: str, encoder: SentenceEncoder, text: str) -> dict[str, float]:
    weights = weights_of(head)
    odds = weights["weight"] @ gist_features(encoder, text) + weights["bias"]
    return dict(zip(KINDS[head], softmax(odds.astype(np.float64)).tolist(), strict=True))
