"""A body stops when its line is lost, however that happens."""

import asyncio
import json
import socket
import threading
from contextlib import closing, contextmanager, suppress
from unittest.mock import Mock
from urllib.parse import urlsplit

import pytest
import uvicorn
from serving import PATIENCE, until
from uvicorn.server import ServerState
from websockets.sync.client import connect

from uptake.server.keepalive import Keepalive

ENDINGS = ("tool.cancelled", "tool.finished", "tool.failed")


class Proxy:
    """Passes one connection on, until told to stop in one direction or both. Like a dead network, it closes nothing."""

    def __init__(self, server):
        self.near, inner = socket.socketpair()
        self._sockets = inner, socket.create_connection(("127.0.0.1", urlsplit(server.url).port))
        self.up, self.down = threading.Event(), threading.Event()
        for ends, open_ in ((self._sockets, self.up), (self._sockets[::-1], self.down)):
            open_.set()
            threading.Thread(target=self._forward, args=(*ends, open_), daemon=True).start()

    def _forward(self, source, target, open_):
        with suppress(OSError):
            while (data := source.recv(65536)) and open_.is_set():
                target.sendall(data)

    def close(self):
        for each in self._sockets:
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)
            each.close()


@contextmanager
def driving(rover):
    with closing(Proxy(rover)) as proxy:
        client = connect(f"{rover.ws}/v1/realtime", sock=proxy.near, unix=True, max_queue=None, close_timeout=0)
        with client:
            tell(client, "conversation.item.create", item={"role": "user", "content": "Drive forward."})
            tell(client, "response.create")
            client.recv(PATIENCE)
            rover.traced("tool.started")
            yield client, proxy


def tell(client, kind, **fields):
    client.send(json.dumps({"type": kind, **fields}))


def ending(rover):
    return until(lambda: [record["type"] for record in rover.trace() if record["type"] in ENDINGS])


@pytest.mark.slow
def test_a_closed_socket_stops_the_motion(rover):
    with driving(rover) as (client, _):
        client.close()
        assert ending(rover) == ["tool.cancelled"]


@pytest.mark.slow
@pytest.mark.parametrize("unsent", [0, 10_000_000], ids=["idle", "with full buffers"])
def test_a_line_that_dies_silently_stops_the_motion(rover, unsent):
    with driving(rover) as (client, proxy):
        tell(client, "conversation.item.create", item={"id": "long", "role": "assistant", "content": "a" * 100_000})
        proxy.down.clear()
        for _ in range(unsent // 100_000):
            tell(client, "conversation.item.retrieve", item_id="long")
        if not unsent:
            proxy.up.clear()
        assert ending(rover) == ["tool.cancelled"]
        until(lambda: not rover.calls())


def test_a_server_that_is_slow_to_read_does_not_blame_the_line():
    async def overdue():
        config = uvicorn.Config(Mock(), ws_ping_timeout=3, log_config=None)
        protocol = Keepalive(config, ServerState(), {})
        protocol.transport = Mock()
        protocol.read_paused = True
        protocol.keepalive_timeout()
        assert protocol.pong_timer
        assert not protocol.transport.abort.called
        protocol.read_paused = False
        protocol.keepalive_timeout()
        assert protocol.transport.abort.called

    asyncio.run(overdue())
