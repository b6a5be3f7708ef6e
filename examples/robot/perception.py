"""What is in a picture, told from its pixels alone: each thing on this table has a hue of its own."""

import numpy as np
from PIL import Image
from rendering import Picture

HUES = {  # Degrees.
    "red cube": 0,
    "green ball": 125,
    "blue cube": 223,
    "yellow can": 52,
    "purple brick": 274,
    "orange pyramid": 28,
    "tray": 176,
    "bin": 327,
}
TOLERANCE = 6  # Degrees.
VIVID = 140  # Saturation, of 255. The table, the floor and the arm are paler.
SMALLEST = 1 / 4000  # Of the picture. Fewer pixels may be the blend at two other things' edge.


def things_in(picture: Picture) -> list[str]:
    hue, saturation, _ = (np.asarray(band) for band in Image.fromarray(picture[::2, ::2]).convert("HSV").split())
    degrees = hue[saturation > VIVID] * (360 / 255)
    return [
        name
        for name, own in HUES.items()
        if np.count_nonzero(abs((degrees - own + 180) % 360 - 180) < TOLERANCE) > SMALLEST * hue.size
    ]
