"""What the templates need to draw a call: its sound, its words, and lanes of steps on one time axis."""

import base64
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from jinja2 import Environment, PackageLoader

from uptake.media.audio import Samples, StereoFile, to_mp3
from uptake.report.story import Row
from uptake.timeline.values import Word

BARS_A_SECOND = 50
COARSE_BARS_A_SECOND = 2  # Too few to tell a digit by.
AUDIBLE = 0.01
MOST_BARS = 20_000
BARS_A_PIECE = 250
BYTES_A_PIECE = 3 * 2**14  # Base64 pads all but a multiple of three.

TEMPLATES = Environment(loader=PackageLoader("uptake.report"), autoescape=True, trim_blocks=True, lstrip_blocks=True)


@dataclass(frozen=True)
class Step:
    t: float
    until: float
    event: str
    why: str


@dataclass(frozen=True)
class Lane:
    title: str
    steps: list[Step]


def picture(
    folder: Path, *, user_words: list[Word], agent_words: list[Word], lanes: list[Lane], rows: list[Row], link: str = ""
) -> dict[str, object]:
    """With a `link` to the sound, the page holds none of it, and shows only when there was any."""
    sound = StereoFile(folder / "call.wav")
    bar = max(sound.rate // (COARSE_BARS_A_SECOND if link else BARS_A_SECOND), sound.length // MOST_BARS)
    peaks = np.concatenate([_peaks(piece, bar) for piece in sound.pieces(bar * BARS_A_PIECE)], axis=1)
    peaks = (peaks > AUDIBLE).astype(np.float32) if link else peaks
    return {
        "seconds": sound.seconds,
        "audio": () if link else playable(sound.pieces(bar * BARS_A_PIECE), sound.rate),
        "link": link,
        "speakers": [
            {"name": "user", "wave": _wave(peaks[0]), "words": user_words},
            {"name": "agent", "wave": _wave(peaks[1]), "words": agent_words},
        ],
        "lanes": lanes,
        "rows": rows,
    }


def playable(pieces: Iterable[Samples], rate: int) -> Iterator[str]:
    """Both channels as one MP3, in pieces of Base64."""
    mp3 = to_mp3((piece.sum(axis=0) for piece in pieces), rate)
    return (base64.b64encode(mp3[at : at + BYTES_A_PIECE]).decode() for at in range(0, len(mp3), BYTES_A_PIECE))


def _peaks(channels: Samples, bar: int) -> Samples:
    return np.maximum.reduceat(np.abs(channels), np.arange(0, channels.shape[1], bar), axis=1)


def _wave(peaks: Samples) -> dict[str, object]:
    """An SVG path of vertical bars, scaled so that a faint recording shows too."""
    heights = np.round(48 * peaks / max(peaks.max(), AUDIBLE)).astype(int)
    return {"count": len(peaks), "path": "".join(f"M{x} {-h}v{2 * h}" for x, h in enumerate(heights) if h)}
