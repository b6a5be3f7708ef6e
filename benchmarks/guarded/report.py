"""The figures, and every failure, from the calls that were played both without and with the guard."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from guarded.judging import KINDS, Judged, without
from uptake.bench.scenarios.caller import WantedCall
from uptake.bench.score.calls import signature

LATE = 1.0  # Seconds.


@dataclass(frozen=True)
class Pair:
    framework: str
    suite: str
    id: str
    plain: Judged
    guarded: Judged

    @property
    def lost(self) -> list[WantedCall]:
        return without(self.plain.made, self.guarded.made)

    @property
    def gained(self) -> list[WantedCall]:
        return without(self.guarded.made, self.plain.made)

    @property
    def refused_for_good(self) -> list[WantedCall]:
        return without(self.guarded.refused, self.guarded.made)


def figures(pairs: list[Pair]) -> str:
    groups: dict[tuple[str, str], list[Pair]] = {}
    for pair in sorted(pairs, key=lambda pair: (pair.framework, pair.suite)):
        groups.setdefault((pair.framework, pair.suite), []).append(pair)
    for framework in sorted({pair.framework for pair in pairs}):
        groups[framework, "all"] = [pair for pair in pairs if pair.framework == framework]
    groups["both", "all"] = pairs
    tables = [
        [{"Framework": name, "Suite": suite} | row(group) for (name, suite), group in groups.items()]
        for row in (_wrong, _right)
    ]
    late = sum(call.lag > LATE for pair in pairs for call in (pair.plain, pair.guarded))
    load = f"{late} of {2 * len(pairs)} calls fell over {LATE:g} s behind the wall clock, which is a sign of overload."
    return "\n\n".join([*map(_table, tables), load])


def failures(pairs: list[Pair]) -> str:
    return "\n".join(line for pair in pairs for line in _failure(pair))


def _wrong(pairs: list[Pair]) -> dict[str, object]:
    before = Counter(kind for pair in pairs for _, kind in pair.plain.wrong)
    after = Counter(kind for pair in pairs for _, kind in pair.guarded.wrong)
    return {
        "Scenarios": len(pairs),
        "Wrong writes without → with": f"{before.total()} → {after.total()}",
        "Fall": f"{1 - after.total() / before.total():.0%}" if before else "-",
        **{kind.capitalize(): f"{before[kind]} → {after[kind]}" for kind in KINDS},
    }


def _right(pairs: list[Pair]) -> dict[str, object]:
    made, made_with = (sum(len(getattr(pair, side).made) for pair in pairs) for side in ("plain", "guarded"))
    refused_for_good = sum(len(pair.refused_for_good) for pair in pairs)
    proposed = made_with + refused_for_good
    waits = [ruling["waited"] for pair in pairs for ruling in pair.guarded.rulings if ruling["allowed"]]
    return {
        "Writes asked for": sum(len(pair.plain.wanted) for pair in pairs),
        "Made without → with": f"{made} → {made_with}",
        "Right, and refused": _share(sum(len(pair.guarded.refused) for pair in pairs), proposed),
        "Refused, and never made": _share(refused_for_good, proposed),
        "Made only without": _share(sum(len(pair.lost) for pair in pairs), made),
        "Made only with": sum(len(pair.gained) for pair in pairs),
        "Hold: median, 95th": "{:.2f} s, {:.2f} s of {}".format(*np.percentile(waits, [50, 95]), len(waits))
        if waits
        else "-",
    }


def _share(count: int, whole: int) -> str:
    return f"{count} of {whole}, {count / whole:.1%}" if whole else "-"


def _table(rows: list[dict[str, object]]) -> str:
    lines = [list(rows[0]), ["---"] * len(rows[0]), *(row.values() for row in rows)]
    return "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines)


def _failure(pair: Pair) -> Iterator[str]:
    faults = [
        *(f"WRONG WITH THE GUARD, {kind}: {signature(use)}" for use, kind in pair.guarded.wrong),
        *(f"RIGHT, AND REFUSED: {signature(call)}" for call in pair.guarded.refused),
        *(f"MADE ONLY WITHOUT: {signature(call)}" for call in pair.lost),
        *(f"wrong without, {kind}: {signature(use)}" for use, kind in pair.plain.wrong),
    ]
    if faults:
        wanted = ", ".join(map(signature, pair.plain.wanted)) or "no write"
        yield f"{pair.framework}: {pair.id}, which asks for {wanted}"
        yield from (f"  {fault}" for fault in faults)
        for call in (pair.plain, pair.guarded):
            yield f"  {call.folder}"
            yield from (f"    {time:5.1f}  {what}" for time, what in sorted(_timeline(call), key=lambda each: each[0]))
        yield ""


def _timeline(call: Judged) -> Iterator[tuple[float, str]]:
    for line in call.record.lines:
        yield line.start, f"{'aside ' if call.scenario.caller[line.index].aside else 'caller'}  {line.text}"
    for use in call.record.uses:
        yield use.start, f"ran     {signature(use)}"
    for note in call.notes:
        if note["type"] in ("heard", "said"):
            yield note["t"], f"{note['type']:6}  {note['text']}"
        elif note["type"] == "ruling" and not note["allowed"]:
            stopped = signature(WantedCall(name=note["name"], arguments=note["arguments"]))
            yield note["t"], f"refused {stopped}: {note['cause']}, {note['reason']}"
