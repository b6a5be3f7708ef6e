"""results.json of `uptake score`. It is the bench's, so `uptake compare` reads it, with the moments added."""

from uptake.bench.recorded.findings import Finding, Kind, title_of
from uptake.bench.results import Results
from uptake.bench.score.verdicts import ScenarioResult


class Moment(Finding):
    number: int  # From 1, the worst.
    call: str  # Its id.
    folder: str  # From that of results.json.


class CallResult(ScenarioResult):
    file: str
    seconds: float
    log: str | None = None
    findings: list[Finding] = []
    not_scored: dict[Kind, str] = {}  # What could not be looked for, and why.
    notes: list[str] = []

    @property
    def badness(self) -> list[float]:
        """Calls are ranked by their worst moments, then by their next."""
        return sorted((finding.severity for finding in self.findings), reverse=True)

    @property
    def caveats(self) -> list[str]:
        reasons = dict.fromkeys(self.not_scored.values())
        return [f"Not scored: {_kinds(self, why)}, since {why}." for why in reasons] + self.notes


class Scores(Results):
    scenarios: list[CallResult]  # type: ignore[assignment]  # The worst first.
    moments: list[Moment] = []
    problems: list[str] = []  # Each names a file that could not be used, and the cause.


def _kinds(result: CallResult, why: str) -> str:
    return ", ".join(title_of(kind) for kind, reason in result.not_scored.items() if reason == why)
