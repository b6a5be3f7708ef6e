"""The pointer: given a question and some words, how likely each stretch of the words is to be the answer."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import numpy.typing as npt
from safetensors.numpy import load_file
from tokenizers import Tokenizer

from uptake.models.runtime import TextEncoder, threads

MOST_TOKENS = 320
LONGEST_ANSWER = 80  # Tokens: a whole request.
REMEMBERED = 128  # Answers. The same words are read again as a turn grows, and when it is corrected.


@dataclass(frozen=True)
class Pointing:
    """A probability for every span of characters. What is left of 1 is the probability that it was not said."""

    starts: npt.NDArray[np.int64]
    ends: npt.NDArray[np.int64]
    probabilities: npt.NDArray[np.float64]  # Indexed by first token, then last token.

    @property
    def said(self) -> float:
        return float(self.probabilities.sum())

    def mass(self, start: int, end: int) -> float:
        """The probability that the answer touches these characters."""
        return float(self.probabilities[np.ix_(self.starts < end, self.ends > start)].sum())

    def exactly(self, start: int, end: int) -> float:
        return float(self.probabilities[np.ix_(self.starts == start, self.ends == end)].sum())

    def best(self, count: int) -> list[tuple[int, int]]:
        order = np.argsort(self.probabilities, axis=None)[::-1][:count]
        firsts, lasts = np.unravel_index(order, self.probabilities.shape)
        spans = zip(firsts, lasts, strict=True)
        return [(int(self.starts[first]), int(self.ends[last])) for first, last in spans if first <= last]


class Pointer:
    def __init__(self, folder: Path) -> None:
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        # The latest words matter most: corrections come last.
        self._tokenizer.enable_truncation(MOST_TOKENS, strategy="only_second", direction="left")
        self._encoder = TextEncoder(folder, threads())
        self._head = load_file(folder / "span_head.safetensors")
        self._answers: dict[tuple[str, str], Pointing] = {}

    def point(self, questions: Sequence[str], words: str) -> list[Pointing]:
        known = dict(self._answers)
        if new := [question for question in questions if (question, words) not in known]:
            known |= {(question, words): answer for question, answer in zip(new, self._run(new, words), strict=True)}
            self._answers = dict(list(known.items())[-REMEMBERED:])
        return [known[question, words] for question in questions]

    def _run(self, questions: Sequence[str], words: str) -> list[Pointing]:
        pairs = [self._tokenizer.encode(question, words) for question in questions]
        states = self._encoder.states([pair.ids for pair in pairs])
        logits = np.einsum("btd,kd->btk", states, self._head["weight"]).astype(np.float64)
        pointings = []
        for pair, (starts, ends) in zip(pairs, logits.transpose(0, 2, 1), strict=True):
            tokens = np.flatnonzero([sequence == 1 for sequence in pair.sequence_ids])
            # Odds against the first token, which stands for "not said".
            odds = np.exp(starts[tokens, None] - starts[0] + ends[None, tokens] - ends[0])
            odds = np.triu(odds) - np.triu(odds, LONGEST_ANSWER)
            offsets = np.array(pair.offsets)[tokens]
            pointings.append(Pointing(offsets[:, 0], offsets[:, 1], odds / (1 + odds.sum())))
        return pointings
