"""Follows one voice through what the microphone hears, and sets the others aside.

Speech is taken to be the user's until it proves not to be, since waiting for proof would make every answer late.
A change is therefore found after it has happened, and is dated back. What is set aside is gathered into whole
utterances, which the gate may still find to have been meant for the agent.
"""

import asyncio
from dataclasses import dataclass, replace
from typing import NamedTuple, Protocol

from uptake.core.settings import Settings
from uptake.languages.spacing import joined as as_text
from uptake.media.audio import Samples
from uptake.media.tape import Tape
from uptake.models.scheduler import Priority, Scheduler
from uptake.senses.acquaintances import Acquaintances
from uptake.senses.changes import Changes, loudest_lately, odds_after
from uptake.senses.marks import FRAMES_A_SECOND, Mark, joined
from uptake.timeline.events import Overheard, Sounded
from uptake.timeline.port import Port
from uptake.timeline.values import Cues, Word

MOST_WAITING = 4  # Utterances to be transcribed. Beyond this the machine is not keeping up, and they are let go.
# The rest are seconds.
LOOK_EVERY = 0.34
LONGEST_RUN, RUN_KEPT = 4.4, 2.8  # Audio that a look takes in, before its older part is summed up.
SAME_UTTERANCE = 0.55  # Of silence inside what is set aside.
LONGEST_ASIDE = 14.0
STILL_THERE = 5.0  # After a quieter voice, in which new speech is taken to be more of it until it grows loud.
MARGIN = 0.08  # Around a change, and after a last word, whose echo tells how far off it was.
RISE = 0.16  # In which the user is noticed over a quieter voice.


class Listener(Protocol):
    def started(self, at: float, missed: Samples | None = None) -> None: ...
    def stopped(self, at: float) -> None: ...
    def drop_after(self, at: float | None, last_word_end: float) -> None: ...
    def drop_before(self, at: float) -> None: ...
    async def overhear(self, audio: Samples, start: float) -> tuple[tuple[Word, ...], Cues]: ...


@dataclass
class _Run:
    """The latest speech, which has not been summed up yet."""

    start: float
    pause: float | None  # Before it. None if it began in mid-speech.
    odds: float = 0.0  # That the speaker changed at its start.
    end: float | None = None


class _Aside(NamedTuple):
    start: float
    end: float
    mark: Mark
    words: tuple[Word, ...]
    cues: Cues


