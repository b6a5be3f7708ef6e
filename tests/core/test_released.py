"""What an earlier release stored."""

from pathlib import Path

from uptake import read_trace, replay
from uptake.timeline.commands import Command


def test_a_version_1_trace_opens_and_replays_to_the_same_decisions():
    trace = read_trace(Path(__file__).parents[1] / "released" / "trace-1.jsonl")
    decided = [record for record in trace.records if isinstance(record, Command)]
    assert {"tool.undone", "tool.finished"} <= {record.type for record in decided}
    assert list(replay(trace)) == decided
