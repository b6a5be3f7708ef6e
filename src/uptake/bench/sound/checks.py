"""Faults in a scenario's sounds that can be found without a model."""

from importlib.util import find_spec
from pathlib import Path

import numpy as np

from uptake.bench.scenarios.caller import Room
from uptake.bench.scenarios.fields import Misplaced, Where
from uptake.bench.scenarios.scenario import Scenario
from uptake.errors import UptakeError
from uptake.extras import lacking
from uptake.media.audio import RATE, read_audio

LONGEST_CLIP = 600  # Seconds.
LONGEST_ALIGNED = 30  # Seconds: the recogniser's window.
SABINE = 0.161  # Seconds a metre.


def check_sounds(scenario: Scenario) -> None:
    _check_room(("room",), scenario.room)
    _check_clip(("noise", "clip"), scenario.noise.clip if scenario.noise else None)
    for index, line in enumerate(scenario.caller):
        _check_room(("caller", index, "room"), line.room)
        _check_clip(("caller", index, "clip"), line.clip, transcribed=bool(line.say))


def _check_clip(where: Where, clip: Path | None, *, transcribed: bool = False) -> None:
    if clip is None:
        return
    try:
        samples = read_audio(clip)
    except UptakeError as error:
        raise Misplaced(where, str(error)) from error
    if not np.any(samples):
        raise Misplaced(where, f"{clip} is silent")
    if len(samples) > RATE * (longest := LONGEST_ALIGNED if transcribed else LONGEST_CLIP):
        raise Misplaced(where, f"{clip} is over the limit of {longest} s{' for a clip with `say`' * transcribed}")


def _check_room(where: Where, room: Room | None) -> None:
    if room is None or room.impulse:
        _check_clip((*where, "impulse"), room.impulse if room else None)
        return
    if not find_spec("pyroomacoustics"):
        raise Misplaced(where, lacking("a simulated room", "rooms"))
    length, width, height = room.size
    shortest = SABINE * length * width * height / (2 * (length * width + length * height + width * height))
    if room.rt60 <= shortest * 1.01:
        raise Misplaced((*where, "rt60"), f"a room of this size rings for more than {shortest:.2f} s")
