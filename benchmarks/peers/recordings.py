"""Real spoken orders, trimmed and levelled, in an order that does not depend on how many are wanted."""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
from faster_whisper.vad import VadOptions, get_speech_timestamps
from orders import Part, orders

from uptake import read_audio
from uptake.bench.sound.levels import levelled
from uptake.errors import UptakeError
from uptake.media.audio import RATE, Samples

LEAD = 0.3  # Seconds of its own background before the speech.
PAUSE = 0.25  # Seconds. Every system takes a silence this long for a possible end.
PAUSED_EVERY = 3


@dataclass(frozen=True)
class Recording:
    file: str
    speaker: str
    arguments: dict[str, str]
    samples: Samples  # Its background goes on after the speech.
    start: float  # Of the speech, found offline from the whole recording.
    end: float
    longest_pause: float


class Recordings:
    def __init__(self, data: Path, part: Part) -> None:
        self._folder = data / "coffee_orders"
        if not (self._folder / "labels.jsonl").is_file():
            raise UptakeError(f"{data}: it must hold coffee_orders/labels.jsonl")
        self._rows = orders(self._folder, part)
        random.Random(0).shuffle(self._rows)
        self._read = cache(lambda number: _recording(self._folder, self._rows[number]))

    def first(self, count: int) -> list[Recording]:
        """Every third has a natural pause inside it, while there are any left."""
        if count > len(self._rows):
            raise UptakeError(f"{count} recordings are wanted, and this part has {len(self._rows)}")
        chosen: dict[str, Recording] = {}
        while len(chosen) < count:
            paused = len(chosen) % PAUSED_EVERY == PAUSED_EVERY - 1
            fitting = (r for r in self._all() if r.file not in chosen and (r.longest_pause >= PAUSE) == paused)
            recording = next(fitting, None) or next(r for r in self._all() if r.file not in chosen)
            chosen[recording.file] = recording
        return list(chosen.values())

    def barge_in_after(self, recording: Recording) -> Recording:
        """In the same voice, since a stranger's is not meant to stop Uptake."""
        own = [number for number, row in enumerate(self._rows) if row["speaker"] == recording.speaker]
        place = [self._rows[number]["file"] for number in own].index(recording.file)
        return self._read(own[(place + len(own) // 2) % len(own)])

    def calls(self, turns: int) -> Iterator[list[Recording]]:
        """Each by one speaker, and no recording twice."""
        waiting: dict[str, list[int]] = {}
        for number, row in enumerate(self._rows):
            waiting.setdefault(row["speaker"], []).append(number)
            if len(waiting[row["speaker"]]) == turns:
                yield [self._read(each) for each in waiting.pop(row["speaker"])]

    def _all(self) -> Iterator[Recording]:
        return map(self._read, range(len(self._rows)))


def warm_up_recording(data: Path) -> Recording:
    """It is in neither part."""
    return _recording(data / "coffee_orders", orders(data / "coffee_orders", "unknown")[0])


def _recording(folder: Path, row: dict[str, Any]) -> Recording:
    samples = levelled(read_audio(folder / row["file"])).clip(-1, 1)
    speech = get_speech_timestamps(samples, VadOptions(min_silence_duration_ms=100, speech_pad_ms=0))
    start, end, lead = speech[0]["start"], speech[-1]["end"], round(LEAD * RATE)
    pauses = [(after["start"] - before["end"]) / RATE for before, after in pairwise(speech)]
    trimmed = np.pad(samples, (lead, 0))[start:]
    ends = LEAD + (end - start) / RATE
    return Recording(row["file"], row["speaker"], row["call"]["arguments"], trimmed, LEAD, ends, max(pauses, default=0))
