"""Pictures in and out: arrays of height by width by red, green and blue. This module needs the extra `vision`."""

import io
from typing import Any

import numpy as np
import numpy.typing as npt
from PIL import Image, ImageOps, UnidentifiedImageError

from uptake.errors import UptakeError, one_line
from uptake.media.video import KEPT_SIDE

Picture = npt.NDArray[np.uint8]

FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP")
LARGEST_FILE = 20_000_000  # Bytes.
MOST_PIXELS = 50_000_000
SHORTEST_SIDE = 16
NOISE = 24  # Of 255. A camera's noise and a codec's stay below this in a thumbnail.


def as_picture(given: bytes | npt.NDArray[Any]) -> Picture:
    """A copy that is upright, in colour, and no larger than is of use."""
    if isinstance(given, bytes | bytearray | memoryview):
        return _decoded(bytes(given))
    array = np.asarray(given)
    if array.dtype != np.uint8 or array.shape[2:] not in ((), (3,), (4,)) or array.ndim < 2:
        wanted = "the bytes of an image file, or a uint8 array of height x width x 3"
        raise UptakeError(f"a picture must be {wanted}, not {array.dtype} {array.shape}")
    _check_size(array.shape[1], array.shape[0])
    return _fitted(Image.fromarray(array))


def resized(picture: Picture, width: int, height: int) -> Picture:
    return np.asarray(Image.fromarray(picture).resize((width, height), Image.Resampling.BILINEAR, reducing_gap=2))


def thumbnail(picture: Picture) -> Picture:
    return resized(picture, 48, 36)


def share_changed(one: Picture, other: Picture) -> float:
    return float(np.mean(np.abs(thumbnail(one).astype(int) - thumbnail(other)).max(axis=2) > NOISE))


def is_dark(picture: Picture) -> bool:
    return bool(thumbnail(picture).max() < NOISE)


def to_jpeg(picture: Picture, quality: int = 85) -> bytes:
    Image.fromarray(picture).save(file := io.BytesIO(), "JPEG", quality=quality)
    return file.getvalue()


def _decoded(data: bytes) -> Picture:
    if len(data) > LARGEST_FILE:
        raise UptakeError(f"a picture of {len(data)} bytes is over the limit of {LARGEST_FILE // 1_000_000} MB")
    try:
        image = Image.open(io.BytesIO(data), formats=FORMATS)
        _check_size(*image.size)
        image.draft("RGB", (KEPT_SIDE, KEPT_SIDE))
        return _fitted(ImageOps.exif_transpose(image))
    except UnidentifiedImageError as error:
        raise UptakeError(f"a picture must be one of {', '.join(FORMATS)}") from error
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
        raise UptakeError(f"the picture cannot be read: {one_line(error)}") from error


def _check_size(width: int, height: int) -> None:
    if min(width, height) < SHORTEST_SIDE or width * height > MOST_PIXELS:
        limits = f"at least {SHORTEST_SIDE} pixels each way, and at most {MOST_PIXELS // 1_000_000} million"
        raise UptakeError(f"a picture of {width} x {height} pixels: it must have {limits}")


def _fitted(image: Image.Image) -> Picture:
    if image.has_transparency_data:  # What lies under a clear pixel is arbitrary, and often black.
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    image = image.convert("RGB")
    image.thumbnail((KEPT_SIDE, KEPT_SIDE), Image.Resampling.BILINEAR)
    return np.asarray(image)
