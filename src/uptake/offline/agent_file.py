"""A user's agent, from a Python file and the flags that override it."""

import importlib.util
import sys
import traceback
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from pathlib import Path
from types import ModuleType

from uptake.agent import Agent
from uptake.background.mcp import mcp_tools
from uptake.background.tools_file import load_tools
from uptake.errors import UptakeError, one_line
from uptake.models.hardware import Device
from uptake.timeline.values import GatePolicy


@dataclass(frozen=True)
class AgentChoice:
    file: Path | None = None
    tools: Path | None = None
    today: date | None = None
    llm: str | None = None
    llm_model: str | None = None
    models: Mapping[str, str] = field(default_factory=dict)
    mcp: Sequence[str] | None = None
    knowledge: Path | None = None
    search: str | None = None
    journal: Path | None = None
    gate: GatePolicy | None = None
    owner: str | None = None
    role: str | None = None
    voice: str | None = None
    voice_url: str | None = None
    voice_model: str | None = None
    scene: str | None = None
    scene_model: str | None = None
    avatar: bool = False
    language: str | None = None
    recogniser_url: str | None = None
    recogniser_model: str | None = None
    device: Device | None = None
    threads: int | None = None
    policy: Path | None = None

    def build(self) -> Agent:
        """Flags override what the agent's file says, and a tools file and MCP servers add to its tools."""
        agent = load_agent(self.file) if self.file else Agent()
        if self.tools:
            added = load_tools(self.tools)
            try:
                agent = replace(agent, tools=[*agent.tools, *added])
            except UptakeError as error:
                raise UptakeError(f"{self.tools}: {error}") from error
        return replace(
            agent,
            tools=[*agent.tools, *(tool for server in self.mcp or [] for tool in mcp_tools(server))],
            knowledge=self.knowledge or agent.knowledge,
            search=self.search or agent.search,
            journal=self.journal or agent.journal,
            gate=self.gate or agent.gate,
            owner=self.owner or (None if self.gate == "off" else agent.owner),
            role=self.role or agent.role,
            voice=self.voice or agent.voice,
            voice_url=self.voice_url or agent.voice_url,
            voice_model=self.voice_model or agent.voice_model,
            scene=self.scene or agent.scene,
            scene_model=self.scene_model or agent.scene_model,
            avatar=self.avatar or agent.avatar,
            language=self.language or agent.language,
            recogniser_url=self.recogniser_url or agent.recogniser_url,
            recogniser_model=self.recogniser_model or agent.recogniser_model,
            device=self.device or agent.device,
            threads=self.threads or agent.threads,
            policy=self.policy or agent.policy,
            today=self.today or agent.today,
            llm=self.llm or agent.llm,
            llm_model=self.llm_model or agent.llm_model,
            models={**agent.models, **self.models},
        )


def load_agent(path: Path) -> Agent:
    """The file's variable `agent`, or else its only Agent."""
    agents = {name: value for name, value in vars(run_file(path)).items() if isinstance(value, Agent)}
    if "agent" not in agents and len(agents) != 1:
        raise UptakeError(f"{path}: it must set a variable, `agent = Agent(...)`")
    return agents.get("agent") or next(iter(agents.values()))


def run_file(path: Path) -> ModuleType:
    spec = importlib.util.spec_from_file_location("uptake_agent_file", path)
    if not path.is_file() or spec is None or spec.loader is None:
        raise UptakeError(f"{path}: {'not a Python file' if path.exists() else 'No such file or directory'}")
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    sys.path.append(str(path.absolute().parent))  # So that it can import its neighbours, as a script can.
    try:
        spec.loader.exec_module(module)
    except Exception as error:
        lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == spec.origin]
        where = f"{path}, line {lines[-1]}" if lines else path
        kind = "" if isinstance(error, UptakeError) else f"{type(error).__name__}: "
        raise UptakeError(f"{where}: {kind}{one_line(error)}") from error
    return module
