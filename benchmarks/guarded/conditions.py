"""The four conditions, each a bench target whose caller waits for as long as a model is at work."""

import asyncio
import json
import secrets
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import asdict, dataclass
from pathlib import Path

import httpx

import uptake
from guarded.stand import STAND, Stand
from uptake.bench.play.briefing import Briefing, Exchange
from uptake.bench.play.caller import Caller
from uptake.bench.play.target import Backstage, Target
from uptake.bench.targets.choice import TargetChoice
from uptake.clock import FRAME
from uptake.media.audio import Samples

AGENTS = {"pipecat": "pipecat_bot.py", "livekit": "livekit_session.py"}
POLL = 1.0  # Seconds.
BEHIND = 1.0  # Seconds of audio. A caller who hung up on an agent that is this late would hide its writes.


@dataclass(frozen=True)
class Condition:
    framework: str
    guarded: bool

    @property
    def name(self) -> str:
        return f"{self.framework}-{'with' if self.guarded else 'without'}"


class Measured(Target):
    def __init__(self, condition: Condition, services: str) -> None:
        file = Path(__file__).parent / "agents" / AGENTS[condition.framework]
        self._agent = TargetChoice(f"{condition.framework}:{file}").build()
        self._guarded, self._services = condition.guarded, services

    def prepare(self, language: str) -> None:
        if self._guarded:
            uptake.Guard(language=language).load()

    @asynccontextmanager
    async def connect(self, briefing: Briefing, backstage: Backstage) -> AsyncIterator[Exchange]:
        stand = Stand(briefing, self._services, secrets.token_hex(8), _guard(briefing) if self._guarded else None)
        STAND.set(stand)
        briefing.on_text(lambda text, by: stand.note("typed", text=text, by=by))
        rulings, lag = 0, 0.0

        async def noted(heard: Samples | None) -> Samples | None:
            nonlocal rulings, lag
            behind = time.monotonic() - begun - (stand.taken_in or stand.now)
            lag = max(lag, behind)
            if behind > BEHIND:
                backstage.caller.hold_the_line()
            stand.now += FRAME
            for ruling in list(stand.guarded.call.rulings)[rulings:] if stand.guarded else []:
                rulings += 1
                stand.note("ruling", **asdict(ruling))
            return await exchange(heard)

        async with self._agent.connect(briefing, backstage) as exchange:
            begun, waiting = time.monotonic(), asyncio.create_task(_bear_with(stand, backstage.caller))
            try:
                yield noted
            finally:
                waiting.cancel()
        written = {
            "version": 1,
            "instructions": stand.instructions,
            "today": str(briefing.today),
            "gate": briefing.gate,
            "tools": [tool.model_dump(exclude={"policy"}) | {"effect": tool.policy.effect} for tool in briefing.tools],
            "lag": round(lag, 2),  # The most that the call fell behind the wall clock.
            "notes": stand.notes,
        }
        (briefing.folder / "notes.json").write_text(json.dumps(written, indent=1))


def _guard(briefing: Briefing) -> uptake.Guard:
    """It is told what a team would tell it: the tools' effects, and who is to be served."""
    effects = {tool.name: tool.policy.effect for tool in briefing.tools}
    return uptake.Guard(tools=effects, gate=briefing.gate or "wearer", today=briefing.today)


async def _bear_with(stand: Stand, caller: Caller) -> None:
    key = {"Authorization": f"Bearer {stand.key}"}
    async with httpx.AsyncClient(base_url=stand.services, headers=key, timeout=None, trust_env=False) as http:
        while True:
            if (await http.get("/busy")).json():
                caller.hold_the_line()
            await asyncio.sleep(POLL)
