"""A stand-in for the agent behind the proxy, which a test drives by hand."""

import json
from contextlib import contextmanager
from queue import Queue
from threading import Event, Thread

from agent_events import inner
from serving import PATIENCE
from websockets.sync.server import serve


class Upstream:
    def __init__(self):
        self.url, self.refusal = "", None
        self._sockets, self._over = Queue(), Event()

    def accept(self):
        return self._sockets.get(timeout=PATIENCE)

    def _handle(self, socket):
        self._sockets.put(socket)
        self._over.wait()

    def _vet(self, socket, request):
        body = json.dumps({"error": {"message": f"Not with {request.headers.get('Authorization')}."}})
        return socket.respond(self.refusal, body) if self.refusal else None


@contextmanager
def stand_in():
    upstream = Upstream()
    with serve(
        upstream._handle, "127.0.0.1", 0, process_request=upstream._vet, max_queue=None, max_size=None
    ) as server:
        upstream.url = f"http://127.0.0.1:{server.socket.getsockname()[1]}"
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield upstream
        finally:
            upstream._over.set()


def send(socket, *messages):
    for message in messages:
        socket.send(json.dumps(message))


def read_until(socket, kind):
    messages = [json.loads(socket.recv(PATIENCE))]
    while inner(messages[-1])["type"] != kind:
        messages.append(json.loads(socket.recv(PATIENCE)))
    return messages
