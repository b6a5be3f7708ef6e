"""What the camera shows: cues that stand for a face and for things, or else pictures."""

import difflib
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import BeforeValidator, Field, model_validator

from uptake.bench.scenarios.fields import File, Misplaced, Section, one_or_list
from uptake.bench.scenarios.notation import LONGEST_WAIT
from uptake.timeline.sight import FaceCue

Footage = Literal["cue track", "pictures", "video"]
# These two take away from the resting face, as the others add to it.
ShotCue = Literal[FaceCue, "still_mouth", "absent"]
CUE_KEYS, PICTURE_KEYS = ("face", "things"), ("picture", "video")
CAMERA_OFF = "+camera-off"  # Ends the id of a control.


def _known_cue(written: Any) -> Any:
    if written not in (cues := get_args(ShotCue)):
        close = difflib.get_close_matches(str(written), cues, 1)
        advice = f"did you mean {close[0]}?" if close else f"those are {', '.join(cues)}"
        raise ValueError(f"{written!r} is not a cue; {advice}")
    return written


Face = Annotated[list[Annotated[ShotCue, BeforeValidator(_known_cue)]], Field(min_length=1), one_or_list(ShotCue)]
Thing = Annotated[str, Field(min_length=1, max_length=100)]
Things = Annotated[list[Thing], Field(max_length=100), one_or_list(str)]


class Shot(Section):
    face: Face | None = None
    """Cues, over a face that is present and whose mouth moves with the caller's own words."""
    things: Things | None = None
    """All that is in view, the foremost first."""
    picture: File | None = None
    """An image file."""
    video: File | None = None
    """Its frames, without its sound."""
    seconds: Annotated[float, Field(ge=0.1, le=LONGEST_WAIT)] | None = Field(default=None, alias="for")
    """Seconds until what was shown before comes back."""

    @model_validator(mode="after")
    def _can_be_shown(self) -> Self:
        if self.seconds and not self.shows:
            raise Misplaced(("for",), "it needs `face`, `things`, `picture` or `video`")
        if self.picture and self.video:
            raise Misplaced(("video",), "the camera shows a picture or a video, and not both at once")
        if self.face and "absent" in self.face and len(self.face) > 1:
            raise Misplaced(("face",), "a face that is absent shows no other cue")
        return self

    @property
    def shows(self) -> list[str]:
        """The keys that it has."""
        return [key for key in (*CUE_KEYS, *PICTURE_KEYS) if getattr(self, key) is not None]

    @property
    def caption(self) -> str:
        things = [] if self.things is None else [f"in view: {', '.join(self.things) or 'nothing'}"]
        files = [file.name for file in (self.picture, self.video) if file]
        return "; ".join([*(cue.replace("_", " ") for cue in self.face or []), *things, *files])
