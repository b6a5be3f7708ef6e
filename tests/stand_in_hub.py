"""A model hub on 127.0.0.1, with a tiny model, that can drop or stall a download midway."""

import hashlib
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from random import Random

from uptake.models.catalog import Model

COMMIT = "c0ffee" * 6 + "c0de"
FILES = {"weights.onnx": Random(0).randbytes(200_000), "tokenizer.json": Random(1).randbytes(100_000)}
TINY = Model("tiny", "nothing", "onnx", "somebody/tiny", COMMIT, tuple(FILES), "MIT", 1)


class Hub(ThreadingHTTPServer):
    daemon_threads = True

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Answer)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.files, self.asked, self.sent = dict(FILES), [], []
        self.drops = {}  # How many more times the line is dropped, by file. Only the first half of it ever comes.
        self.stalled, self.stalls, self.closing = threading.Event(), set(), threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def server_close(self):
        self.closing.set()
        self.shutdown()
        super().server_close()


class _Answer(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.server.asked.append(self.path)
        self.name = self.path.partition("/resolve/")[2].partition("/")[2]
        if self.name not in self.server.files:
            return self.send_error(404)
        content = self.server.files[self.name]
        resumed = re.match(r"bytes=(\d+)-", self.headers.get("Range", ""))
        self.start = int(resumed[1]) if resumed else 0
        self.send_response(206 if resumed else 200)
        self.send_header("X-Repo-Commit", COMMIT)
        self.send_header("ETag", f'"{hashlib.sha256(content).hexdigest()}"')
        self.send_header("Content-Length", str(len(content) - self.start))
        self.end_headers()
        return content

    def do_GET(self):
        hub = self.server
        if (content := self.do_HEAD()) is None:
            return
        hub.sent.append((self.name, self.start))
        cut = hub.drops.get(self.name) or self.name in hub.stalls
        self.wfile.write(content[self.start : len(content) // 2 if cut else None])
        if hub.drops.get(self.name):
            hub.drops[self.name] -= 1
        elif self.name in hub.stalls:
            hub.stalled.set()
            hub.closing.wait()

    def log_message(self, *_):
        pass
