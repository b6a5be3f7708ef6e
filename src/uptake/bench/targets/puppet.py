"""A voice, a face and a clock for a scripted agent."""

import asyncio
from collections.abc import Callable
from typing import get_args

import numpy as np

from uptake.bench.play.briefing import Poser
from uptake.bench.scenarios.events import Expression, Gaze, Gesture, PoseName
from uptake.bench.sound.levels import gain
from uptake.bench.sound.transcripts import shifted
from uptake.bench.targets.controls import voiced
from uptake.clock import FRAME, FRAMES_A_SECOND
from uptake.languages.language import Language
from uptake.languages.spacing import joined
from uptake.media.audio import RATE, Samples, resample
from uptake.media.buffer import SampleBuffer
from uptake.timeline.sight import FacePart
from uptake.timeline.values import Word

SPEED = 0.85  # Unhurried, as a rubric may ask, and easier to make out.
PACES = {"slower": 0.58, "faster": 1.3}
DECIBELS = {"softer": -7, "louder": 6}
PARTS: list[tuple[FacePart, object, str]] = [
    ("avatar.expression", Expression, "neutral"),
    ("avatar.gaze", Gaze, "neutral"),
    ("avatar.gesture", Gesture, "none"),
]


class Puppet:
    def __init__(self, rate: int, pose: Poser, language: Language) -> None:
        self._rate, self._mouth, self._pose = rate, SampleBuffer(), pose
        self._lips = "neutral"
        self._words: list[Word] = []
        self._waiting: list[tuple[Callable[[], bool], asyncio.Event]] = []
        self.language = language
        self.now = self.lull = 0.0
        self.style: dict[str, str] = {}  # As a rubric names its changes.

    @property
    def silent(self) -> bool:
        return not self._mouth

    def frame(self) -> Samples:
        self.now, self.lull = self.now + FRAME, self.lull + FRAME if self.silent else 0.0
        for condition, met in self._waiting:
            if condition():
                met.set()
        self._waiting = [(condition, met) for condition, met in self._waiting if not met.is_set()]
        if (lips := "neutral" if self.silent else "aa") != self._lips:
            self._lips = lips
            self._pose("avatar.mouth", lips)
        return self._mouth.pop(self._rate // FRAMES_A_SECOND)

    async def until(self, condition: Callable[[], bool]) -> None:
        while not condition():
            self._waiting.append((condition, met := asyncio.Event()))
            await met.wait()

    def say(self, text: str) -> None:
        sound = voiced(text, self.language, PACES.get(self.style.get("pace", ""), SPEED))
        self._words += shifted(sound.words, self.now + len(self._mouth) / self._rate)
        samples = sound.samples * np.float32(gain(DECIBELS.get(self.style.get("loudness", ""), 0)))
        self._mouth.push(resample(samples, RATE, self._rate))

    async def show(self, name: PoseName, until: float) -> None:
        part, rest = next((part, rest) for part, names, rest in PARTS if name in get_args(names))
        self._pose(part, name)
        await self.until(lambda: self.now >= until)
        self._pose(part, rest)

    def stop(self) -> None:
        self._mouth.clear()
        self._words = [word for word in self._words if word.end <= self.now]

    def said_since(self, moment: float) -> str:
        return joined(word.text for word in self._words if word.start >= moment)
