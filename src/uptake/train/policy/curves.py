"""Learning curves, as one picture."""

from pathlib import Path

from matplotlib.figure import Figure

from uptake.train.policy.training import Training

PANELS = {
    "reward": {"drawn": "as drawn", "greedy": "likeliest choices"},
    "KL from the supervised policy": {"divergence": ""},
    "shares": {"tied": "groups with equal rewards", "clipped": "decisions clipped"},
}


def plot(trainings: list[Training], file: Path) -> None:
    figure = Figure(figsize=(15, 3.2 * len(trainings)), layout="constrained")
    for training, (fitting, *rest) in zip(trainings, figure.subplots(len(trainings), 4, squeeze=False), strict=True):
        fitting.plot(training.losses)
        fitting.set(title=f"{training.part}: supervised loss", xlabel="pass", yscale="log")
        for axes, (title, series) in zip(rest, PANELS.items(), strict=True):
            for name, label in series.items():
                points = [(each.step, getattr(each, name)) for each in training.curve]
                known = [point for point in points if point[1] is not None]
                axes.plot([step for step, _ in known], [value for _, value in known], ".-", label=label)
            axes.set(title=f"{training.part}: {title}", xlabel="GRPO step")
            if len(series) > 1:
                axes.legend()
    figure.savefig(file)
