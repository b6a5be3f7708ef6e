"""MuJoCo in the place of a robot's controller: it takes commands, and moves in a thread of its own."""

import math
import threading
import time
from concurrent.futures import Future
from dataclasses import dataclass, field
from pathlib import Path

import mujoco
import numpy as np
from kinematics import Pose, Trajectory, Vector

TICK = 0.02  # Seconds between commands to the servos.
STILL = 0.01  # Metres or radians a second.
SETTLING = 15  # Still ticks, after which the thread ends.
OPEN, CLOSED = 0.032, 0.0  # Metres from the middle of the hand to each finger.
IN_HAND = 0.02  # Metres from the point between the fingers.


@dataclass
class _Move:
    trajectory: Trajectory
    seconds: float
    elapsed: float = 0.0
    arrived: Future[None] = field(default_factory=Future)


class Simulator:
    """Any thread may call it. At rest nothing runs."""

    def __init__(self, start: Pose) -> None:
        self.model = mujoco.MjModel.from_xml_path(str(Path(__file__).with_name("table.xml")))
        self.speed = 1.0  # Simulated seconds in a real one.
        self._data = mujoco.MjData(self.model)
        self._lock = threading.RLock()
        self._move: _Move | None = None
        self._still_ticks = SETTLING
        self._at_rest = threading.Event()
        self._at_rest.set()
        self._servos = self.model.jnt_qposadr[self.model.actuator_trnid[:, 0]]  # The last is the grip.
        self._data.qpos[self._servos] = self._data.ctrl[:] = [*start.joints(), OPEN]
        self._data.joint("right finger").qpos = OPEN
        mujoco.mj_forward(self.model, self._data)

    def follow(self, trajectory: Trajectory, seconds: float) -> Future[None]:
        """Like a real controller, it goes on to the end unless it is told to `brake`."""
        with self._lock:
            self._move = _Move(trajectory, seconds)
            self._move.arrived.set_running_or_notify_cancel()
            self._wake()
            return self._move.arrived

    def brake(self) -> None:
        """Hold every joint where it is. The fingers keep their grip."""
        with self._lock:
            self._move = None
            self._data.ctrl[:-1] = self._data.qpos[self._servos[:-1]]

    def grip(self, gap: float) -> None:
        with self._lock:
            self._data.ctrl[-1] = gap
            self._wake()

    def wait_for_rest(self, timeout: float) -> bool:
        return self._at_rest.wait(timeout)

    def state(self) -> Vector:
        with self._lock:
            return np.array(self._data.qpos)

    def hand(self) -> Pose:
        with self._lock:
            heading = self._data.joint("base").qpos[0] + self._data.joint("twist").qpos[0]
            return Pose.at(self._data.site("grasp").xpos, heading)

    def position(self, body: str) -> Vector:
        with self._lock:
            return np.array(self._data.body(body).xipos)

    def grasp_of(self, thing: str) -> Pose:
        """With the least twist that squares the fingers to its sides."""
        with self._lock:
            axes = self._data.body(thing).xmat.reshape(3, 3)
            x, y, _ = axes[:, abs(axes[2]).argmin()]  # The most level of them, since it may have toppled.
            return Pose.at(self.position(thing), math.remainder(math.atan2(y, x), math.pi / 2))

    def mass(self, thing: str) -> float:
        return float(self.model.body(thing).mass[0])

    def holds(self, thing: str) -> bool:
        with self._lock:
            near = math.dist(self.position(thing), self._data.site("grasp").xpos) < IN_HAND
            return near and bool(self._data.ctrl[-1] == CLOSED)

    def lies_in(self, thing: str, container: str) -> bool:
        with self._lock:
            offset = self.position(thing) - self._data.site(container).xpos
            return bool((abs(offset) < self.model.site(container).size).all()) and not self.holds(thing)

    def _wake(self) -> None:
        self._still_ticks = 0
        if self._at_rest.is_set():
            self._at_rest.clear()
            threading.Thread(target=self._run, name="simulator", daemon=False).start()

    def _run(self) -> None:
        """It ends with the program, between steps. A daemon could be cut off inside MuJoCo, which then crashes."""
        due = time.monotonic()
        while threading.main_thread().is_alive():
            with self._lock:
                self._tick()
                if self._still_ticks >= SETTLING:
                    self._at_rest.set()
                    return
            due += TICK / self.speed
            time.sleep(max(0.0, due - time.monotonic()))

    def _tick(self) -> None:
        if move := self._move:
            move.elapsed += TICK
            self._data.ctrl[:-1] = move.trajectory(min(1.0, move.elapsed / move.seconds))
        mujoco.mj_step(self.model, self._data, round(TICK / self.model.opt.timestep))  # It releases the GIL.
        self._still_ticks = 0 if move or abs(self._data.qvel).max() > STILL else self._still_ticks + 1
        if move and move.elapsed >= move.seconds:
            self._move = None
            move.arrived.set_result(None)
