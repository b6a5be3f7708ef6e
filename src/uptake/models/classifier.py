"""A text encoder with an adapter merged in, and a head that sorts text into kinds."""

from functools import lru_cache
from pathlib import Path
from typing import ClassVar

import numpy as np
from safetensors.numpy import load_file
from scipy.special import softmax
from tokenizers import Tokenizer

from uptake.models.runtime import TextEncoder, threads


def tidy(text: str) -> str:
    """How a sentence closes shows only whether it was typed, transcribed or taken from a data set."""
    return " ".join(text.replace("\u2019", "'").split()).rstrip(".?!… ")


class Classifier:
    kinds: ClassVar[tuple[str, ...]]
    most_tokens: ClassVar[int] = 72
    own_threads: ClassVar[int | None] = None

    def __init__(self, folder: Path) -> None:
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(self.most_tokens, direction="left")
        self._encoder = TextEncoder(folder, self.own_threads or threads())
        self._head = load_file(folder / "head.safetensors")
        self.judge = lru_cache(256)(self._judge)

    def _judge(self, text: str) -> dict[str, float]:
        states = self._encoder.states([self._tokenizer.encode(tidy(text)).ids])
        odds = self._head["weight"] @ self._pooled(states[0]) + self._head["bias"]
        return dict(zip(self.kinds, softmax(odds.astype(np.float64)).tolist(), strict=True))

    def _pooled(self, states: np.ndarray) -> np.ndarray:
        return np.asarray(states.mean(axis=0))
