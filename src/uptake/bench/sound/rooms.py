"""Reverberation."""

from functools import lru_cache

import numpy as np
from scipy.signal import fftconvolve

from uptake.bench.scenarios.caller import Room
from uptake.media.audio import RATE, Samples, read_audio, rms

LONGEST_RESPONSE = 2 * RATE
MOST_REFLECTIONS = 40  # The work grows with the cube of this, and later echoes are faint.
DIRECT = 0.3  # Of the response's peak. The first sample above it is the direct sound, which an echo may outdo.


def in_room(samples: Samples, room: Room) -> Samples:
    """As loud as before, and with the direct sound where it was, so that word times hold."""
    response = _response(room)
    direct = int(np.argmax(np.abs(response) > DIRECT * np.abs(response).max()))
    wet = np.asarray(fftconvolve(samples, response[: direct + LONGEST_RESPONSE])[direct:], np.float32)
    return wet * np.float32(rms(samples) / rms(wet[: len(samples)]))


@lru_cache(16)
def _response(room: Room) -> Samples:
    if room.impulse:
        return read_audio(room.impulse)
    import pyroomacoustics

    absorption, order = pyroomacoustics.inverse_sabine(room.rt60, room.size)
    walls = pyroomacoustics.Material(absorption)
    box = pyroomacoustics.ShoeBox(room.size, fs=RATE, materials=walls, max_order=min(order, MOST_REFLECTIONS))
    # Off centre, since echoes that arrive together ring in a way that no real room does.
    across, up = 0.43 * room.size[1], min(1.4, 0.6 * room.size[2])
    box.add_microphone([0.5, across, up])
    box.add_source([0.5 + room.distance, across, up])
    box.compute_rir()
    return np.asarray(box.rir[0][0], np.float32)
