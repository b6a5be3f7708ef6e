"""From rows to figures."""

import math
from collections.abc import Iterable, Sequence

import numpy as np

from peers.results import Row

MORE_LOST = 0.15  # The share of turns, above that of a single call, that may go unanswered or be cut off.


def waits(rows: Iterable[Row], measure: str) -> list[float]:
    """A turn that was cut off has no wait: its work began early. It is counted apart."""
    return [row[measure] for row in rows if row[measure] is not None and (measure == "stop" or not row["cut_off"])]


def percentile(values: Sequence[float], rank: int) -> float:
    return float(np.percentile(values, rank)) if values else math.nan


def shared(groups: dict[str, list[Row]]) -> dict[str, list[Row]]:
    """Only the recordings that all were played."""
    files = set.intersection(*({row["file"] for row in rows} for rows in groups.values()))
    return {name: [row for row in rows if row["file"] in files] for name, rows in groups.items()}


def holds(level: Row, alone: Row) -> bool:
    """Its 95th percentile has not doubled, and it has not kept that down by answering less."""
    now, before = (waits(each["turns"], "answer") for each in (level, alone))
    lost = len(before) / len(alone["turns"]) - len(now) / len(level["turns"])
    return percentile(now, 95) < 2 * percentile(before, 95) and lost <= MORE_LOST + 1 / len(level["turns"])


def most_calls(levels: Sequence[Row]) -> tuple[int, bool]:
    """And whether a higher level was seen to fail. The levels rise from a single call."""
    held = 0
    for level in levels:
        if not holds(level, levels[0]):
            return held, True
        held = level["calls"]
    return held, False
