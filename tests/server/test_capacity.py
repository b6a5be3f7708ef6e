import asyncio

from uptake.server.capacity import POLL, Capacity


def test_a_drain_waits_for_last_messages_which_hold_no_place():
    async def run():
        capacity = Capacity(most_calls=1)
        with capacity.seeing_off(object()):
            status, draining = capacity.status, asyncio.create_task(capacity.drain(60))
            early, _ = await asyncio.wait([draining], timeout=4 * POLL)
        await asyncio.wait_for(draining, 30)
        return status, early

    assert asyncio.run(run()) == ("ok", set())
