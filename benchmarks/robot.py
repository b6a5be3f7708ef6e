"""Spoken tasks for the arm of examples/robot, with a question as it moves, and changes of goal in mid-move.

The tasks are model-written, and spoken by synthetic voices on the real clock. Each has a fresh world, whose final
state alone decides whether it is complete.
"""

import asyncio
import json
import math
import re
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import cycle
from pathlib import Path
from types import ModuleType
from typing import Literal

import typer
from harness import share
from live import VOICES, Live, live
from speech import spoken

from uptake.offline.agent_file import run_file
from uptake.timeline.values import GatePolicy

FOLDER = Path(__file__).with_suffix("")
EXAMPLE = Path(__file__).parents[1] / "examples" / "robot" / "robot.py"
ENDINGS = ("tool.finished", "tool.failed", "tool.cancelled", "tool.dropped")
PATIENCE = 5.0  # Seconds for a motion or an answer to begin.
LONGEST_TASK = 60.0
CHANGE_TIMES = [0.5, 1.5, 2.5]  # Seconds into the motion. By the end of the last, the first thing is in hand.
NUDGE = 0.02  # Metres that a thing may be off its own spot.
AIM = 0.1  # Radians.


@dataclass(frozen=True)
class Task:
    say: str
    first: str = ""  # A command that is carried out beforehand.
    change: str = ""
    ask: str = ""
    answer: Literal["progress", "view", "yes", "no", ""] = ""
    ends: dict[str, str] = field(default_factory=dict)  # Every other thing must be where it began.
    points_at: str = ""
    reason: str = ""  # A word that the refusal of an impossible command must have.


class World:
    def __init__(self, example: ModuleType) -> None:
        self.agent, self.simulator, self.things = example.agent, example.arm.simulator, example.THINGS
        self._spots = {thing: self.simulator.position(thing) for thing in self.things}

    def place_of(self, thing: str) -> str:
        places = {place: self.simulator.lies_in(thing, place) for place in ("tray", "bin")}
        places["table"] = math.dist(self.simulator.position(thing), self._spots[thing]) < NUDGE
        places["hand"] = self.simulator.holds(thing)
        return next((place for place, there in places.items() if there), "astray")

    def is_as(self, task: Task) -> bool:
        placed = all(self.place_of(thing) == task.ends.get(thing, "table") for thing in self.things)
        return placed and (not task.points_at or self._points_at(task.points_at))

    def is_told_by(self, answer: str, in_view: set[str]) -> bool:
        """It names most of the things, and none that was out of sight."""
        named = {thing for thing in self.things if thing in answer}
        return named <= in_view and len(named) > len(self.things) / 2

    def _points_at(self, thing: str) -> bool:
        return abs(self.simulator.hand().bearing - self.simulator.grasp_of(thing).bearing) < AIM


def moving(call: Live) -> bool:
    ended = {record.call for kind in ENDINGS for record in call.of(kind)}
    return any(record.call not in ended for record in call.of("tool.started"))


async def command(call: Live, words: str, voice: str) -> None:
    started = len(call.of("tool.started"))
    await call.say(spoken(words, voice))
    await call.until(lambda: len(call.of("tool.started")) > started, PATIENCE)


async def settle(call: Live) -> None:
    """The agent listens while it moves, so listening alone does not mean that it has finished."""
    with suppress(TimeoutError):
        async with asyncio.timeout(LONGEST_TASK):
            await call.call.listening()
            while moving(call):
                await call.until(lambda: not moving(call), LONGEST_TASK)
                await asyncio.sleep(0.5)  # For the next in the queue to start, or the outcome to be told.
                await call.until(lambda: not call.speaking, LONGEST_TASK)


def reply(call: Live, since: float) -> str:
    """The first line to begin after the turn that ended since then, other than "one moment"."""
    asked = next((turn.t for turn in call.of("turn.ended") if turn.end > since), math.inf)
    fillers = {say.speech for say in call.of("agent.say") if say.line.kind == "thinking"}
    return next((line.text for line in call.of("agent.speaking") if line.t >= asked and line.speech not in fillers), "")


async def answered_on_the_move(call: Live, world: World, task: Task, voice: str) -> bool:
    in_view, since = {thing for thing in world.things if world.place_of(thing) != "bin"}, call.now
    await call.say(spoken(task.ask, voice))
    await call.until(lambda: reply(call, since), PATIENCE)
    answer = reply(call, since)
    if not moving(call):
        return False
    if task.answer == "progress":
        return any(news.text in answer for news in call.of("work.progressed")[-2:] if news.text)
    if task.answer == "view":
        return world.is_told_by(answer, in_view)
    if task.answer == "no":
        return bool(re.search(r"^No\b|n't see\b", answer))
    return answer.startswith("Yes")


async def perform(task: Task, voice: str, change_time: float, gate: GatePolicy | None) -> tuple[dict[str, bool], Live]:
    world, scores = World(run_file(EXAMPLE)), {}
    for words in filter(None, (task.first, task.say, task.change, task.ask)):
        spoken(words, voice)  # Now, so that the call does not wait for the synthesiser.
    async with live(replace(world.agent, gate=gate or world.agent.gate)) as call:
        if task.first:
            await command(call, task.first, voice)
            await settle(call)
        began = call.now
        await command(call, task.say, voice)
        if task.change:
            await asyncio.sleep(change_time)
            await command(call, task.change, voice)
        if task.ask:
            await asyncio.sleep(0.5)
            scores["questions rightly answered while moving"] = await answered_on_the_move(call, world, task, voice)
        await settle(call)
    done = world.simulator.wait_for_rest(PATIENCE) and world.is_as(task)
    if task.reason:
        told = " ".join(said.text for said in call.of("agent.said") if said.t > began)
        return {"impossible commands declined with the reason": done and task.reason in told}, call
    return {"tasks complete": done} | ({"  with a change of goal": done} if task.change else {}) | scores, call


def story(call: Live) -> str:
    lines = []
    for record in call.records:
        if record.type in ("turn.ended", "turn.ignored", "user.halt", "agent.said"):
            lines.append(f"  {record.t:5.1f} {record.type}: {record.text}")
        elif record.type in ("tool.started", *ENDINGS):
            lines.append(f"  {record.t:5.1f} {record.type}: {record.name} {record.arguments} {record.reason}")
    return "\n".join(lines)


def main(
    part: Literal["dev", "test"] = "test",
    every: int = 1,
    start: int = 0,
    gate: GatePolicy | None = None,
    failures: bool = False,
) -> None:
    tasks = [Task(**fields) for fields in json.loads((FOLDER / f"{part}.json").read_bytes())]
    scores = defaultdict(list)
    for task, voice, change_time in list(zip(tasks, cycle(VOICES[part]), cycle(CHANGE_TIMES)))[start::every]:
        results, call = asyncio.run(perform(task, voice, change_time, gate))
        for name, hit in results.items():
            scores[name].append(hit)
        if failures and not all(results.values()):
            print(f"{task.say} ({voice}): {results}\n{story(call)}", flush=True)
    for name, hits in scores.items():
        print(f"{name}: {share(hits)}")


if __name__ == "__main__":
    typer.run(main)
