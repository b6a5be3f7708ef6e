"""The frames that wait for one socket."""

import asyncio
from collections.abc import Awaitable, Callable

from starlette.websockets import WebSocketDisconnect
from websockets.exceptions import ConnectionClosed

from uptake.guard.proxy.events import Frame


class Outbox:
    """Frames are added without waiting, so that their order is the relay's, whichever task then sends them."""

    def __init__(self, send: Callable[[Frame], Awaitable[None]]) -> None:
        self._send = send
        self._frames: asyncio.Queue[Frame] = asyncio.Queue()

    def add(self, frame: Frame) -> None:
        self._frames.put_nowait(frame)

    async def emptied(self) -> None:
        await self._frames.join()

    async def run(self) -> None:
        while True:
            frame = await self._frames.get()
            try:
                await self._send(frame)
            except (ConnectionClosed, WebSocketDisconnect, RuntimeError, OSError):
                pass  # That socket's reader ends the call, once it has passed on what came before the close.
            finally:
                self._frames.task_done()
