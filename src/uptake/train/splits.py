"""Which lessons are kept back to measure on."""

import zlib


def is_held_out(name: str, one_in: int) -> bool:
    """By its own hash, so that adding lessons never moves one across."""
    return zlib.crc32(name.encode()) % one_in == 0
