"""The caller's camera: of the shots that have begun and not ended, the latest is in front."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import inf
from typing import get_args

from uptake.bench.play.briefing import Picture
from uptake.bench.play.record import SpokenLine
from uptake.bench.scenarios.scenario import Scenario
from uptake.bench.scenarios.shots import Shot
from uptake.media.video import Reel
from uptake.timeline.sight import FaceCue

LIPS_AT_REST = 0.15  # Seconds. A mouth is not seen to stop in a shorter gap between words.


@dataclass(frozen=True)
class _Showing:
    shot: Shot
    start: float
    line_end: float = inf
    reel: Reel | None = None


class Camera:
    def __init__(self, scenario: Scenario) -> None:
        self._scenario = scenario
        self._showing: list[_Showing] = []
        self._own_words: list[tuple[float, float]] = []
        self._in_front: _Showing | None = None
        if scenario.camera:
            self._show(scenario.camera, 0.0, inf)

    def begin(self, spoken: SpokenLine, now: float) -> None:
        line = self._scenario.caller[spoken.index]
        self._show(line, now, spoken.end)
        if (line.say or line.clip) and line.voice in (None, self._scenario.voice):
            self._own_words += [(word.start, min(word.end + LIPS_AT_REST, spoken.end)) for word in spoken.words]

    def face(self, now: float) -> tuple[FaceCue, ...]:
        """Cues add up, where other shots hide each other."""
        lasting = [each.shot for each in self._current(now) if each.shot.seconds or now < each.line_end]
        cues = {"present", *(cue for shot in lasting for cue in shot.face or [])}
        if "still_mouth" not in cues and any(start <= now < end for start, end in self._own_words):
            cues.add("mouth_moving")
        return () if "absent" in cues else tuple(cue for cue in get_args(FaceCue) if cue in cues)

    def things(self, now: float) -> tuple[str, ...]:
        return next((tuple(each.shot.things) for each in self._current(now) if each.shot.things is not None), ())

    def new_picture(self, now: float) -> Picture | None:
        """A still is given once each time that it comes to the front."""
        before = self._in_front
        self._in_front = front = next((e for e in self._current(now) if e.shot.picture or e.shot.video), None)
        if front and front.reel:
            return front.reel.at(now - front.start)
        if front and front.shot.picture and front is not before:
            from uptake.media.pictures import as_picture

            return as_picture(front.shot.picture.read_bytes())
        return None

    def _show(self, shot: Shot, now: float, line_end: float) -> None:
        self._showing.append(_Showing(shot, now, line_end, Reel(shot.video) if shot.video else None))

    def _current(self, now: float) -> Iterator[_Showing]:
        return (each for each in reversed(self._showing) if now < each.start + (each.shot.seconds or inf) - 1e-6)
