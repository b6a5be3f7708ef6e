"""The multilingual sentence encoder, in which a text lies close to its translations."""

import threading
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from uptake.models.runtime import TextEncoder, threads
from uptake.models.sentences import MOST_TOKENS, Vectors

REMEMBERED = 8192
BATCH = 32
WIDTH = 384


class MeaningEncoder:
    def __init__(self, folder: Path) -> None:
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(MOST_TOKENS, direction="left")  # The latest words matter most.
        self._encoder = TextEncoder(folder, threads())
        self._known: dict[str, Vectors] = {}
        self._lock = threading.Lock()

    def embed(self, texts: Sequence[str]) -> Vectors:
        """One unit row a text. Every head reads the same rows, so a turn's words are encoded once."""
        with self._lock:
            found = {text: self._known.pop(text) for text in dict.fromkeys(texts) if text in self._known}
            found |= self._encode([text for text in dict.fromkeys(texts) if text not in found])
            self._known |= found
            while len(self._known) > REMEMBERED:
                del self._known[next(iter(self._known))]
        return np.array([found[text] for text in texts], np.float32).reshape(-1, WIDTH)

    def _encode(self, texts: list[str]) -> dict[str, Vectors]:
        """A batch costs as much as if all were as long as its longest, so only texts of like length share one."""
        batches: list[dict[str, list[int]]] = []
        for text, ids in sorted(((text, self._tokenizer.encode(text).ids) for text in texts), key=lambda p: len(p[1])):
            if not batches or len(batches[-1]) == BATCH or len(ids) > 2 * len(next(iter(batches[-1].values()))):
                batches.append({})
            batches[-1][text] = ids
        vectors = {}
        for batch in batches:
            states = self._encoder.states(list(batch.values()))
            for (text, ids), rows in zip(batch.items(), states, strict=True):
                mean = rows[: len(ids)].mean(axis=0)
                vectors[text] = np.asarray(mean / np.linalg.norm(mean), np.float32)
        return vectors
