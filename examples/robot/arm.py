"""What the arm can do. Each skill starts from wherever a stop left it, and so can be taken up again."""

import asyncio
import math
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Literal, get_args

import numpy as np
from kinematics import LONGEST_REACH, Pose, glide
from perception import things_in
from rendering import Camera
from simulator import CLOSED, OPEN, Simulator

from uptake import Declined

Thing = Literal["red cube", "blue cube", "green ball", "yellow can", "purple brick", "orange pyramid"]
Place = Literal["tray", "bin", "table"]
THINGS: tuple[Thing, ...] = get_args(Thing)

PAYLOAD = 0.5  # Kilograms.
SPEED = 0.2  # Metres a second, on average.
CAREFUL = 0.07  # The same, close to a thing.
SHORTEST_MOVE = 0.4  # Seconds.
GRIP_TIME = 0.5
CLEAR = 0.13  # Metres. At this height the hand and its load pass over everything.
DIP = 0.09
ROOM = 0.06  # Metres between the middles of two things.
TRAY_FLOOR = 0.005
TRAY_SPOTS = np.array([(x, y, 0) for x in (0.045, -0.045) for y in (0.04, -0.04)])
HOME = Pose(bearing=0.0, reach=0.17, height=CLEAR)


class Arm:
    """It asks its camera whether a thing is there, but the simulator for its exact position and its weight."""

    def __init__(self) -> None:
        self.simulator = Simulator(HOME)
        self.camera = Camera(self.simulator)
        self.last_sought: Thing | None = None
        self._first_spots = {thing: self.simulator.grasp_of(thing) for thing in THINGS}
        self._driver = asyncio.Lock()  # A server's calls all share the one arm.

    @asynccontextmanager
    async def moving(self) -> AsyncIterator[None]:
        """However the block is left, the arm brakes. A spoken stop leaves it by cancellation."""
        async with self._driver:
            try:
                yield
            finally:
                self.simulator.brake()

    @property
    def held(self) -> Thing | None:
        return next(filter(self.simulator.holds, THINGS), None)

    async def find(self, thing: Thing) -> None:
        self.last_sought = thing
        if thing == self.held or await self._sees(thing):
            return
        await self.go_over(HOME)  # The arm itself may be in the way.
        if not await self._sees(thing):
            raise Declined(f"I can't see the {thing}.")

    def hindrance(self, thing: Thing) -> str | None:
        """Why it cannot be lifted."""
        if self.simulator.mass(thing) > PAYLOAD:
            return f"The {thing} is too heavy for me."
        spot = self.simulator.grasp_of(thing)
        if spot.reach > LONGEST_REACH or spot.height < 0:
            return f"The {thing} is out of my reach."
        return None

    async def lift(self, thing: Thing) -> None:
        self.simulator.grip(OPEN)
        await self.go_over(self.simulator.grasp_of(thing))
        await self._glide(self.simulator.grasp_of(thing), CAREFUL)
        await self._grip(CLOSED)
        await self._rise(CAREFUL)
        if self.held != thing:
            raise Declined(f"The {thing} slipped from my fingers.")

    async def set_down(self, thing: Thing, place: Place) -> None:
        spot = self._spot_for(thing, place)
        await self.go_over(spot)
        await self._glide(spot, CAREFUL)
        await self._grip(OPEN)
        await self._rise()

    async def point_at(self, thing: Thing) -> None:
        """It dips twice, over the thing or as near to it as it can reach."""
        target = self.simulator.grasp_of(thing)
        target = target._replace(reach=min(target.reach, LONGEST_REACH))
        await self.go_over(target)
        for height in (DIP, CLEAR, DIP, CLEAR):
            await self._glide(target.at_height(height), CAREFUL)

    async def wave(self) -> None:
        await self._rise()
        for bearing in (0.35, -0.35, 0.35, -0.35, 0):
            await self._glide(Pose(bearing, reach=0.22, height=0.2, heading=2 * bearing))

    async def go_over(self, spot: Pose) -> None:
        await self._rise()
        await self._glide(spot.at_height(CLEAR))

    async def _sees(self, thing: Thing) -> bool:
        return thing in await asyncio.to_thread(lambda: things_in(self.camera.picture()))

    def _spot_for(self, thing: Thing, place: Place) -> Pose:
        """On the table each thing has its own spot, and in the tray it takes the first that is free."""
        first = self._first_spots[thing]
        if place == "table":
            return first
        middle = self.simulator.position(place)
        if place == "bin":
            return Pose.at(middle).at_height(CLEAR / 2)
        others = [self.simulator.position(other) for other in THINGS if other != thing]
        for spot in middle + TRAY_SPOTS:
            if all(math.dist(spot, other) > ROOM for other in others):
                return Pose.at(spot).at_height(first.height + TRAY_FLOOR)
        raise Declined("There is no room in the tray.")

    async def _rise(self, speed: float = SPEED) -> None:
        if (hand := self.simulator.hand()).height < CLEAR - 0.01:
            await self._glide(hand.at_height(CLEAR), speed)

    async def _glide(self, end: Pose, speed: float = SPEED) -> None:
        start = self.simulator.hand()
        await self._follow(start, end, SHORTEST_MOVE + start.distance_to(end) / speed)

    async def _grip(self, gap: float) -> None:
        self.simulator.grip(gap)
        await self._follow(self.simulator.hand(), self.simulator.hand(), GRIP_TIME)

    async def _follow(self, start: Pose, end: Pose, seconds: float) -> None:
        await asyncio.wrap_future(self.simulator.follow(glide(start, end), seconds))
