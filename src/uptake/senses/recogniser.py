"""Whisper on CTranslate2, in three steps so that the scheduler can put something more urgent between them."""

import math
import re
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from pathlib import Path

import ctranslate2
import numpy as np
from faster_whisper.feature_extractor import FeatureExtractor
from tokenizers import Tokenizer

from uptake.languages.english import ENGLISH
from uptake.languages.language import Language
from uptake.languages.spacing import is_wide
from uptake.media.audio import RATE, Samples
from uptake.models.runtime import threads
from uptake.timeline.values import Word

# Seconds. The encoder's cost grows with its window, but with too little silence in view the decoder repeats itself.
SHORT_WINDOW = 10
TRAILING_SILENCE = 3
FULL_WINDOW = 30
BRIEF_WINDOW = 3
MARGIN = 0.3

MOST_PROMPT_TOKENS = 160
TOKENS_A_SECOND = 9  # Faster than anyone speaks or spells.
MORE_PIECES = 1.6  # Whisper cuts other languages finer.
FRAME_SECONDS = 0.02


@dataclass(frozen=True)
class Encoded:
    states: ctranslate2.StorageView
    seconds: float


@dataclass(frozen=True)
class Decoded:
    tokens: list[int]
    text: str
    no_speech: float
    log_probability: float
    looped: bool
    language: Language


class Recogniser:
    def __init__(self, folder: Path) -> None:
        self._model = ctranslate2.models.Whisper(str(folder), compute_type="int8", intra_threads=threads())
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._features = FeatureExtractor(feature_size=self._model.n_mels)
        self.multilingual: bool = self._model.is_multilingual

    def warm_up(self, audio: Samples, language: Language) -> None:
        self.decode(self.encode_closely(audio) if self.multilingual else self.encode(audio), "", language)

    def encode(self, audio: Samples, full: bool = False) -> Encoded:
        seconds = len(audio) / RATE
        window = FULL_WINDOW if full else min(FULL_WINDOW, max(SHORT_WINDOW, math.ceil(seconds) + TRAILING_SILENCE))
        return self.encode_window(audio, window)

    def encode_window(self, audio: Samples, window: int) -> Encoded:
        levelled = audio * (0.5 / max(float(np.abs(audio).max()), 1e-5))
        features = self._features(np.pad(levelled, (0, window * RATE - len(audio))), padding=0)
        return Encoded(self._model.encode(ctranslate2.StorageView.from_array(features[None].copy())), len(audio) / RATE)

    def encode_briefly(self, audio: Samples) -> Encoded:
        """For a few words, in under half of the time. The silence that keeps the decoder from looping is ready made."""
        return self._with_silence(audio, BRIEF_WINDOW)

    def encode_closely(self, audio: Samples) -> Encoded:
        """The same for speech of any length."""
        return self._with_silence(audio, min(FULL_WINDOW, max(BRIEF_WINDOW, math.ceil(len(audio) / RATE + MARGIN))))

    def _with_silence(self, audio: Samples, window: int) -> Encoded:
        encoded, rest = self.encode_window(audio, window), self.long_silence[:, round(window / FRAME_SECONDS / 10) :]
        states = np.concatenate([np.asarray(encoded.states), rest], axis=1)
        return Encoded(ctranslate2.StorageView.from_array(states), encoded.seconds)

    @cached_property
    def long_silence(self) -> Samples:
        """Every tenth state of a full window. Silence is heard relative to a sound, hence the tone."""
        tone = np.sin(np.arange(RATE, dtype=np.float32) * 0.1)
        return np.array(self.encode_window(tone, FULL_WINDOW).states)[:, ::10]

    def languages(self, encoded: Encoded) -> dict[str, float]:
        """The probability of each, by its code."""
        return {token.strip("<|>"): chance for token, chance in self._model.detect_language(encoded.states)[0]}

    def decode(self, encoded: Encoded, vocabulary: str, language: Language = ENGLISH) -> Decoded:
        hints = self._tokenizer.encode(f" {vocabulary}", add_special_tokens=False).ids[:MOST_PROMPT_TOKENS]
        prompt = [*(self._ids("<|startofprev|>") + hints if vocabulary else []), *self._start(language)]
        prompt += self._ids("<|notimestamps|>")
        limit = min(220, 10 + int(encoded.seconds * TOKENS_A_SECOND * (1 if language is ENGLISH else MORE_PIECES)))
        # CTranslate2 generates at most half of `max_length`, and counts the prompt against all of it.
        (result,) = self._model.generate(
            encoded.states,
            [prompt],
            beam_size=1,
            max_length=max(2 * limit, len(prompt) + limit),
            return_scores=True,
            return_no_speech_prob=True,
        )
        tokens = result.sequences_ids[0]
        text = self._tokenizer.decode(tokens).strip()
        looped = len(tokens) >= limit or _says_it_twice(text)
        return Decoded(tokens, text, result.no_speech_prob, result.scores[0], looped, language)

    def align(self, encoded: Encoded, decoded: Decoded, offset: float) -> list[Word]:
        start = self._start(decoded.language)
        (result,) = self._model.align(encoded.states, start, [decoded.tokens], int(encoded.seconds * 100))
        tokens, frames = np.array(result.alignments).T
        # Where each token, and the end of the text, first holds the decoder's attention.
        edges = frames[np.searchsorted(tokens, np.arange(len(decoded.tokens) + 1)).clip(max=len(frames) - 1)]
        times = (offset + edges * FRAME_SECONDS).round(2).tolist()
        pieces = [self._tokenizer.id_to_token(token) or " " for token in decoded.tokens]
        firsts = [at for at, piece in enumerate(pieces) if at == 0 or piece.startswith("Ġ")]
        firsts = self._firsts_without_spaces(decoded) if any(map(is_wide, decoded.text)) else firsts
        words = []
        for first, after in zip(firsts, [*firsts[1:], len(pieces)], strict=True):
            # A closing mark is aligned with the pause that follows the word.
            text = self._tokenizer.decode(decoded.tokens[first:after]).strip()
            last = after - 1 if after - 1 > first and not text[-1:].isalnum() else after
            confidence = round(min(result.text_token_probs[first:last]), 2)
            words.append(Word(text=text, start=times[first], end=times[last], confidence=confidence))
        return words

    def _firsts_without_spaces(self, decoded: Decoded) -> list[int]:
        """A token may hold the end of one word and the start of the next, or only a part of a character."""
        edges = set(accumulate(len("".join(word.split())) for word in decoded.language.writing.words(decoded.text)))
        before = ["".join(self._tokenizer.decode(decoded.tokens[:at]).split()) for at in range(len(decoded.tokens))]
        whole = {len(text): at for at, text in enumerate(before) if not text.endswith("\ufffd")}
        return [0, *(at for length, at in whole.items() if length in edges - {max(edges)})]

    def _start(self, language: Language) -> list[int]:
        task = [f"<|{language.code}|>", "<|transcribe|>"] if self.multilingual else []
        return self._ids("<|startoftranscript|>", *task)

    def _ids(self, *tokens: str) -> list[int]:
        return self._tokenizer.encode("".join(tokens), add_special_tokens=False).ids


def _says_it_twice(text: str) -> bool:
    if any(map(is_wide, text)):
        return bool(re.search(r"(?=\w{0,7}\D)(\w{8,})\1$", re.sub(r"\W", "", text)))
    return (
        bool(re.fullmatch(r"((?:\S+ )+)\1+", " ".join(re.findall(r"\w+", text.lower())) + " ")) and text.count(" ") > 2
    )
