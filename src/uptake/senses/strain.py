"""Under overload, what a call does without. Final words, plans and the voice are never among it."""

from typing import get_args

from uptake.core.settings import Settings
from uptake.timeline.events import Shed, Spare

SPARE: tuple[Spare, ...] = get_args(Spare)  # In the order in which they go.
RESPITE = 3.0  # Seconds of less strain before work is taken up again, which would otherwise bring the strain back.


class Strain:
    def __init__(self, settings: Settings) -> None:
        self._step = settings.overload
        self.shed: tuple[Spare, ...] = ()
        self._needed_at = 0.0

    def step(self, now: float, backlog: float) -> list[Shed]:
        needed = SPARE[: int(backlog / self._step)] if self._step else ()
        if len(needed) >= len(self.shed):
            self._needed_at = now
        if needed == self.shed or (len(needed) < len(self.shed) and now - self._needed_at < RESPITE):
            return []
        self.shed, self._needed_at = needed, now
        return [Shed(t=now, work=needed, backlog=round(backlog, 3))]
