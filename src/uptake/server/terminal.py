"""`uptake talk`: a call on this machine's microphone and loudspeaker."""

import asyncio
from collections import deque
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy as np

from uptake.agent import Agent, assembly_of
from uptake.call import Audio, Output
from uptake.clock import FRAMES_A_SECOND
from uptake.errors import UptakeError, one_line
from uptake.extras import lacking
from uptake.media.audio import Samples
from uptake.timeline.redaction import Redactor

RATE = 48_000  # Every sound card has it.
CUSHION = 3  # Frames that wait before a line starts to play, so that a late one does not make a click.


def sound_system() -> ModuleType:
    try:
        import sounddevice
    except ImportError as error:
        raise UptakeError(lacking("talking", "talk")) from error
    except OSError as error:
        raise UptakeError(f"{one_line(error)}; on Debian or Ubuntu, install libportaudio2") from error
    module: ModuleType = sounddevice
    return module


async def talk(agent: Agent, devices: tuple[Any, Any], trace: Path | None, show: Callable[[Output], None]) -> None:
    sounddevice, loop = sound_system(), asyncio.get_running_loop()
    unplayed: deque[Samples] = deque()
    silence, speaking = np.zeros(RATE // FRAMES_A_SECOND, np.float32), False
    redacted = Redactor({each.spec.name: each.spec.policy for each in assembly_of(agent).tools})

    async with agent.call(sample_rate=RATE, clock="live", trace=trace) as call:

        def exchange(heard: Samples, played: Samples, *_: object) -> None:
            loop.call_soon_threadsafe(call.hear, heard[:, 0].copy())
            played[:, 0] = unplayed.popleft() if unplayed else silence

        try:
            stream = sounddevice.Stream(RATE, len(silence), devices, 1, "float32", "low", callback=exchange)
        except (sounddevice.PortAudioError, ValueError) as error:
            hint = "`python -m sounddevice` lists the devices"
            raise UptakeError(
                f"the microphone or loudspeaker could not be opened: {one_line(error)}; {hint}"
            ) from error
        with stream:
            async for output in call:
                if not isinstance(output, Audio):
                    if record := redacted(output):
                        show(record)
                    continue
                if output.phase == "speaking":
                    unplayed.extend([silence] * (0 if speaking or unplayed else CUSHION) + [output.samples])
                speaking = output.phase == "speaking"
