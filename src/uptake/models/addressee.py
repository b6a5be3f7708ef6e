"""The classifier of wording: was this said to the agent, to anyone, to someone else, or to oneself?"""

from functools import lru_cache
from pathlib import Path

import ctranslate2
import numpy as np
from safetensors.numpy import load_file
from scipy.special import softmax
from tokenizers import Tokenizer

from uptake.models.runtime import threads

# "mixed" is a request with a separate remark before or after it.
KINDS = ("request", "talk", "aside", "musing", "mixed")
MOST_TOKENS = 72


def tidy(text: str) -> str:
    """How a sentence closes shows only whether it was typed, transcribed or taken from a data set."""
    return " ".join(text.replace("\u2019", "'").split()).rstrip(".?!… ")


class Addressee:
    def __init__(self, folder: Path) -> None:
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(MOST_TOKENS, direction="left")
        self._encoder = ctranslate2.Encoder(str(folder), compute_type="int8", intra_threads=threads())
        self._head = load_file(folder / "head.safetensors")
        self.judge = lru_cache(256)(self._judge)

    def _judge(self, text: str) -> dict[str, float]:
        states = np.asarray(self._encoder.forward_batch([self._tokenizer.encode(tidy(text)).ids]).last_hidden_state)
        odds = self._head["weight"] @ states[0].mean(axis=0) + self._head["bias"]
        return dict(zip(KINDS, softmax(odds.astype(np.float64)).tolist(), strict=True))
