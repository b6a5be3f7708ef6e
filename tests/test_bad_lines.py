"""Sound that comes late, all at once or not at all; and a call's files, when the disk fills or the process dies."""

import asyncio
import random
from pathlib import Path

import numpy as np
import pytest
from helpers import Heard, agent_with, converse, speech
from simulation import Simulation

from uptake import Audio, Settings, read_trace, tool
from uptake.background.journal import Journal
from uptake.clock import SPARE, STEADY, Hurry
from uptake.guard.listener import Listener
from uptake.media.audio import RATE
from uptake.timeline import events

FRAME = RATE // 50
RELEASED = Path(__file__).parent / "released" / "trace-1.jsonl"


@tool
def ship_parcel(city: str):
    """Ship a parcel to a city."""


def over_a_line(samples, delay):
    """As from a microphone. `delay` gives the seconds by which the frame of a given time is held up."""

    async def send(call):
        loop = asyncio.get_running_loop()
        began = loop.time()
        for at in range(0, len(samples), FRAME):
            if (wait := began + at / RATE + delay(at / RATE) - loop.time()) > 0:
                await asyncio.sleep(wait)
            call.hear(samples[at : at + FRAME])

    async def run():
        heard = Heard()
        async with agent.call(clock="live") as call:
            sending = asyncio.create_task(send(call))
            async for output in call:
                (heard.frames if isinstance(output, Audio) else heard.records).append(output)
                if output.type == "tool.finished":
                    break
            await sending
        return heard

    (agent := agent_with(ship_parcel)).load()
    return asyncio.run(asyncio.wait_for(run(), 60))


@pytest.mark.slow
@pytest.mark.parametrize("line", ["jitter", "bursts", "a stall before the correction"])
def test_a_correction_gets_through_a_bad_line_that_then_falls_dead(line):
    request, chance = speech("Please ship a parcel to Paris."), random.Random(0)
    pause = len(request) / RATE + 0.1
    delay = {
        "jitter": lambda at: chance.uniform(0, 0.3) if chance.random() < 0.1 else 0,
        "bursts": lambda at: -at % 0.35,
        "a stall before the correction": lambda at: 1.3 * (at >= pause),
    }[line]
    call = over_a_line(np.concatenate([request, speech("No, sorry, to London.", 0.3)]), delay)
    assert call.calls == [("ship_parcel", {"city": "London"})]
    assert not call.of("line.dropout")[-1].over


@pytest.mark.parametrize(
    ("dropouts", "held_longer"),
    [([], 0), ([0.9, 1.3], 0.4), ([0.9, 1.1, 1.2, 1.5], 0.5), ([0.9], Settings().dropout_patience), ([0.1, 0.3], 0)],
)
def test_silence_that_the_line_made_up_does_not_count_towards_the_window(dropouts, held_longer):
    call = Simulation().says(0.1, "send a", seconds=0.6)
    for number, at in enumerate(dropouts):
        call.tells(at, events.Dropout, over=bool(number % 2))
    (started,) = call.run().of("tool.started")
    assert started.t == pytest.approx(0.7 + Settings().correction_window + held_longer, abs=0.03)


def left_waiting(arrivals, idle=True):
    """Frames in the microphone after each tick of the wall clock, given how many come in each."""
    hurry, waiting, left = Hurry(), 0, []
    for count in arrivals:
        waiting += count - 1
        while hurry.is_due(waiting, idle=idle):
            waiting -= 1
        left.append(waiting)
    return left


@pytest.mark.parametrize("piled_up", [3, 8, 40])
def test_sound_that_piled_up_in_a_stall_is_caught_up_with(piled_up):
    arrivals = [1 + piled_up, *[1] * 2 * STEADY]
    assert left_waiting(arrivals)[-1] == SPARE
    assert left_waiting(arrivals, idle=False)[-1] == piled_up


@pytest.mark.parametrize("chunk", [2, 5, 8])
def test_sound_that_comes_in_chunks_is_not_hurried_into_a_gap(chunk):
    arrivals = [chunk, *[0] * (chunk - 1)] * STEADY
    assert left_waiting(arrivals) == left_waiting(arrivals, idle=False)


def test_a_long_recording_is_read_only_a_little_ahead():
    read = []

    def seconds():
        for second in range(12):
            read.append(second)
            yield np.zeros(RATE, np.float32)

    async def run():
        async with agent_with().call(clock="fast") as call:
            streaming = asyncio.create_task(call.stream(seconds()))
            streaming.add_done_callback(lambda _: call.finish())
            return [(output.t, len(read)) async for output in call if isinstance(output, Audio)]

    progress = asyncio.run(run())
    assert progress[-1][0] >= 12
    assert max(count - at for at, count in progress) < 5


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="it needs a device that is always full")
def test_a_full_disk_does_not_end_the_call_and_is_raised_after_it():
    shipped = []

    def ship_parcel(city: str):
        """Ship a parcel to a city."""
        shipped.append(city)

    with pytest.raises(OSError, match="No space left on device: '/dev/full'"):
        converse(agent_with(ship_parcel), "Ship a parcel to Lyon.", trace="/dev/full")
    assert shipped == ["Lyon"]


def test_a_trace_that_was_cut_in_a_line_is_read_up_to_that_line(tmp_path):
    lines = RELEASED.read_bytes().splitlines(keepends=True)
    for kept in range(1, len(lines[9]) - 1):
        (tmp_path / "cut").write_bytes(b"".join(lines[:9]) + lines[9][:kept])
        assert read_trace(tmp_path / "cut").records == read_trace(RELEASED).records[:8]


def test_a_write_that_is_running_when_its_call_is_cancelled_is_unknown(tmp_path):
    async def ship_parcel(city: str):
        """Ship a parcel to a city."""
        await asyncio.sleep(60)

    async def talk():
        async with agent_with(ship_parcel, journal=tmp_path / "j").call(clock="fast") as call:
            call.type("Ship a parcel to Lyon.")
            async for output in call:
                if output.type == "tool.started":
                    asyncio.get_running_loop().call_later(0.1, asyncio.current_task().cancel)
                    break

    with pytest.raises(asyncio.CancelledError):
        asyncio.run(talk())
    assert [write.name for write in Journal(tmp_path / "j").unknown()] == ["ship_parcel"]


def test_nor_does_it_count_for_the_guard():
    listener = Listener("off", None, Settings(), lambda start, end: np.zeros(0, np.float32))
    spoke = [events.SpeechStarted(t=0.1, start=0), events.SpeechStopped(t=1.2, end=1)]
    for event in (*spoke, events.Dropout(t=1.3), events.Dropout(t=1.9, over=True)):
        list(listener.step(event))
    assert listener.silence(2.0) == pytest.approx(0.4)
