"""Two runs side by side, on the scenarios that they share."""

from dataclasses import dataclass

from scipy import stats

from uptake.bench.results import Results
from uptake.bench.score.figures import Figure, centre
from uptake.bench.score.summary import PENALTIES, SCORES, SHARES
from uptake.bench.score.verdicts import Measures, ScenarioResult
from uptake.errors import UptakeError

MEASURES = tuple(Measures.model_fields)

Pair = tuple[ScenarioResult, ScenarioResult]


@dataclass(frozen=True)
class Difference:
    """Means over the scenarios in which both have a value. `change` is the second less the first."""

    name: str
    is_share: bool
    first: float
    second: float
    change: Figure


@dataclass(frozen=True)
class Comparison:
    shared: int
    unshared: int
    differences: list[Difference]
    fixed: list[str]
    broken: list[str]

    @property
    def p_value(self) -> float:
        """McNemar's exact test: how often chance would split the changed scenarios so unevenly."""
        changed = len(self.fixed) + len(self.broken)
        return float(stats.binomtest(len(self.fixed), changed).pvalue) if changed else 1.0


def compare(first: Results, second: Results) -> Comparison:
    by_id = [{result.id: result for result in results.scenarios} for results in (first, second)]
    if not by_id[0].keys() & by_id[1].keys():  # A run with hints, against one without.
        by_id = [{name.replace("+hint", ""): result for name, result in side.items()} for side in by_id]
    pairs = [(result, by_id[1][name]) for name, result in by_id[0].items() if name in by_id[1]]
    if not pairs:
        raise UptakeError("the two runs have no scenario in common")
    rows = [("passed", "passed", pairs)]
    rows += [
        (f"  {family}", "passed", [p for p in pairs if p[0].family == family])
        for family in dict.fromkeys(a.family for a, _ in pairs)
    ]
    rows += [(name.replace("_", " "), name, pairs) for name in ("in_window", *SCORES, *PENALTIES, *MEASURES)]
    return Comparison(
        shared=len(pairs),
        unshared=len(by_id[0].keys() ^ by_id[1].keys()),
        differences=[found for row in rows if (found := _difference(*row))],
        fixed=[b.id for a, b in pairs if b.passed and not a.passed],
        broken=[b.id for a, b in pairs if a.passed and not b.passed],
    )


def _difference(title: str, name: str, pairs: list[Pair]) -> Difference | None:
    both = [(_values(a, name), _values(b, name)) for a, b in pairs]
    means = [(sum(a) / len(a), sum(b) / len(b)) for a, b in both if a and b]
    if not means:
        return None
    first, second = (sum(side) / len(means) for side in zip(*means, strict=True))
    is_share = name not in MEASURES or name in SHARES
    return Difference(title, is_share, first, second, centre("mean", (b - a for a, b in means)))


def _values(result: ScenarioResult, name: str) -> list[float]:
    if name == "passed":
        return [run.passed for run in result.runs]
    if name in MEASURES:
        return [value for run in result.runs for value in getattr(run.measures, name)]
    events = [event for run in result.runs for event in run.events]
    if name == "in_window":
        return [event.in_window for event in events if not event.harmless]
    if name in PENALTIES:
        return [name in event.penalties for event in events if event.reached]
    return [check.passed for event in events for score, check in event.scores.items() if score == name]
