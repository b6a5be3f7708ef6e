"""What results.json says of each run and each scenario."""

from typing import Literal

from pydantic import computed_field

from uptake.bench.scenarios.events import Action
from uptake.bench.scenarios.shots import CAMERA_OFF, Footage
from uptake.timeline.record import Value

ScoreName = Literal["detection", "policy", "timing", "content", "continuity"]
PenaltyName = Literal["false_interruption", "verbose_takeover"]
UpdateFault = Literal["inertia", "amnesia", "displaced_goal", "other_fault", "not_begun"]


class Check(Value):
    name: str
    passed: bool
    expected: str
    happened: str
    t: float | None = None  # Where to listen.


class Observed(Value):
    action: Action
    t: float


class Opinion(Value):
    """A judge's."""

    about: Literal["content", "style"]
    passed: bool
    reason: str


class EventVerdict(Value):
    type: str
    harmless: bool
    reached: bool  # The caller got to say it at its moment.
    t_evidence: float | None = None
    t_deadline: float | None = None
    actions: list[Observed] = []
    scores: dict[ScoreName, Check] = {}  # One that does not apply is left out.
    penalties: dict[PenaltyName, Check] = {}  # Only those that were incurred.
    heard: str = ""
    opinions: list[Opinion] = []
    update: Literal["taken_up"] | UpdateFault | None = None  # For an event that is labelled as one.

    @computed_field  # type: ignore[prop-decorator]
    @property
    def passed(self) -> bool:
        return self.reached and not self.penalties and all(check.passed for check in self.scores.values())

    @property
    def in_window(self) -> bool:
        """It took a valid action in time, and no invalid one, whatever it said."""
        return self.reached and all(self.scores[name].passed for name in ("policy", "timing") if name in self.scores)


class Measures(Value):
    """Each is a list, which is empty where the measure does not apply. Times are seconds."""

    response_latency: list[float] = []
    stop_latency: list[float] = []
    halt_latency: list[float] = []
    penalty_time: list[float] = []
    tool_f1: list[float] = []
    argument_accuracy: list[float] = []
    pass_at_1: list[bool] = []
    wrong_writes: list[int] = []
    dead_air: list[float] = []
    cut_off: list[bool] = []
    cut_in: list[bool] = []
    cut_in_latency: list[float] = []
    long_cut_in: list[bool] = []
    turns: list[bool] = []
    first_try: list[bool] = []
    final_state: list[bool] = []
    model_worded: list[bool] = []


class RunVerdict(Value):
    folder: str  # From that of results.json.
    events: list[EventVerdict]
    checks: list[Check]
    measures: Measures

    @computed_field  # type: ignore[prop-decorator]
    @property
    def passed(self) -> bool:
        return all(part.passed for part in self.events) and all(check.passed for check in self.checks)

    @property
    def failures(self) -> list[Check]:
        """Each fault once: continuity is left out where it only repeats the call's checks."""
        own = [check for check in self.checks if not check.passed]
        for event in self.events:
            scores = [check for check in (*event.scores.values(), *event.penalties.values()) if not check.passed]
            own += [check for check in scores if check.expected not in {other.expected for other in own}]
        return own


class ScenarioResult(Value):
    id: str
    about: str = ""
    family: str
    role: str
    language: str = "en"
    tags: list[str] = []
    twin_of: str | None = None
    swept: float | None = None
    hinted: bool = False
    camera: Footage | None = None
    camera_off: bool = False
    needs: list[str] = []
    not_applicable: str | None = None  # Why it was not played. It then has no runs.
    runs: list[RunVerdict]

    @computed_field  # type: ignore[prop-decorator]
    @property
    def passed(self) -> bool:
        return not self.not_applicable and all(run.passed for run in self.runs)

    @property
    def id_with_camera(self) -> str:
        return self.id.removesuffix(CAMERA_OFF) if self.camera_off else self.id

    @property
    def scenario_id(self) -> str:
        """As it is written in its file."""
        unswept = self.id_with_camera if self.swept is None else self.id.rpartition("@")[0]
        return unswept.removesuffix("+hint") if self.hinted else unswept
