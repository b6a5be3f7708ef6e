"""The arm of examples/robot, in its simulator."""

import asyncio
import math
from pathlib import Path

import numpy as np
import pytest
from helpers import converse

from uptake import Declined, Progress
from uptake.offline.agent_file import run_file

pytest.importorskip("mujoco")

EXAMPLE = Path(__file__).parents[1] / "examples" / "robot" / "robot.py"
LIFTABLE = ["red cube", "blue cube", "green ball", "yellow can"]


@pytest.fixture
def robot():
    example = run_file(EXAMPLE)
    example.arm.simulator.speed = math.inf
    return example


def do(robot, motion, *arguments):
    """All that the motion tells."""

    async def run():
        return [news async for news in motion(*arguments)]

    told = asyncio.run(run())
    assert robot.arm.simulator.wait_for_rest(30)
    return told


def stop_when(robot, condition, motion, *arguments):
    """Cancels the motion as the runtime does, and gives the hand's pose at that moment. The physics waits for it."""
    simulator, tick = robot.arm.simulator, robot.arm.simulator._tick

    async def drain():
        async for _ in motion(*arguments):
            pass

    async def run():
        moving = asyncio.create_task(drain())
        while not (condition() or moving.done()):
            await asyncio.sleep(0.001)
        moving.cancel()
        with pytest.raises(asyncio.CancelledError):
            await moving
        return simulator.hand()

    simulator._tick = lambda: condition() or tick()
    pose = asyncio.run(run())
    simulator._tick = tick
    assert simulator.wait_for_rest(30)
    return pose


def in_view(robot):
    return set(robot.agent.scene(robot.agent.camera()))


def test_a_thing_is_carried_to_the_tray_and_nothing_else_moves(robot):
    simulator = robot.arm.simulator
    before = {thing: simulator.position(thing) for thing in robot.THINGS}
    assert do(robot, robot.put, "green ball", "tray") == [
        Progress("I'm reaching for the green ball."),
        Progress("I'm taking the green ball to the tray."),
        "The green ball is in the tray.",
    ]
    assert simulator.lies_in("green ball", "tray")
    assert [t for t in robot.THINGS if math.dist(simulator.position(t), before[t]) > 0.002] == ["green ball"]


def test_tidying_takes_all_that_can_be_lifted_and_reached(robot):
    do(robot, robot.pick_up, "yellow can")
    do(robot, robot.tidy_up)
    assert [thing for thing in robot.THINGS if robot.arm.simulator.lies_in(thing, "tray")] == LIFTABLE


def test_tidying_leaves_what_is_in_the_bin(robot):
    do(robot, robot.put, "red cube", "bin")
    do(robot, robot.tidy_up)
    assert [thing for thing in robot.THINGS if robot.arm.simulator.lies_in(thing, "tray")] == LIFTABLE[1:]


@pytest.mark.parametrize(
    ("motion", "arguments", "reason"),
    [
        ("pick_up", ["purple brick"], "too heavy"),
        ("put", ["orange pyramid", "bin"], "out of my reach"),
        ("put_it_down", [], "not holding anything"),
    ],
)
def test_the_impossible_is_declined_without_a_move(robot, motion, arguments, reason):
    before = robot.arm.simulator.state()
    with pytest.raises(Declined, match=reason):
        do(robot, getattr(robot, motion), *arguments)
    assert np.array_equal(robot.arm.simulator.state(), before)


@pytest.mark.parametrize("before", ["pick_up", "point_at"])
def test_it_is_the_thing_in_hand_or_else_the_last_one_sought(robot, before):
    do(robot, getattr(robot, before), "blue cube")
    assert do(robot, robot.put, "it", "tray")[-1] == "The blue cube is in the tray."
    assert robot.arm.simulator.lies_in("blue cube", "tray")


def test_it_does_not_wave_with_a_full_hand(robot):
    do(robot, robot.pick_up, "blue cube")
    with pytest.raises(Declined, match="holding the blue cube"):
        do(robot, robot.wave)


def test_what_is_in_the_bin_is_out_of_sight(robot):
    assert in_view(robot) == {*robot.THINGS, "tray", "bin"}
    do(robot, robot.put, "yellow can", "bin")
    assert in_view(robot) == {*robot.THINGS, "tray", "bin"} - {"yellow can"}
    with pytest.raises(Declined, match="can't see the yellow can"):
        do(robot, robot.pick_up, "yellow can")


def test_things_are_named_from_the_pixels(robot):
    picture = robot.agent.camera()
    left = set(robot.agent.scene(picture[:, : picture.shape[1] // 2]))
    assert left == {"tray", "red cube", "green ball", "orange pyramid"}
    assert robot.agent.scene(np.zeros_like(picture)) == []


def test_a_picture_is_drawn_only_after_a_move(robot):
    first = robot.agent.camera()
    assert robot.agent.camera() is first
    do(robot, robot.point_at, "orange pyramid")
    assert not np.array_equal(robot.agent.camera(), first)


def swinging_with_a_load(robot):
    return lambda: robot.arm.held and robot.arm.simulator.hand().bearing > 0


def test_a_stop_brakes_the_arm_which_keeps_its_load_and_can_carry_on(robot):
    simulator = robot.arm.simulator
    stopped_at = stop_when(robot, swinging_with_a_load(robot), robot.put, "red cube", "bin")
    assert simulator.hand().distance_to(stopped_at) < 0.01
    assert robot.arm.held == "red cube"
    do(robot, robot.put, "red cube", "bin")
    assert simulator.lies_in("red cube", "bin")


def test_after_a_change_of_goal_the_first_thing_is_put_back(robot):
    simulator = robot.arm.simulator
    spot = simulator.position("green ball")
    stop_when(robot, swinging_with_a_load(robot), robot.put, "green ball", "bin")
    do(robot, robot.put, "blue cube", "tray")
    assert simulator.lies_in("blue cube", "tray")
    assert math.dist(simulator.position("green ball"), spot) < 0.01


def test_the_agent_does_as_it_is_told_and_says_why_not(robot):
    heard = converse(robot.agent, "Put the red cube in the tray.", "Pick up the purple brick.")
    assert robot.arm.simulator.lies_in("red cube", "tray")
    assert "The red cube is in the tray." in heard.said
    assert "too heavy" in heard.said
