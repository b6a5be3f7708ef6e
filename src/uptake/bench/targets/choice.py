"""From `--against` to a target."""

import re
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, field
from pathlib import Path

from uptake.bench.files import digest
from uptake.bench.play.briefing import Briefing, Exchange
from uptake.bench.play.target import Backstage, Target
from uptake.bench.targets.cascade import Cascade
from uptake.bench.targets.controls import Interrupter, Silent
from uptake.bench.targets.embedded import Embedded
from uptake.bench.targets.oracle import Oracle
from uptake.clock import ClockName
from uptake.errors import UptakeError
from uptake.offline.agent_file import AgentChoice, run_file

NAMES = "uptake, cascade, oracle, oracle+SECONDS, silent, interrupter, or a FILE.py"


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

    def __post_init__(self) -> None:
        named = re.fullmatch(r"uptake|cascade|silent|interrupter|oracle(\+\d+(\.\d+)?)?", self.against)
        if not named and not self.against.endswith(".py"):
            raise UptakeError(f"--against {self.against}: the targets are {NAMES}")
        for file in self._files:
            if not file.is_file():
                raise UptakeError(f"{file}: no such file")

    @property
    def _files(self) -> list[Path]:
        own = Path(self.against) if self.against.endswith(".py") else None
        return [file for file in (own, self.agent.file, self.agent.tools) if file]

    @property
    def fingerprint(self) -> str:
        return digest(self, *(file.read_bytes() for file in self._files))

    @property
    def title(self) -> str:
        embedded = self.against in ("uptake", "cascade")
        details = [self.agent.file and self.agent.file.name, self.agent.llm == "off" and "no reasoner"] * embedded
        details += [self.agent.knowledge and "with knowledge"] * embedded
        return ", ".join([self.against, *(detail for detail in details if detail)])

    def build(self) -> Target:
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
