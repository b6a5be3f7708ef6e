"""A language model that takes no time: it gives the labelled call, and then says the result."""

import re
from collections.abc import AsyncGenerator

from peers.services.messages import Json, call_delta, text_of


class StandIn:
    def __init__(self) -> None:
        self.expected: dict[str, Json] = {}  # For each call, that of the recording being played.

    async def deltas(self, messages: list[Json], tools: list[Json]) -> AsyncGenerator[Json]:
        if messages[-1]["role"] == "tool":
            yield {"content": text_of(messages[-1])}
        else:
            yield call_delta(**self.expected[re.search(r"This is call (\w+)", text_of(messages[0]))[1]])
