"""One call for each recording and variant: interleaved, and in an order that rotates."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from peers.caller import Turn
from peers.earpiece import Earpiece
from peers.judging import judge
from peers.processes import megabytes, usage
from peers.recordings import Recording, Recordings
from peers.results import Results, Row
from peers.rig import Rig
from peers.systems import Variant
from uptake.media.audio import RATE, StereoWriter, resample


def in_turn(recordings: Sequence[Recording], variants: Sequence[Variant]) -> list[tuple[Recording, Variant]]:
    return [
        (recording, variants[(number + place) % len(variants)])
        for number, recording in enumerate(recordings)
        for place in range(len(variants))
    ]


async def run_trials(
    rig: Rig,
    results: Results,
    labels: Row,
    trials: list[tuple[Recording, Variant]],
    source: Recordings,
    patience: float,
) -> None:
    async with rig.running(dict.fromkeys(variant for _, variant in trials)):
        for number, (recording, variant) in enumerate(trials, 1):
            # The long answer that a barge-in needs would slow a real language model, and so count against the peers.
            barges = rig.mode == "instant" and variant.setting == "default"
            barge_in = source.barge_in_after(recording) if barges else None
            row = await _trial(rig, variant, recording, barge_in, patience, results.folder / "sound")
            results.add(labels | variant._asdict() | {"options": variant.options} | row)
            shown = {name: row[name] for name in ("first_sound", "tool", "answer", "stop", "cut_off", "right", "heard")}
            print(f"{number}/{len(trials)} {recording.file} {variant!s:15} {shown}", flush=True)


async def _trial(
    rig: Rig, variant: Variant, recording: Recording, barge_in: Recording | None, patience: float, sounds: Path
) -> Row:
    await rig.clear_for(variant)
    before = usage(*rig.pids(variant))
    async with rig.call(variant) as call:
        turn = await rig.turn(call, recording, patience, barge_in)
        own, reasoners = rig.pids(variant)
        memory = {"megabytes": megabytes(own), "reasoner_megabytes": megabytes(reasoners)}
        used, reasoned, others = usage(own, reasoners) - before
    _save(sounds / f"{rig.mode}-{Path(recording.file).stem}-{variant}.wav", turn, call.phone.earpiece)
    cost = {
        "seconds": turn.over,
        "processor": used,
        "reasoner_processor": reasoned,
        "other_cores": max(0, others) / turn.over,
        "sent_late": np.percentile(call.phone.lateness, 99),
    }
    return judge(turn, call.phone.earpiece) | {name: round(float(value), 3) for name, value in cost.items()} | memory


def _save(path: Path, turn: Turn, earpiece: Earpiece) -> None:
    """Left: the order. Right: the agent."""
    agent = resample(earpiece.played(turn.start - turn.recording.start, turn.over), earpiece.rate, RATE)
    path.parent.mkdir(exist_ok=True)
    writer = StereoWriter(path, RATE)
    writer.write(np.pad(turn.recording.samples, (0, len(agent)))[: len(agent)], agent)
    writer.close()
