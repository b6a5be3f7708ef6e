"""A process that ends while work is still going on in other threads."""

import subprocess
import sys
from pathlib import Path

import pytest

ROBOT = Path(__file__).parents[1] / "examples" / "robot"

ABANDONS = """
import asyncio, threading, time
from uptake.threads import in_daemon_thread

async def abandon(work):
    asyncio.ensure_future(in_daemon_thread(work))
    await asyncio.sleep(0.05)

asyncio.run(abandon({work}))
"""

MOVES = """
import time
from arm import HOME, Arm

simulator = Arm().simulator
simulator.speed = float("inf")
simulator.follow(lambda share: HOME.joints(), float("inf"))
time.sleep(0.05)
"""


def ending_of(program, folder=None):
    ended = subprocess.run([sys.executable, "-c", program], cwd=folder, capture_output=True, text=True, timeout=120)
    return ended.returncode, ended.stdout.strip(), ended.stderr


def test_abandoned_work_ends_before_the_interpreter_is_taken_down():
    assert ending_of(ABANDONS.format(work="lambda: (time.sleep(0.5), print('whole'))")) == (0, "whole", "")


def test_work_that_hangs_does_not_keep_the_process():
    assert ending_of(ABANDONS.format(work="threading.Event().wait")) == (0, "", "")


def test_the_robot_may_be_in_mid_move():
    pytest.importorskip("mujoco")
    assert [ending_of(MOVES, ROBOT) for _ in range(3)] == [(0, "", "")] * 3
