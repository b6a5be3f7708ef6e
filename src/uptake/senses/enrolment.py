"""From a few recordings of one person to their voice print, or to the reason why they will not do."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from uptake.core.settings import Settings
from uptake.errors import UptakeError
from uptake.media.audio import RATE, Samples, read_audio
from uptake.senses.activity import Activity
from uptake.senses.marks import FRAMES_A_SECOND, Mark, Marker, elsewhere, frames_of

# Seconds.
LEAST_SPEECH = 3.0
LONGEST_RECORDING = 120
STRETCH, STEP = 1.6, 0.4
# The probability that a part is in another voice than the rest, from which it is refused.
TWO_VOICES = 0.65


def voice_print(marker: Marker, files: Sequence[Path]) -> Mark:
    where = ", ".join(map(str, files))
    speech = frames_of(np.concatenate([_speech(file) for file in files]))
    if len(speech) > LONGEST_RECORDING * FRAMES_A_SECOND:
        raise UptakeError(f"{where}: more than the limit of {LONGEST_RECORDING} s of speech; 10 s is plenty")
    if len(speech) < LEAST_SPEECH * FRAMES_A_SECOND:
        seconds = len(speech) / FRAMES_A_SECOND
        raise UptakeError(f"{where}: too short: {seconds:.1f} s of speech, and at least {LEAST_SPEECH:g} s is needed")
    if second_voice(marker, speech) >= TWO_VOICES:
        raise UptakeError(f"{where}: there seem to be two voices in it; record one person alone, in one place")
    (mark,) = marker.measure(speech)
    return elsewhere(mark)


def _speech(file: Path) -> Samples:
    audio = read_audio(file)
    if len(audio) > LONGEST_RECORDING * RATE:
        raise UptakeError(f"{file}: longer than the limit of {LONGEST_RECORDING} s; 10 s of speech is plenty")
    edges = [round(edge * RATE) for edge in Activity(Settings()).hear(np.pad(audio, (0, RATE)))]
    if not edges:
        raise UptakeError(f"{file}: {'no speech was heard in it' if np.abs(audio).max() > 1e-3 else 'it is silent'}")
    return np.concatenate([audio[start:end] for start, end in zip(edges[::2], edges[1::2], strict=False)])


def second_voice(marker: Marker, speech: Samples) -> float:
    """Its stretches are lined up along the way in which they differ most, and the two ends are compared."""
    length, step = round(STRETCH * FRAMES_A_SECOND), round(STEP * FRAMES_A_SECOND)
    marks = marker.measure(*(speech[at : at + length] for at in range(0, len(speech) - length + step // 2, step)))
    voices = np.stack([mark.voice for mark in marks])
    along = np.linalg.svd(voices - voices.mean(axis=0), full_matrices=False)[0][:, 0]
    ends = [
        [m for m, side in zip(marks, along * sign, strict=True) if side >= 0.5 * (along * sign).max()]
        for sign in (1, -1)
    ]
    # The stretches overlap, so each adds only one step of speech.
    one, other = (replace(sum(end[1:], end[0]), seconds=STRETCH + STEP * (len(end) - 1), level=0) for end in ends)
    like = marker.compare(one, other)
    return like.other + like.distant
