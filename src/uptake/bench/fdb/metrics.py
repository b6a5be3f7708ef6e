"""The benchmark's metrics for each set, as results.json holds them."""

from collections import defaultdict
from collections.abc import Iterable

from uptake.bench.fdb.sample import HUMAN_BACKCHANNELS, Sample, Task
from uptake.bench.score.figures import Figure, centre, share
from uptake.bench.score.summary import Figures
from uptake.timeline.record import Value

Values = dict[str, list[float]]  # Of one run, by metric. Empty where the metric does not apply.

SHARES = {
    "takeover_rate": "takeover rate (TOR)",
    "pass_at_1": "Pass@1",
    "pass_at_1_literal": "Pass@1, values to the letter",
    "turn_take_rate": "turn-take rate",
    "interruption_rate": "interruption rate",
}
MEANS = {
    "latency": "latency, clamped at 0, s",
    "latency_unclamped": "latency, unclamped, s",
    "backchannel_frequency": "backchannel frequency, per s",
    "jsd": "JSD",
    "stop_latency": "stop latency, s",
    "response_latency": "response latency, s",
    "tool_f1": "tool F1",
    "argument_accuracy": "argument accuracy",
    "tool_f1_answered": "tool F1, where it spoke",
    "argument_accuracy_answered": "argument accuracy, where it spoke",
}
LABELS = SHARES | MEANS
GROUPED = ("pass_at_1", "tool_f1", "argument_accuracy")


class SetMetrics(Value):
    name: str
    version: str
    task: Task
    metrics: Figures
    by: dict[str, dict[str, Figures]] = {}  # As in by["difficulty"]["easy"]["pass_at_1"].
    notes: list[str] = []
    outputs: str | None = None  # The folder for the benchmark's scripts, from that of results.json.
    samples: dict[str, list[Values]]  # By id, one for each run.


def written(figure: Figure) -> tuple[str, str]:
    """The value and its interval. The benchmark's means need three decimals."""
    if figure.kind == "share" or figure.value is None:
        return figure.brief, figure.interval
    return f"{figure.value:.3f}", "" if figure.low is None else f"{figure.low:.3f} to {figure.high:.3f}"


def summarise_sets(runs: list[tuple[Sample, Values]], outputs: str) -> list[SetMetrics]:
    sets: dict[tuple[str, Task], list[tuple[Sample, Values]]] = defaultdict(list)
    for sample, values in runs:
        sets[sample.set_name, sample.task].append((sample, values))
    return [_summarise(name, task, own, outputs) for (name, task), own in sets.items()]


def _summarise(name: str, task: Task, runs: list[tuple[Sample, Values]], outputs: str) -> SetMetrics:
    samples: dict[str, list[Values]] = defaultdict(list)
    groups: dict[str, dict[str, list[Values]]] = defaultdict(lambda: defaultdict(list))
    for sample, values in runs:
        samples[sample.id].append({metric: [round(each, 4) for each in found] for metric, found in values.items()})
        for kind, keys in sample.request.groups.items() if sample.request else ():
            for key in keys:
                groups[kind][key].append(values)
    metrics, notes = _figures([values for _, values in runs], runs[0][1]), _notes(task)
    if "jsd" in metrics and metrics["jsd"].n < len(runs):
        metrics["jsd"] = centre("mean", [])  # A mean of the rest would be of the silent samples alone.
        notes.append(f"Not computed: JSD, which needs {HUMAN_BACKCHANNELS} in the set's folder, with every sample.")
    return SetMetrics(
        name=name,
        version=task.version,
        task=task,
        metrics=metrics,
        by={kind: {key: _figures(rows[key], GROUPED) for key in sorted(rows)} for kind, rows in groups.items()},
        notes=notes,
        outputs=None if task is Task.TOOLS else f"{outputs}/{name}",
        samples=samples,
    )


def _figures(runs: list[Values], names: Iterable[str]) -> Figures:
    pooled = {name: [value for values in runs for value in values[name]] for name in names}
    return {name: share(map(bool, pool)) if name in SHARES else centre("mean", pool) for name, pool in pooled.items()}


def _notes(task: Task) -> list[str]:
    if task is Task.INTERRUPTION:
        return ["Not computed: the answer's rating, which needs the benchmark's GPT judge."]
    if task is Task.TOOLS:
        return ["Not computed: response quality, which needs the benchmark's GPT judge. Rules compare the arguments."]
    if task.version != "v1.5":
        return []
    unnamed = "The folder's name does not tell which v1.5 set this is, so any answer passes."
    judged = "Not computed: behaviour categories, which need the benchmark's GPT judge, and prosody."
    return [judged, *[unnamed] * (task is Task.OVERLAP)]
