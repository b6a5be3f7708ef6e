"""Pairs of utterances that differ in speaker, in distance, in both or in neither, and in nothing else."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product
from pathlib import Path

import numpy as np
from numpy.random import Generator
from scipy.signal import fftconvolve, lfilter

from uptake.bench.sound.levels import gain, levelled
from uptake.media.audio import RATE, Samples, read_audio, resample
from uptake.media.g711 import PHONE_RATE
from uptake.models.speakers import SpeakerEncoder
from uptake.senses.marks import Mark, elsewhere, frames_of, measure

Voices = dict[str, list[Samples]]  # Recordings by speaker, from one source: a pair across sources would be too easy.
SPEAKERS_IN_A_SCENE = 5
TAKES = 4


@dataclass(frozen=True)
class Take:
    speaker: str
    recording: int
    far: bool
    mark: Mark


@dataclass(frozen=True)
class Pair:
    new: Take
    known: Take

    @property
    def kind(self) -> int:
        """In the order of `Likeness`."""
        return 2 * (self.new.speaker != self.known.speaker) + self.new.far


@dataclass(frozen=True)
class Rooms:
    near: Sequence[Path] = ()
    far: Sequence[Path] = ()


def simulated_response(rng: Generator, decay: float, direct_db: float) -> Samples:
    """The direct sound, a few reflections, and a tail that dies by 60 dB in `decay` seconds and is duller."""
    times = np.arange(int(decay * RATE)) / RATE
    density = np.minimum(1, (times / rng.uniform(0.02, 0.08)) ** 2)
    echoes = rng.standard_normal(len(times)) * (rng.random(len(times)) < density) / np.sqrt(density + 0.03)
    tail = lfilter([1], [1, -rng.uniform(0, 0.7)], echoes * 10 ** (-3 * times / decay))
    tail *= gain(-direct_db) / np.linalg.norm(tail)
    tail[0] = 1
    return np.asarray(tail, np.float32)


class Scene:
    """One room and one line, which everyone in it shares."""

    def __init__(self, rng: Generator, rooms: Rooms, background: Samples) -> None:
        self._rng, self._background = rng, background
        decay, closeness = rng.uniform(0.2, 0.9), rng.uniform(9, 30)
        self._near = [simulated_response(rng, decay, closeness + rng.normal(0, 1.5)) for _ in range(3)]
        self._far = [simulated_response(rng, decay, rng.uniform(-9, 4)) for _ in range(3)]
        if rooms.near and rng.random() < 0.3:
            self._near = [read_audio(rooms.near[int(rng.integers(len(rooms.near)))])[:RATE]]
            self._far[0] = read_audio(rooms.far[int(rng.integers(len(rooms.far)))])[:RATE]
        self._phone, self._hiss = rng.random() < 0.2, gain(-rng.uniform(38, 85))
        self._behind = gain(-rng.uniform(10, 22)) if rng.random() < 0.12 else 0

    def heard(self, speech: Samples, *, far: bool) -> Samples:
        rng, responses = self._rng, self._far if far else self._near
        wet = levelled(fftconvolve(speech, responses[rng.integers(len(responses))])[: len(speech)].astype(np.float32))
        length = int(np.exp(rng.uniform(np.log(0.25), np.log(5))) * RATE)
        start = rng.integers(max(1, len(wet) - length)) if rng.random() < 0.6 else 0
        wet = wet[start : start + length] * gain(-10 * far)
        noise = self._hiss * rng.standard_normal(len(wet)) + self._behind * np.resize(self._background, len(wet))
        wet = np.asarray(wet + noise, np.float32)
        return resample(resample(wet, RATE, PHONE_RATE), PHONE_RATE, RATE) if self._phone else wet


def scene_takes(encoder: SpeakerEncoder, voices: Voices, rooms: Rooms, rng: Generator) -> list[Take]:
    """Each recording is heard both near and far."""
    *names, bystander = rng.choice(list(voices), min(len(voices), SPEAKERS_IN_A_SCENE + 1), replace=False).tolist()
    scene = Scene(rng, rooms, levelled(voices[bystander][0]))
    names = names if len(names) > 1 else [*names, bystander]
    chosen = [(name, int(n)) for name in names for n in rng.permutation(len(voices[name]))[:TAKES]]
    places = list(product(chosen, (False, True)))
    mels = [frames_of(scene.heard(voices[name][n], far=far)) for (name, n), far in places]
    marks = [mark for at in range(0, len(mels), 8) for mark in measure(encoder, mels[at : at + 8])]
    return [Take(name, n, far, mark) for ((name, n), far), mark in zip(places, marks, strict=True)]


def pairs(scenes: Sequence[list[Take]], rng: Generator) -> Iterator[Pair]:
    """As many of each kind. The known voice is near by, and is heard once or twice, here or in another room."""
    everywhere: dict[str, list[Take]] = {}
    for take in (take for takes in scenes for take in takes if not take.far):
        everywhere.setdefault(take.speaker, []).append(take)
    for takes in scenes:
        for new, same, _ in product(takes, (True, False), range(2)):
            speakers = [take.speaker for take in takes if (take.speaker == new.speaker) == same]
            speaker, enrolled = speakers[rng.integers(len(speakers))], rng.random() < 0.15
            others = [
                take
                for take in (everywhere[speaker] if enrolled else takes)
                if take.speaker == speaker and not take.far and not (same and take.recording == new.recording)
            ]
            if others:
                first, *more = (
                    others[n] for n in rng.permutation(len(others))[: 5 if enrolled else rng.choice([1, 1, 3])]
                )
                mark = sum((take.mark for take in more), first.mark)
                known = replace(first, mark=elsewhere(mark) if enrolled else mark)
                level, pitch = mark.level + _louder(rng, same, new), new.mark.pitch and new.mark.pitch + _higher(rng)
                yield Pair(replace(new, mark=replace(new.mark, level=level, pitch=pitch)), known)


def _higher(rng: Generator) -> float:
    """The recordings are read calmly. In a call, people also ask, object and shout."""
    return rng.normal(0, 1) if rng.random() < 0.88 else rng.normal(2.5, 3)


def _louder(rng: Generator, same: bool, take: Take) -> float:
    """People lower their voices, and a far one may be raised, so level alone must decide nothing."""
    if take.far:
        return rng.uniform(-22, -2) if rng.random() < 0.9 else rng.normal(0, 3)
    usual = rng.random() < (0.85 if same else 0.6)
    unsteady = 3 if take.mark.seconds > 0.8 else 4.5
    return rng.normal(0, unsteady) if usual else rng.uniform(-13, 8) if same else rng.uniform(-20, 10)
