"""What a call has been shown and has yet to look at. It holds one picture, so a newer one drops the one before."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import numpy.typing as npt

from uptake.timeline.sight import FaceCue


@dataclass
class Camera:
    picture: npt.NDArray[np.uint8] | None = None
    still: bool = False
    video: Path | None = None
    # From an app that does its own seeing.
    cues: tuple[FaceCue, ...] | None = None
    things: tuple[str, ...] | None = None

    @property
    def fresh(self) -> bool:
        return any(each is not None for each in (self.picture, self.video, self.cues, self.things))

    def clear(self) -> None:
        self.picture = self.video = self.cues = self.things = None
