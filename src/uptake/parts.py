"""What an agent lends to a call."""

from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass
from datetime import date
from typing import Protocol

from uptake.background.journal import Journal
from uptake.background.tools import Tool
from uptake.core.conversation import Core
from uptake.core.settings import Settings
from uptake.languages.language import Language
from uptake.models.scheduler import Scheduler
from uptake.planning.chat import ChatModel
from uptake.planning.checker import Checker
from uptake.planning.planner import Planner
from uptake.senses.cues import CueReader
from uptake.senses.eyes import Optics
from uptake.senses.gists import GistReader
from uptake.senses.marks import Mark, Marker
from uptake.senses.transcriber import Hearing
from uptake.timeline.commands import Command
from uptake.timeline.events import Event
from uptake.timeline.policy import PolicyWeights
from uptake.timeline.roles import Role
from uptake.timeline.signs import Directive
from uptake.timeline.trace import Header
from uptake.timeline.values import GatePolicy, Phase, Situation, ToolPolicy
from uptake.voice.renderers import Renderer


class Decider(Protocol):
    """What a call needs of its core."""

    ended: bool

    @property
    def listening(self) -> bool: ...
    @property
    def idle(self) -> bool: ...
    @property
    def phase(self) -> Phase: ...
    @property
    def attentive(self) -> bool: ...
    def situation(self) -> Situation: ...
    def step(self, event: Event) -> list[Command]: ...


@dataclass(frozen=True)
class Parts:
    """For one language."""

    tools: dict[str, Tool]
    hearing: Hearing
    cues: CueReader
    planner: Planner
    renderer: Renderer
    scheduler: Scheduler
    settings: Settings
    greeting: str
    greeting_skippable: bool
    judges_onsets: bool
    today: date
    journal: Journal
    gate: GatePolicy
    marker: Marker | None  # None with the gate off.
    enrolled: Mapping[str, Mark]  # The owner, if there is one.
    role: Role
    checker: Checker | None  # None with the role off.
    chat: ChatModel | None
    directives: tuple[Directive, ...]  # In the agent's own instructions.
    gists: GistReader
    optics: Optics
    avatar: bool
    core: Callable[[Header], Decider] = Core.of
    others: tuple["Parts", ...] = ()  # For each language that the user may change to.
    policy: PolicyWeights | None = None

    @property
    def language(self) -> Language:
        return self.hearing.language

    @property
    def policies(self) -> dict[str, ToolPolicy]:
        return {name: tool.spec.policy for name, tool in self.tools.items()}

    def header(self, clock: str) -> Header:
        return Header(
            clock=clock,
            today=self.today.isoformat(),
            tools=self.policies,
            settings=asdict(self.settings),
            gate=self.gate,
            owner=next(iter(self.enrolled), None),
            role=self.role,
            language=self.language.code,
            policy=self.policy,
        )
