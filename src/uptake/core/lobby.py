"""Utterances that arrive whole, and wait outside the floor so that only those meant for the agent disturb it."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from uptake.core.gate import Utterance
from uptake.timeline.events import Framed, Overheard, Typed


@dataclass(eq=False)
class Arrival:
    event: Typed | Overheard
    utterance: Utterance
    ready: bool
    stepped_back: bool = False  # It had the floor, and speech began before its turn could close.


class Lobby:
    def __init__(self) -> None:
        self.waiting: list[Arrival] = []

    @property
    def unread(self) -> bool:
        """A message is about to be weighed, and may correct what is about to be done."""
        return any(not arrival.ready for arrival in self.waiting)

    def enter(self, event: Typed | Overheard, *, gated: bool) -> Arrival:
        if isinstance(event, Overheard):
            self.waiting.append(Arrival(event, Utterance(event.text, event.cues, event.voice), ready=True))
        else:
            utterance = Utterance(event.text, event.cues, by=event.by, quoted=event.quoted if gated else ())
            self.waiting.append(Arrival(event, utterance, ready=event.direct or not gated))
        return self.waiting[-1]

    def is_overdue(self, before: float) -> bool:
        """A message that came before then is still unread."""
        return any(not arrival.ready and arrival.event.t <= before for arrival in self.waiting)

    def drop(self, such: Callable[[Arrival], bool]) -> list[Arrival]:
        dropped = list(filter(such, self.waiting))
        self.waiting = [arrival for arrival in self.waiting if arrival not in dropped]
        return dropped

    def framed(self, event: Framed) -> None:
        for arrival in self.waiting:
            if not arrival.ready and arrival.utterance.text == event.text:
                arrival.utterance, arrival.ready = replace(arrival.utterance, cues=event.cues), True
                return
