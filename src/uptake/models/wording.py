"""Small heads over a text's frozen meaning and its hashed wording, for languages that have no adapters."""

import zlib
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import Protocol

import numpy as np
from safetensors import SafetensorError
from safetensors.numpy import load_file
from scipy.special import softmax

from uptake.errors import UptakeError, one_line
from uptake.models.meanings import MeaningEncoder

# "hedged" is whole in what it asks, and open in its form, so that more may follow.
ENDINGS = ("whole", "hedged", "open")


class Judge(Protocol):
    def judge(self, text: str) -> dict[str, float]:
        """A probability for each kind."""


def hashed(features: Iterable[str]) -> np.ndarray:
    return np.unique(np.fromiter((zlib.crc32(feature.encode()) for feature in features), np.uint32))


def rows_of(hashes: np.ndarray, known: np.ndarray) -> np.ndarray:
    """Where each stands among the sorted `known`. Those that were never learnt are left out."""
    rows = np.searchsorted(known, hashes) % len(known)
    return np.asarray(rows[known[rows] == hashes])


@cache
def _weights(file: Path) -> dict[str, np.ndarray]:
    try:
        return load_file(file)
    except (OSError, SafetensorError) as error:
        raise UptakeError(f"{file}: could not be read ({one_line(error)}); `uptake train` makes it") from error


class WordingHead:
    def __init__(
        self, file: Path, kinds: tuple[str, ...], features: Callable[[str], set[str]], meanings: MeaningEncoder | None
    ) -> None:
        """Without `meanings`, it is one that was fitted to the wording alone."""
        self._weights, self._kinds, self._features, self._meanings = _weights(file), kinds, features, meanings
        self._judge = lru_cache(256)(self._chances)

    def judge(self, text: str) -> dict[str, float]:
        return self._judge(text)

    def _chances(self, text: str) -> dict[str, float]:
        weights, hashes = self._weights, hashed(self._features(text))
        wording = weights["wording"][rows_of(hashes, weights["hashes"])].sum(axis=0) * weights["step"]
        hidden = wording / np.sqrt(max(1, len(hashes))) + weights["hidden_bias"]
        if self._meanings:
            hidden += weights["meaning"] @ self._meanings.embed([text])[0]
        odds = weights["out"] @ np.maximum(hidden, 0) + weights["out_bias"]
        return dict(zip(self._kinds, softmax(odds.astype(np.float64)).tolist(), strict=True))
