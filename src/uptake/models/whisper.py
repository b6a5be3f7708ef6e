"""Whisper's networks. The decoder is greedy, and checks a draft of its tokens many at a time."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
import numpy.typing as npt

from uptake.models.runtime import onnx_session, threads

Floats = npt.NDArray[np.float32]

# Tokens of a draft in one pass, at first and after it has been wrong. Each costs about a sixth of a pass of its own.
FIRST_GUESS, LATER_GUESS = 24, 8
NEAR_IN_DRAFT = 4  # Tokens, within which a draft is taken up again after a mistake.
CONTENDER = 4.0  # Logits below the best, within which the rough ones are worked out exactly.


@dataclass(frozen=True)
class Encoded:
    states: Floats
    seconds: float  # Of sound. The rest is silence.
    weights: Floats  # For how many states each one stands.


@dataclass(frozen=True)
class Writing:
    """`chances` and `attention` also have the end of the text."""

    tokens: list[int]
    chances: list[float]
    attention: Floats  # By head, token and frame. The first row is the start's, and no token's.
    no_speech: float


class Whisper:
    def __init__(self, folder: Path) -> None:
        self.config = config = json.loads((folder / "config.json").read_bytes())
        self._encoder, self._memory, self._decoder = (
            onnx_session(folder / f"{name}.onnx", threads()) for name in ("encoder", "memory", "decoder")
        )
        self._tokens, self._places = (np.load(folder / f"{name}.npy", mmap_mode="r") for name in ("tokens", "places"))
        self._start, self._end = config["decoder_start_token_id"], config["eos_token_id"]
        self._barred = np.zeros(len(self._tokens), np.float32)
        self._barred[config["suppress_tokens"]] = self._barred[self._end + 1 :] = -np.inf

    def encode(self, features: Floats) -> Floats:
        return np.asarray(self._encoder.run(None, {"features": features[None]})[0][0])

    def languages(self, encoded: Encoded) -> dict[str, float]:
        codes, ids = zip(*self.config["lang_to_id"].items(), strict=True)
        _, (meaning,), _ = self._read(self._fresh(encoded), [self._start], [0])
        chances = _softmax(self._tokens[list(ids)].astype(np.float32) @ meaning)
        return {code.strip("<|>"): chance for code, chance in zip(codes, chances.tolist(), strict=True)}

    def write(
        self, encoded: Encoded, prompt: list[int], limit: int, draft: Sequence[int] = (), kept: int = 0
    ) -> Writing:
        """A draft changes only how long it takes, but for its first `kept` tokens, which are written in any case."""
        state, drafted = self._fresh(encoded), 0
        limit = min(limit, len(self._places) - len(prompt))
        guess = list(draft[: min(FIRST_GUESS, limit - 1)])
        wanted = [prompt.index(self._start), *range(len(prompt) - 1, len(prompt) + len(guess))]
        logits, meanings, attended = self._read(state, prompt + guess, wanted)
        no_speech = float(self._chances(logits[0], meanings[0])[self.config["no_timestamps_token_id"] - 1])
        tokens, chances, attention = list[int](), list[float](), [attended[:, 0]]
        logits, meanings, attended = logits[1:], meanings[1:], attended[:, 1:]
        while True:
            for row, guessed in enumerate([*guess, None]):
                logits[row, [] if tokens else self.config["begin_suppress_tokens"]] = -np.inf
                odds = self._chances(logits[row] + self._barred, meanings[row])
                token = draft[len(tokens)] if len(tokens) < kept else int(odds.argmax())
                chances.append(float(odds[token]))
                attention.append(attended[:, row])
                if token == self._end or len(tokens) == limit:
                    return Writing(tokens, chances, np.stack(attention, axis=1), no_speech)
                tokens.append(token)
                drafted = _place_after(token, draft, drafted)
                if token != guessed:
                    break
            state |= {name: state[name][:, : len(prompt) + len(tokens) - 1] for name in self._past}
            guess = list(draft[drafted : drafted + min(LATER_GUESS, limit - len(tokens))])
            logits, meanings, attended = self._read(state, [tokens[-1], *guess], range(len(guess) + 1))

    @cached_property
    def _past(self) -> list[str]:
        return [f"{part}{layer}" for layer in range(self.config["decoder_layers"]) for part in ("keys", "values")]

    def _fresh(self, encoded: Encoded) -> dict[str, Floats]:
        heads, states = self.config["decoder_attention_heads"], encoded.states
        heard = self._memory.run(None, {"states": states})
        state = dict.fromkeys(self._past, np.zeros((heads, 0, states.shape[1] // heads), np.float32))
        state["weights"] = np.log(encoded.weights)
        return state | {f"heard_{name}": each for name, each in zip(self._past, heard, strict=True)}

    def _read(
        self, state: dict[str, Floats], tokens: list[int], wanted: Sequence[int]
    ) -> tuple[Floats, Floats, Floats]:
        """Rough logits, what they were made from, and attention, for the wanted rows. `state` grows by the tokens."""
        known, count = state["keys0"].shape[1], len(tokens)
        inputs = {
            "tokens": self._tokens[tokens] + self._places[known : known + count],
            "mask": np.triu(np.full((count, known + count), -np.inf, np.float32), known + 1),
            "wanted": np.array(wanted, np.int64),
        }
        # The start is where it judges whether there is speech at all, which ready-made silence would make it doubt.
        ready_made = np.outer(np.equal(tokens, self._start), state["weights"] > 0)
        inputs["weights"] = np.where(ready_made, np.float32(-np.inf), state["weights"])
        logits, meanings, attention, *past = self._decoder.run(None, state | inputs)
        state.update(zip(self._past, past, strict=True))
        return logits, meanings, attention

    def _chances(self, logits: Floats, meaning: Floats) -> Floats:
        (contenders,) = np.nonzero(logits > logits.max() - CONTENDER)
        logits[contenders] = np.einsum("td,d->t", self._tokens[contenders].astype(np.float32), meaning)
        return _softmax(logits)


def _softmax(logits: Floats) -> Floats:
    weights = np.exp(logits - logits.max())
    return np.asarray(weights / weights.sum())


def _place_after(token: int, draft: Sequence[int], at: int) -> int:
    """Where the draft goes on, if this token was written in place of the one at `at`."""
    places = [*range(at, at + NEAR_IN_DRAFT), at - 1]
    return next((place for place in places if 0 <= place < len(draft) and draft[place] == token), at) + 1
