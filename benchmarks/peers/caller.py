"""What the caller does in a turn: orders, waits for the answer, and perhaps talks over it."""

import asyncio
from dataclasses import dataclass

from peers.earpiece import HOP
from peers.phone import Phone
from peers.recordings import Recording
from peers.task import quote
from peers.wires import ToolCall

LOOK_EVERY = 0.05  # Seconds, as are the rest.
MORE_THAN_A_FILLER = 1.2  # Of sound.
ENOUGH = 6.0  # Of sound, from a model that runs on.
INTO_THE_TAIL = 2.4  # Of sound: with the recording's lead, more than an acknowledgement and the price together.
SENTENCE_GAP = 0.12  # The silences inside the voice's words are shorter.
STOPPED = 0.5  # Of silence. The voice's own pauses are shorter.
LONGEST_STOP = 2.0  # An agent that is still speaking then is not waited for.


@dataclass(frozen=True)
class Turn:
    """On the call's clock."""

    recording: Recording
    price: int
    start: float  # Of the speech.
    end: float
    over: float
    tool_calls: list[tuple[float, ToolCall]]
    barged_in: float | None


async def take_turn(
    phone: Phone, recording: Recording, price: int, patience: float, barge_in: Recording | None = None
) -> Turn:
    phone.result, earlier = quote(price, long=bool(barge_in)), len(phone.tool_calls)
    began = phone.say(recording.samples)
    start, end, barged_in = began + recording.start, began + recording.end, None
    await asyncio.sleep(end - phone.now)
    while phone.now < end + patience or _quiet_for(phone, end) < STOPPED:
        await asyncio.sleep(LOOK_EVERY)
        if len(phone.tool_calls) == earlier:
            if phone.now > end + patience:
                break
            continue
        since = max(end, phone.tool_calls[-1][0])
        heard = HOP * len(phone.earpiece.sounds(since, phone.now))
        if barge_in and heard >= INTO_THE_TAIL:
            barged_in = await _barge_in(phone, barge_in)
            break
        # After only short phrases, or before a barge-in, a silence may be the wait for the next sentence.
        phrases = [last - first for first, last in phone.earpiece.stretches(since, phone.now, SENTENCE_GAP)]
        silence = STOPPED * (4 if barge_in or max(phrases, default=0) < MORE_THAN_A_FILLER else 1)
        if heard >= ENOUGH or (heard >= MORE_THAN_A_FILLER and _quiet_for(phone, end) >= silence):
            break
    tool_calls = [each for each in phone.tool_calls[earlier:] if barged_in is None or each[0] < barged_in]
    return Turn(recording, price, start, end, phone.now, tool_calls, barged_in)


async def _barge_in(phone: Phone, recording: Recording) -> float:
    onset = phone.say(recording.samples) + recording.start
    await asyncio.sleep(onset + STOPPED - phone.now)
    while phone.now < onset + LONGEST_STOP + STOPPED and _quiet_for(phone, onset) < STOPPED:
        await asyncio.sleep(LOOK_EVERY)
    return onset


def _quiet_for(phone: Phone, since: float) -> float:
    now = phone.now
    since = max(since, now - 5 * STOPPED)
    return now - max(phone.earpiece.sounds(since, now), default=since)
