"""Noticing a line that has died without closing, which must not leave a body moving."""

from typing import NamedTuple

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol


class Pings(NamedTuple):
    every: float  # Seconds.
    patience: float  # Seconds for the answer.


PINGS = Pings(every=20, patience=20)
QUICK_PINGS = Pings(every=1, patience=3)


class Keepalive(WebSocketsSansIOProtocol):
    def keepalive_timeout(self) -> None:
        if self.read_paused and self.ping_timeout:
            # It is the server that is slow: the answer may lie behind messages that it has yet to read.
            self.pong_timer = self.loop.call_later(self.ping_timeout, self.keepalive_timeout)
            return
        super().keepalive_timeout()
        # Uvicorn tells the app only when all that it holds has been sent, and on a dead line that is never.
        self.transport.abort()
