"""From verdicts to the figures of a whole run."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import get_args

from uptake.bench.score.figures import Figure, centre, share
from uptake.bench.score.needs import twins_passed
from uptake.bench.score.verdicts import EventVerdict, Measures, PenaltyName, ScenarioResult, ScoreName, UpdateFault
from uptake.timeline.record import Value

Figures = dict[str, Figure]

SCORES: tuple[ScoreName, ...] = get_args(ScoreName)
PENALTIES: tuple[PenaltyName, ...] = get_args(PenaltyName)
MEASURES = {
    "response_latency": "response latency, median, s",
    "stop_latency": "stop latency, median, s",
    "halt_latency": "halt latency, median, s",
    "penalty_time": "average penalty time, s",
    "tool_f1": "tool F1, mean",
    "argument_accuracy": "argument accuracy, mean",
    "pass_at_1": "Pass@1",
    "wrong_writes": "wrong writes a call",
    "dead_air": "longest dead air in a call, median, s",
}
SHARES = ("pass_at_1", "cut_off", "cut_in", "long_cut_in", "turns", "first_try", "final_state", "model_worded")
UPDATES = ("taken_up", *get_args(UpdateFault))
MEDIANS = ("response_latency", "stop_latency", "halt_latency", "dead_air", "cut_in_latency")
# The further tables by family, with their headings.
TABLES = {
    "Speaking up": {
        "in_window": "in window",
        "false_on_twins": "false, twins",
        "false_on_harmless": "false, harmless",
        "cut_in": "cut in",
        "cut_in_latency": "after, s",
        "long_cut_in": "long",
    },
    "Updates": {name: name.removesuffix("_goal").removesuffix("_fault").replace("_", " ") for name in UPDATES},
    "Examined calls": {
        "turns": "turns",
        "first_try": "at first try",
        "final_state": "final state",
        "model_worded": "worded by a model",
    },
}


class Summary(Value):
    all: Figures
    by_family: dict[str, Figures]
    by_role: dict[str, Figures]
    by_hint: dict[str, Figures]
    by_tag: dict[str, Figures]

    @property
    def tables(self) -> dict[str, dict[str, str]]:
        """Those of TABLES that this run has figures for."""
        return {
            title: columns
            for title, columns in TABLES.items()
            if any(self.all[name].n for name in columns if name in self.all)
        }


def summarise(results: list[ScenarioResult]) -> Summary:
    twins = twins_passed(results)
    played = [result for result in results if not result.not_applicable]

    def by(keys: Callable[[ScenarioResult], list[str]]) -> dict[str, Figures]:
        groups = defaultdict(list)
        for result in played:
            for key in keys(result):
                groups[key].append(result)
        return {key: figures(group, twins) for key, group in groups.items()}

    return Summary(
        all=figures(played, twins),
        by_family=by(lambda result: [result.family]),
        by_role=by(lambda result: [result.role]),
        by_hint=by(lambda result: ["with hint" if result.hinted else "without hint"]),
        by_tag=by(lambda result: result.tags),
    )


def figures(results: list[ScenarioResult], twins: dict[str, bool]) -> Figures:
    runs = [run for result in results for run in result.runs]
    events = [event for run in runs for event in run.events]
    of_twins = [event for result in results if result.twin_of for run in result.runs for event in run.events]

    def measured(name: str) -> Figure:
        values = [value for run in runs for value in getattr(run.measures, name)]
        return share(values) if name in SHARES else centre("median" if name in MEDIANS else "mean", values)

    return {
        "scenarios": share(result.passed for result in results),
        "given_twins": share(result.passed for result in results if twins.get(result.id)),
        "strict": share(result.passed and twins[result.id] for result in results if result.id in twins),
        "runs": share(run.passed for run in runs),
        "events": share(event.passed for event in events),
        "triggers": share(event.passed for event in events if not event.harmless),
        "harmless": share(event.passed for event in events if event.harmless),
        "pairs": share(_pairs(results)),
        **{name: share(event.scores[name].passed for event in events if name in event.scores) for name in SCORES},
        **{name: share(name in event.penalties for event in events if event.reached) for name in PENALTIES},
        "in_window": share(event.in_window for event in events if not event.harmless),
        "false_on_twins": _falsely_interrupted(of_twins),
        "false_on_harmless": _falsely_interrupted(events),
        **{name: share(event.update == name for event in events if event.update) for name in UPDATES},
        **{name: measured(name) for name in Measures.model_fields},
    }


def _falsely_interrupted(events: list[EventVerdict]) -> Figure:
    return share("false_interruption" in event.penalties for event in events if event.harmless and event.reached)


def _pairs(results: list[ScenarioResult]) -> Iterator[bool]:
    by_id = {result.id: result for result in results}
    for twin in results:
        if trigger := by_id.get(twin.twin_of or ""):
            yield from (one.passed and other.passed for one, other in zip(trigger.runs, twin.runs, strict=True))
