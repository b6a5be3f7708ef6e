"""How a stretch of speech sounds: its pitch, level and rate, and whether there is laughter in it."""

from collections.abc import Sequence

import numpy as np

from uptake.languages.english import ENGLISH
from uptake.languages.language import Language
from uptake.languages.spacing import joined
from uptake.media.audio import RATE, Samples
from uptake.senses.pitch import semitones
from uptake.senses.signals import peaks
from uptake.timeline.signs import Tone
from uptake.timeline.values import Word

HOP = RATE // 100
LEAST_VOICED = 40  # Frames. Less says too little of a voice.
SPEECH_RANGE = 25  # Decibels under its loudest frames, within which a frame is speech.
BANDS = 16

# Laughter is one short sound over and over, at four to seven a second. Speech never repeats itself so.
BURSTS = 4
BURST_DEPTH = 9  # Decibels.
BURST_FRAMES = (12, 28)
MOST_UNEVENNESS = 0.15
MOST_CHANGE = 3.0  # Decibels, between the shapes of two bursts' spectra.


def tone_of(audio: Samples, words: Sequence[Word], language: Language = ENGLISH) -> Tone | None:
    frames = audio[: len(audio) // HOP * HOP].reshape(-1, HOP)
    if len(frames) < LEAST_VOICED or not words:
        return None
    pitches, text = semitones(audio, len(frames)), joined(word.text for word in words)
    if np.count_nonzero(pitches) < LEAST_VOICED:
        return None
    levels = 10 * np.log10(np.convolve((frames**2).mean(axis=1), np.ones(3) / 3, "same") + 1e-10)
    speech = levels > np.percentile(levels, 95) - SPEECH_RANGE
    beats = language.turns.beats(text) or len(words)
    return Tone(
        pitch=round(float(np.median(pitches[pitches > 0])), 2),
        level=round(float(np.percentile(levels[speech], 75)), 1),
        rate=round(100 * beats / int(speech.sum()), 2),
        laughter=bool(language.turns.WRITTEN_LAUGH.search(text)) or _laughs(audio, levels, speech),
    )


def _laughs(audio: Samples, levels: Samples, speech: Samples) -> bool:
    bursts = [peak for peak in peaks(levels, prominence=BURST_DEPTH, distance=8) if speech[peak]]
    for run in zip(*(bursts[at:] for at in range(BURSTS)), strict=False):
        steps = np.diff(run)
        if BURST_FRAMES[0] <= steps.mean() <= BURST_FRAMES[1] and steps.std() <= MOST_UNEVENNESS * steps.mean():
            shapes = np.array([_shape(audio[max(0, (peak - 2) * HOP) : (peak + 3) * HOP]) for peak in run])
            if np.abs(np.diff(shapes, axis=0)).mean(axis=1).max() <= MOST_CHANGE:
                return True
    return False


def _shape(burst: Samples) -> Samples:
    power = np.abs(np.fft.rfft(burst * np.hanning(len(burst)), 1024)[:256]) ** 2  # Up to 4 kHz.
    bands = 10 * np.log10(power.reshape(BANDS, -1).mean(axis=1) + 1e-10)
    return np.asarray(bands - bands.mean(), np.float32)
