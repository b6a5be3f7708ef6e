"""From `--against` to a target."""

import re
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, field
from pathlib import Path
from pkgutil import resolve_name

from uptake.background.tools_file import load_tools
from uptake.bench.files import digest
from uptake.bench.play.briefing import Briefing, Exchange
from uptake.bench.play.target import Backstage, Target
from uptake.bench.targets.cascade import Cascade
from uptake.bench.targets.controls import Interrupter, Silent
from uptake.bench.targets.embedded import Embedded
from uptake.bench.targets.oracle import Oracle
from uptake.bench.targets.remote.target import Remote
from uptake.clock import ClockName
from uptake.errors import UptakeError
from uptake.offline.agent_file import AgentChoice, run_file
from uptake.timeline.policy import read_policy
from uptake.wire.client import NAMES_A_SECRET, Endpoint, without_secrets

NAMES = "uptake, cascade, oracle, oracle+SECONDS, silent, interrupter, FILE.py"
# For `SCHEME:FILE.py`: `module:Class`, which is given the file's path. It is imported only where the agent runs.
FILE_SCHEMES = {
    "pipecat": "uptake.bench.targets.frameworks:pipecat_target",
    "livekit": "uptake.bench.targets.frameworks:livekit_target",
}
# For `SCHEME:URL`: likewise, the class of a call.
URL_SCHEMES = {
    name: f"uptake.bench.targets.remote.{name}:{name.title()}Call"
    for name in ("realtime", "live", "gemini", "moshi", "twilio")
}


class Outside(Target):
    """A user's own agent, which is shown the briefing and nothing else."""

    def __init__(self, file: Path) -> None:
        connect = getattr(run_file(file), "connect", None)
        if not callable(connect):
            raise UptakeError(f"{file}: it must define `connect(briefing)`; for an uptake.Agent, use --agent")
        self._connect: Callable[[Briefing], AbstractAsyncContextManager[Exchange]] = connect

    def connect(self, briefing: Briefing, backstage: Backstage) -> AbstractAsyncContextManager[Exchange]:
        return self._connect(briefing)


@dataclass(frozen=True)
class TargetChoice:
    """Plain values, so that another process can build the target."""

    against: str = "uptake"
    agent: AgentChoice = field(default_factory=AgentChoice)
    clock: ClockName = "fast"
    world_port: int | None = None  # These two are for an agent at a URL.
    wait: float = 0.0

    def __post_init__(self) -> None:
        named = re.fullmatch(r"uptake|cascade|silent|interrupter|oracle(\+\d+(\.\d+)?)?", self.against)
        if not named and not self.endpoint and not self._own_file:
            schemes = [f"{each}:URL" for each in URL_SCHEMES] + [f"{each}:FILE.py" for each in FILE_SCHEMES]
            targets = ", ".join([NAMES, *schemes])
            raise UptakeError(f"--against {without_secrets(self.against)}: the targets are {targets}")
        for file in self._files:
            if not file.is_file():
                raise UptakeError(f"{file}: no such file")
        if (self.world_port is not None or self.wait) and not self.endpoint:
            raise UptakeError("--world-port and --wait are for an agent at a URL, as in --against twilio:URL")
        if self._scheme and self.agent.file:
            raise UptakeError(f"--agent and --against {self._scheme}:... name two agents; give one")
        if self._scheme:  # An agent that the bench does not run cannot be hurried.
            object.__setattr__(self, "clock", "real")

    def __repr__(self) -> str:
        """`against` may hold a key."""
        return f"TargetChoice({self.title!r}, {self.agent!r}, {self.clock!r})"

    @property
    def _scheme(self) -> str | None:
        scheme, colon, _ = self.against.partition(":")
        return scheme if colon and scheme in URL_SCHEMES | FILE_SCHEMES else None

    @property
    def endpoint(self) -> Endpoint | None:
        scheme, _, url = self.against.partition(":")
        return Endpoint.parse(scheme, url) if scheme in URL_SCHEMES else None

    @property
    def _own_file(self) -> Path | None:
        path = self.against.partition(":")[2] if self._scheme else self.against
        return Path(path) if path.endswith(".py") and "://" not in path and not self.endpoint else None

    @property
    def _files(self) -> list[Path]:
        return [file for file in (self._own_file, self.agent.file, self.agent.tools) if file]

    @property
    def fingerprint(self) -> str:
        if endpoint := self.endpoint:  # A run that a key stopped is resumed with another.
            settings = [pair for pair in endpoint.query.items() if not NAMES_A_SECRET.search(pair[0])]
            return digest(self.title, settings, self.world_port is None, *(file.read_bytes() for file in self._files))
        policy = [read_policy(self.agent.policy)] if self.agent.policy else []
        return digest(self, *(file.read_bytes() for file in self._files), *policy)

    @property
    def title(self) -> str:
        if endpoint := self.endpoint:
            return f"{endpoint.protocol}:{endpoint}"
        embedded = self.against in ("uptake", "cascade")
        details = [self.agent.file and self.agent.file.name, self.agent.llm == "off" and "no reasoner"] * embedded
        details += [self.agent.knowledge and "with knowledge"] * embedded
        details += [self.agent.policy and "with a learned policy"] * (self.against == "uptake")
        return ", ".join([self.against, *(detail for detail in details if detail)])

    def build(self) -> Target:
        if endpoint := self.endpoint:
            tools = load_tools(self.agent.tools) if self.agent.tools else []
            return Remote(resolve_name(URL_SCHEMES[endpoint.protocol]), endpoint, tools, self.world_port, self.wait)
        if scheme := self._scheme:
            kind: Callable[[Path | None], Target] = resolve_name(FILE_SCHEMES[scheme])
            target = kind(self._own_file)
            target.own_tools = load_tools(self.agent.tools) if self.agent.tools else []
            return target
        match self.against.partition("+"):
            case _ if self.against.endswith(".py"):
                return Outside(Path(self.against))
            case "oracle", _, delay:
                return Oracle(float(delay or 0))
            case "silent", _, _:
                return Silent()
            case "interrupter", _, _:
                return Interrupter()
            case "cascade", _, _:
                return Embedded(Cascade.like(self.agent.build()), self.clock, sound_only=True)
        return Embedded(self.agent.build(), self.clock)
