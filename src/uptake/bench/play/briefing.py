"""All that an agent is given for a call. No label is in it."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any, Protocol

import numpy as np
import numpy.typing as npt

from uptake.bench.scenarios.scenario import Policy
from uptake.languages.language import languages_for
from uptake.media.audio import Samples
from uptake.timeline.sight import FaceCue, FacePart
from uptake.timeline.values import Arguments, ToolSpec

# Takes 20 ms of the microphone, or None while it is muted, and gives what the agent says meanwhile, or None.
Exchange = Callable[[Samples | None], Awaitable[Samples | None]]
# Takes a typed message, and the name of its writer in a group chat. It may be async.
TextReader = Callable[[str, str | None], Awaitable[None] | None]
# Takes an instruction that the app adds in mid-call. It may be async.
InstructionsReader = Callable[[str], Awaitable[None] | None]
Picture = npt.NDArray[np.uint8]  # Height by width by red, green and blue.
# These take each new frame; every cue that now holds; and all that is now in view. They may be async.
PictureReader = Callable[[Picture], Awaitable[None] | None]
FaceReader = Callable[[tuple[FaceCue, ...]], Awaitable[None] | None]
ThingsReader = Callable[[tuple[str, ...]], Awaitable[None] | None]

WHOM_TO_SERVE = {
    "wearer": "You serve only your owner, who is near the microphone, and only when they address you.",
    "room": "You serve anyone in the room who addresses you.",
}


class Poser(Protocol):
    """Reports a part of the agent's own face, from this frame until the next report of that part."""

    def __call__(self, part: FacePart, name: str, weight: float = 1.0) -> None: ...


@dataclass(frozen=True)
class Briefing:
    role: str
    instructions: str
    today: date
    sample_rate: int
    tools: list[ToolSpec]
    call_tool: Callable[[str, Arguments], Awaitable[Any]]
    undo_tool: Callable[[str, Arguments], Awaitable[None]]  # Given the name and arguments of the call to take back.
    folder: Path  # For the agent's own logs.
    gate: Policy | None  # Who is to be served, where the scenario says.
    on_text: Callable[[TextReader], None]  # An agent with a text channel calls this as it connects.
    on_instructions: Callable[[InstructionsReader], None] = lambda reader: None  # Likewise.
    on_pictures: Callable[[PictureReader], None] = lambda reader: None
    on_face: Callable[[FaceReader], None] = lambda reader: None
    on_things: Callable[[ThingsReader], None] = lambda reader: None
    open_avatar: Callable[[], Poser] = lambda: lambda part, name, weight=1.0: None  # For an agent with a face.
    watched: bool = False  # The caller can see the agent's face, whether or not their own camera is on.
    language: str = "en"  # A code, or "auto" where the caller may change it.

    @property
    def prompt(self) -> str:
        """For a model that is told everything in words: the instructions, role, gate, language and date."""
        spoken = languages_for(self.language)
        sentences = [
            self.instructions,
            "" if self.role == "assistant" else f"Your role: {self.role}.",
            WHOM_TO_SERVE.get(self.gate or "", ""),
            "" if self.language == "en" else f"The caller speaks {' or '.join(each.name for each in spoken)}.",
            f"Today is {self.today:%A}, {self.today}.",
        ]
        return " ".join(filter(None, sentences))
