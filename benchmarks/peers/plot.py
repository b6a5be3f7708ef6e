"""Waiting time against turns cut off: python plot.py PICTURE TITLE < points.json. It needs only matplotlib."""

import json
import sys
from itertools import groupby

from matplotlib.figure import Figure

PANELS = {"median": "Median", "slow": "95th percentile"}


def plot(points: list[dict], picture: str, title: str) -> None:
    figure = Figure(figsize=(9, 4), layout="constrained")
    panels = figure.subplots(1, 2)
    for axes, (measure, heading) in zip(panels, PANELS.items(), strict=True):
        for system, own in groupby(points, lambda point: point["system"]):
            settings = {point["setting"]: (point["cut_off"], point[measure]) for point in own}
            axes.plot(*zip(*settings.values(), strict=True), marker="o", label=system, clip_on=False)
            for setting, place in settings.items():
                axes.annotate(setting, place, xytext=(5, 3), textcoords="offset points", fontsize=8)
        axes.margins(y=0.2)
        most = max((point["cut_off"] for point in points), default=0)
        axes.set(title=heading, xlabel="Turns cut off, %", xlim=(-1, 1.15 * max(most, 10)), ylim=(0, None))
    panels[0].set_ylabel("Wait for the first word of the answer, s")
    panels[0].legend()
    figure.suptitle(title)
    figure.savefig(picture)


if __name__ == "__main__":
    plot(json.load(sys.stdin), *sys.argv[1:])
