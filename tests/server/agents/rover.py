"""Has a body, and eyes of its own that see a red field of changing shade."""

import asyncio
from itertools import cycle

import numpy as np

from uptake import Agent, tool

SHADES = cycle(range(150, 250, 10))


@tool(effect="motion")
async def drive_forward() -> None:
    """Drive forward."""
    await asyncio.sleep(20)  # Ordinary pings would take longer than this to find a line dead.


agent = Agent(
    tools=[drive_forward],
    camera=lambda: np.full((240, 320, 3), (next(SHADES), 40, 40), np.uint8),
    scene=lambda picture: ["tomato"],
)
