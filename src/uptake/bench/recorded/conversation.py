"""All that was heard of one recorded call. It is kept as heard.json, from which a scenario is made."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Annotated, Literal

from pydantic import PlainSerializer, PlainValidator

from uptake.bench.play.record import ToolUse
from uptake.bench.score.speech import Utterance
from uptake.guard.claims import leaves
from uptake.languages.english import ENGLISH
from uptake.languages.language import Language, language_of
from uptake.timeline.record import Value
from uptake.timeline.values import ToolSpec

LONGEST_WAIT = 2.0  # Seconds. People answer in a fifth of one, and after two they ask if anyone is there.

_ByCode = Annotated[
    Language,
    PlainValidator(lambda given: given if isinstance(given, Language) else language_of(str(given))),
    PlainSerializer(lambda language: language.code),
]


@dataclass(frozen=True)
class Said(Utterance):
    language: _ByCode = ENGLISH
    level: float = 0.0  # RMS of its loud frames.
    ending: float = 0.0  # How loud it still was as it ended, as a share of that.

    @property
    def seconds(self) -> float:
        return self.end - self.start

    @property
    def asks(self) -> bool:
        return any(mark in self.text for mark in "?\uff1f")


class Conversation(Value):
    version: Literal[1] = 1
    seconds: float
    language: str  # A code, or "auto".
    today: date | None = None
    apart: bool  # Each party has a channel. If not, all speech is under `caller`.
    caller: list[Said]
    agent: list[Said]
    uses: list[ToolUse] | None = None  # None without a log.
    tools: list[ToolSpec] = []
    longest_wait: float = LONGEST_WAIT

    def agent_before(self, moment: float) -> Said | None:
        return next((said for said in reversed(self.agent) if said.words and said.start < moment), None)

    def day_for(self, uses: Iterable[ToolUse]) -> date | None:
        """Where the day of the call is not known, one from which a weekday's name means the day that was written."""
        for _, value in () if self.today else leaves([use.arguments for use in uses]):
            with suppress(ValueError, OverflowError):
                return date.fromisoformat(str(value)[:10]) - timedelta(days=3)
        return self.today
