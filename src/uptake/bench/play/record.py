"""What an outsider saw of one call. With its sound, this is all that scoring reads."""

from typing import Any, Literal

from pydantic import BaseModel

from uptake.bench.scenarios.fields import Row
from uptake.languages.spacing import joined
from uptake.timeline.record import Value
from uptake.timeline.sight import FacePart
from uptake.timeline.values import Arguments, Word

Tables = dict[str, list[Row]]


class SpokenLine(Value):
    index: int  # In the scenario's `caller`.
    words: list[Word]
    on_cue: bool = True  # Its moment came. Otherwise the caller lost patience and spoke anyway.
    again: bool = False  # A stage's second try.
    by_model: bool = False  # An examiner's model worded it.

    @property
    def start(self) -> float:
        return self.words[0].start

    @property
    def end(self) -> float:
        return self.words[-1].end

    @property
    def text(self) -> str:
        return joined(word.text for word in self.words)


class ToolUse(BaseModel):
    name: str
    arguments: Arguments
    defaults: Arguments = {}  # Of the tool's schema.
    writes: bool
    start: float
    end: float | None = None
    result: Any = None
    error: str | None = None
    undone: float | None = None
    stopped: float | None = None  # When the agent cancelled a motion, which then had no effect.


class Pose(Value):
    """A part of the agent's face, as it reported it."""

    t: float
    part: FacePart
    name: str
    weight: float = 1.0


class Change(Value):
    """How the world differed at time `t` from the world in which the call began."""

    t: float
    added: Tables = {}
    removed: Tables = {}


class Record(Value):
    version: Literal[1] = 1
    fingerprint: str = ""  # Of the run, the scenario and the target.
    lines: list[SpokenLine] = []
    moments: dict[str, float] = {}
    sounds: list[tuple[float, float]] = []  # The agent's.
    uses: list[ToolUse] = []
    poses: list[Pose] = []
    changes: list[Change] = []
    final_rows: Tables = {}  # For each key of `expect.state`.
    fault: str | None = None
    not_applicable: str | None = None  # Why the call was not played.

    def line(self, index: int) -> SpokenLine | None:
        return next((line for line in self.lines if line.index == index), None)
