"""What has been noticed in the user's turns, and has still to be weighed."""

from dataclasses import dataclass, field
from typing import Literal

from uptake.timeline.events import Checked
from uptake.timeline.signs import Directive, Finding, Signs
from uptake.timeline.values import Cues

Channel = Literal["screen", "quick", "slow"]

NO_CUES, NO_SIGNS = Cues(), Signs()


@dataclass(eq=False)
class Turn:
    text: str = ""
    cues: Cues = NO_CUES
    final: bool = False
    speaker: str = ""
    ended: float | None = None
    revision: int = 0  # Of its words, once it has ended.
    check: int = 0  # The latest that was asked for.
    awaited_since: float | None = None  # While that one's quick part is still to come.
    seeking: bool = False  # And while the reasoner looks for a word.
    followed: list[Directive] = field(default_factory=list)
    raised: list[Finding] = field(default_factory=list)
    let_pass: list[Finding] = field(default_factory=list)
    feeling: str = ""
    felt: float = 0.0  # The probability of that feeling.
    cut_in: bool = False
    disputed: bool = False  # No write should rest on its words, and none has been held back yet.

    @property
    def signs(self) -> Signs:
        return self.cues.signs or NO_SIGNS


@dataclass(eq=False)
class Concern:
    finding: Finding
    turn: Turn
    channel: Channel
    since: float


class Watch:
    def __init__(self) -> None:
        self.turn = Turn(ended=0.0)
        self.concerns: list[Concern] = []
        self._checks: dict[int, Turn] = {}
        self._issued = 0

    def open_turn(self, *, continues: bool) -> Turn:
        """A turn `continues` the last if their words are to be planned together."""
        if self.turn.ended is not None:
            # The slow part of a check may come back during the next turn, but no later.
            self._checks = {number: turn for number, turn in self._checks.items() if turn is self.turn}
            self.turn = Turn(disputed=continues and self.turn.disputed)
        return self.turn

    def new_check(self, now: float) -> int:
        self.turn.check = self._issued = self._issued + 1
        self.turn.awaited_since, self._checks[self._issued] = now, self.turn
        return self._issued

    def checked(self, event: Checked) -> None:
        if (turn := self._checks.get(event.check)) is None:
            return
        latest = event.check == turn.check
        if latest and not event.slow:
            turn.awaited_since = None
        turn.seeking &= not (latest and event.slow and not event.findings)
        # Words have come since, which may have mended a slip, and surely end a search.
        kept = [each for each in event.findings if latest or not turn.cues.repairs]
        kept = [each for each in kept if (latest and turn.final) or each.matter != "word_search"]
        self.notice(kept, turn, "slow" if event.slow else "quick", event.t)

    def notice(self, findings: list[Finding], turn: Turn, channel: Channel, now: float) -> None:
        """These take the place of what the same channel found in fewer of the turn's words."""
        earlier = [concern for concern in self.concerns if concern.turn is turn and concern.channel == channel]
        since = {(each.finding.matter, each.finding.ripe): each.since for each in earlier}
        self.concerns = [concern for concern in self.concerns if concern not in earlier]
        self.concerns += [Concern(each, turn, channel, since.get((each.matter, each.ripe), now)) for each in findings]

    def forget(self, turn: Turn) -> None:
        """It was not for the agent."""
        turn.awaited_since = None
        self.concerns = [concern for concern in self.concerns if concern.turn is not turn]
        self._checks = {number: other for number, other in self._checks.items() if other is not turn}

    def went_on(self) -> None:
        self.turn.final = self.turn.final and self.turn.ended is not None
        self.concerns = [concern for concern in self.concerns if concern.finding.matter != "word_search"]
