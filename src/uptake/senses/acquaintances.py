"""The voices that one call has come to know. They are forgotten when it ends."""

from collections.abc import Mapping

from uptake.senses.marks import Mark, Marker, elsewhere
from uptake.timeline.commands import Recognised
from uptake.timeline.values import Voice

MOST_VOICES = 8
UNNAMED_KEPT = 16  # Utterances that the gate may yet put a name to.
FAIR_LIKENESS = 0.3  # Below this, speech that was let pass as someone's is not learned as theirs.


class Acquaintances:
    def __init__(self, marker: Marker, enrolled: Mapping[str, Mark]) -> None:
        self.marker, self._known = marker, dict(enrolled)
        self._served = list(enrolled)
        self._unnamed: dict[float, Mark] = {}

    @property
    def focus(self) -> Mark | None:
        """The voice that was served last."""
        return self._known[self._served[-1]] if self._served else None

    def voice(self, start: float, mark: Mark) -> Voice:
        start = round(start, 3)
        self._unnamed = dict([*self._unnamed.items(), (start, mark)][-UNNAMED_KEPT:])
        like = {name: self.marker.compare(mark, known) for name, known in self._known.items()}
        return Voice(start=start, seconds=round(mark.seconds, 2), like=like)

    def learn(self, told: Recognised) -> None:
        if (mark := self._unnamed.pop(told.start, None)) is None:
            return
        known = self._known.get(told.speaker)
        if known is None:
            self._known[told.speaker] = mark
        elif told.moved:
            self._known[told.speaker] = elsewhere(known) + mark
        elif self.marker.compare(mark, known).same >= FAIR_LIKENESS:
            self._known[told.speaker] = known + mark
        if told.served:
            self._served = [*(name for name in self._served if name != told.speaker), told.speaker]
        strangers = [name for name in self._known if name not in self._served]
        if len(self._known) > MOST_VOICES and strangers:
            del self._known[strangers[0]]
