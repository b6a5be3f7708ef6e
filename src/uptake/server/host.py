"""What all the calls of one server share."""

import logging
import secrets
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path
from typing import Any

from uptake.agent import Agent, assembly_of
from uptake.background.tools import StandIn, Tool
from uptake.background.tools_file import described_tool
from uptake.errors import UptakeError
from uptake.languages.language import Language
from uptake.models import catalog
from uptake.server.capacity import Capacity
from uptake.timeline.values import ToolPolicy
from uptake.wire.items import FunctionTool
from uptake.wire.messages import WireError

log = logging.getLogger("uptake")

# What the waits for a turn's end and for a correction are multiplied by.
EAGERNESS = {"low": 2.0, "high": 0.7}
WAITS = ("finished_pause", "unfinished_pause", "incomplete_pause")


@dataclass
class Host(Capacity):
    agent: Agent
    out: Path
    record: bool = False
    keep_pictures: bool = False

    @property
    def languages(self) -> list[Language]:
        return assembly_of(self.agent).languages

    def voice(self, language: Language) -> str:
        return language.voice.DEFAULT or catalog.choose(self.agent.models)["voice"].title

    @property
    def tools(self) -> list[Tool]:
        return assembly_of(self.agent).tools

    @property
    def moves(self) -> bool:
        return any(each.spec.policy.effect == "motion" for each in self.tools)

    @cached_property
    def agent_with_avatar(self) -> Agent:
        return replace(self.agent, avatar=True)

    def language_for(self, wanted: str | None) -> str:
        """A client chooses only where the server's agent has left that open."""
        return next((each.code for each in self.languages if each.code == wanted), self.agent.language)

    def agent_for(
        self,
        instructions: str,
        tools: Iterable[FunctionTool],
        eagerness: str | None,
        language: str | None = None,
        **settings: Any,
    ) -> Agent:
        """The server's agent, with a client's instructions and tools added."""
        own = {each.spec.name: each for each in self.tools}
        base = self.agent.settings
        waits: dict[str, Any] = {name: getattr(base, name) * EAGERNESS.get(eagerness or "", 1) for name in WAITS}
        try:
            theirs = [_run_by_the_client(each, own.get(each.name)) for each in tools]
            kept = [each for name, each in own.items() if name not in {other.spec.name for other in theirs}]
            return replace(
                self.agent,
                instructions=f"{self.agent.instructions}\n{instructions}".strip(),
                tools=[*kept, *theirs],
                language=self.language_for(language),
                settings=replace(base, **waits | settings),
            )
        except UptakeError as error:
            raise WireError("invalid_value", f"{error}.", "tools") from error


def new_folder(out: Path, protocol: str) -> Path | None:
    """None if the disk has no room for one. That is no reason to turn a caller away."""
    folder = out / f"{datetime.now(UTC):%Y%m%d-%H%M%S}-{protocol}-{secrets.token_hex(3)}"
    try:
        folder.mkdir(parents=True)
    except OSError as error:
        log.error("%s: %s. The call goes on without a trace", folder, error.strerror)
        return None
    log.info("A call began: %s", folder, extra={"call_id": folder.name})
    return folder


def _run_by_the_client(declared: FunctionTool, namesake: Tool | None) -> Tool:
    """A tool of the server's with the same name lends its effect and its secrets, so an app need not be changed."""
    spec = described_tool(declared.model_dump(exclude_none=True), 1).spec
    known = namesake.spec.policy if namesake else ToolPolicy()
    policy = ToolPolicy(effect=declared.effect or known.effect, timeout=known.timeout, remote=True)
    policy = policy.hiding([*spec.policy.secret, *known.secret])
    return Tool(spec.model_copy(update={"policy": policy}), StandIn())
