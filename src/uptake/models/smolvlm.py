"""The embedded vision model. Reading a picture takes seconds, and each question about it a few tenths."""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import numpy.typing as npt
from scipy.special import softmax
from tokenizers import Tokenizer

from uptake.media.pictures import Picture, resized
from uptake.models.runtime import onnx_session, threads

Floats = npt.NDArray[np.float32]

BEFORE = "<|im_start|>User:<fake_token_around_image><global-img>"
AFTER = "<fake_token_around_image>{question}<end_of_utterance>\nAssistant:"
END = "<end_of_utterance>"
LONGEST_QUESTION = 300  # Characters, and so at most as many tokens.


@dataclass(frozen=True)
class Reading:
    """The decoder's state after a picture."""

    past: list[Floats]


class SmolVlm:
    def __init__(self, folder: Path) -> None:
        config = json.loads((folder / "config.json").read_bytes())
        text, self._side = config["text_config"], config["vision_config"]["image_size"]
        self._eyes, self._decoder = (onnx_session(folder / f"{name}.onnx", threads()) for name in ("eyes", "decoder"))
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._vectors = np.load(folder / "tokens.npy", mmap_mode="r")
        self._pasts = [each.name.removeprefix("more_") for each in self._decoder.get_outputs()[1:]]
        self._no_past = np.zeros((1, text["num_key_value_heads"], 0, text["head_dim"]), np.float32)

    def read(self, picture: Picture) -> Reading:
        pixels = resized(picture, self._side, self._side).transpose(2, 0, 1)[None] / np.float32(127.5) - 1
        (seen,) = self._eyes.run(None, {"pixels": pixels.astype(np.float32)})
        tokens = np.concatenate([self._vectors[self._ids(BEFORE)], seen])
        return Reading(self._step(tokens, [self._no_past] * len(self._pasts))[1])

    def answer(self, reading: Reading, question: str, most_tokens: int) -> str:
        """Its first sentence."""
        (logits, past), said = self._asked(reading, question), list[int]()
        while (token := int(logits.argmax())) != self._tokenizer.token_to_id(END) and len(said) < most_tokens:
            if self._tokenizer.decode(said).endswith((".", "!", "\n")) and self._tokenizer.decode([token])[0].isspace():
                break
            said.append(token)
            logits, past = self._step(self._vectors[[token]], past)
        return str(self._tokenizer.decode(said).strip())

    def chance_of_yes(self, reading: Reading, question: str) -> float:
        logits, _ = self._asked(reading, question)
        return float(softmax(logits[self._ids(" Yes No")])[0])

    def _asked(self, reading: Reading, question: str) -> tuple[Floats, list[Floats]]:
        # Without its angle brackets, a user's text can spell none of the model's own tokens.
        plain = question.encode("ascii", "ignore").decode().replace("<", " ")[-LONGEST_QUESTION:]
        return self._step(self._vectors[self._ids(AFTER.format(question=plain))], reading.past)

    def _step(self, tokens: Floats, past: list[Floats]) -> tuple[Floats, list[Floats]]:
        before, count = past[0].shape[2], len(tokens)
        mask = np.triu(np.full((count, before + count), -1e9, np.float32), before + 1)
        feed = {"tokens": tokens[None].astype(np.float32), "places": before + np.arange(count)[None], "mask": mask}
        logits, *longer = self._decoder.run(None, feed | dict(zip(self._pasts, past, strict=True)))
        return logits[0], longer

    def _ids(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False).ids)
