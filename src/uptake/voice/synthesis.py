"""Piper: a sentence in; its sound, and when each word is in it, out."""

import json
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np
from piper import PiperConfig, PiperVoice, SynthesisConfig

from uptake.languages.english.speakable import pronounced
from uptake.media.audio import Samples, resample
from uptake.models.runtime import onnx_session, threads
from uptake.timeline.values import Word
from uptake.voice.visemes import Viseme, of_phonemes

PEAK = 0.6
INAUDIBLE = 0.004
UNSOUNDED = set(" ˈˌː.,;:?!^$")


@dataclass(frozen=True)
class Sound:
    samples: Samples
    words: list[Word]  # Timed from the first sample.
    visemes: tuple[Viseme, ...] = ()  # Likewise, where the voice tells its phonemes.

    def without_lead(self, rate: int) -> "Sound":
        """A voice's opening silence is only more waiting."""
        first_word = round(self.words[0].start * rate) if self.words else 0
        (heard,) = np.nonzero(np.abs(self.samples[:first_word]) > INAUDIBLE)
        cut = int(heard[0]) if len(heard) else first_word
        lead = cut / rate
        words = [w.model_copy(update={"start": max(0.0, w.start - lead), "end": w.end - lead}) for w in self.words]
        return Sound(self.samples[cut:], words, tuple(Viseme(max(0.0, at - lead), name) for at, name in self.visemes))


class Synthesiser:
    def __init__(self, folder: Path) -> None:
        config = PiperConfig.from_dict(json.loads((folder / "config.json").read_bytes()))
        self._voice = PiperVoice(onnx_session(folder / "model.onnx", threads()), config)
        # Acknowledgements recur all the time, and theirs is the sound that must not wait.
        self.speak = lru_cache(64)(self._speak)

    def _speak(self, sentence: str, rate: int, speed: float = 1.0) -> Sound:
        native = self._voice.config.sample_rate
        # Without noise the same words always sound the same, and are as clear.
        stretch = self._voice.config.length_scale / speed
        style = SynthesisConfig(length_scale=stretch, noise_scale=0.0, noise_w_scale=0.0, volume=PEAK)
        words = sentence.split()
        chunks = list(self._voice.synthesize(" ".join(map(pronounced, words)), style, include_alignments=True))
        phonemes = [phoneme for chunk in chunks for phoneme in chunk.phoneme_alignments or []]
        ends = np.cumsum([phoneme.num_samples for phoneme in phonemes]) / native
        sounded = [
            (end - p.num_samples / native, end)
            for p, end in zip(phonemes, ends, strict=True)
            if p.phoneme not in UNSOUNDED
        ]
        if not sounded:
            return Sound(np.zeros(0, np.float32), [])
        samples = resample(np.concatenate([chunk.audio_float_array for chunk in chunks]), native, rate)
        visemes = of_phonemes((end - p.num_samples / native, p.phoneme) for p, end in zip(phonemes, ends, strict=True))
        return Sound(samples, self._word_times(words, sounded), visemes)

    def _word_times(self, words: list[str], sounded: list[tuple[float, float]]) -> list[Word]:
        """Phonemes do not map onto written words ("120", "of the"), so each word gets the share it has when alone."""
        phonemes = [self._voice.phonemize(pronounced(word)) for word in words]
        alone = [sum(phoneme not in UNSOUNDED for part in parts for phoneme in part) for parts in phonemes]
        edges = np.round(np.cumsum([0, *alone]) * len(sounded) / max(1, sum(alone))).astype(int)
        return [
            Word(text=word, start=sounded[min(first, len(sounded) - 1)][0], end=sounded[max(after - 1, 0)][1])
            for word, first, after in zip(words, edges, edges[1:], strict=False)
        ]
