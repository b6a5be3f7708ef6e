"""More and more calls at once, until a system's slow answers take twice as long as they do in a single call."""

import asyncio
import math
from collections.abc import Sequence
from contextlib import AsyncExitStack
from itertools import islice

from peers.caller import Turn
from peers.figures import holds, percentile, waits
from peers.judging import judge
from peers.processes import megabytes, processor_seconds
from peers.recordings import Recording, Recordings
from peers.results import Results, Row
from peers.rig import Call, Rig
from peers.systems import Variant
from uptake.errors import UptakeError

A_TURN = 7.0  # Seconds, roughly, from one order to the next. The calls' starts are spread over it.

Script = list[Recording]


def scripts_for(source: Recordings, levels: Sequence[int], turns: int, count: int) -> dict[int, list[list[Script]]]:
    """For each level, rounds of that many calls, which have at least `count` turns in all. No recording recurs."""
    calls, scripts = source.calls(turns), {}
    for level in levels:
        rounds = [list(islice(calls, level)) for _ in range(math.ceil(count / (level * turns)))]
        if len(rounds[-1]) < level:
            raise UptakeError(f"this part has too few recordings to reach {level} calls; lower --most or --turns")
        scripts[level] = rounds
    return scripts


async def run_crowds(
    rig: Rig,
    results: Results,
    labels: Row,
    variants: list[Variant],
    scripts: dict[int, list[list[Script]]],
    patience: float,
    again: bool,
) -> None:
    async with rig.running(variants):
        alone: dict[Variant, Row] = {}
        for number, (level, rounds) in enumerate(scripts.items()):
            for variant in [variants[(number + place) % len(variants)] for place in range(len(variants))]:
                identity = labels | variant._asdict() | {"calls": level}
                if not (row := None if again else next(iter(results.rows(**identity)), None)):
                    row = identity | await _level(rig, variant, rounds, patience)
                    results.add(row)
                answers = waits(row["turns"], "answer")
                slow = f"{len(answers)} of {len(row['turns'])} answered, 95th percentile {percentile(answers, 95):.2f}"
                print(f"{variant!s:15} {level} at once: {slow} s", flush=True)
                if not holds(row, alone.setdefault(variant, row)):
                    variants = [each for each in variants if each != variant]


async def _level(rig: Rig, variant: Variant, rounds: list[list[Script]], patience: float) -> Row:
    judged, used, memory = [], 0.0, 0
    for scripts in rounds:
        await rig.clear_for(variant)
        before = sum(map(processor_seconds, rig.pids(variant)))
        async with AsyncExitStack() as stack:
            # All are open before any speaks: a peer loads its turn model for each call, which would stall the rest.
            calls = [await stack.enter_async_context(rig.call(variant)) for _ in scripts]
            conversations = await asyncio.gather(
                *(
                    _converse(rig, call, script, A_TURN * place / len(calls), patience)
                    for place, (call, script) in enumerate(zip(calls, scripts, strict=True))
                )
            )
            used += sum(map(processor_seconds, rig.pids(variant))) - before
            memory = max(memory, megabytes(rig.pids(variant)[0]))
        for call, turns in zip(calls, conversations, strict=True):
            judged += [judge(turn, call.phone.earpiece) for turn in turns]
    return {"turns": judged, "processor": round(used / len(judged), 2), "megabytes": memory}


async def _converse(rig: Rig, call: Call, script: Script, delay: float, patience: float) -> list[Turn]:
    await asyncio.sleep(delay)
    return [await rig.turn(call, recording, patience) for recording in script]
