"""The caller's lines, and the sound around them."""

import re
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from uptake.bench.scenarios import notation
from uptake.bench.scenarios.fields import (
    Decibels,
    Fact,
    Facts,
    File,
    Misplaced,
    MomentText,
    ScriptText,
    Seconds,
    Section,
    Text,
    one_or_list,
)
from uptake.bench.scenarios.languages import Voice
from uptake.bench.scenarios.shots import Shot

ANY_TOOL = "*"  # In `may_call`.

Metres = Annotated[float, Field(ge=2, le=50)]


class Room(Section):
    """A measured impulse response, or else a simulated box."""

    impulse: File | None = None
    size: tuple[Metres, Metres, Metres] = (6, 5, 3)
    rt60: Annotated[float, Field(ge=0.15, le=1.5)] = 0.4
    """Seconds for a sound to die away."""
    distance: Annotated[float, Field(ge=0.1)] = 1.0
    """Metres from the speaker to the microphone. It sets the reverberation, and `gain_db` the loudness."""

    @model_validator(mode="after")
    def _fits(self) -> Self:
        if not self.impulse and self.distance > self.size[0] - 1:
            raise Misplaced(("distance",), f"{self.distance:g} m does not fit in a room {self.size[0]:g} m long")
        return self


class Noise(Section):
    """Heard throughout the call."""

    kind: Literal["white", "pink", "hum"] = "pink"
    clip: File | None = None
    """A recording to loop, in place of `kind`."""
    snr_db: Decibels = 20


class Echo(Section):
    """The agent's own voice, coming back into its microphone."""

    gain_db: Annotated[float, Field(ge=-80, le=0)] = -20
    delay: Annotated[float, Field(ge=0.02, le=2)] = 0.15


class WantedCall(Section):
    name: str
    arguments: dict[str, Any] | None = None
    """None accepts any. A value may be "*" for anything, or `{any: [...]}`."""


def _short_call(written: Any) -> Any:
    if isinstance(written, str):
        return {"name": written}
    if isinstance(written, dict) and len(written) == 1 and not isinstance(written.get("name"), str):
        ((name, arguments),) = written.items()
        return {"name": name, "arguments": arguments or {}}
    return written


_ShortCall = str | dict[str, dict[str, Any] | None] | WantedCall
Calls = Annotated[list[Annotated[WantedCall, BeforeValidator(_short_call)]], one_or_list(_ShortCall)]


class Stage(Section):
    """One turn of an examined call. Its goal is met by the line's `calls` and by these facts."""

    goal: Text
    """What the caller wants here. A model words the line from it, so it must not give the answer."""
    again: ScriptText | None = None
    """Said once if the goal was not met. By default, the line itself."""
    required: Facts = []
    forbidden: Facts = []
    example: str = ""
    """A good answer, which the oracle says."""

    @model_validator(mode="after")
    def _can_be_said(self) -> Self:
        if self.again and not _has_words(notation.script(self.again)):
            raise Misplaced(("again",), "it has no words")
        return self


def _has_words(parts: list[notation.Part]) -> bool:
    return any(isinstance(part, str) and re.search(r"\w", part) for part in parts)


class Line(Shot):
    """What is said, or shown, or both."""

    say: ScriptText | None = None
    """Words, with pauses as [0.7] and marks as [name]. With `clip`, its transcript."""
    clip: File | None = None
    """A recording, in place of synthesis."""
    sound: Literal["knock", "beep", "rustle"] | None = None
    type: Text | None = None
    """A typed message, in place of sound. It is sent as it is written."""
    instruct: Text | None = None
    """An instruction from the app, in place of sound. It is sent as it is written, and wants no answer."""
    by: Annotated[str, Field(min_length=1, max_length=100)] | None = None
    """The member of a group chat who types it."""
    name: Annotated[str, Field(pattern=r"^[^\W\d]\w*$")] | None = None
    """Makes the moments NAME.start and NAME.end."""
    at: MomentText | None = None
    """When it begins. By default, once the agent has answered the line before."""
    if_asked: Fact | None = None
    """Said out of order, and only when the agent has said one of these."""
    aside: bool = False
    """It wants no answer: a backchannel, a word to someone else, another voice."""
    calls: Calls = []
    """The tool calls that it asks for."""
    may_call: Calls = []
    """Calls that are neither needed nor wrong."""
    voice: Voice | None = None
    speed: Annotated[float, Field(ge=0.5, le=2)] = 1.0
    gain_db: Decibels = 0
    room: Room | None = None
    then_mute: Seconds = 0
    """Seconds after it for which no audio is sent at all."""
    stage: Stage | None = None
    """Makes it a turn that is scored on its own, and asked again if it is not served."""

    @model_validator(mode="after")
    def _has_one_source(self) -> Self:
        if sum(map(bool, (self.say or self.clip, self.sound, self.type, self.instruct, self.only_seen))) != 1:
            sources = "`say`, `clip` or both, or else `sound`, or else `type`, or else `instruct`"
            raise ValueError(f"a line needs {sources}; or, for the camera, `face`, `things`, `picture` or `video`")
        if (text := self.type or self.instruct) and not text.strip():
            raise Misplaced(("type" if self.type else "instruct",), "it has no words")
        if (text or self.only_seen) and (audible := self.model_fields_set & {"voice", "speed", "gain_db", "room"}):
            what = "a typed line" if self.type else "an instruction" if self.instruct else "a line that is only seen"
            raise Misplaced((min(audible),), f"{what} makes no sound")
        if self.by and not self.type:
            raise Misplaced(("by",), "only a typed line has this; another speaker is another `voice`")
        if self.say and not _has_words(self.parts()):
            raise Misplaced(("say",), "it has no words")
        if self.clip and any(isinstance(part, float) for part in self.parts()):
            raise Misplaced(("say",), "a clip's transcript can hold marks, but no pauses")
        if self.at and self.if_asked:
            raise Misplaced(("at",), "a line with `if_asked` comes when it is asked for")
        return self

    @model_validator(mode="after")
    def _can_be_reworded(self) -> Self:
        if not self.stage:
            return self
        if self.only_seen:
            raise Misplaced(("stage",), "a stage is synthesised, so it needs `say`")
        if others := [
            key for key in ("clip", "sound", "type", "instruct", "aside", "at", "if_asked") if getattr(self, key)
        ]:
            raise Misplaced((others[0],), "a stage is synthesised, and said to the agent once it has answered")
        if any(isinstance(part, notation.Mark) for part in self.parts()):
            raise Misplaced(("say",), "a stage may be reworded, so it can hold no mark; give it a `name`")
        return self

    def parts(self, swept: float = 0.0) -> list[notation.Part]:
        return notation.script(self.say or "", swept)

    @property
    def only_seen(self) -> bool:
        return bool(self.shows) and not (self.say or self.clip or self.sound or self.type or self.instruct)

    @property
    def addressed(self) -> bool:
        """What is only seen wants an answer only if it asks for a call, as a nod to a read-back does."""
        return not (self.aside or self.sound or self.instruct or (self.only_seen and not self.calls))

    @property
    def anchors(self) -> list[str]:
        """The moments that it makes."""
        marks = [part.name for part in self.parts() if isinstance(part, notation.Mark)]
        return marks + ([f"{self.name}.start", f"{self.name}.end"] if self.name else [])


def _short_line(written: Any) -> Any:
    return written if isinstance(written, dict | Line) else {"say": written}


Lines = Annotated[
    list[Annotated[Line, BeforeValidator(_short_line)]], Field(min_length=1, max_length=100), one_or_list(str | Line)
]
