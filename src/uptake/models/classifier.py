"""A text encoder with an adapter merged in, and a head that sorts text into kinds."""

from functools import lru_cache
from pathlib import Path
from typing import ClassVar

import ctranslate2
import numpy as np
from safetensors.numpy import load_file
from scipy.special import softmax
from tokenizers import Tokenizer

from uptake.models.runtime import MOST_THREADS, threads


def tidy(text: str) -> str:
    """How a sentence closes shows only whether it was typed, transcribed or taken from a data set."""
    return " ".join(text.replace("\u2019", "'").split()).rstrip(".?!… ")


class Classifier:
    kinds: ClassVar[tuple[str, ...]]
    most_tokens: ClassVar[int] = 72
    most_threads: ClassVar[int] = MOST_THREADS

    def __init__(self, folder: Path) -> None:
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(self.most_tokens, direction="left")
        cores = min(threads(), self.most_threads)
        self._encoder = ctranslate2.Encoder(str(folder), compute_type="int8", intra_threads=cores)
        self._head = load_file(folder / "head.safetensors")
        self.judge = lru_cache(256)(self._judge)

    def _judge(self, text: str) -> dict[str, float]:
        states = np.asarray(self._encoder.forward_batch([self._tokenizer.encode(tidy(text)).ids]).last_hidden_state)
        odds = self._head["weight"] @ self._pooled(states[0]) + self._head["bias"]
        return dict(zip(self.kinds, softmax(odds.astype(np.float64)).tolist(), strict=True))

    def _pooled(self, states: np.ndarray) -> np.ndarray:
        return np.asarray(states.mean(axis=0))
