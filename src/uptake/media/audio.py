"""Audio files in and out. Samples are float32, from -1 to 1."""

import io
import wave
from collections.abc import Iterable, Iterator
from itertools import chain, groupby
from pathlib import Path

import av
import numpy as np
import numpy.typing as npt
import soxr

from uptake.call_file import CallFile
from uptake.errors import UptakeError

Samples = npt.NDArray[np.float32]

RATE = 16_000
LONGEST_FILE = 2 * 3600  # Seconds.
LOWEST_RATE = 1000  # Hz. At a lower one, a single packet could be resampled to gigabytes.
# Telephone audio is often saved without a header, so only its name tells what it is.
HEADERLESS = {".ul": "mulaw", ".ulaw": "mulaw", ".mulaw": "mulaw", ".al": "alaw", ".alaw": "alaw"}


def read_audio(path: str | Path) -> Samples:
    """The first sound track of any file that FFmpeg knows, as one channel at 16 kHz."""
    return np.concatenate(list(read_pieces(Path(path))))


def read_pieces(path: Path) -> Iterator[Samples]:
    """The same a piece at a time."""
    return (piece.mean(axis=0) for piece in read_channels(path))


def read_channels(path: Path) -> Iterator[Samples]:
    """The same, with a row for each channel."""
    length = 0
    try:
        if path.stat().st_size == 0:
            raise UptakeError(f"{path}: the file is empty")
        for piece in _decode(path):
            length += piece.shape[1]
            check_length(path, length / RATE)
            yield piece if np.isfinite(piece).all() else np.nan_to_num(piece, posinf=0, neginf=0)
    except av.FFmpegError as error:
        raise UptakeError(f"{path}: not audio that can be decoded ({error.strerror})") from error
    except OSError as error:
        raise UptakeError(f"{path}: {error.strerror}") from error
    if not length:
        raise UptakeError(f"{path}: the file holds no audio")


def decode_audio(sound: bytes, source: str, rate: int) -> Samples:
    """The same for a WAV file that came from `source`."""
    try:
        with av.open(io.BytesIO(sound), "r", format="wav", metadata_errors="replace") as container:
            return np.concatenate([np.zeros(0, np.float32), *(p.mean(axis=0) for p in _pieces(container, rate))])
    except av.FFmpegError as error:
        raise UptakeError(f"{source}: the answer is not a WAV file ({error.strerror})") from error


def check_length(path: Path, seconds: float) -> None:
    if seconds > LONGEST_FILE:
        raise UptakeError(f"{path}: longer than the limit of {LONGEST_FILE // 3600} hours")


def _decode(path: Path) -> Iterator[Samples]:
    headerless = HEADERLESS.get(path.suffix.lower())
    # An open file and no protocols: FFmpeg would take "a:b.wav" for an address, and would follow a playlist.
    options = {"protocol_whitelist": "none"} | ({"sample_rate": "8000"} if headerless else {})
    with path.open("rb") as file, av.open(file, "r", headerless, options, metadata_errors="replace") as container:
        if not container.streams.audio:
            raise UptakeError(f"{path}: the file has no sound track")
        if (codec := container.streams.audio[0].codec_context) is None:
            raise UptakeError(f"{path}: its sound is in a coding that FFmpeg does not know")
        if 0 < codec.sample_rate < LOWEST_RATE:
            raise UptakeError(f"{path}: its {codec.sample_rate} samples a second are under the limit of {LOWEST_RATE}")
        check_length(path, (container.duration or 0) / av.time_base)
        yield from _pieces(container, RATE)


def _pieces(container: av.container.InputContainer, rate: int) -> Iterator[Samples]:
    """Recordings that were joined may change their form midway. The channels stay those of the first."""
    layout = None
    for (_, _, channels), frames in groupby(
        _whole_frames(container), lambda frame: (frame.format.name, frame.sample_rate, frame.layout.name)
    ):
        resampler, layout = av.AudioResampler("fltp", layout, rate), layout or channels
        for frame in chain(frames, [None]):
            for resampled in resampler.resample(frame):
                yield np.asarray(resampled.to_ndarray(), np.float32)


def _whole_frames(container: av.container.InputContainer) -> Iterator[av.AudioFrame]:
    """A recording that was cut off ends in half a packet, which is no fault. Damage anywhere else is."""
    damage = None
    for packet in container.demux(container.streams.audio[0]):
        if damage and packet.size:
            raise damage
        try:
            yield from packet.decode()
        except av.InvalidDataError as error:
            damage = error


