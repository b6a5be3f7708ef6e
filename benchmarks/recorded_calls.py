"""Does `uptake score` find, with no labels, the faults that the bench's labels show in its own recordings?

python recorded_calls.py dev|test FOLDER [-v]

The calls are played into FOLDER once. Each is scored with its tool log and tools file, and again with neither.
"""

import sys
from collections import Counter, defaultdict
from datetime import date
from pathlib import Path
from typing import get_args

from harness import share
from labelled_calls import Label, Labelled, labelled_calls

from uptake.background.tools_file import load_tools
from uptake.bench.recorded import scoring
from uptake.bench.recorded.conversation import Conversation
from uptake.bench.recorded.findings import Finding, Kind
from uptake.bench.recorded.inputs import Recording
from uptake.bench.recorded.session import Session, Setup

TODAY = date(2026, 5, 20)
LEEWAY = 1.0  # Seconds.


def shows(finding: Finding, label: Label) -> bool:
    kind, start, end = label
    # A stale write is how a missed correction most often shows, and the two are told of as one.
    same = finding.kind == kind or (kind, finding.kind) == ("missed_correction", "retracted_write")
    return same and start - LEEWAY <= finding.t <= end + LEEWAY


def scored(call: Labelled, out: Path) -> tuple[list[Finding], list[Finding], float]:
    """With the log; by sound alone; and the call's length."""
    tools = [tool.spec for tool in load_tools(call.folder / "tools.json")]
    with Session(Setup(out, tools, today=TODAY)) as session:
        result = session.score(
            Recording(f"{call.agent}/{call.folder.name}", call.folder / "call.wav", [call.folder / "call.jsonl"])
        )
    assert result and not session.problems, session.problems
    heard = Conversation.model_validate_json((out / result.runs[0].folder / "heard.json").read_bytes())
    return result.findings, scoring.faults(heard.model_copy(update={"uses": None, "tools": []})), result.seconds


def main(part: str, folder: Path, *, verbose: bool) -> None:
    hits, by_agent, alarms, made = defaultdict(list), defaultdict(list), Counter(), Counter()
    clean, by_ear, minutes = [], [], 0.0
    for call in labelled_calls(part, folder / part):
        found, unlogged, seconds = scored(call, folder / f"{part}-scored")
        minutes += seconds / 60
        missed = [label for label in call.labels if not any(shows(each, label) for each in found)]
        false = [each for each in found if not any(shows(each, label) for label in call.labels)]
        for label in call.labels:
            hits[label[0]].append(label not in missed)
            by_agent[call.agent].append(label not in missed)
        made.update(each.kind for each in found)
        alarms.update(each.kind for each in false)
        clean += [] if call.labels else [not found]
        told = [each for each in unlogged if each.kind == "missed_correction"]
        if wrong := any(label[0] == "missed_correction" for label in call.labels):
            by_ear.append(bool(told))
        alarms["by ear"] += 0 if wrong else len(told)
        if verbose:
            faults = [f"missed {label}" for label in missed] + [f"false {each.kind}: {each.happened}" for each in false]
            faults += ["missed by ear"] * (wrong and not told) + [
                f"false by ear: {e.happened}" for e in told if not wrong
            ]
            print("".join(f"{call.agent}/{call.folder.name}: {fault}\n" for fault in faults), end="", flush=True)

    for kind in get_args(Kind):
        print(f"{kind}: found {share(hits[kind])}; false alarms {alarms[kind]} of {made[kind]} moments")
    print(f"all: found {share([hit for each in hits.values() for hit in each])}")
    print(f"false alarms: {alarms.total() - alarms['by ear']} of {made.total()} moments, in {minutes:.0f} minutes")
    print(f"calls with no labelled fault that pass: {share(clean)}")
    print(f"missed corrections with no log: found {share(by_ear)}; false alarms {alarms['by ear']}")
    for agent, outcomes in by_agent.items():
        print(f"of {agent}: found {share(outcomes)}")


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), verbose="-v" in sys.argv)
