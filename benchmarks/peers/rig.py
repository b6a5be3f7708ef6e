"""The running systems and services, warm and ready to be called.

Each variant has its own process, so that none finds another's words in a cache.
"""

import asyncio
import json
import os
import secrets
import sys
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path

import httpx

import uptake
from peers import processes, task
from peers.caller import Turn, take_turn
from peers.environments import python_for
from peers.phone import Phone, dial
from peers.processes import Server
from peers.recordings import Recording, warm_up_recording
from peers.systems import PEERS, Variant
from peers.wires import LiveWire, PlainWire
from uptake.errors import UptakeError
from uptake.models import catalog, store

HERE = Path(__file__).parent
IMPORTS = {"PYTHONPATH": os.pathsep.join([str(Path(uptake.__file__).parent.parent), str(HERE.parent)])}
WARMING = 120  # Seconds of patience.
MOST_CALLS = 64


@dataclass(frozen=True)
class Call:
    phone: Phone
    variant: Variant
    id: str


class Rig:
    def __init__(self, data: Path, mode: task.Mode, out: Path, venvs: Path) -> None:
        self.mode, self._out, self._venvs, self._first_order = mode, out.absolute(), venvs, warm_up_recording(data)
        self._tool, self._tools_file = task.tool_for(data), self._out / "tools.json"
        self._servers: dict[Variant, Server] = {}
        self._services: Server | None = None
        self._prices: dict[Variant, cycle[int]] = {}

    @asynccontextmanager
    async def running(self, variants: Iterable[Variant]) -> AsyncIterator[None]:
        variants = list(variants)
        has_peers = any(variant.system in PEERS for variant in variants)
        (self._out / "logs").mkdir(parents=True, exist_ok=True)
        self._tools_file.write_text(json.dumps([self._tool]))
        self._fetch_models()
        try:
            if has_peers or self.mode == "instant":
                command = [sys.executable, "-m", "peers.services.app", self._tools_file, self.mode]
                self._services = Server(command, self._out / "logs" / "services.log", IMPORTS)
            for variant in variants:
                self._servers[variant], self._prices[variant] = self._start(variant), cycle(task.PRICES)
            for server in self._all:
                await server.listening()
            async with httpx.AsyncClient(trust_env=False, timeout=WARMING) as self._http:
                await asyncio.gather(*map(self._warm_up, variants))
                yield
        finally:
            for server in self._all:
                server.stop()

    async def forget(self, variant: Variant) -> None:
        """Before recordings are played again. Only Uptake keeps what it made of words that it has heard."""
        if variant.system not in PEERS:
            self._servers[variant].stop()
            self._servers[variant] = self._start(variant)
            await self._servers[variant].listening()
            await self._warm_up(variant)

    @asynccontextmanager
    async def call(self, variant: Variant) -> AsyncIterator[Call]:
        call_id, wire = secrets.token_hex(4), PlainWire() if variant.system in PEERS else LiveWire()
        # That is how the stand-in tells calls apart. A real model's prefix must stay the same.
        instructions = task.INSTRUCTIONS + f" This is call {call_id}." * (self.mode == "instant")
        async with dial(self._servers[variant].port, wire, instructions, self._tool) as phone:
            yield Call(phone, variant, call_id)

    async def turn(self, call: Call, recording: Recording, patience: float, barge_in: Recording | None = None) -> Turn:
        if self.mode == "instant":
            expected = {"name": task.TOOL, "arguments": recording.arguments}
            (await self._http.put(f"{self._services_url}/expected/{call.id}", json=expected)).raise_for_status()
        return await take_turn(call.phone, recording, next(self._prices[call.variant]), patience, barge_in)

    def pids(self, variant: Variant) -> tuple[list[int], list[int]]:
        """Its own with the services that it uses, and their reasoners."""
        servers = [self._servers[variant], *[self._services] * (variant.system in PEERS)]
        return [server.pid for server in servers], [pid for server in servers for pid in server.reasoners]

    async def clear_for(self, variant: Variant) -> None:
        """Nothing of the last call is still at work, or in the language model's cache."""
        if variant.system in PEERS:
            (await self._http.post(f"{self._services_url}/afresh")).raise_for_status()
        await processes.settled([pid for server in self._all for pid in (server.pid, *server.reasoners)])

    @property
    def _all(self) -> list[Server]:
        return [*filter(None, [self._services]), *self._servers.values()]

    @property
    def _services_url(self) -> str:
        return f"http://127.0.0.1:{self._services.port}/v1"

    def _fetch_models(self) -> None:
        """Here, since the servers may download nothing."""
        needed = [name for name, model in catalog.CATALOG.items() if not model.optional and name != "caller"]
        for name in needed + ["reasoner"] * (self.mode == "llm"):
            store.fetch(catalog.CATALOG[name])

    def _start(self, variant: Variant) -> Server:
        log, options = self._out / "logs" / f"{variant}.log", json.dumps(variant.options)
        agent = HERE / "agents" / f"{variant.system}_agent.py"
        if variant.system in PEERS:
            flags = ["--tools", self._tools_file, "--services", self._services_url, "--options", options]
            return Server([python_for(variant.system, self._venvs), agent, *flags], log)
        serve = [sys.executable, "-c", "from uptake.cli.main import main; main()", "serve"]
        flags = ["--agent", agent, "--out", self._out / "traces" / str(variant), "--max-calls", MOST_CALLS]
        stand_in = {"STAND_IN_URL": self._services_url} if self.mode == "instant" else {}
        return Server([*serve, *flags], log, {**IMPORTS, **stand_in, "SETTINGS": options})

    async def _warm_up(self, variant: Variant) -> None:
        """A model's first run is much slower than the rest."""
        async with self.call(variant) as call:
            if not (await self.turn(call, self._first_order, WARMING)).tool_calls:
                raise UptakeError(f"{variant} did not call the tool in its first call; see {self._out / 'logs'}")
