"""The embedded language model: llama.cpp's OpenAI-style server, in a child process of low priority.

Its threads spin while they wait for each other. In Uptake's own process they would starve hearing and speech.
"""

import logging
import os
import secrets
import signal
import subprocess
import sys
import tempfile
import threading
import weakref
from pathlib import Path
from subprocess import PIPE
from typing import Self

from uptake.errors import UptakeError
from uptake.models.hardware import DEVICE_VARIABLE, threads

log = logging.getLogger("uptake")

CONTEXT_TOKENS = 2048
PROMPT_CACHE_MEGABYTES = 512
GPU_LAYERS = {"cpu": 0, "cuda": 999}  # More than any model has.


class LlamaServer:
    def __init__(self, folder: Path) -> None:
        """Returns once the model answers. The child ends when this object or this process does."""
        self.key = secrets.token_urlsafe()
        self._command = [sys.executable, "-m", __name__, str(folder / "model.gguf"), str(threads())]
        self._lock = threading.Lock()
        self._start()

    def running(self) -> Self:
        """The child is the largest process here, and so the first to be killed when memory runs out."""
        with self._lock:
            if (status := self._child.poll()) is not None:
                log.warning("The reasoner had stopped, with status %d, and is started again", status)
                self._end_child()
                self._start()
        return self

    def _start(self) -> None:
        with tempfile.TemporaryFile("w+", errors="replace") as errors:
            self._child = child = subprocess.Popen(self._command, stdin=PIPE, stdout=PIPE, stderr=errors, text=True)
            self._end_child = weakref.finalize(self, child.communicate)
            assert child.stdin and child.stdout
            print(self.key, file=child.stdin, flush=True)
            address = next((line.strip() for line in child.stdout if line.startswith("http://")), None)
            if address is None:
                errors.seek(0)
                raise UptakeError(f"llama.cpp stopped: {errors.read().strip().rpartition(os.linesep)[2]}")
        self.url = f"{address}/v1"


def _serve(model: str, thread_count: int) -> None:
    import xllamacpp

    if hasattr(os, "nice"):
        os.nice(19)
    params = xllamacpp.CommonParams()
    params.model.path = model
    params.hostnames, params.port, params.api_keys, params.ui = ["127.0.0.1"], 0, [input()], False
    params.n_ctx, params.n_parallel, params.verbosity = CONTEXT_TOKENS, 1, 1
    params.cache_ram_mib = PROMPT_CACHE_MEGABYTES
    params.cpuparams.n_threads = params.cpuparams_batch.n_threads = thread_count
    if chosen := os.environ.get(DEVICE_VARIABLE):  # Otherwise it may use a GPU that its build knows, such as a Mac's.
        params.n_gpu_layers = GPU_LAYERS[chosen]
    server = xllamacpp.Server(params)
    signal.signal(signal.SIGTERM, signal.SIG_IGN)  # A supervisor may signal the whole group, while calls drain.
    print(f"\n{server.listening_address}", flush=True)
    sys.stdin.read()
    os._exit(0)  # The parent has gone, and nobody waits for an answer in progress.


if __name__ == "__main__":
    _serve(sys.argv[1], int(sys.argv[2]))
