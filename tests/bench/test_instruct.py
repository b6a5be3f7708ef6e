"""Instructions from the app in mid-call. No model is loaded."""

import json

import pytest
from test_runs import bench
from test_scenario_files import load

from uptake import UptakeError

CALL = """
tools: [{name: ring}]
patience: 4
caller:
  - {instruct: "ring [now]", at: 2, calls: ring}
  - {sound: knock}
"""
FOLLOWER = """
import asyncio
from contextlib import asynccontextmanager

@asynccontextmanager
async def connect(briefing):
    tasks = []

    {kind} follow(text):
        if text == "ring [now]" and "ring" not in briefing.instructions:
            tasks.append(asyncio.create_task(briefing.call_tool("ring", {{}})))

    async def exchange(heard):
        return None

    {register}
    yield exchange
"""


def played(folder, kind="def", register="briefing.on_instructions(follow)"):
    (folder / "s.yaml").write_text(CALL)
    (folder / "mine.py").write_text(FOLLOWER.format(kind=kind, register=register))
    return bench(folder, "s.yaml", "--against", "mine.py")


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["def", "async def"])
def test_an_instruction_arrives_at_its_moment_and_the_caller_waits_for_no_answer(tmp_path, kind):
    (scenario,) = played(tmp_path, kind)["scenarios"]
    record = json.loads((tmp_path / "out" / scenario["runs"][0]["folder"] / "record.json").read_bytes())
    assert scenario["passed"] and record["uses"][0]["start"] == pytest.approx(2, abs=0.05)
    assert record["lines"][1]["words"][0]["start"] < 4


@pytest.mark.slow
def test_it_is_not_applicable_to_an_agent_that_takes_only_typed_lines(tmp_path):
    results = played(tmp_path, register="briefing.on_text(print)")
    assert not results["scenarios"] and "instructions in mid-call" in results["not_applicable"]["s"]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("{instruct: Be brief., say: Hello}", "or else `instruct`"),
        ("{instruct: ' '}", "instruct: it has no words"),
        ("{instruct: Be brief., gain_db: 3}", "gain_db: an instruction makes no sound"),
        ("{instruct: Be brief., by: Ana}", "by: only a typed line"),
    ],
)
def test_a_faulty_instruction_is_named(tmp_path, line, message):
    with pytest.raises(UptakeError, match=message):
        load(tmp_path, f"caller: [{line}]")
