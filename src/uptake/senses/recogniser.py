"""Sound to timed words, in steps, so that the scheduler can put something more urgent between them."""

import math
import re
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from pathlib import Path

import numpy as np
from faster_whisper.feature_extractor import FeatureExtractor
from rapidfuzz.distance import Indel
from tokenizers import Tokenizer

from uptake.languages.english import ENGLISH
from uptake.languages.language import Language
from uptake.languages.spacing import is_wide
from uptake.media.audio import RATE, Samples
from uptake.models.whisper import Encoded, Whisper, Writing
from uptake.senses.word_times import first_frames
from uptake.timeline.values import Word

# Seconds. The encoder's cost grows with its window, but with too little silence in view the decoder repeats itself.
SHORT_WINDOW = 10
TRAILING_SILENCE = 3
FULL_WINDOW = 30
BRIEF_WINDOW = 3
MARGIN = 0.7
# For how many states each of the ready-made silence stands. With 3, one sentence in 25 is repeated; with 10, more of
# Japanese is misheard.
SILENCE_WEIGHT = 5

MOST_PROMPT_TOKENS = 160
TOKENS_A_SECOND = 9  # Faster than anyone speaks or spells.
MORE_PIECES = 1.6  # Whisper cuts other languages finer.
FRAME_SECONDS = 0.02

TELLING_DRAFT = 4  # Tokens. Fewer are often a guess at half of a word.
OPENING, SAME_OPENING = 24, 0.55  # Characters, and their likeness.
POSSIBLE_OPENING = 0.002  # The probability of its first token.


@dataclass(frozen=True)
class Decoded:
    writing: Writing
    text: str
    looped: bool
    language: Language

    @property
    def tokens(self) -> list[int]:
        return self.writing.tokens

    @property
    def no_speech(self) -> float:
        return self.writing.no_speech

    @property
    def log_probability(self) -> float:
        """For each token."""
        return sum(math.log(max(chance, 1e-9)) for chance in self.writing.chances) / max(1, len(self.tokens))


class Recogniser:
    def __init__(self, folder: Path) -> None:
        self._model = Whisper(folder)
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._features = FeatureExtractor(feature_size=self._model.config["num_mel_bins"])
        self.multilingual = bool(self._model.config.get("lang_to_id"))

    def warm_up(self, audio: Samples, language: Language) -> None:
        self.decode(self.encode_closely(audio), "", language)

    def encode(self, audio: Samples, full: bool = False) -> Encoded:
        seconds = len(audio) / RATE
        window = FULL_WINDOW if full else min(FULL_WINDOW, max(SHORT_WINDOW, math.ceil(seconds) + TRAILING_SILENCE))
        return self.encode_window(audio, window)

    def encode_window(self, audio: Samples, window: float) -> Encoded:
        levelled = audio * (0.5 / max(float(np.abs(audio).max()), 1e-5))
        features = self._features(np.pad(levelled, (0, round(window * RATE) - len(audio))), padding=0)
        states = self._model.encode(features)
        return Encoded(states, len(audio) / RATE, np.ones(len(states), np.float32))

    def encode_briefly(self, audio: Samples) -> Encoded:
        """For a few words, in under half of the time. The silence that keeps the decoder from looping is ready made."""
        return self._with_silence(audio, BRIEF_WINDOW)

    def encode_closely(self, audio: Samples) -> Encoded:
        """The same for speech of any length."""
        return self._with_silence(audio, min(FULL_WINDOW, max(BRIEF_WINDOW, round(len(audio) / RATE + MARGIN, 1))))

    def _with_silence(self, audio: Samples, window: float) -> Encoded:
        encoded, rest = self.encode_window(audio, window), self.long_silence[round(window / FRAME_SECONDS / 10) :]
        weights = np.concatenate([encoded.weights, np.full(len(rest), SILENCE_WEIGHT, np.float32)])
        return Encoded(np.concatenate([encoded.states, rest]), encoded.seconds, weights)

    @cached_property
    def long_silence(self) -> Samples:
        """Every tenth state of a full window. Silence is heard relative to a sound, hence the tone."""
        tone = np.sin(np.arange(RATE, dtype=np.float32) * 0.1)
        return self.encode_window(tone, FULL_WINDOW).states[::10].copy()

    def languages(self, encoded: Encoded) -> dict[str, float]:
        """The probability of each, by its code."""
        return self._model.languages(encoded)

    def decode(self, encoded: Encoded, vocabulary: str, language: Language = ENGLISH, draft: str = "") -> Decoded:
        """`draft` is what was heard of the same speech before. As far as it is right, it saves time."""
        hints = self._ids(f" {vocabulary}")[:MOST_PROMPT_TOKENS]
        prompt = [*(self._ids("<|startofprev|>") + hints if vocabulary else []), *self._start(language)]
        prompt += self._ids("<|notimestamps|>")
        limit = min(220, 10 + int(encoded.seconds * TOKENS_A_SECOND * (1 if language is ENGLISH else MORE_PIECES)))
        drafted = self._ids(draft if is_wide(draft[0]) else f" {draft}") if draft else []

        def written(kept: int = 0) -> Decoded:
            writing = self._model.write(encoded, prompt, limit, drafted, kept)
            text = self._tokenizer.decode(writing.tokens).strip()
            return Decoded(writing, text, len(writing.tokens) >= limit or _says_it_twice(text), language)

        decoded = written()
        if not (len(drafted) >= TELLING_DRAFT and _opens_otherwise(decoded.text, draft)):
            return decoded
        # Whisper may skip a sentence that a pause follows. Given its first token, it writes it after all.
        again = written(kept=1)
        fuller = len(again.text) >= len(decoded.text) + len(draft) / 2 and not again.looped
        return again if fuller and again.writing.chances[0] >= POSSIBLE_OPENING else decoded

    def align(self, encoded: Encoded, decoded: Decoded, offset: float) -> list[Word]:
        edges = first_frames(decoded.writing.attention, int(encoded.seconds / FRAME_SECONDS))
        times = [round(offset + edge * FRAME_SECONDS, 2) for edge in edges]
        pieces = [self._tokenizer.id_to_token(token) or " " for token in decoded.tokens]
        firsts = [at for at, piece in enumerate(pieces) if at == 0 or piece.startswith("Ġ")]
        firsts = self._firsts_without_spaces(decoded) if any(map(is_wide, decoded.text)) else firsts
        words = []
        for first, after in zip(firsts, [*firsts[1:], len(pieces)], strict=True):
            # A closing mark is aligned with the pause that follows the word.
            text = self._tokenizer.decode(decoded.tokens[first:after]).strip()
            last = after - 1 if after - 1 > first and not text[-1:].isalnum() else after
            confidence = round(min(decoded.writing.chances[first:last]), 2)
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


def _opens_otherwise(text: str, draft: str) -> bool:
    length = min(len(draft), OPENING)
    return Indel.normalized_similarity(text[:length].lower(), draft[:length].lower()) < SAME_OPENING


def _says_it_twice(text: str) -> bool:
    if any(map(is_wide, text)):
        return bool(re.search(r"(?=\w{0,7}\D)(\w{8,})\1$", re.sub(r"\W", "", text)))
    return (
        bool(re.fullmatch(r"((?:\S+ )+)\1+", " ".join(re.findall(r"\w+", text.lower())) + " ")) and text.count(" ") > 2
    )
