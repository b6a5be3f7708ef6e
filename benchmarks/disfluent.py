"""Disfluent requests of one to three calls, for tools that nothing was trained on, spoken by synthetic voices."""

import json
from collections import defaultdict
from datetime import date
from itertools import cycle, permutations
from pathlib import Path
from typing import Any, Literal

import typer
from harness import play, share
from speech import VOICES, spoken, written
from unseen_tools import comparable

from uptake import Agent, Settings, Tool
from uptake.background.tools_file import described_tool
from uptake.bench.targets.cascade import Cascade

FOLDER = Path(__file__).parent / "disfluent"
TOOL_DELAY = 300  # Milliseconds.


def tools_of(described: list[Any]) -> list[Tool]:
    return [described_tool(tool | {"delay_ms": TOOL_DELAY}, number) for number, tool in enumerate(described)]


def same_value(got: Any, wanted: Any) -> bool:
    if isinstance(wanted, dict) and "any_of" in wanted:
        return any(same_value(got, each) for each in wanted["any_of"])
    if isinstance(wanted, dict):
        same_keys = isinstance(got, dict) and got.keys() == wanted.keys()
        return same_keys and all(same_value(got[key], wanted[key]) for key in wanted)
    if isinstance(wanted, list):
        same_length = isinstance(got, list) and len(got) == len(wanted)
        return same_length and any(all(map(same_value, order, wanted)) for order in permutations(got))
    return bool(comparable(got) == comparable(wanted))


def same_calls(got: list[Any], wanted: list[Any]) -> bool:
    """No call more and none less, in any order, with every argument right."""
    return same_value(got, wanted)


def main(
    part: Literal["dev", "test"] = "test",
    against: Literal["uptake", "cascade"] = "uptake",
    typed: bool = False,
    every: int = 1,
    failures: bool = False,
) -> None:
    suite = json.loads((FOLDER / f"{part}.json").read_bytes())
    scores, voices = defaultdict(list), cycle(VOICES[part])
    for desk in suite["desks"]:
        today, no_echo = date.fromisoformat(suite["today"]), Settings(expected_echo=0)
        agent = Agent(tools=tools_of(desk["tools"]), llm="off", today=today, settings=no_echo)
        agent = Cascade.like(agent) if against == "cascade" else agent
        agent.load()
        for request in desk["requests"][::every]:
            outcome = play(agent, written(request["text"]) if typed else spoken(request["text"], next(voices)))
            passed = same_calls(outcome.calls, request["calls"])
            for group in ("all", *request["features"], f"{len(request['calls'])} calls"):
                scores[group].append(passed)
            names = [sorted(call["name"] for call in calls) for calls in (outcome.calls, request["calls"])]
            scores["the right tools"].append(names[0] == names[1])
            if failures and not passed:
                print(f"{outcome.heard}\n  wanted {request['calls']}\n  called {outcome.calls}", flush=True)
    for group, hits in sorted(scores.items()):
        print(f"{group}: {share(hits)}")


if __name__ == "__main__":
    typer.run(main)
