"""The sentence encoder."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np
import numpy.typing as npt
from tokenizers import Tokenizer

from uptake.models.runtime import onnx_session

Vectors = npt.NDArray[np.float32]

MOST_TOKENS = 128


class SentenceEncoder:
    def __init__(self, folder: Path) -> None:
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(MOST_TOKENS)
        # It is published in int8, with operators that CUDA lacks.
        self._session = onnx_session(folder / "model.onnx", thread_count=1, cpu_only=True)
        self._embed = lru_cache(4096)(self._embed_one)

    def states(self, text: str) -> Vectors:
        """One row a token, the two markers at the ends included."""
        ids = np.array([self._tokenizer.encode(text).ids])
        feed = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        return np.asarray(self._session.run(None, feed)[0][0], np.float32)

    def embed(self, texts: Sequence[str]) -> Vectors:
        """One unit row a text. They go singly: in int8, a text's vector would depend on the rest of its batch."""
        return np.stack([self._embed(text) for text in texts])

    def _embed_one(self, text: str) -> Vectors:
        mean = self.states(text).mean(axis=0)
        return np.asarray(mean / np.linalg.norm(mean), np.float32)
