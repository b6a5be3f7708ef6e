"""Its write notes each attempt, and then lasts for as long as a file named "stuck" exists."""

import asyncio
from pathlib import Path

from uptake import Agent, tool


@tool(effect="write")
async def ship_parcel(city: str, idempotency_key: str) -> str:
    """Ship a parcel to a city."""
    with Path("attempts").open("a") as attempts:
        print(city, idempotency_key, file=attempts)
    while Path("stuck").exists():
        await asyncio.sleep(0.02)
    return f"The parcel is on its way to {city}."


@tool(effect="read")
def get_weather(city: str) -> str:
    """Get the weather in a city."""
    return f"It is sunny in {city}."


agent = Agent(tools=[ship_parcel, get_weather])
