"""Drawn pictures and videos."""

import io

import av
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from uptake.media.audio import RATE

COLOURS = {"red cup": (220, 20, 20), "green book": (20, 200, 20), "blue pen": (20, 20, 220)}


def table(*things):
    picture = np.full((120, 160, 3), 170, np.uint8)
    for at, thing in enumerate(COLOURS):
        if thing in things:
            picture[10:50, 10 + 50 * at : 50 + 50 * at] = COLOURS[thing]
    return picture


def by_colour(picture):
    """It finds things only in the top half, so a picture must be upright."""
    top = picture[: len(picture) // 2].astype(int)
    return [thing for thing, colour in COLOURS.items() if (abs(top - colour).max(axis=2) < 50).mean() > 0.12]


def card(text):
    image = Image.new("RGB", (640, 480), "white")
    ImageDraw.Draw(image).text((320, 240), text, "black", ImageFont.load_default(110), anchor="mm")
    return np.asarray(image)


def encoded(picture, kind="PNG", **options):
    Image.fromarray(picture).save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def write_video(path, shots, sound=None, rotation=0, rate=10):
    """Each shot is a picture and its seconds."""
    with av.open(path, "w") as container:
        stream = container.add_stream("mpeg4", rate=rate, bit_rate=2_000_000)
        stream.height, stream.width, _ = shots[0][0].shape
        if rotation:
            stream.set_display_rotation(rotation)
        if sound is not None:
            track = container.add_stream("aac", rate=RATE, layout="mono")
            frame = av.AudioFrame.from_ndarray(sound[None], format="fltp", layout="mono")
            frame.sample_rate = RATE
            container.mux([*track.encode(frame), *track.encode(None)])
        for picture, seconds in shots:
            for _ in range(round(seconds * rate)):
                container.mux(stream.encode(av.VideoFrame.from_ndarray(np.ascontiguousarray(picture))))
        container.mux(stream.encode(None))
    return path
