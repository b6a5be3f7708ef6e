"""A call on the real clock, for a caller who must speak at a chosen moment of what the agent is doing."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

import speech
from harness import Outcome

from uptake import Agent, Audio, Call
from uptake.clock import FRAME
from uptake.media.audio import RATE, Samples

VOICES = {
    "dev": [*speech.VOICES["dev"], "af_sarah", "bm_george"],
    "test": [*speech.VOICES["test"], "am_fenrir", "bf_emma"],
}


@dataclass
class Live(Outcome):
    call: Call = field(kw_only=True)
    now: float = 0.0  # On the call's clock.
    speaking: bool = False

    async def say(self, samples: Samples) -> None:
        """As from a microphone: no frame arrives before its last sample has been spoken."""
        began, length = time.monotonic(), round(FRAME * RATE)
        for end in range(length, len(samples) + length, length):
            await asyncio.sleep(began + end / RATE - time.monotonic())
            self.call.hear(samples[end - length : end])

    async def until(self, condition: Callable[[], object], patience: float) -> bool:
        deadline = time.monotonic() + patience
        while not condition() and time.monotonic() < deadline:
            await asyncio.sleep(FRAME)
        return bool(condition())

    async def listen(self) -> None:
        async for output in self.call:
            if isinstance(output, Audio):
                self.now, self.speaking = output.t, output.phase == "speaking"
            else:
                self.records.append(output)


@asynccontextmanager
async def live(agent: Agent) -> AsyncIterator[Live]:
    agent.load()
    async with agent.call(clock="real") as call:
        line = Live(call=call)
        listening = asyncio.create_task(line.listen())
        yield line
    await listening
