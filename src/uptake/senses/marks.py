"""What a stretch of speech tells of its speaker: whose voice, how loud, and how much of the room is in it."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file
from scipy.ndimage import maximum_filter1d, uniform_filter1d

from uptake.media.audio import Samples
from uptake.models.speakers import BANDS, SpeakerEncoder, mel_powers, unit
from uptake.senses.pitch import semitones
from uptake.timeline.values import Likeness

FRAMES_A_SECOND = 100
SPEECH_RANGE = 22  # Decibels under its level at which a frame is a pause, and is not shown to the encoder.
ENCODER_POWER = 1.5  # The mean power of a frame at which the encoder told voices apart best.
BAND_GROUPS = (0, 6, 14, 26)  # A phone line ends before the last bands do.
LAGS = (3, 8)  # Frames over which a band's rise and fall are measured. A room slows the fall.
FEWEST_VOICED = 8  # Frames.
LONGEST_MEMORY = 12.0  # Seconds. Older speech counts for no more than this, so that a mark follows its speaker.


@dataclass(frozen=True)
class Mark:
    voice: Samples
    seconds: float  # Of speech, without its pauses.
    pitch: float  # Semitones above 1 Hz. 0 for a whisper.
    level: float = 0.0  # Decibels.
    texture: Samples | None = None  # How sharply its sounds rise and fall. None if it was recorded somewhere else.

    def __add__(self, later: "Mark | None") -> "Mark":
        if later is None:
            return self
        own = min(self.seconds, LONGEST_MEMORY)
        share = later.seconds / (own + later.seconds)
        voice = unit((1 - share) * self.voice + share * later.voice)
        pitch = (
            self.pitch + share * (later.pitch - self.pitch) if self.pitch and later.pitch else self.pitch or later.pitch
        )
        if self.texture is None or later.texture is None:
            return Mark(voice, own + later.seconds, pitch, later.level, later.texture)
        level, texture = (
            self.level + share * (later.level - self.level),
            self.texture + share * (later.texture - self.texture),
        )
        return Mark(voice, own + later.seconds, pitch, level, texture)


def elsewhere(mark: Mark) -> Mark:
    """What still holds of a voice in another room, on another day."""
    return Mark(mark.voice, mark.seconds, mark.pitch)


def frames_of(samples: Samples) -> Samples:
    """A row for every 10 ms: its mel powers, and last its pitch."""
    mels = mel_powers(samples)
    return np.column_stack([mels, semitones(samples, len(mels))])


def joined(*marks: Mark | None) -> Mark | None:
    known = [mark for mark in marks if mark]
    return sum(known[1:], known[0]) if known else None


def loudness(frames: Samples) -> Samples:
    """Decibels at each frame, over the tenth of a second around it."""
    return np.asarray(10 * np.log10(uniform_filter1d(frames[:, :BANDS].sum(axis=1), 10).clip(1e-12)), np.float32)


def level_of(decibels: Samples) -> float:
    """That of its vowels, however much of it is silence."""
    return float(np.percentile(decibels[decibels >= decibels.max() - SPEECH_RANGE], 80))


def measure(encoder: SpeakerEncoder, stretches: Sequence[Samples]) -> list[Mark]:
    """Each stretch is rows of `frames_of`."""
    levels, pitches = [level_of(loudness(rows)) for rows in stretches], [rows[:, BANDS] for rows in stretches]
    stretches = [rows[:, :BANDS] for rows in stretches]
    sounding = [
        maximum_filter1d(mels.sum(axis=1) + 1e-12 >= 10 ** ((level - SPEECH_RANGE) / 10), 7)
        for mels, level in zip(stretches, levels, strict=True)
    ]
    speech = [mels[kept] + np.float32(1e-14) for mels, kept in zip(stretches, sounding, strict=True)]
    voices = encoder.embed([mels * np.float32(ENCODER_POWER / mels.sum(axis=1).mean()) for mels in speech])
    return [
        Mark(voice, kept.sum() / FRAMES_A_SECOND, _usual(pitch[kept]), level, _texture(mels, kept))
        for voice, level, pitch, mels, kept in zip(voices, levels, pitches, stretches, sounding, strict=True)
    ]


def _usual(pitches: Samples) -> float:
    voiced = pitches[pitches > 0]
    return float(np.median(voiced)) if len(voiced) >= FEWEST_VOICED else 0.0


def _texture(mels: Samples, sounding: Samples) -> Samples:
    bands = np.add.reduceat(mels[:, :32], BAND_GROUPS, axis=1)
    decibels = 10 * np.log10(bands + 1e-5 * bands.max(axis=0) + 1e-14)
    slopes = [(np.pad(decibels, ((0, lag), (0, 0)), "edge")[lag:] - decibels)[sounding > 0] for lag in LAGS]
    # Echoes also make neighbouring bands flutter apart from each other.
    fine = np.diff(10 * np.log10(mels[sounding > 0, 2:32] + 1e-5 * mels.max() + 1e-14), axis=1)
    flutter = np.abs(np.diff(fine, axis=0, prepend=fine[:1])).mean()
    spreads = [np.percentile(slope, [3, 15, 85, 97], axis=0).mean(axis=1) for slope in slopes]
    return np.asarray([*np.concatenate(spreads), flutter], np.float32)


def contrast(mark: Mark, known: Mark, centre: Samples, projection: Samples) -> Samples:
    """What the network is shown. It never sees a voice by itself, so it cannot learn to prefer some kind of voice."""
    new, old = unit((np.stack([mark.voice, known.voice]) - centre) @ projection)
    assert mark.texture is not None, "only a known voice comes from elsewhere"
    here = known.texture is not None
    change = mark.texture - known.texture if known.texture is not None else np.zeros_like(mark.texture)
    lengths = np.log(np.clip([mark.seconds, known.seconds], 0.1, [4, 8]))
    louder = np.clip(mark.level - known.level, -24, 12) * here
    pitched = bool(mark.pitch and known.pitch)
    higher = np.clip(mark.pitch - known.pitch, -10, 10) * pitched
    voices = [new @ old, mark.voice @ known.voice, pitched, higher, abs(higher)]
    return np.asarray([*voices, *lengths, here, louder, *change], np.float32)


class Marker:
    def __init__(self, folder: Path) -> None:
        self._encoder, self._weights = SpeakerEncoder(folder), load_file(folder / "head.safetensors")

    def measure(self, *stretches: Samples) -> list[Mark]:
        return measure(self._encoder, stretches)

    def of(self, samples: Samples) -> Mark:
        return self.measure(frames_of(samples))[0]

    def compare(self, mark: Mark, known: Mark) -> Likeness:
        weights = self._weights
        shown = contrast(mark, known, weights["centre"], weights["projection"])
        hidden = np.maximum(0, shown @ weights["hidden.weight"] + weights["hidden.bias"])
        odds = np.exp(hidden @ weights["weight"] + weights["bias"], dtype=np.float64)
        same_near, same_far, other_near, other_far = (odds / odds.sum()).round(5).tolist()
        louder = 0.0 if known.texture is None else round(mark.level - known.level, 1)
        return Likeness(same=same_near, moved=same_far, other=other_near, distant=other_far, louder=louder)
