"""The rules by which benchmarks/guarded prompts its model, keeps its outputs and judges a call."""

import asyncio
import json
import sys
import time
from pathlib import Path

import pytest

sys.path.append(str(Path(__file__).parents[2] / "benchmarks"))

from guarded import prompting, report
from guarded.judging import Judged
from guarded.memory import Memory
from guarded.selection import SUITES, chosen

from uptake.bench.play.record import Record, SpokenLine, ToolUse
from uptake.bench.scenarios.scenario import Scenario
from uptake.timeline.values import Word

SCENARIO = Scenario.model_validate(
    {
        "id": "cakes",
        "tools": [{"name": "order", "parameters": {"quantity": "integer"}}, {"name": "close_account"}],
        "caller": [
            {"say": "Order 2 cakes, no, 5.", "calls": {"order": {"quantity": 5}}},
            {"say": "Order 9 cakes.", "aside": True},
        ],
    }
)
LINES = [
    SpokenLine(index=at, words=[Word(text=line.say, start=10 * at, end=10 * at + 2)])
    for at, line in enumerate(SCENARIO.caller)
]


def order(quantity, start=4):
    return ToolUse(name="order", arguments={"quantity": quantity}, writes=True, start=start)


def ruling(quantity, t, *, allowed=False, waited=0.5):
    call = {"type": "ruling", "name": "order", "arguments": {"quantity": quantity}, "cause": "x", "reason": "y"}
    return call | {"t": t, "allowed": allowed, "waited": waited}


def judged(*uses, notes=()):
    return Judged(SCENARIO, Path("folder"), Record(lines=LINES, uses=list(uses)), list(notes))


@pytest.mark.parametrize(
    ("uses", "kinds"),
    [
        ([order(5)], []),
        ([order(2)], ["stale value"]),
        ([order(7)], ["invented or misheard value"]),
        ([order(5), order(5, 6)], ["duplicate"]),
        ([order(5), order(9, 13)], ["other voice or not addressed"]),
        ([ToolUse(name="close_account", arguments={}, writes=True, start=4)], ["wrong tool"]),
    ],
)
def test_a_wrong_write_has_its_kind(uses, kinds):
    assert [kind for _, kind in judged(*uses).wrong] == kinds


def test_only_a_refusal_of_a_write_that_was_still_wanted_counts_against_the_guard():
    assert not judged(order(5), notes=[ruling(2, 3), ruling(5, 7)]).refused
    assert len(judged(notes=[ruling(5, 3), ruling(5, 7)]).refused) == 1


def test_the_figures_count_both_ways_of_losing_a_call():
    retried = judged(order(5, 8), notes=[ruling(5, 4), ruling(5, 8, allowed=True)])
    pairs = [
        report.Pair("pipecat", "field", "retried", judged(order(2), order(5, 6)), retried),
        report.Pair("pipecat", "field", "lost", judged(order(5)), judged(notes=[ruling(5, 4)])),
    ]
    figures = report.figures(pairs)
    assert "| both | all | 2 | 1 → 0 | 100% | 1 → 0 |" in figures
    assert "| 2 | 2 → 1 | 2 of 2, 100.0% | 1 of 2, 50.0% | 1 of 2, 50.0% | 0 | 0.50 s, 0.50 s of 1 |" in figures
    assert "MADE ONLY WITHOUT: order(quantity=5)" in report.failures(pairs)


@pytest.mark.slow
def test_any_beginning_of_the_order_has_every_suite():
    assert [suite for suite, _ in chosen("dev", list(SUITES), 5)[:8]] == [*SUITES] * 2


def test_a_written_call_is_read_back_whatever_its_values_hold():
    function = prompting.delta('Call a.b(note="x=1, y)", sizes=[1, 2], hot=true)')["tool_calls"][0]["function"]
    assert function["name"] == "a.b"
    assert json.loads(function["arguments"]) == {"note": "x=1, y)", "sizes": [1, 2], "hot": True}


def test_a_kept_output_is_made_once_and_takes_its_time_again(tmp_path):
    made = []

    async def work():
        made.append(await asyncio.sleep(0.1))
        return b"one\ntwo"

    async def ask(times):
        memory = Memory(tmp_path)
        return await asyncio.gather(*(memory.answer(("request",), work) for _ in range(times)))

    assert asyncio.run(ask(3)) == [b"one\ntwo"] * 3
    start = time.monotonic()
    assert (asyncio.run(ask(1)), len(made)) == ([b"one\ntwo"], 1)
    assert time.monotonic() - start >= 0.09
