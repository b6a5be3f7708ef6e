"""A small network that scores pairs, such as some words and an argument, where either may be new to it."""

import zlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from uptake.models.sentences import Vectors

TAG_ROWS = 4096


@dataclass(frozen=True)
class Side:
    tags: tuple[int, ...]
    vector: Vectors

    @classmethod
    def of(cls, tags: Iterable[str], *vectors: Vectors) -> "Side":
        return cls(tuple({zlib.crc32(tag.encode()) % TAG_ROWS for tag in tags}), np.concatenate(vectors))


@dataclass(frozen=True)
class Pair:
    said: Side
    meant: Side
    evidence: Sequence[float]  # What they have in common.


class Scorer:
    """Several networks lie side by side in its arrays, as their mean is steadier than any one."""

    def __init__(self, weights: Mapping[str, np.ndarray]) -> None:
        self._weights = {name: weight.astype(np.float32) for name, weight in weights.items()}

    def log_odds(self, pairs: Sequence[Pair]) -> list[float]:
        """Against nothing at all being meant."""
        if not pairs:
            return []
        weights = self._weights
        said, meant = (self._states([getattr(pair, side) for pair in pairs], side) for side in ("said", "meant"))
        common = np.array([pair.evidence for pair in pairs], np.float32) @ weights["evidence"] + weights["bias"]
        return list(
            map(float, np.maximum(0, common + said + meant + said * meant) @ weights["out"] + weights["base"][0])
        )

    def _states(self, sides: Sequence[Side], name: str) -> Vectors:
        tagged = np.stack([self._weights["tags"][list(side.tags)].sum(axis=0) for side in sides])
        return np.asarray(tagged + np.stack([side.vector for side in sides]) @ self._weights[name])
