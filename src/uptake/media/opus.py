"""A live Ogg Opus stream, in mono. FFmpeg does the coding, but its Ogg layer holds pages back, and blocks to read."""

import struct
from collections.abc import Iterator

import av
import numpy as np

from uptake.errors import UptakeError
from uptake.media.audio import Samples

DECODED_RATE = 48_000
BIT_RATE = 64_000  # Bits a second: high enough that the codec costs an agent no words.
LARGEST_PACKET = 1_000_000  # Bytes. One of sound has 60,000 at most, and the tags may hold a picture.
# The mark, version, flags, position, stream, page number, checksum, and count of segments.
_PAGE = struct.Struct("<4sBBqIIIB")
_FIRST_PAGE = 2
_WHOLE_SEGMENT = 255


def _checksum_table() -> Iterator[int]:
    for byte in range(256):
        value = byte << 24
        for _ in range(8):
            value = (value << 1 ^ (0x04C11DB7 if value >> 31 else 0)) & 0xFFFFFFFF
        yield value


_CHECKSUMS = list(_checksum_table())


class OpusWriter:
    def __init__(self, rate: int) -> None:
        self._codec = av.AudioCodecContext.create("libopus", "w")
        self._codec.sample_rate, self._codec.layout, self._codec.format = rate, "mono", "flt"
        self._codec.bit_rate = BIT_RATE
        self._codec.open()
        self._pages = self._position = 0

    def encode(self, samples: Samples) -> bytes:
        """A page for each 20 ms that is now whole, and at first the headers."""
        pages = []
        if not self._pages:
            pages += [self._page(bytes(self._codec.extradata or b"")), self._page(b"OpusTags" + bytes(8))]
        frame = av.AudioFrame.from_ndarray(np.ascontiguousarray(samples)[None], "flt", "mono")
        frame.sample_rate = self._codec.sample_rate
        for packet in self._codec.encode(frame):
            self._position += self._codec.frame_size * DECODED_RATE // self._codec.sample_rate
            pages.append(self._page(bytes(packet)))
        return b"".join(pages)

    def _page(self, packet: bytes) -> bytes:
        whole, rest = divmod(len(packet), _WHOLE_SEGMENT)
        body = bytes([_WHOLE_SEGMENT] * whole + [rest]) + packet
        fields = (b"OggS", 0, 0 if self._pages else _FIRST_PAGE, self._position, 1, self._pages)
        self._pages, checksum = self._pages + 1, 0
        for byte in _PAGE.pack(*fields, 0, whole + 1) + body:
            checksum = (checksum << 8 & 0xFFFFFFFF) ^ _CHECKSUMS[checksum >> 24 ^ byte]
        return _PAGE.pack(*fields, checksum, whole + 1) + body


class OpusReader:
    def __init__(self) -> None:
        self._codec = av.AudioCodecContext.create("libopus", "r")
        self._codec.sample_rate, self._codec.layout = DECODED_RATE, "mono"
        self._as_floats = av.AudioResampler("flt", "mono", DECODED_RATE)
        self._unread, self._packet = bytearray(), bytearray()

    def decode(self, data: bytes) -> Samples:
        """`data` may end anywhere in a page."""
        self._unread += data
        packets = [packet for packet in self._packets() if packet and not packet.startswith((b"OpusHead", b"OpusTags"))]
        try:
            frames = [frame for packet in packets for frame in self._codec.decode(av.Packet(packet))]
        except av.FFmpegError as error:
            raise UptakeError(f"the audio is not Opus ({error.strerror})") from error
        pieces = [each.to_ndarray()[0] for frame in frames for each in self._as_floats.resample(frame)]
        return np.concatenate([np.zeros(0, np.float32), *pieces], dtype=np.float32)

    def _packets(self) -> Iterator[bytes]:
        while len(self._unread) >= _PAGE.size:
            mark, *_, segments = _PAGE.unpack_from(self._unread)
            if mark != b"OggS":
                raise UptakeError("the audio is not an Ogg stream")
            at = _PAGE.size + segments
            lengths = self._unread[_PAGE.size : at]
            if len(self._unread) < at + sum(lengths):
                return
            for length in lengths:
                self._packet += self._unread[at : at + length]
                at += length
                if len(self._packet) > LARGEST_PACKET:
                    raise UptakeError(f"a packet of the audio is larger than the limit of {LARGEST_PACKET} bytes")
                if length < _WHOLE_SEGMENT:
                    yield bytes(self._packet)
                    self._packet.clear()
            del self._unread[:at]
