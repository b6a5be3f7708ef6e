"""What calls could share: a batch of four against four jobs in turn, and the cost of a silent call. Processor time."""

import asyncio
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
from speech import silence

from uptake import Agent, load_tools
from uptake.models import catalog, shelf
from uptake.models.pointer import Pointer
from uptake.senses.recogniser import Recogniser

CALLS, SILENT_SECONDS = 4, 60


def cost(work: Callable[[], object]) -> float:
    def once() -> float:
        began = time.process_time()
        work()
        return time.process_time() - began

    return min(once() for _ in range(7))


def batches() -> None:
    rng = np.random.default_rng(0)
    encoder = shelf.load(catalog.CATALOG["words"], Recogniser)._model._encoder
    pointer = shelf.load(catalog.CATALOG["pointer"], Pointer)._encoder
    sound, questions = rng.normal(size=(1, 80, 500)).astype(np.float32), rng.integers(4, 999, (4, 40)).tolist()
    models = {
        "Whisper's encoder, 5 s": lambda calls: encoder.run(None, {"features": sound.repeat(calls, axis=0)}),
        "the pointer, 4 arguments": lambda calls: pointer.states(questions * calls),
    }
    for name, run in models.items():
        alone, together = cost(lambda run=run: run(1)), cost(lambda run=run: run(CALLS))
        print(f"{name}: {1000 * alone:.0f} ms alone, {1000 * together / CALLS:.0f} ms a call in a batch of {CALLS}")


async def silent_call() -> None:
    agent = Agent(tools=load_tools(Path(__file__).with_name("home_tools.json")), llm="off")
    agent.load()
    hiss = silence(SILENT_SECONDS)
    hiss += np.random.default_rng(0).normal(0, 0.001, len(hiss)).astype(np.float32)
    async with agent.call(clock="fast") as call:
        began = time.process_time()
        call.hear(hiss)
        call.finish()
        async for _ in call:
            pass
    print(f"a silent call: {(time.process_time() - began) / SILENT_SECONDS:.1%} of a core")


if __name__ == "__main__":
    batches()
    asyncio.run(silent_call())
