"""A user's recording as call.wav, and how loud each of its channels is."""

from contextlib import closing
from pathlib import Path

import numpy as np

from uptake.clock import FRAMES_A_SECOND
from uptake.errors import UptakeError
from uptake.media.audio import RATE, Samples, StereoFile, StereoWriter, read_channels, rms_by_hop

CALLER, AGENT = 0, 1
APART = "apart.wav"  # Beside call.wav, where that has an echo: the same without it.
HOP = RATE // FRAMES_A_SECOND
PIECE = 500 * HOP  # Samples that are in memory at a time.
SAME_SOUND = 0.97  # The correlation from which two channels are one sound, saved twice.


def copy_sound(source: Path, target: Path, *, swap: bool) -> bool:
    """Whether caller and agent are apart. If not, both are on the left of `target`."""
    products = _copy(source, target, slice(None, None, -1 if swap else 1))
    if len(products) == 1:
        return False
    if products[0, 1] ** 2 > SAME_SOUND**2 * products[0, 0] * products[1, 1]:
        loudest = int(products.diagonal().argmax())
        _copy(source, target, slice(loudest, loudest + 1))
        return False
    return True


def _copy(source: Path, target: Path, channels: slice) -> Samples:
    """The sums of the channels' products."""
    products = np.zeros((1, 1), np.float32)
    with closing(StereoWriter(target, RATE)) as copy:
        for piece in read_channels(source):
            if len(piece) > 2:
                raise UptakeError(f"{source}: it has {len(piece)} channels; keep the caller's and the agent's")
            kept = piece[channels].clip(-1, 1)
            copy.write(kept[0], kept[1] if len(kept) == 2 else np.zeros_like(kept[0]))
            products = products + kept @ kept.T
    return products


def levels_of(sound: StereoFile) -> Samples:
    """Two rows, with the RMS of each 20 ms."""
    return np.concatenate([[rms_by_hop(row, HOP) for row in piece] for piece in sound.pieces(PIECE)], axis=1)
