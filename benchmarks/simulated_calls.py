"""Random calls through the core, with stand-ins for every model and tool, each judged by the design's rules.

python benchmarks/simulated_calls.py --calls 100000 --jobs 2
python benchmarks/simulated_calls.py --show 4711    # one call's timeline
python benchmarks/simulated_calls.py --long 400     # what a step costs, and what is kept, as one call goes on
"""

import argparse
import gc
import pickle
import sys
import time
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import median

from rich.progress import track

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from simulation.chance import RandomCall
from simulation.rules import RULES, replay_decides_the_same, violations

from uptake.core.conversation import Core
from uptake.timeline import events

BATCH = 250
SEEDS_SHOWN = 8


def judge(seeds: range, replay_every: int) -> tuple[Counter[str], dict[str, list[int]], float]:
    contents, broken, began = Counter[str](), defaultdict(list), time.process_time()
    gc.freeze()
    for seed in seeds:
        try:
            call = RandomCall(seed).run()
            contents.update(call.contents())
            contents["calls replayed"] += (replays := seed % replay_every == 0)
            rules = [rule for rule in RULES if replays or rule is not replay_decides_the_same]
            names = {name for name, _ in violations(call, rules)}
        except Exception as error:
            names = {f"raised {type(error).__name__}"}
        for name in names:
            broken[name].append(seed)
    return contents, broken, time.process_time() - began


def survey(first: int, calls: int, jobs: int, replay_every: int) -> bool:
    batches = [range(start, min(start + BATCH, first + calls)) for start in range(first, first + calls, BATCH)]
    contents, broken, seconds = Counter[str](), {rule.__name__: [] for rule in RULES}, 0.0
    with ProcessPoolExecutor(jobs) as pool:
        results = pool.map(judge, batches, [replay_every] * len(batches))
        for counts, seeds, spent in track(results, "Calls", len(batches), disable=not sys.stdout.isatty()):
            contents.update(counts)
            seconds += spent
            for name in seeds:
                broken.setdefault(name, []).extend(seeds[name])
    print(f"{calls:,} calls, seeds {first} to {first + calls - 1}, {1000 * seconds / calls:.1f} ms of processor each")
    for name, count in sorted(contents.items()):
        print(f"{count:>12,}  {name}")
    print("\nCalls that broke each rule")
    for name, seeds in broken.items():
        print(f"{len(seeds):>12,}  {name}  {' '.join(map(str, seeds[:SEEDS_SHOWN]))}".rstrip())
    return not any(broken.values())


def show(seed: int) -> bool:
    call = RandomCall(seed).run()
    rows = [
        (each.start, f"» {each.by} {'types' if each.typed else 'says'} {each.text!r} ({each.move}), to {each.end}")
        for each in call.utterances
    ]
    for record in call.records:
        fields = record.model_dump(exclude={"t", "cues", "voice", "probabilities"}, exclude_defaults=True)
        rows.append((record.t, f"  {record.type} {' '.join(f'{name}={value}' for name, value in fields.items())}"))
    print(f"seed {seed}, gate {call.gate}")
    for t, text in sorted(rows, key=lambda row: row[0]):
        print(f"{t:7.2f} {text}")
    for name, what in (found := violations(call)):
        print(f"{name}: {what}")
    return not found


def at_length(seed: int, utterances: int) -> bool:
    """The core's own work, timed by playing the events of one long call to it again."""
    call = RandomCall(seed, utterances).run()
    core, quarters = Core.of(call.trace().header), [each.start for each in call.utterances[:: utterances // 4]]
    told = [record for record in call.records if isinstance(record, events.Event)]
    print("utterances  minutes  event, µs  tick, µs  situation, µs  kept, kB")
    for number, (start, end) in enumerate(zip(quarters, [*quarters[1:4], call.now + 1], strict=False), start=1):
        costs = defaultdict(list)
        for event in (each for each in told if (start if number > 1 else 0) <= each.t < end):
            costs["event"].append(_timed(core.step, event))
            if event.type == "agent.said":
                costs["tick"].append(_timed(core.step, events.Tick(t=event.t)))
                costs["situation"].append(_timed(core.situation))
        event, tick, situation = (median(costs[name]) for name in ("event", "tick", "situation"))
        kept = len(pickle.dumps(core)) / 1000
        print(f"{number * utterances // 4:>10} {end / 60:8.0f} {event:10.0f} {tick:9.0f} {situation:14.0f} {kept:9.0f}")
    for name, what in (found := violations(call)):
        print(f"{name}: {what}")
    return not found


def _timed(work, *arguments) -> float:
    began = time.perf_counter()
    work(*arguments)
    return 1e6 * (time.perf_counter() - began)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--calls", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=0, help="of the first call")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--replay-every", type=int, default=1, metavar="N", help="a replay is a third of a call's cost")
    parser.add_argument("--show", type=int, metavar="SEED")
    parser.add_argument("--long", type=int, metavar="UTTERANCES")
    given = parser.parse_args()
    if min(given.calls, given.jobs, given.replay_every) < 1 or (given.long is not None and given.long < 40):
        parser.error("--calls, --jobs and --replay-every must be at least 1, and --long at least 40")
    if given.show is not None:
        kept = show(given.show)
    elif given.long:
        kept = at_length(given.seed, given.long)
    else:
        kept = survey(given.seed, given.calls, given.jobs, given.replay_every)
    sys.exit(0 if kept else 1)


if __name__ == "__main__":
    main()