class Attention:
    def __init__(
        self, known: Acquaintances, scheduler: Scheduler, settings: Settings, port: Port, ears: Listener
    ) -> None:
        self._marker, self._known, self._changes = known.marker, known, Changes(known.marker, settings)
        self._overheard: set[asyncio.Future[None]] = set()
        self._scheduler, self._settings, self._port, self._ears = scheduler, settings, port, ears
        self._untold: list[_Aside] = []
        self._tape = Tape()
        self._run: _Run | None = None
        self._looking: asyncio.Future[None] | None = None
        self._next_look = self._quiet_since = 0.0
        self._turn_start: float | None = None
        self._turn: Mark | None = None  # Up to the run.
        self._user: Mark | None = None  # Whoever was being followed when another voice came.
        self._aside_start: float | None = None  # Set while speech is being set aside.
        self._other: Mark | None = None
        self._other_heard = 0.0

    @property
    def gathering(self) -> bool:
        return self._aside_start is not None

    @property
    def busy(self) -> bool:
        return self.gathering or bool(self._overheard or self._untold)

    async def settled(self) -> None:
        """Until the speech before the latest pause has been looked at."""
        while self._looking and not self._looking.done():
            await asyncio.shield(self._looking)

    def hear(self, frame: Samples) -> None:
        self._tape.add(frame)
        now, run = self._tape.now, self._run
        if self._untold and self._turn_start is None:  # The voice of the open turn must be known, to compare it with.
            self._tell(self._untold.pop(0))
        if self._aside_start is not None:
            if run is None and now - self._quiet_since >= SAME_UTTERANCE:
                self._hand_over(self._quiet_since)
            elif run and run.end is None and self._rises():
                self._follow(max(run.start, now - RISE - MARGIN))
            elif run and now - self._aside_start >= LONGEST_ASIDE:
                self._hand_over(now)
                self._aside_start = now
        if self._run and self._run.end is None and now >= self._next_look:
            self.look()

    def started(self, at: float) -> None:
        if self._run:  # The look at its pause has not come back, and is now out of date.
            self._run = replace(self._run, end=None)
        else:
            self._run = _Run(at, at - self._quiet_since, odds_after(at - self._quiet_since))
        self._next_look = at + LOOK_EVERY
        if not self.gathering and self._users_level is not None and at - self._other_heard < STILL_THERE:
            self._aside_start, self._run = at, _Run(at, at - self._quiet_since)
        if not self.gathering:
            self._turn_start = at if self._turn_start is None else self._turn_start
            self._ears.started(at)

    def stopped(self, at: float) -> None:
        self._quiet_since = at
        if self._run:
            self._run = replace(self._run, end=max(at, self._run.start))
            self.look()
        if not self.gathering:
            self._ears.stopped(at)

    def forget_turn(self) -> None:
        self._turn_start = self._turn = None

    @property
    def _users_level(self) -> float | None:
        """Where the other voice is much the quieter, the level from which speech must be the user's."""
        user, other, margin = self._known.focus or self._user, self._other, self._settings.nearer_by
        if not (user and other and user.texture is not None and user.level - other.level >= margin):
            return None
        return max(other.level + margin, user.level - margin)

    def _rises(self) -> bool:
        least = self._users_level
        return least is not None and loudest_lately(self._tape.between(self._tape.now - RISE, self._tape.now)) >= least

    def look(self) -> None:
        if self._looking is None or self._looking.done():
            self._looking = self._port.spawn(self._look_until_current(), "hearing")

    async def _look_until_current(self) -> None:
        while run := self._run:
            self._next_look = self._tape.now + LOOK_EVERY
            await (self._seek_the_user(run) if self.gathering else self._review(run))
            if not (self._run and self._run.end is not None):
                return

    def _audio(self, run: _Run) -> Samples:
        return self._tape.between(run.start, self._tape.now if run.end is None else run.end + MARGIN)

    async def _review(self, run: _Run) -> None:
        ended, focus = run.end is not None, self._known.focus
        urgency = Priority.FIRST_SOUND if ended or self._tape.now - run.start < 1 else Priority.LATER_SOUND
        found = await self._scheduler.run(
            urgency, self._changes.review, self._audio(run), run.odds, self._turn, focus, ended
        )
        if self._run is None or self._run.start != run.start or self._turn_start is None:
            self._run = None if self._turn_start is None and self._run is run else self._run
            return
        at = run.start + found.at
        if found.other and found.where == "before":
            self._other, self._other_heard, self._aside_start = found.other, at, self._turn_start
            self._hand_over(at)
            self._ears.drop_before(at - MARGIN)
            self._turn_start, self._turn, self._run = at, None, _Run(at, None, end=self._run.end)
        elif found.other:
            at = self._turn_start if found.where == "throughout" else at
            self._other, self._aside_start, self._turn, self._user = found.other, at, found.kept, found.kept
            self._run = _Run(max(at, run.start), None, end=self._run.end)
            # A piece ends a little after its last word, which the recogniser would otherwise take as cut short.
            spoke_until = at - (run.pause or 0) if found.kept and not found.at else at
            self._ears.drop_after(min(at, spoke_until + 2 * MARGIN) if found.kept else None, spoke_until)
        elif self._run is run and ended:
            self._turn, self._run = found.kept, None
        elif found.suspect and not ended:
            seam, self._turn = found.suspect
            self._run = _Run(run.start + seam.frame / FRAMES_A_SECOND, None, seam.odds, self._run.end)
        if found.kept:
            self._port.post(Sounded, voice=self._known.voice(self._turn_start, found.kept))
        if self._run is run and self._tape.now - run.start > LONGEST_RUN:
            await self._sum_up(run)

    async def _sum_up(self, run: _Run) -> None:
        until = self._tape.now - RUN_KEPT
        older = await self._scheduler.run(Priority.LATER_SOUND, self._marker.of, self._tape.between(run.start, until))
        if self._run is run:
            self._turn, self._run = joined(self._turn, older), _Run(until, None)

    async def _seek_the_user(self, run: _Run) -> None:
        user, other = self._turn or self._known.focus or self._user, self._other
        start = max(run.start, self._tape.now - RUN_KEPT)
        back = None
        if user and other:
            audio = self._audio(replace(run, start=start))
            back, latest = await self._scheduler.run(Priority.LATER_SOUND, self._changes.returned, audio, user, other)
        if not (self.gathering and self._run and self._run.start == run.start):
            return
        if back is not None and (start + back > (self._aside_start or 0) + MARGIN or run.pause is not None):
            self._follow(start + back)
            return
        self._other_heard = self._tape.now
        if user and other and latest.seconds >= self._settings.brief_speech:
            self._other = other + latest
        if self._run is run and run.end is not None:
            self._run = None

    def _follow(self, at: float) -> None:
        assert self._run
        self._hand_over(at)
        self._run = run = _Run(at, None, end=self._run.end)
        self._turn_start = at if self._turn_start is None else self._turn_start
        self._ears.started(at, self._tape.between(at - MARGIN, self._tape.now))
        if run.end is not None:
            self._ears.stopped(run.end)

    def _hand_over(self, end: float) -> None:
        start, self._aside_start = self._aside_start, None
        if start is not None and end - start > RISE + MARGIN and len(self._overheard) < MOST_WAITING:
            work = self._port.spawn(self._overhear(start, end, self._tape.between(start - 2 * MARGIN, end + MARGIN)))
            self._overheard.add(work)
            work.add_done_callback(self._overheard.discard)

    async def _overhear(self, start: float, end: float, audio: Samples) -> None:
        mark = await self._scheduler.run(Priority.PARTIAL_WORDS, self._marker.of, audio)
        words, cues = await self._ears.overhear(audio, max(0, start - 2 * MARGIN))
        if words:
            self._untold.append(_Aside(start, end, mark, words, cues))

    def _tell(self, aside: _Aside) -> None:
        text, voice = as_text(word.text for word in aside.words), self._known.voice(aside.start, aside.mark)
        self._port.post(Overheard, text=text, end=round(aside.end, 3), voice=voice, words=aside.words, cues=aside.cues)
