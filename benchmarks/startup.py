"""How long `uptake --help` and a warm start take, and the peak memory after a call without the reasoner.

python benchmarks/startup.py [--runs 5] [flags for `uptake serve`, such as --threads 2]
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

import httpx

UPTAKE = Path(sys.executable).with_name("uptake")
DESK = Path(__file__).parents[1] / "examples" / "travel_desk.py"
REQUEST = "Find me a flight to Rome on Friday, no, to Milan."
# In another process, since a child's peak memory starts from its parent's.
RECORD = """
import sys
from pathlib import Path
from uptake.media.audio import RATE, StereoWriter
from uptake.models import catalog, shelf
from uptake.offline.demo import render
from uptake.voice.synthesis import Synthesiser
sound = render((0.3, sys.argv[2]), shelf.load(catalog.CATALOG["caller"], Synthesiser))
writer = StereoWriter(Path(sys.argv[1]), RATE)
writer.write(sound, sound)
writer.close()
"""


@dataclass
class Cost:
    wall: float
    processor: float
    megabytes: float


def cost(*arguments: object, serves: bool = False) -> Cost:
    """Until the command ends, or until its server first answers."""
    with httpx.Client(trust_env=False, timeout=120) as client:
        began = time.perf_counter()
        with subprocess.Popen([UPTAKE, *map(str, arguments)], stdout=subprocess.PIPE, text=True) as process:
            if not serves:
                process.stdout.read()
            elif address := process.stdout.readline().split()[-1:]:
                try:
                    client.get(f"{address[0]}/ready").raise_for_status()
                finally:
                    process.kill()
            wall = time.perf_counter() - began
            _, status, usage = os.wait4(process.pid, 0)
    if os.waitstatus_to_exitcode(status) > 0 or (status and not serves):
        sys.exit(f"uptake {arguments[0]} failed")
    return Cost(
        wall, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    )


def report(name: str, costs: list[Cost]) -> None:
    walls, processor = sorted(each.wall for each in costs), statistics.median(each.processor for each in costs)
    print(
        f"{name}: {statistics.median(walls):.2f} s, the median of {len(walls)} "
        f"({walls[0]:.2f} to {walls[-1]:.2f}); {processor:.2f} s of processor time"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    options, flags = parser.parse_known_args()
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed package has its bytecode.
    with tempfile.TemporaryDirectory() as folder:
        agent, call = ["--agent", DESK, "--llm", "off", "--out", folder, *flags], Path(folder, "call.wav")
        subprocess.run([sys.executable, "-c", RECORD, call, REQUEST], check=True)
        # The first of each is not counted: it fetches models, and fills the disk's cache.
        report("uptake --help", [cost("--help") for _ in range(1 + options.runs)][1:])
        starts = [cost("serve", "--port", 0, *agent, serves=True) for _ in range(1 + options.runs)][1:]
        report("uptake serve, until it answers", starts)
        print(f"Peak memory when it is ready: {max(each.megabytes for each in starts):.0f} MB")
        print(f"Peak memory after a spoken call (uptake run): {cost('run', call, *agent).megabytes:.0f} MB")


if __name__ == "__main__":
    main()
