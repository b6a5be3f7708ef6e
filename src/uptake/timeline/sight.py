"""What is seen, and what is shown: a user's face, the things in view, and the agent's own face."""

from typing import Literal

from uptake.timeline.record import Value

FaceCue = Literal[
    "present",  # Just one face is in view. Without this, the other cues count for nothing.
    "looking_away",  # With the head or with the eyes.
    "turned_away",  # So far as to face someone else.
    "mouth_moving",
    "nod",
    "shake",
    "smile",
    "laugh",
    "puzzled",
    "raised_hand",
    "fidget",
]
# Why a camera tells nothing about the user.
Trouble = Literal["", "no_face", "several_faces", "dark", "frozen", "lost"]

FacePart = Literal["avatar.expression", "avatar.gaze", "avatar.gesture", "avatar.mouth"]


class Sighting(Value):
    """What was in view from `taken` on. Each thing is a noun phrase without its article."""

    taken: float
    things: tuple[str, ...] = ()
    found: tuple[str, ...] = ()  # Of the things that were sought, those that are there, and those that are not.
    missing: tuple[str, ...] = ()


class Lookout(Value):
    """A standing request: to say when a thing has gone, or has come."""

    thing: str
    until: Literal["gone", "there"]
    armed: bool = True  # It is not so already. Otherwise the opposite has to be seen first.