def resample(samples: Samples, source: int, target: int) -> Samples:
    return samples if source == target else np.asarray(soxr.resample(samples, source, target), np.float32)


def from_pcm(audio: bytes | npt.NDArray[np.int16] | npt.NDArray[np.floating]) -> Samples:
    """16-bit little-endian bytes, or an array of int16 or floats."""
    array = np.frombuffer(audio, "<i2") if isinstance(audio, bytes) else np.asarray(audio)
    if array.ndim != 1 or not (array.dtype == np.int16 or array.dtype.kind == "f"):
        raise UptakeError(f"audio must be one channel of int16 or float samples, not {array.dtype} {array.shape}")
    return np.asarray(np.nan_to_num(array / (32768 if array.dtype == np.int16 else 1)), np.float32)


def rms(samples: Samples) -> float:
    return float(np.sqrt(np.mean(np.square(samples)))) if len(samples) else 0.0


def rms_by_hop(samples: Samples, hop: int) -> Samples:
    hops = np.pad(samples, (0, -len(samples) % hop)).reshape(-1, hop)
    return np.asarray(np.sqrt(np.square(hops).mean(axis=1)), np.float32)


def to_pcm(samples: Samples) -> bytes:
    return np.round(np.clip(samples, -1, 32767 / 32768) * 32768).astype("<i2").tobytes()


class StereoWriter:
    """The header is kept up to date, so that the file plays up to a crash."""

    def __init__(self, path: Path, rate: int) -> None:
        self._file = CallFile(path)
        self._wave = wave.Wave_write(self._file)
        self._wave.setparams((2, 2, rate, 0, "NONE", ""))

    def write(self, left: Samples, right: Samples) -> None:
        self._wave.writeframes(to_pcm(np.stack([left, right], axis=1)))

    def close(self) -> None:
        with self._file:
            self._wave.close()


def read_stereo(path: Path) -> tuple[Samples, int]:
    """What `StereoWriter` wrote: two rows of samples, and their rate."""
    with wave.Wave_read(str(path)) as file:
        return from_pcm(file.readframes(file.getnframes())).reshape(-1, 2).T, file.getframerate()


class StereoFile:
    """The same a stretch at a time, so that a long call is never whole in memory."""

    def __init__(self, path: Path) -> None:
        self.path = path
        with wave.Wave_read(str(path)) as file:
            self.rate, self.length = file.getframerate(), file.getnframes()
        self.seconds = self.length / self.rate

    def read(self, first: int, count: int) -> Samples:
        """Two rows of `count` samples, with silence before the start and after the end."""
        early = min(count, max(0, -first))
        with wave.Wave_read(str(self.path)) as file:
            file.setpos(min(self.length, first + early) if first + early > 0 else 0)
            rows = from_pcm(file.readframes(count - early)).reshape(-1, 2).T
        return np.pad(rows, ((0, 0), (early, count - early - rows.shape[1])))

    def between(self, start: float, end: float) -> Samples:
        first = round(max(0.0, start) * self.rate)
        return self.read(first, max(0, min(self.length, round(end * self.rate)) - first))

    def pieces(self, count: int) -> Iterator[Samples]:
        for first in range(0, self.length, count):
            yield self.read(first, min(count, self.length - first))


def to_wav(samples: Samples, rate: int) -> bytes:
    buffer = io.BytesIO()
    with wave.Wave_write(buffer) as file:
        file.setparams((1, 2, rate, 0, "NONE", ""))
        file.writeframes(to_pcm(samples))
    return buffer.getvalue()


def to_mp3(samples: Samples | Iterable[Samples], rate: int) -> bytes:
    """Of a sound, or of its pieces. Small enough to embed in a page, and every browser plays it."""
    buffer = io.BytesIO()
    with av.open(buffer, "w", format="mp3") as container:
        stream = container.add_stream("mp3", rate=rate, layout="mono", bit_rate=40_000)
        for piece in [samples] if isinstance(samples, np.ndarray) else samples:
            frame = av.AudioFrame.from_ndarray(np.clip(piece, -1, 1)[None], format="fltp", layout="mono")
            frame.sample_rate = rate
            container.mux(stream.encode(frame))
        container.mux(stream.encode(None))
    return buffer.getvalue()
