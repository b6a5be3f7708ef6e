"""When each token was said, from where the decoder looked as it wrote."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from uptake.models.whisper import Floats

SMOOTHING = 7  # Frames.


def first_frames(attention: Floats, frames: int) -> list[int]:
    """For each token and the end of the text, on the path through the sound that holds the most attention."""
    shares = attention[..., : max(1, frames)]
    shares = shares / (shares.sum(axis=2, keepdims=True) + 1e-20)
    shares = (shares - shares.mean(axis=1, keepdims=True)) / (shares.std(axis=1, keepdims=True) + 1e-20)
    padded = np.pad(shares[:, 1:], ((0, 0), (0, 0), (SMOOTHING // 2,) * 2), "reflect")
    gains = np.sort(sliding_window_view(padded, SMOOTHING, axis=2))[..., SMOOTHING // 2].mean(axis=0, dtype=float)
    best, choices = gains[0].cumsum(), []
    for row in gains[1:]:
        # A token begins in the last frame of the one before it, or in the next.
        earlier, sums = np.r_[-np.inf, best[:-1]], row.cumsum()
        begun = np.maximum(best, earlier) - (sums - row)
        choices.append((begun, earlier >= best))
        best = np.maximum.accumulate(begun) + sums
    firsts, last = [], gains.shape[1] - 1
    for begun, stepped in reversed(choices):
        firsts.append(first := int(begun[: last + 1].argmax()))
        last = first - int(stepped[first])
    return [0, *reversed(firsts)]
