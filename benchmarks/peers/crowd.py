"""More and more calls at once, until a system's slow answers take twice as long as they do in a single call.

The same turns are timed at every level. Otherwise one order that sounds unfinished would pass for an overload.
"""

import asyncio
import math
from collections.abc import Sequence
from contextlib import AsyncExitStack
from itertools import islice
from typing import NamedTuple

from peers.caller import Turn
from peers.figures import holds, percentile, waits
from peers.judging import judge
from peers.processes import megabytes, usage
from peers.recordings import Recording, Recordings
from peers.results import Results, Row
from peers.rig import Call, Rig
from peers.systems import Variant
from uptake.errors import UptakeError

A_TURN = 7.0  # Seconds, roughly, from one order to the next. The calls' starts are spread over it.


class Script(NamedTuple):
    orders: list[Recording]
    timed: bool


Round = list[Script]  # Calls that are held at once.


def rounds_for(source: Recordings, levels: Sequence[int], turns: int, count: int) -> dict[int, list[Round]]:
    """The calls that are only a load start first and have a turn more, so that they outlast those that are timed."""
    timed, rounds = math.ceil(count / turns), {}
    for level in levels:
        wanted = level * math.ceil(timed / level)
        calls = list(islice(source.calls(turns + 1), wanted))
        if len(calls) < wanted:
            raise UptakeError(f"this part has too few recordings for {wanted} calls; lower --most, --count or --turns")
        scripts = [Script(orders[:turns], True) for orders in calls[:timed]]
        scripts += [Script(orders, False) for orders in calls[timed:]]
        rounds[level] = [scripts[first : first + level][::-1] for first in range(0, wanted, level)]
    return rounds


async def run_crowds(
    rig: Rig,
    results: Results,
    labels: Row,
    variants: list[Variant],
    levels: dict[int, list[Round]],
    patience: float,
    again: bool,
) -> None:
    async with rig.running(variants):
        alone: dict[Variant, Row] = {}
        played: set[Variant] = set()
        for number, (level, rounds) in enumerate(levels.items()):
            files = {each.file for scripts in rounds for script in scripts if script.timed for each in script.orders}
            for variant in [variants[(number + place) % len(variants)] for place in range(len(variants))]:
                identity = labels | variant._asdict() | {"calls": level}
                row = next(iter(results.rows(**identity)), None)
                if again or not row or {turn["file"] for turn in row["turns"]} != files:
                    if variant in played:
                        await rig.forget(variant)
                    played.add(variant)
                    results.add(row := identity | await _level(rig, variant, rounds, patience))
                answers = waits(row["turns"], "answer")
                slow = f"{len(answers)} of {len(row['turns'])} answered, 95th percentile {percentile(answers, 95):.2f}"
                print(f"{variant!s:15} {level} at once: {slow} s", flush=True)
                if not holds(row, alone.setdefault(variant, row)):
                    variants = [each for each in variants if each != variant]


async def _level(rig: Rig, variant: Variant, rounds: list[Round], patience: float) -> Row:
    judged, used, memory, other_cores = [], 0.0, 0, 0.0
    for scripts in rounds:
        await rig.clear_for(variant)
        before = usage(*rig.pids(variant))
        async with AsyncExitStack() as stack:
            # All are open before any speaks: a peer loads its turn model for each call, which would stall the rest.
            calls = [(await stack.enter_async_context(rig.call(variant)), script) for script in scripts]
            conversations = await asyncio.gather(
                *(
                    _converse(rig, call, script, A_TURN * place / len(calls), patience)
                    for place, (call, script) in enumerate(calls)
                )
            )
            own, reasoned, others = usage(*rig.pids(variant)) - before
            used, other_cores = used + own + reasoned, max(other_cores, others / calls[0][0].phone.now)
            memory = max(memory, megabytes(rig.pids(variant)[0]))
        for (call, script), turns in zip(calls, conversations, strict=True):
            judged += [judge(turn, call.phone.earpiece) for turn in turns if script.timed]
    all_turns = sum(len(script.orders) for scripts in rounds for script in scripts)
    cost = {"processor": round(used / all_turns, 2), "megabytes": memory, "other_cores": round(other_cores, 2)}
    return {"turns": judged} | cost


async def _converse(rig: Rig, call: Call, script: Script, delay: float, patience: float) -> list[Turn]:
    await asyncio.sleep(delay)
    return [await rig.turn(call, recording, patience) for recording in script.orders]
