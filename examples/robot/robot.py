"""A table-top arm in MuJoCo: `uptake serve --agent examples/robot/robot.py`. It needs the extra `vision`."""

from collections.abc import AsyncIterator
from typing import Literal

from arm import HOME, THINGS, Arm, Place, Thing
from perception import things_in

from uptake import Agent, Declined, Progress, tool

Telling = AsyncIterator[Progress | str]

WHERE: dict[Place, str] = {"tray": "in the tray", "bin": "in the bin", "table": "on the table"}

arm = Arm()


@tool(effect="motion")
async def pick_up(thing: Thing) -> Telling:
    """Pick up a thing: grab it, lift it and hold it."""
    async with arm.moving():
        async for progress in fetch(thing):
            yield progress
    yield f"I have the {thing}."


@tool(effect="motion")
async def put(thing: Literal[Thing, "it"], place: Place) -> Telling:
    """Put a thing somewhere: move or drop it in the tray, in the bin or on the table."""
    async with arm.moving():
        if thing == "it":
            thing = arm.last_sought if arm.last_sought and not arm.held else in_hand()
        async for progress in carry(thing, place):
            yield progress
    yield f"The {thing} is {WHERE[place]}."


@tool(effect="motion")
async def put_it_down() -> Telling:
    """Put down what you are holding, and let go of it."""
    async with arm.moving():
        thing = in_hand()
        async for progress in carry(thing, "table"):
            yield progress
    yield f"The {thing} is on the table."


@tool(effect="motion", timeout=120)
async def tidy_up() -> Telling:
    """Tidy up: clear everything off the table."""
    async with arm.moving():
        loose = [thing for thing in THINGS if not arm.hindrance(thing) and not arm.simulator.lies_in(thing, "tray")]
        for thing in sorted(loose, key=lambda thing: thing != arm.held):
            async for progress in carry(thing, "tray"):
                yield progress
    yield "All that I can lift and reach is put away."


@tool(effect="motion")
async def point_at(thing: Thing) -> Telling:
    """Point at a thing: show where it is."""
    async with arm.moving():
        await arm.find(thing)
        yield Progress(f"I'm turning to the {thing}.")
        await arm.point_at(thing)
    yield f"There is the {thing}."


@tool(effect="motion")
async def wave() -> Telling:
    """Wave hello or goodbye."""
    async with arm.moving():
        if arm.held:
            raise Declined(f"My hand is full: I'm holding the {arm.held}.")
        yield Progress("I'm waving.")
        await arm.wave()
    yield "That was my best wave."


@tool(effect="motion")
async def go_home() -> Telling:
    """Go back to the home position, where the arm starts and rests."""
    async with arm.moving():
        yield Progress("I'm on my way home.")
        await arm.go_over(HOME)
    yield "I'm home."


def in_hand() -> Thing:
    if thing := arm.held:
        return thing
    raise Declined("I'm not holding anything.")


async def fetch(thing: Thing) -> AsyncIterator[Progress]:
    if thing == arm.held:
        return
    await arm.find(thing)
    if reason := arm.hindrance(thing):
        raise Declined(reason)
    if other := arm.held:  # As after a change of mind in mid-move.
        yield Progress(f"I'm putting the {other} back first.")
        await arm.set_down(other, "table")
    yield Progress(f"I'm reaching for the {thing}.")
    await arm.lift(thing)


async def carry(thing: Thing, place: Place) -> AsyncIterator[Progress]:
    async for progress in fetch(thing):
        yield progress
    yield Progress(f"I'm taking the {thing} to the {place}.")
    await arm.set_down(thing, place)


agent = Agent(
    instructions="You are a robot arm on a table.",
    tools=[pick_up, put, put_it_down, tidy_up, point_at, wave, go_home],
    camera=arm.camera.picture,
    scene=things_in,
    llm="off",
)
