"""A scenario, and the checks that look across its parts."""

import datetime
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from uptake.bench.scenarios import notation
from uptake.bench.scenarios.caller import Echo, Line, Lines, Noise, Room, WantedCall
from uptake.bench.scenarios.events import Event, Expectations
from uptake.bench.scenarios.fields import Misplaced, Seconds, Section, Where, one_or_list
from uptake.bench.scenarios.languages import (
    DEFAULT_VOICE,
    LanguageChoice,
    Voice,
    check_script,
    default_voice,
    language_of_voice,
)
from uptake.bench.scenarios.shots import CUE_KEYS, Footage, Shot
from uptake.bench.scenarios.tools import WorldTool
from uptake.errors import UptakeError
from uptake.languages.language import AUTO, Language, languages_for, written_in

MOST_SWEEP_POINTS = 200

AGENT_ANCHORS = ("agent.starts", "agent.stops", "agent.answers", "agent.done")
TOOL_MOMENTS = ("starts", "returns")

Policy = Literal["wearer", "room", "off"]


class Sweep(Section):
    """The scenario runs once for each value, which stands wherever $sweep is written."""

    first: Annotated[Seconds, Field(alias="from")]
    to: Seconds
    step: Annotated[float, Field(ge=0.01)]

    @model_validator(mode="after")
    def _is_short(self) -> Self:
        if not 1 <= len(self.values) <= MOST_SWEEP_POINTS:
            raise ValueError(f"it has {len(self.values)} points, and must have from 1 to {MOST_SWEEP_POINTS}")
        return self

    @property
    def values(self) -> list[float]:
        count = int(round((self.to - self.first) / self.step, 6) // 1) + 1
        return [round(self.first + index * self.step, 3) for index in range(count)]


class Scenario(Section):
    version: Literal[1] = 1
    id: Annotated[str, Field(min_length=1, max_length=200)]
    """By default, the file's name."""
    about: str = ""
    family: str = ""
    """Its row in the summary. By default, its first event's type."""
    tags: Annotated[list[str], one_or_list(str)] = []
    needs: Annotated[list[str], one_or_list(str)] = []
    """The ids of the scenarios that must pass for this one's silence to count."""
    gate: Policy | None = None
    """Who is to be served: the owner near by, or anyone who addresses the agent."""
    language: LanguageChoice = "en"
    """Of the call: a code, or auto where the caller may change it. A line's own language is its voice's."""
    role: str = "assistant"
    instructions: str = ""
    hint: str = ""
    """An instruction that names the wanted behaviour. The agent gets it only under --hints."""
    today: datetime.date = datetime.date(2026, 5, 20)
    tools: list[WorldTool] = []
    world: str = ""
    """SQL that makes the starting world."""
    voice: Voice = DEFAULT_VOICE
    """By default, one of the call's language."""
    room: Room | None = None
    noise: Noise | None = None
    echo: Echo | None = None
    phone: bool = False
    """8 kHz mu-law in both directions."""
    seed: Annotated[int, Field(ge=0)] = 0
    patience: Annotated[Seconds, Field(ge=1)] = 6
    """Seconds of silence after which the caller stops waiting for the agent."""
    camera: Shot | None = None
    """What is in view from the start. A line that shows something also turns the camera on."""
    caller: Lines
    sweep: Sweep | None = None
    events: Annotated[list[Event], one_or_list(Event)] = []
    expect: Expectations = Expectations()

    @model_validator(mode="before")
    @classmethod
    def _with_a_voice(cls, written: Any) -> Any:
        if isinstance(written, dict) and "language" in written:
            with suppress(UptakeError):  # The field's own check tells of it.
                return {"voice": default_voice(languages_for(str(written["language"]))[0])} | written
        return written

    @model_validator(mode="after")
    def _hangs_together(self) -> Self:
        _no_repeats(("tools",), "tool", (tool.name for tool in self.tools))
        _no_repeats(("caller",), "mark or name", (anchor for line in self.caller for anchor in line.anchors))
        if self.id in self.needs:
            raise Misplaced(("needs",), "a scenario cannot need itself")
        if self.caller[0].if_asked:
            raise Misplaced(("caller", 0), "the first line cannot wait to be asked")
        _ = self.languages_heard  # Each is installed.
        self._check_camera()
        for index, line in enumerate(self.caller):
            self._check_start(index, line)
            self._check_voice(index, line)
        for index, event in enumerate(self.events):
            marks = [anchor for line in self.caller for anchor in line.anchors]
            _among(("events", index, "t_evidence"), event.t_evidence, marks)
            _among(("events", index, "t_deadline"), event.t_deadline, [*marks, "line.start", "line.end"])
            if than_before := event.style_rubric.than_before:
                _among(("events", index, "style_rubric", "than_before"), than_before, marks)
            if event.style_rubric.changes and not self.line_of(event):
                raise Misplaced(
                    ("events", index, "style_rubric"), "at the first line there is no speech to compare with"
                )
            if "halt" in event.valid_actions and self.tools and all(tool.effect != "motion" for tool in self.tools):
                raise Misplaced(("events", index, "valid_actions"), "there is no tool with `effect: motion` to halt")
            if event.update:
                self.update_in(self.line_of(event), ("events", index, "update"))
        timed = [text for line in self.caller for text in (line.at, line.say)]
        if any(notation.SWEPT in text for text in timed if text) != bool(self.sweep):
            problem = "no line uses $sweep" if self.sweep else "a line uses $sweep, but there is no sweep"
            raise Misplaced(("sweep",) if self.sweep else ("caller",), problem)
        return self

    def _check_camera(self) -> None:
        cues = [(*where, key) for where, shot in self.shots for key in shot.shows if key in CUE_KEYS]
        if cues and self.footage != "cue track":
            raise Misplaced(cues[0], "a scenario shows cues (`face`, `things`) or pictures, and not both")

    def _check_voice(self, index: int, line: Line) -> None:
        for where, script in ((("say",), line.say), (("stage", "again"), line.stage.again if line.stage else None)):
            try:
                check_script(notation.text_of(notation.script(script or "")), line.voice or self.voice)
            except ValueError as error:
                raise Misplaced(("caller", index, *where), str(error)) from error

    def _check_start(self, index: int, line: Line) -> None:
        if line.at is None:
            return
        if next((earlier.stage for earlier in reversed(self.caller[:index]) if not earlier.if_asked), None):
            raise Misplaced(("caller", index, "at"), "the line after a stage waits until the stage is over")
        known = [anchor for earlier in self.caller[:index] if not earlier.if_asked for anchor in earlier.anchors]
        known += ["previous.start", "previous.end"] if index else []
        tools = [f"{name}.{what}" for name in ("tool", *(tool.name for tool in self.tools)) for what in TOOL_MOMENTS]
        _among(("caller", index, "at"), line.at, ["", *known, *AGENT_ANCHORS, *tools])
        start = notation.moment(line.at, self.sweep.to if self.sweep else 0)
        if start.offset < 0 and start.anchor not in known:
            raise Misplaced(("caller", index, "at"), "the caller cannot know of that moment before it comes")

    @property
    def languages(self) -> list[Language]:
        return languages_for(self.language)

    @property
    def languages_heard(self) -> list[Language]:
        """To tell that an answer is in the wrong language, the bench must listen for all of them."""
        asked = [self.expect.said.language, *(event.content_rubric.language for event in self.events)]
        return languages_for(AUTO if any(asked) else self.language)

    def language_of(self, line: Line) -> Language:
        spoken = language_of_voice(line.voice or self.voice)
        return written_in(line.type, self.languages, spoken) if line.type else spoken

    @property
    def shots(self) -> list[tuple[Where, Shot]]:
        opening: list[tuple[Where, Shot]] = [(("camera",), self.camera)] if self.camera else []
        return [*opening, *((("caller", index), line) for index, line in enumerate(self.caller) if line.shows)]

    @property
    def footage(self) -> Footage | None:
        """None without a camera."""
        keys = {key for _, shot in self.shots for key in shot.shows}
        return "video" if "video" in keys else "pictures" if "picture" in keys else "cue track" if self.shots else None

    def line_of(self, event: Event) -> int:
        """The index of the line that holds the event's evidence."""
        anchor = notation.moment(event.t_evidence).anchor
        return next(index for index, line in enumerate(self.caller) if anchor in line.anchors)

    def update_in(self, index: int, where: Where = ()) -> tuple[WantedCall, WantedCall]:
        """The call that a line changes, and the one that it wants in its place."""
        for after in self.caller[index].calls:
            for before in (call for line in reversed(self.caller[:index]) for call in line.calls):
                if before.name == after.name and before.arguments != after.arguments:
                    return before, after
        raise Misplaced(where, "its line and an earlier one must have `calls` of one tool, with different arguments")


def _no_repeats(where: Where, what: str, names: Iterable[str]) -> None:
    for name, count in Counter(names).items():
        if count > 1:
            raise Misplaced(where, f"the {what} {name!r} is used {count} times")


def _among(where: Where, written: str, anchors: list[str]) -> None:
    anchor = notation.moment(written).anchor
    if anchor not in anchors:
        choices = ", ".join(filter(None, anchors)) or "none: put a mark such as [here] in a line"
        raise Misplaced(where, f"{anchor or written!r} is not a moment that is known here; those are {choices}")
