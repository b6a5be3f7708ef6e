"""An agent at a URL, as a target."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import ExitStack, asynccontextmanager
from dataclasses import replace
from typing import TYPE_CHECKING

from websockets.asyncio.client import ClientConnection

from uptake.background.tools import Tool
from uptake.bench.play.briefing import Briefing, Exchange
from uptake.bench.play.target import Backstage, Target
from uptake.bench.targets.remote.call import RemoteCall
from uptake.extras import install_command
from uptake.wire.client import KEY_VARIABLE, Endpoint, Unreachable

if TYPE_CHECKING:
    from uptake.bench.targets.remote.world import WorldServer

log = logging.getLogger("uptake")

WORLD_PORT = 8770
REDIAL = 0.5  # Seconds.


class Remote(Target):
    keeps_time = True

    def __init__(
        self,
        kind: type[RemoteCall],
        endpoint: Endpoint,
        own_tools: Sequence[Tool] = (),
        world_port: int | None = None,
        wait: float = 0.0,
    ) -> None:
        """With a `world_port`, the tools are served there in any protocol. `wait` is for the agent to start."""
        if endpoint.is_local:  # Where `uptake serve` may be, whose key is then at hand.
            endpoint = replace(endpoint, own_variables=(KEY_VARIABLE, "UPTAKE_KEY"))
        self._kind, self._endpoint, self._wait, self.own_tools = kind, endpoint, wait, own_tools
        self.world = None if kind.TAKES_TOOLS and world_port is None else _serve_the_world(world_port)

    @asynccontextmanager
    async def connect(self, briefing: Briefing, backstage: Backstage) -> AsyncIterator[Exchange]:
        call = self._kind(self._endpoint, replace(briefing, tools=[]) if self.world else briefing)
        with ExitStack() as serving:
            if self.world:
                serving.enter_context(self.world.serving(briefing))
            async with call.over(await self._dial(call)) as exchange:
                yield exchange
                serving.close()  # As the caller hangs up, and not once the goodbyes are over.

    async def _dial(self, call: RemoteCall) -> ClientConnection:
        deadline, self._wait = time.monotonic() + self._wait, 0.0
        while True:
            try:
                return await call.dial()
            except Unreachable:
                if time.monotonic() >= deadline:
                    raise
            await asyncio.sleep(REDIAL)


def _serve_the_world(port: int | None) -> "WorldServer":
    from uptake.bench.targets.remote.world import WorldServer

    world = WorldServer(WORLD_PORT if port is None else port)
    mcp = f"and by MCP at {world.url}/mcp" if world.has_mcp else f"(for MCP too: {install_command('mcp')})"
    log.info("Each call's tools are served at %s/tools/NAME %s", world.url, mcp)
    return world
