"""The little that is needed from scipy.signal, whose import would be the slowest step of start-up."""

import numpy as np

from uptake.media.audio import Samples


def decimated(samples: Samples, factor: int) -> Samples:
    """As `resample_poly(samples, 1, factor)`, whose filter the shipped weights were fitted behind."""
    half = 10 * factor
    taps = np.sinc(np.arange(-half, half + 1) / factor) * np.kaiser(2 * half + 1, 5.0)
    padded = np.pad(samples, (half, half + 1))
    windows = np.lib.stride_tricks.sliding_window_view(padded, len(taps))[: len(samples) : factor]
    return np.asarray(np.einsum("st,t->s", windows, (taps / taps.sum()).astype(np.float32)), np.float32)


def peaks(levels: Samples, prominence: float, distance: int) -> list[int]:
    """As `find_peaks`, but that a flat top counts at its start."""
    (tops,) = np.nonzero((levels[1:-1] > levels[:-2]) & (levels[1:-1] >= levels[2:]))
    kept, near = [], np.zeros(len(levels), bool)
    for top in sorted((tops + 1).tolist(), key=lambda at: -levels[at]):
        if not near[top]:
            near[max(0, top - distance + 1) : top + distance] = True
            kept.append(top)
    return sorted(top for top in kept if min(_fall(levels[top:]), _fall(levels[top::-1])) >= prominence)


def _fall(levels: Samples) -> float:
    """From the first, before any is higher."""
    return float(levels[0] - levels[: (levels > levels[0]).argmax() or None].min())
