"""What sight adds: each scenario with a camera, beside its control with the camera off."""

from collections import defaultdict

from uptake.bench.scenarios.shots import Footage
from uptake.bench.score.summary import Figures, figures
from uptake.bench.score.verdicts import ScenarioResult
from uptake.timeline.record import Value

HEADINGS = {"scenarios": "passed", "cut_off": "cut off", "response_latency": "response, s"}


class Sight(Value):
    family: str | None  # None for all.
    footage: list[Footage]
    on: Figures
    off: Figures
    gained: list[str]  # The ids of those that pass only with the camera on.
    lost: list[str]  # And only with it off.


def what_sight_adds(results: list[ScenarioResult]) -> list[Sight]:
    """By family, and then for all. Real footage and cue tracks share no family's row."""
    filmed = [result for result in results if result.camera and not result.not_applicable]
    groups = defaultdict(list)
    for result in filmed:
        groups[result.family, result.camera].append(result)
    return [*(_row(family, group) for (family, _), group in groups.items()), _row(None, filmed)] if filmed else []


def _row(family: str | None, results: list[ScenarioResult]) -> Sight:
    on, off = ({r.id_with_camera: r for r in results if r.camera_off == side} for side in (False, True))
    changed = [result for name, result in on.items() if name in off and result.passed != off[name].passed]
    return Sight(
        family=family,
        footage=list(dict.fromkeys(result.camera for result in results if result.camera)),
        on=_chosen(list(on.values())),
        off=_chosen(list(off.values())),
        gained=[result.id for result in changed if result.passed],
        lost=[result.id for result in changed if not result.passed],
    )


def _chosen(results: list[ScenarioResult]) -> Figures:
    return {name: figure for name, figure in figures(results, {}).items() if name in HEADINGS}
