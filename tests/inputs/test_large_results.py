import asyncio

import pytest

from uptake import tool
from uptake.background.journal import Journal
from uptake.background.runner import Runner
from uptake.switchboard import Switchboard
from uptake.timeline.commands import ToolStarted


@pytest.mark.parametrize(
    ("effect", "result", "error"),
    [("write", {"id": "A1"}, None), ("read", None, "UptakeError: its result is larger than the limit of 5 MB")],
)
def test_a_result_of_50_megabytes_fails_a_read_and_not_a_write(effect, result, error):
    @tool(effect=effect)
    async def export():
        return {"id": "A1", "file": "a" * 50_000_000}

    async def run():
        board = Switchboard()
        Runner({"export": export}, board, Journal(None)).start(ToolStarted(t=0, call="c", name="export", arguments={}))
        await asyncio.wait(board.work)
        return board.collect()

    (returned,) = asyncio.run(run())
    assert (returned.result, returned.error) == (result, error)
