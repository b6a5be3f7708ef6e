"""What the bench needs of an agent."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass

from uptake.background.tools import Tool
from uptake.bench.play.briefing import Briefing, Exchange
from uptake.bench.play.caller import Caller
from uptake.bench.scenarios.scenario import Scenario


@dataclass(frozen=True)
class Backstage:
    """The labels, and the times of each line from the moment that it begins. Only the oracle may look."""

    scenario: Scenario
    caller: Caller


class Target(ABC):
    own_tools: Sequence[Tool] = ()  # Used where a scenario has none.
    keeps_time = False  # It paces its own frames, so the bench does not.

    def prepare(self, language: str) -> None:  # noqa: B027
        """Called before the first call in each language, and given the time that a start is."""

    @abstractmethod
    def connect(self, briefing: Briefing, backstage: Backstage) -> AbstractAsyncContextManager[Exchange]: ...
