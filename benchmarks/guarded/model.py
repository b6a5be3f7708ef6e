"""SmolLM2-1.7B in llama.cpp's server, one request at a time, with the prefixes of the latest agents kept."""

import os
import secrets
import socket
import subprocess
import time
from collections import OrderedDict
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import httpx
import xllamacpp

from uptake.bench.files import digest
from uptake.models import catalog, store

SLOTS = 8  # Each keeps one agent's prefix, in 300 MB.
SLOT_TOKENS = 1536
MOST_TOKENS = 70
PROGRAM = os.environ.get("LLAMA_SERVER", "")  # The wheel's is built for AVX2, and reads a prompt at half the speed.
NICENESS = 8  # Calls in real time go first.


class Model:
    def __init__(self, threads: int, folder: Path, opening: str) -> None:
        """Every prefix begins with `opening`. Each is read once, and its state kept in the folder."""
        folder.mkdir(parents=True, exist_ok=True)
        self._opening, self._folder = opening, folder
        key, weights = secrets.token_urlsafe(), store.fetch(catalog.CATALOG["reasoner"]) / "model.gguf"
        start = self._start_the_program if PROGRAM else self._start_in_process
        with ThreadPoolExecutor(1, initializer=os.nice, initargs=[NICENESS]) as thread:  # What it starts inherits that.
            url = thread.submit(start, weights, key, threads).result()
        headers = {"Authorization": f"Bearer {key}"}
        self._http = httpx.AsyncClient(base_url=url, headers=headers, timeout=None, trust_env=False)
        self._slots = OrderedDict((f"unused {slot}", slot) for slot in range(SLOTS))

    def _start_in_process(self, weights: Path, key: str, threads: int) -> str:
        params = xllamacpp.CommonParams()
        params.model.path = str(weights)
        params.hostnames, params.port, params.api_keys, params.ui = ["127.0.0.1"], 0, [key], False
        params.n_ctx, params.n_parallel, params.kv_unified = SLOTS * SLOT_TOKENS, SLOTS, False
        params.cache_ram_mib, params.cache_idle_slots, params.verbosity = 0, False, 1
        params.cpuparams.n_threads = params.cpuparams_batch.n_threads = threads
        params.slot_save_path = f"{self._folder}{os.sep}"
        self._server = xllamacpp.Server(params)
        return self._server.listening_address

    def _start_the_program(self, weights: Path, key: str, threads: int) -> str:
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        flags = {"-m": weights, "--port": port, "-c": SLOTS * SLOT_TOKENS, "-np": SLOTS, "-t": threads, "-lv": 1}
        flags |= {"--flash-attn": "off"}  # On a processor, it reads a few tokens at a quarter of the speed.
        flags |= {"--cache-ram": 0, "--slot-save-path": f"{self._folder}{os.sep}"}
        command = [PROGRAM, *(str(each) for pair in flags.items() for each in pair)]
        process, url = subprocess.Popen(command, env=os.environ | {"LLAMA_API_KEY": key}), f"http://127.0.0.1:{port}"
        while process.poll() is None:
            with suppress(httpx.TransportError):
                if httpx.get(f"{url}/health", trust_env=False).is_success:
                    return url
            time.sleep(0.5)
        raise RuntimeError(f"{PROGRAM} ended with status {process.returncode}")

    async def read(self, prefix: str) -> int:
        """Returns the slot that now holds it."""
        if prefix not in self._slots:
            slot = self._slots.popitem(last=False)[1]
            await self._load(prefix, slot)
            self._slots[prefix] = slot
        self._slots.move_to_end(prefix)
        return self._slots[prefix]

    async def reply(self, prefix: str, rest: str, grammar: str, bias: dict[str, float]) -> str:
        options = {"n_predict": MOST_TOKENS, "grammar": grammar, "logit_bias": list(bias.items())}
        return await self._complete(prefix + rest, await self.read(prefix), **options)

    async def _load(self, prefix: str, slot: int) -> None:
        name = digest(prefix, PROGRAM or xllamacpp.__version__, SLOTS, SLOT_TOKENS)
        if not (is_saved := (self._folder / name).exists()):
            if prefix != self._opening:
                await self._load(self._opening, slot)
            await self._complete(prefix, slot, n_predict=1)
        action = {"action": "restore" if is_saved else "save"}
        (await self._http.post(f"/slots/{slot}", params=action, json={"filename": name})).raise_for_status()

    async def _complete(self, prompt: str, slot: int, **options: object) -> str:
        request = {"prompt": prompt, "id_slot": slot, "temperature": 0, "cache_prompt": True, **options}
        answer = (await self._http.post("/completion", json=request)).raise_for_status().json()
        timings = {
            key: round(answer["timings"][key]) for key in ("prompt_n", "prompt_ms", "predicted_n", "predicted_ms")
        }
        print(timings, repr(answer["content"]), flush=True)
        return answer["content"]
