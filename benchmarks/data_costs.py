"""Processor-seconds for an hour of calls: `python data_costs.py SCENARIOS [TARGET...]`, on one core.

Start-up is left out, as it is paid once a worker. Nothing rendered or transcribed before is used.
"""

import os
import sys
import tempfile
import time
from pathlib import Path

from uptake.bench.results import Results
from uptake.bench.scenarios.loading import Case, load_cases, locate
from uptake.bench.session import Session, Setup
from uptake.bench.sound.takes import render
from uptake.bench.targets.choice import TargetChoice
from uptake.media.audio import read_stereo
from uptake.offline.agent_file import AgentChoice
from uptake.train.export.dataset import export
from uptake.train.policy.recording import SHIPPED, read_recordings
from uptake.train.policy.rehearsal import episodes_of
from uptake.train.policy.window import Window

WARM_UP = 2  # Cases.


def agents_time() -> float:
    """Linux tells a running child's."""
    children = Path(f"/proc/self/task/{os.getpid()}/children").read_text().split()
    stats = [Path(f"/proc/{child}/stat").read_text().rpartition(")")[2].split() for child in children]
    return sum(int(stat[11]) + int(stat[12]) for stat in stats) / os.sysconf("SC_CLK_TCK")


def bench(cases: list[Case], against: str, out: Path) -> tuple[Results, float]:
    with Session(Setup(out, TargetChoice(against, AgentChoice(llm="off")))) as session:
        for case in cases[:WARM_UP]:
            session.run(case)
        began = time.process_time() + agents_time()
        results = [session.run(case) for case in cases[WARM_UP:]]
        spent = time.process_time() + agents_time() - began
        return session.finish(results), spent


def hours_of(results: Results, out: Path) -> float:
    sounds = (read_stereo(out / run.folder / "call.wav") for each in results.scenarios for run in each.runs)
    return sum(samples.shape[1] / rate for samples, rate in sounds) / 3600


def tell(what: str, seconds: float, hours: float) -> None:
    print(f"{what}: {seconds / hours:.1f} processor-seconds an hour, from {hours * 60:.1f} minutes", flush=True)


def main(scenarios: str, *targets: str) -> None:
    cases = load_cases([locate(scenarios)])
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["UPTAKE_CACHE"] = f"{scratch}/warm-up"
        for case in {case.scenario.voice: case for case in cases}.values():
            render(case.scenario, case.swept)
        os.environ["UPTAKE_CACHE"], began = f"{scratch}/cache", time.process_time()
        for case in cases[WARM_UP:]:
            render(case.scenario, case.swept)
        rendering = time.process_time() - began
        for against in targets or ("oracle", "uptake"):
            results, spent = bench(cases, against, out := Path(scratch, "runs", against))
            tell(f"rendering the callers, for {against}'s calls", rendering, hours := hours_of(results, out))
            tell(f"playing and scoring {against}", spent, hours)
            print(f"  it passed {sum(each.passed for each in results.scenarios)} of {len(results.scenarios)}")
            for each in results.scenarios:
                for failure in each.runs[0].failures[:1]:
                    print(f"  {each.id}: expected {failure.expected}; {failure.happened}")
            began = time.process_time()
            export([out], data := Path(scratch, "data", against))
            tell("export", time.process_time() - began, hours)
            print(f"  {sum(file.stat().st_size for file in data.rglob('*.parquet')) / 1e6 / hours:.0f} MB an hour")

    episodes = episodes_of(read_recordings(SHIPPED))
    seconds, began = 0.0, time.process_time()
    for window in map(Window, episodes):
        while not window.over:
            window.look()
            window.step("listen")
        window.finish()
        seconds += window.call.now
    tell("rollouts on cached features", time.process_time() - began, seconds / 3600)


if __name__ == "__main__":
    main(*sys.argv[1:])
