"""What passes between the bench and an agent beside sound. The agent opens each link that it has as it connects."""

import inspect
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, get_args

from uptake.bench.play.briefing import FaceReader, InstructionsReader, PictureReader, Poser, TextReader, ThingsReader
from uptake.bench.play.camera import Camera
from uptake.bench.play.record import Pose
from uptake.bench.scenarios.caller import Line
from uptake.bench.scenarios.loading import Case
from uptake.errors import UptakeError
from uptake.timeline.sight import FacePart


@dataclass
class Links:
    case: Case
    now: Callable[[], float]
    text: list[TextReader] = field(default_factory=list)
    instructions: list[InstructionsReader] = field(default_factory=list)
    pictures: list[PictureReader] = field(default_factory=list)
    face: list[FaceReader] = field(default_factory=list)
    things: list[ThingsReader] = field(default_factory=list)
    poses: list[Pose] = field(default_factory=list)
    _has_avatar: bool = False
    _told: dict[str, tuple[str, ...]] = field(default_factory=dict)

    def open_avatar(self) -> Poser:
        self._has_avatar = True
        return self._pose

    @property
    def lacking(self) -> str | None:
        """Why the scenario is not applicable to this agent."""
        lines, events, filmed = self.case.scenario.caller, self.case.scenario.events, self._filmed
        reasons = {
            "it has typed lines, and the agent has no text channel": not self.text and any(e.type for e in lines),
            "it has instructions in mid-call, and the agent takes none": (
                not self.instructions and any(line.instruct for line in lines)
            ),
            "it has pictures, and the agent takes none": not self.pictures and "pictures" in filmed,
            "it has face cues, and the agent takes none": not self.face and "face" in filmed,
            "it has things in view, and the agent takes none": not self.things and "things" in filmed,
            "it needs the agent's face, and the agent shows none": (
                not self._has_avatar and any(event.face_rubric.needs_a_face for event in events)
            ),
        }
        return next((reason for reason, holds in reasons.items() if holds), None)

    async def send_line(self, line: Line) -> None:
        if line.type:
            await _tell(self.text, line.type, line.by)
        if line.instruct:
            await _tell(self.instructions, line.instruct)

    async def send_view(self, camera: Camera) -> None:
        now, filmed = self.now(), self._filmed
        if "pictures" in filmed and (picture := camera.new_picture(now)) is not None:
            await _tell(self.pictures, picture)
        for link, readers, look in (("face", self.face, camera.face), ("things", self.things, camera.things)):
            if link in filmed and (seen := look(now)) != self._told.get(link):
                self._told[link] = seen
                await _tell(readers, seen)

    @cached_property
    def _filmed(self) -> list[str]:
        """The links that the camera uses."""
        scenario = self.case.scenario
        if self.case.camera_off or not scenario.footage:
            return []
        if scenario.footage != "cue track":
            return ["pictures"]
        return ["face", *["things"] * any(shot.things is not None for _, shot in scenario.shots)]

    def _pose(self, part: FacePart, name: str, weight: float = 1.0) -> None:
        if part not in get_args(FacePart):
            raise UptakeError(f"{part!r} is not a part of a face; those are {', '.join(get_args(FacePart))}")
        self.poses.append(Pose(t=self.now(), part=part, name=name, weight=weight))


async def _tell(readers: Sequence[Callable[..., Any]], *news: Any) -> None:
    for reader in readers:
        if inspect.isawaitable(reading := reader(*news)):
            await reading
