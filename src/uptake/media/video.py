"""Video files as cameras."""

from collections.abc import Generator, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import av
import numpy as np
import numpy.typing as npt

from uptake.errors import UptakeError
from uptake.media.audio import check_length

MOST_PIXELS = 9_000_000  # 4K. A larger video cannot be decoded at its own pace.
KEPT_SIDE = 960  # Pixels, of any picture. No model here sees more.


@dataclass(frozen=True)
class Video:
    path: Path
    seconds: float
    has_sound: bool
    too_large: str  # Why it cannot be watched, if so.


def video_in(path: Path) -> Video | None:
    """None for a file without pictures. An album's cover is none."""
    with _opened(path) as container:
        if (stream := _pictures(container)) is None:
            return None
        seconds = (container.duration or 0) / av.time_base
        if not seconds:  # A browser's recording does not say.
            seconds = max((float(p.pts * p.time_base) for p in container.demux(stream) if p.pts), default=0.0)
        check_length(path, seconds)
        return Video(path, seconds, bool(container.streams.audio), _too_large(stream))


class Reel:
    """Gives a video's frames as their time comes."""

    def __init__(self, path: Path) -> None:
        self._frames = _frames(path)
        self._next: tuple[float, av.VideoFrame] | None = None
        self.due: float | None = 0.0  # The time of the next frame. None after the last.

    def at(self, seconds: float) -> npt.NDArray[np.uint8] | None:
        """The newest frame that has come since the last look. Those before it are dropped."""
        newest = None
        while self.due is not None and self.due <= seconds:
            newest, self._next = self._next or newest, next(self._frames, None)
            self.due = self._next[0] if self._next else None
        return _upright(newest[1]) if newest else None


@contextmanager
def _opened(path: Path) -> Iterator[av.container.InputContainer]:
    try:
        options = {"protocol_whitelist": "none"}
        with path.open("rb") as file, av.open(file, "r", options=options, metadata_errors="replace") as container:
            yield container
    except av.FFmpegError as error:
        raise UptakeError(f"{path}: not a video that can be decoded ({error.strerror})") from error
    except OSError as error:
        raise UptakeError(f"{path}: {error.strerror}") from error


def _pictures(container: av.container.InputContainer) -> av.VideoStream | None:
    decodable = (stream for stream in container.streams.video if stream.codec_context is not None)
    return next((s for s in decodable if not s.disposition & av.stream.Disposition.attached_pic), None)


def _too_large(stream: av.VideoStream) -> str:
    over = stream.width * stream.height > MOST_PIXELS
    return f"its pictures, of {stream.width} x {stream.height}, are over the limit of 4K" if over else ""


def _frames(path: Path) -> Generator[tuple[float, av.VideoFrame]]:
    with _opened(path) as container:
        if (stream := _pictures(container)) is None:
            raise UptakeError(f"{path}: the file has no pictures")
        if why := _too_large(stream):
            raise UptakeError(f"{path}: {why}")
        # The call's clock starts with the sound, which may begin before the pictures or after them.
        first = next(iter(container.streams.audio), stream)
        origin = float((first.start_time or 0) * (first.time_base or 0))
        for packet in container.demux(stream):
            try:
                frames = packet.decode()
            except av.InvalidDataError:  # A damaged frame is one more that is dropped.
                continue
            yield from (((frame.time or 0.0) - origin, frame) for frame in frames)


def _upright(frame: av.VideoFrame) -> npt.NDArray[np.uint8]:
    """A phone stores its pictures as the sensor lay, and notes how to turn them."""
    scale = min(1.0, KEPT_SIDE / max(frame.width, frame.height))
    width, height = (max(1, round(side * scale)) for side in (frame.width, frame.height))
    picture = frame.to_ndarray(format="rgb24", width=width, height=height)
    return np.ascontiguousarray(np.rot90(picture, round(frame.rotation / 90)), np.uint8)
