"""When each word of a known transcript is said in a recording.

The transcript is synthesised by a voice whose word times are known, and the two sounds are matched frame to frame by
dynamic time warping, on the recogniser's encoder states, which hold the words and little of the speaker. Whisper's own
word times, from its attention, come about 0.2 s early.
"""

import numpy as np
import numpy.typing as npt
from faster_whisper.vad import VadOptions, get_speech_timestamps

from uptake.bench.sound.levels import HOP, envelope, levelled
from uptake.bench.sound.transcripts import recogniser
from uptake.errors import UptakeError
from uptake.languages.english import ENGLISH
from uptake.languages.language import Language
from uptake.media.audio import RATE, Samples
from uptake.senses.recogniser import FRAME_SECONDS, FULL_WINDOW
from uptake.timeline.values import Word
from uptake.voice.synthesis import Sound

FRAME = round(FRAME_SECONDS * RATE)
PADDING = 10  # Frames of silence round the reference, which the recording's own silences can match.
OVER_THE_FLOOR = 2.5  # Times the background, from which a sound stands out.
OF_THE_PEAK = (0.05, 0.25)  # Bounds on that, for a recording with no background and for one with no pause.
# What it costs, in cosine distance, for the reference to move on by 0, 1, 2 or 3 frames in one of the recording's.
STEP_COSTS = (0.05, 0.0, 0.05, 0.15)


def speech_bounds(samples: Samples) -> tuple[float, float]:
    """The whole, if the sound holds no speech."""
    found = get_speech_timestamps(levelled(samples), VadOptions(speech_pad_ms=0, min_silence_duration_ms=150))
    return (found[0]["start"] / RATE, found[-1]["end"] / RATE) if found else (0.0, len(samples) / RATE)


def align(samples: Samples, reference: Sound, language: Language = ENGLISH) -> list[Word]:
    model = np.pad(reference.samples, PADDING * FRAME)
    if len(model) > min(FULL_WINDOW * RATE, (len(STEP_COSTS) - 1) * (len(samples) - 2 * FRAME)):
        raise UptakeError(f"“{reference.words[0].text} …”: the transcript is too long for its recording")
    distance = 1 - _features(samples, language) @ _features(model, language).T
    edges = PADDING + np.round(np.array([(word.start, word.end) for word in reference.words]) / FRAME_SECONDS).astype(
        int
    )
    # The speaker may pause after any word.
    silence = np.minimum(distance[:, : PADDING - 2].min(axis=1), distance[:, 2 - PADDING :].min(axis=1))
    distance[:, edges[:, 1]] = np.minimum(distance[:, edges[:, 1]], silence[:, None])
    times = np.searchsorted(_warp(distance), edges) * FRAME_SECONDS
    loud = _loud(samples)
    return [_tightened(word.text, start, end, loud) for word, (start, end) in zip(reference.words, times, strict=True)]


def _features(samples: Samples, language: Language) -> Samples:
    states = recogniser(language, careful=False).encode(samples).states[: len(samples) // FRAME]
    states = (states - states.mean(axis=0)) / (states.std(axis=0) + 1e-6)
    return np.asarray(states / np.linalg.norm(states, axis=1, keepdims=True), np.float32)


def _warp(distance: Samples) -> npt.NDArray[np.int64]:
    """For each row, its column on the cheapest path from the first corner to the last."""
    rows, columns = distance.shape
    costs, steps = np.where(np.arange(columns) == 0, 0.0, np.inf), np.zeros(distance.shape, np.int8)
    for row in range(1, rows):
        ways = np.array([np.r_[[np.inf] * step, costs[: columns - step]] + c for step, c in enumerate(STEP_COSTS)])
        steps[row], costs = ways.argmin(axis=0), ways.min(axis=0) + distance[row]
    path = np.full(rows, columns - 1)
    for row in range(rows - 1, 0, -1):
        path[row - 1] = path[row] - steps[row, path[row]]
    return path


def _loud(samples: Samples) -> npt.NDArray[np.float64]:
    """The times at which the sound stands above its own background."""
    loudness = envelope(samples)
    floor, peak = np.percentile(loudness, [5, 95])
    least = np.clip(OVER_THE_FLOOR * floor, *(share * peak for share in OF_THE_PEAK))
    return np.nonzero(loudness > least)[0] * HOP / RATE


def _tightened(text: str, start: float, end: float, loud: npt.NDArray[np.float64]) -> Word:
    inside = loud[(loud >= start) & (loud < end)]
    return (
        Word(text=text, start=inside[0], end=inside[-1] + HOP / RATE)
        if len(inside)
        else Word(text=text, start=start, end=end)
    )
