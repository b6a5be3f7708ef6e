"""Takes one party's voice out of the other's channel, where an echo or crosstalk has put it.

A live canceller leaks until it has learnt the line. Here the whole call is known, so no first word gets through.
"""

from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import numpy.typing as npt
from scipy import fft, linalg, ndimage, signal

from uptake.bench.recorded.sound import AGENT, CALLER, HOP, PIECE, levels_of
from uptake.media.audio import RATE, Samples, StereoFile, StereoWriter, rms_by_hop

# In samples.
LONGEST_DELAY = RATE
TAPS, EARLY_TAPS = 512, 64

DISTINCT = 9.0  # Standard deviations by which the delay must stand out. Of chance alone, the best has about 5.
LOUDEST = 0.8  # Of its source. What is louder than that is the source itself.
MARGIN = 3.0  # Times what the filter usually leaves, under which a sound is taken for the rest of the leak.
RINGING = 8  # Frames for which a room goes on sounding.
SHORTEST_WORD = 3  # Frames.
LOUD_RANGE = 10  # Times fainter than the loudest frame, within which a frame is surely a voice.


@dataclass(frozen=True)
class Leak:
    source: int
    delay: int
    taps: Samples

    def within(self, sound: StereoFile, first: int, count: int) -> Samples:
        heard = sound.read(first - self.delay - TAPS + 1, count + TAPS - 1)[self.source]
        return np.asarray(signal.fftconvolve(heard, self.taps, "valid"), np.float32)


def without_leaks(sound: StereoFile, path: Path) -> tuple[StereoFile, Samples]:
    """The sound, which is written to `path` if it had a leak, and its levels."""
    path.unlink(missing_ok=True)
    if not (leaks := list(filter(None, (_leak_of(sound, source) for source in (CALLER, AGENT))))):
        return sound, levels_of(sound)
    with closing(StereoWriter(path, RATE)) as apart:
        for number, piece in enumerate(sound.pieces(PIECE)):
            for leak in leaks:
                piece[1 - leak.source] -= leak.within(sound, number * PIECE, piece.shape[1])
            apart.write(*piece)
    sound = StereoFile(path)
    levels = levels_of(sound)
    for leak, source in [(leak, levels[leak.source].copy()) for leak in leaks]:
        _mute_the_rest(levels[1 - leak.source], source, (leak.delay + EARLY_TAPS) // HOP)
    return sound, levels


def _leak_of(sound: StereoFile, source: int) -> Leak | None:
    size = fft.next_fast_len(PIECE + LONGEST_DELAY + TAPS, real=True)
    cross, own = np.zeros(size // 2 + 1, complex), np.zeros(size // 2 + 1)
    for first in range(0, sound.length, PIECE):
        piece = sound.read(first, size)
        voice, other = piece[source, :PIECE], piece[1 - source, :PIECE]
        sent = fft.rfft(voice * np.repeat(_alone(voice, other), HOP), size)
        cross += fft.rfft(piece[1 - source]) * sent.conj()
        own += (fft.rfft(piece[source]) * sent.conj()).real
    # Whitened, the correlation of two unlike voices is noise, and that of a voice with its echo is one spike.
    likeness = np.abs(fft.irfft(cross / (np.abs(cross) + 1e-3 * np.abs(cross).mean() + 1e-20), size))[:LONGEST_DELAY]
    if likeness.max() <= DISTINCT * np.sqrt(np.mean(likeness**2)):
        return None
    delay = int(likeness.argmax()) - EARLY_TAPS
    alike = fft.irfft(np.maximum(own, 0) + 1e-3 * own.mean(), size)[:TAPS]
    taps = linalg.solve_toeplitz(alike, np.roll(fft.irfft(cross, size), -delay)[:TAPS])
    if taps @ linalg.matmul_toeplitz(alike, taps) > LOUDEST**2 * alike[0]:
        return None
    return Leak(source, delay, taps.astype(np.float32))


def _alone(source: Samples, other: Samples) -> npt.NDArray[np.bool_]:
    """The frames in which only the source speaks. In the rest, a voice would seem to be an echo of its own echo."""
    own, theirs = (ndimage.maximum_filter1d(rms_by_hop(each, HOP), RINGING) for each in (source, other))
    loud = (own > theirs) & (own > own.max() / LOUD_RANGE)
    usual = float(np.median(theirs[loud] / own[loud])) if loud.any() else 0.0
    return np.asarray(theirs <= min(1.0, MARGIN * usual) * own)


def _mute_the_rest(levels: Samples, source: Samples, delay: int) -> None:
    late = np.pad(source, (delay, 0))[: len(source)]
    ringing = ndimage.maximum_filter1d(late, RINGING + 1, origin=RINGING // 2 - 1)
    if (loud := ringing > ringing.max() / 5).any():
        own = levels >= MARGIN * np.median(levels[loud] / ringing[loud]) * ringing
        # The soft edges of a word belong with its loud middle.
        words = ndimage.binary_opening(own & (levels > levels.max() / LOUD_RANGE), np.ones(SHORTEST_WORD, bool))
        levels[~(own | ndimage.binary_dilation(words, iterations=RINGING))] = 0
