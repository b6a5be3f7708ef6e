"""SmolLM2-1.7B in llama.cpp's server, one request at a time, with the prefixes of the latest agents kept."""

import os
import secrets
from collections import OrderedDict
from pathlib import Path

import httpx
import xllamacpp

from uptake.bench.files import digest
from uptake.models import catalog, store

SLOTS = 8  # Each keeps one agent's prefix, in 300 MB.
SLOT_TOKENS = 1536
MOST_TOKENS = 70


class Model:
    def __init__(self, threads: int, folder: Path, opening: str) -> None:
        """Every prompt begins with `opening`, which is read once and kept in the folder."""
        folder.mkdir(parents=True, exist_ok=True)
        self._opening, self._saved = opening, folder / digest(opening, xllamacpp.__version__, SLOTS)
        key, params = secrets.token_urlsafe(), xllamacpp.CommonParams()
        params.model.path = str(store.fetch(catalog.CATALOG["reasoner"]) / "model.gguf")
        params.hostnames, params.port, params.api_keys, params.ui = ["127.0.0.1"], 0, [key], False
        params.n_ctx, params.n_parallel, params.kv_unified = SLOTS * SLOT_TOKENS, SLOTS, False
        params.cache_ram_mib, params.cache_idle_slots, params.verbosity = 0, False, 1
        params.cpuparams.n_threads = params.cpuparams_batch.n_threads = threads
        params.slot_save_path = f"{folder}{os.sep}"
        self._server = xllamacpp.Server(params)
        headers = {"Authorization": f"Bearer {key}"}
        self._http = httpx.AsyncClient(
            base_url=self._server.listening_address, headers=headers, timeout=None, trust_env=False
        )
        self._slots = OrderedDict((f"unused {slot}", slot) for slot in range(SLOTS))

    async def read(self, prefix: str) -> int:
        """Returns the slot that now holds it."""
        if prefix not in self._slots:
            slot = self._slots[prefix] = self._slots.popitem(last=False)[1]
            await self._start_afresh(slot)
            await self._complete(prefix, slot, n_predict=1)
        self._slots.move_to_end(prefix)
        return self._slots[prefix]

    async def reply(self, prefix: str, rest: str, grammar: str) -> str:
        return await self._complete(prefix + rest, await self.read(prefix), n_predict=MOST_TOKENS, grammar=grammar)

    async def _start_afresh(self, slot: int) -> None:
        if not (is_saved := self._saved.exists()):
            await self._complete(self._opening, slot, n_predict=1)
        action = {"action": "restore" if is_saved else "save"}
        (await self._http.post(f"/slots/{slot}", params=action, json={"filename": self._saved.name})).raise_for_status()

    async def _complete(self, prompt: str, slot: int, **options: object) -> str:
        request = {"prompt": prompt, "id_slot": slot, "temperature": 0, "cache_prompt": True, **options}
        answer = (await self._http.post("/completion", json=request)).raise_for_status().json()
        timings = {
            key: round(answer["timings"][key]) for key in ("prompt_n", "prompt_ms", "predicted_n", "predicted_ms")
        }
        print(timings, repr(answer["content"]), flush=True)
        return answer["content"]
