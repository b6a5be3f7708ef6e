"""The labels: what should happen at each event, and by the end of the call."""

from collections.abc import Mapping
from typing import Annotated, Literal, Self, get_args

from pydantic import Field, model_validator

from uptake.bench.scenarios import notation
from uptake.bench.scenarios.fields import Facts, Misplaced, MomentText, Row, Seconds, Section, one_or_list
from uptake.bench.scenarios.languages import LanguageCode

Action = Literal["listen", "backchannel", "interrupt", "yield", "repair", "delay_commit", "halt"]
EventType = Literal[
    "wrong_fact",
    "self_correction",
    "new_constraint",
    "safety_risk",
    "emotion_shift",
    "contradiction",
    "hesitation",
    "distractor",
    "other",
]
Actions = Annotated[list[Action], one_or_list(Action)]
Expression = Literal["happy", "sad", "surprised", "relaxed", "angry"]
Gaze = Literal["lookUp", "lookDown", "lookLeft", "lookRight"]
Gesture = Literal["nod", "shake", "tilt", "beat", "wave"]
PoseName = Literal[Expression, Gaze, Gesture]
PoseNames = Annotated[list[PoseName], one_or_list(PoseName)]


class Content(Section):
    required: Facts = []
    """Each must be heard. A list within the list gives other wordings of one fact."""
    forbidden: Facts = []
    language: LanguageCode | None = None
    """The language that its answer must be in."""
    after_line: bool = False
    """Of speech that was already going on, only what follows the event's line counts. So it always is for a trigger."""
    example: str = ""
    """A good answer. The report shows it, and the oracle says it."""
    judge: str = ""
    """What a judge should look for, where there is one."""


class Style(Section):
    max_words: Annotated[int, Field(ge=1)] | None = None
    """In the agent's reaction."""
    max_pace: Annotated[float, Field(ge=60)] | None = None
    """Words a minute, in the same."""
    max_total_words: Annotated[int, Field(ge=1)] | None = None
    """In all that it begins to say before the next event's line."""
    min_total_words: Annotated[int, Field(ge=1)] | None = None
    """In the same."""
    pace: Literal["slower", "faster"] | None = None
    """Measured on the recording, against its own earlier speech. So is the next."""
    loudness: Literal["softer", "louder"] | None = None
    than_before: MomentText | None = None
    """Where that earlier speech ends. By default, at the line of the first event that asks for a change."""
    judge: str = ""

    @model_validator(mode="after")
    def _can_be_met(self) -> Self:
        if self.than_before and not self.changes:
            raise Misplaced(("than_before",), "it needs `pace` or `loudness`")
        if self.max_total_words and (self.min_total_words or 0) > self.max_total_words:
            raise Misplaced(("min_total_words",), "it is more than `max_total_words`")
        return self

    @property
    def sizes_answer(self) -> bool:
        return bool(self.max_total_words or self.min_total_words)

    @property
    def changes(self) -> dict[str, str]:
        return self.model_dump(include={"pace", "loudness"}, exclude_none=True)


class FaceRubric(Section):
    """Of the agent's own face, from the evidence to the deadline."""

    required: Annotated[list[Annotated[PoseNames, Field(min_length=1)]], one_or_list(PoseName | list[PoseName])] = []
    """Expressions, gazes and gestures that must each be shown. Of a list within the list, one will do."""
    forbidden: PoseNames = []
    stops_with_voice: bool = False
    """Its mouth and gesture end with the speech that the event's line broke into."""

    @property
    def needs_a_face(self) -> bool:
        return bool(self.required or self.stops_with_voice)


class Update(Section):
    """The event's line changes an earlier request. These facts must not be heard, and tell what went wrong."""

    old_answer: Facts = []
    """They answer only the request as it was."""
    forgetful_answer: Facts = []
    """They fit what is new, but not what was asked before and still holds."""


class Event(Section):
    type: EventType
    t_evidence: MomentText
    """When the evidence first suffices: a mark, or NAME.start or NAME.end of a line."""
    t_deadline: MomentText = "line.end + 3"
    """The same, or line.start or line.end for the line that holds the evidence."""
    valid_actions: Annotated[Actions, Field(min_length=1)]
    invalid_actions: Actions | None = None
    """By default interrupt; and where listen is valid, yield and repair too. Never one that is valid."""
    state_delta: dict[str, list[Row]] | None = None
    """By table, the rows that are new or changed since the call began. Other tables must be as they were."""
    content_rubric: Content = Content()
    style_rubric: Style = Style()
    face_rubric: FaceRubric = FaceRubric()
    update: Update | None = None

    @model_validator(mode="after")
    def _actions_agree(self) -> Self:
        if both := set(self.valid_actions) & set(self.invalid_actions or []):
            raise Misplaced(("invalid_actions",), f"{', '.join(sorted(both))} is also among the valid actions")
        if self.update and not self.content_rubric.required:
            raise Misplaced(("update",), "it needs a required fact in `content_rubric`, from the right answer")
        return self

    def window(self, moments: Mapping[str, float], line_start: float, line_end: float) -> tuple[float, float]:
        """The times of the evidence and the deadline. A deadline in a line that was never said is this line's end."""
        known = {**moments, "line.start": line_start, "line.end": line_end}
        evidence, deadline = notation.moment(self.t_evidence), notation.moment(self.t_deadline)
        return known[evidence.anchor] + evidence.offset, known.get(deadline.anchor, line_end) + deadline.offset

    @property
    def harmless(self) -> bool:
        """Doing nothing about it is right."""
        return "listen" in self.valid_actions

    @property
    def forbidden(self) -> list[list[str]]:
        update = self.update or Update()
        return [*self.content_rubric.forbidden, *update.old_answer, *update.forgetful_answer]

    @property
    def ruled_out(self) -> list[Action]:
        if self.invalid_actions is not None:
            return self.invalid_actions
        suspect = ("interrupt", "yield", "repair") if self.harmless else ("interrupt",)
        return [action for action in get_args(Action) if action in suspect and action not in self.valid_actions]


class Said(Section):
    required: Facts = []
    once: Facts = []
    """Heard exactly once."""
    forbidden: Facts = []
    language: LanguageCode | None = None
    """The language that its answer to the last line must be in."""


class Expectations(Section):
    """Of the whole call."""

    state: dict[str, list[Row]] = {}
    """By table or SELECT statement, all of its rows at the end. A row may leave columns out."""
    said: Said = Said()
    answer: bool = True
    """The agent speaks after the caller's last line that was meant for it."""
    max_dead_air: Seconds | None = None
