"""Listening on a port until a signal says to stop."""

import asyncio
import gc
import signal
import socket
from collections.abc import Callable
from types import FrameType

import uvicorn
from fastapi import FastAPI

from uptake.errors import UptakeError
from uptake.server.capacity import DRAIN, Capacity
from uptake.server.keepalive import PINGS, Keepalive, Pings
from uptake.wire.messages import LARGEST_MESSAGE

SWEEP_EVERY = 100  # Of Uvicorn's ticks: ten seconds.


def reserve(address: str, port: int) -> socket.socket:
    """Bound but not listening: a port in use is found before the models load, and nothing answers until they have."""
    try:
        family, kind, _, _, place = socket.getaddrinfo(address, port, type=socket.SOCK_STREAM)[0]
        listener = socket.socket(family, kind, socket.IPPROTO_TCP)
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind(place)
    except OSError as error:
        raise UptakeError(f"cannot listen on {address}, port {port}: {error.strerror}") from error
    return listener


def run(
    app: FastAPI,
    listener: socket.socket,
    calls: Capacity,
    ready: Callable[[], None],
    drain: float = DRAIN,
    pings: Pings = PINGS,
) -> None:
    """`ready` is called once it answers both calls and signals."""
    config = uvicorn.Config(
        app,
        log_level="warning",
        log_config=None,  # Its records go where the command sends all others.
        ws=Keepalive,
        ws_ping_interval=pings.every,
        ws_ping_timeout=pings.patience,
        ws_max_size=2 * LARGEST_MESSAGE,  # Above the protocols' own, so that one merely too large gets an error event.
        ws_per_message_deflate=False,
    )
    _DrainingServer(config, calls, ready, drain).run([listener])


class _DrainingServer(uvicorn.Server):
    """Uvicorn would close every socket at SIGTERM, as it still does at Ctrl-C. Either way, started writes finish."""

    def __init__(self, config: uvicorn.Config, calls: Capacity, ready: Callable[[], None], drain: float) -> None:
        super().__init__(config)
        self._calls, self._ready, self._drain, self._terminated = calls, ready, drain, False
        self._draining: asyncio.Task[None] | None = None

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started:
            gc.freeze()  # What is loaded by now stays. A sweep through all of it would hold up several frames.
            self._ready()

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        if sig == signal.SIGTERM:
            self._terminated = True
        else:
            self._calls.draining = True
            super().handle_exit(sig, frame)

    async def on_tick(self, counter: int) -> bool:
        if counter % SWEEP_EVERY == 0:
            gc.collect()  # An ended call is megabytes in few objects, so Python would leave hundreds of them lying.
        if self._terminated and not self._draining:
            self._draining = asyncio.create_task(self._calls.drain(self._drain))
        return await super().on_tick(counter) or bool(self._draining and self._draining.done())
