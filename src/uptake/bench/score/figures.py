"""A figure with its 95% interval."""

from collections.abc import Callable, Iterable
from typing import Any, Literal

import numpy as np
from scipy import stats

from uptake.timeline.record import Value

RESAMPLES = 2000


class Figure(Value):
    kind: Literal["share", "median", "mean"]
    n: int
    value: float | None = None  # None where n is 0.
    low: float | None = None
    high: float | None = None

    @property
    def hits(self) -> int:
        return round((self.value or 0) * self.n)

    @property
    def brief(self) -> str:
        return "-" if self.value is None else self._written(self.value)

    @property
    def interval(self) -> str:
        return (
            "" if self.low is None or self.high is None else f"{self._written(self.low)} to {self._written(self.high)}"
        )

    def _written(self, value: float) -> str:
        if self.kind != "share":
            return f"{value:.2f}"
        # Rounding must not pass "nearly all" off as all, or "a few" as none.
        return f"{value:.1%}" if 0 < value < 0.005 or 0.995 <= value < 1 else f"{value:.0%}"


def share(outcomes: Iterable[bool]) -> Figure:
    hits = list(outcomes)
    if not hits:
        return Figure(kind="share", n=0)
    low, high = stats.binomtest(sum(hits), len(hits)).proportion_ci(method="wilson")
    return Figure(kind="share", n=len(hits), value=sum(hits) / len(hits), low=round(low, 4), high=round(high, 4))


def centre(kind: Literal["median", "mean"], values: Iterable[float]) -> Figure:
    sample = np.array(list(values), float)
    if not len(sample):
        return Figure(kind=kind, n=0)
    statistic: Callable[..., Any] = np.median if kind == "median" else np.mean
    bounds = {}
    if len(sample) > 1:
        resampled = stats.bootstrap([sample], statistic, n_resamples=RESAMPLES, method="percentile", rng=0)
        bounds = {
            side: round(float(at), 4) for side, at in zip(("low", "high"), resampled.confidence_interval, strict=True)
        }
    return Figure(kind=kind, n=len(sample), value=round(float(statistic(sample)), 4), **bounds)
