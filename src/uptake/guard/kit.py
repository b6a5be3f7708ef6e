"""What a guard lends to a call."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass
from datetime import date

import numpy as np

from uptake.core.settings import Settings
from uptake.guard.case import Means
from uptake.guard.examiner import examine
from uptake.guard.minutes import Attempt, Line, Minutes
from uptake.guard.rulings import Objection
from uptake.languages.language import Language
from uptake.media.audio import RATE
from uptake.senses.cues import CueReader
from uptake.senses.marks import Mark, Marker
from uptake.senses.transcriber import Hearing
from uptake.timeline.trace import Header
from uptake.timeline.values import GatePolicy, Situation, ToolPolicy, ToolSpec

LONGEST_HEARD_AGAIN = 24 * RATE


@dataclass(frozen=True)
class Kit:
    """The models, for one language and one set of tools."""

    hearing: Hearing
    cues: CueReader
    means: Means

    def examine(self, attempt: Attempt, minutes: Minutes) -> Objection | None:
        return examine(attempt, minutes, self.means, self._hear_again)

    def warm_up(self) -> None:
        language = self.hearing.language
        self.hearing.careful.warm_up(np.zeros(RATE, np.float32), language)
        self.cues.read(language.voice.FIRST_WORDS)
        self.means.reader.read(Situation(words=language.voice.FIRST_WORDS))

    def _hear_again(self, line: Line, expected: str) -> str:
        assert line.sound is not None
        hearing, recogniser = self.hearing, self.hearing.careful
        encoded = recogniser.encode_closely(line.sound[-LONGEST_HEARD_AGAIN:])
        return recogniser.decode(encoded, f"{expected}.", hearing.language, "").text


@dataclass(frozen=True)
class Setup:
    kits: Callable[[Sequence[ToolSpec]], Mapping[Language, Kit]]  # Slow for a new set of tools.
    languages: Sequence[Language]
    settings: Settings
    marker: Marker | None
    enrolled: Mapping[str, Mark]
    gate: GatePolicy
    today: date
    enforcing: bool
    fails_open: bool

    def header(self, clock: str, tools: Mapping[str, ToolPolicy]) -> Header:
        return Header(
            clock=clock,
            today=self.today.isoformat(),
            tools=dict(tools),
            settings=asdict(self.settings),
            gate=self.gate,
            owner=next(iter(self.enrolled), None),
            language=self.languages[0].code,
            guard="enforcing" if self.enforcing else "watching",
        )
