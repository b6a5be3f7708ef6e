"""Noticing a line that has died without closing, which must not leave a body moving."""

import asyncio
from typing import NamedTuple

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol


class Pings(NamedTuple):
    every: float  # Seconds.
    patience: float  # Seconds for the answer.


PINGS = Pings(every=20, patience=20)
QUICK_PINGS = Pings(every=1, patience=3)
LINGER = 3  # Seconds for a client to read the last of a call that is over.
DROPPED = "line_dropped"  # In the scope's state. Uvicorn's own close code is the same for a close that gave none.


class Keepalive(WebSocketsSansIOProtocol):
    def connection_lost(self, exc: Exception | None) -> None:
        self._mark_if_dropped()
        super().connection_lost(exc)

    def on_task_complete(self, task: asyncio.Task[None]) -> None:
        super().on_task_complete(task)
        # A close waits until all has been sent, so a client that never reads would keep its socket for good.
        if self.transport.get_write_buffer_size():
            self.loop.call_later(LINGER, self.transport.abort)

    def keepalive_timeout(self) -> None:
        if self.read_paused and self.ping_timeout:
            # It is the server that is slow: the answer may lie behind messages that it has yet to read.
            self.pong_timer = self.loop.call_later(self.ping_timeout, self.keepalive_timeout)
            return
        self._mark_if_dropped()
        super().keepalive_timeout()
        # Uvicorn tells the app only when all that it holds has been sent, and on a dead line that is never.
        self.transport.abort()

    def _mark_if_dropped(self) -> None:
        if self.handshake_complete and self.initial_response is None and self.conn.close_rcvd is None:
            self.scope["state"][DROPPED] = True
