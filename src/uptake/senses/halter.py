"""The fast path for "stop": while a body moves, the latest speech is decoded again and again, and only for that."""

import asyncio
from functools import partial

import numpy as np

from uptake.core.settings import Settings
from uptake.languages.english.clauses import phrases
from uptake.media.audio import RATE, Samples
from uptake.models.scheduler import Priority, Scheduler
from uptake.senses.gists import GistReader
from uptake.senses.recogniser import Recogniser
from uptake.timeline.events import Halted
from uptake.timeline.port import Port

LEAD_IN = int(0.4 * RATE)
LONGEST = int(3.5 * RATE)
WINDOW = 5  # Seconds. Half of the usual, and so half of the encoder's time.
FIRST_LOOK = 0.4  # Seconds of speech: a word, and the start of the next.
SAME_BREATH = 0.6  # Seconds of silence across which words still belong together: "the bus ... stop".


class Halter:
    def __init__(
        self, recogniser: Recogniser, gists: GistReader, scheduler: Scheduler, settings: Settings, port: Port
    ) -> None:
        self._recogniser, self.gists, self._scheduler = recogniser, gists, scheduler
        self._settings, self._port = settings, port
        self._audio = np.zeros(0, np.float32)
        self._voiced_at = -SAME_BREATH
        self._due: float | None = None  # When to look next.
        self._job: asyncio.Future[None] | None = None
        self._mid_speech = self._was_voiced = False

    def hear(self, frame: Samples, *, voiced: bool, moving: bool) -> None:
        now = self._port.now
        in_a_breath = now - self._voiced_at < SAME_BREATH
        self._audio = np.concatenate([self._audio, frame])[-(LONGEST if in_a_breath else LEAD_IN) :]
        if voiced != self._was_voiced:
            self._due = now + (self._settings.halt_every if in_a_breath else FIRST_LOOK) * voiced
            if self._job and self._mid_speech and not voiced:  # A look at all of the words is better.
                self._job.cancel()
        self._was_voiced, self._voiced_at = voiced, now if voiced else self._voiced_at
        if not moving:
            self._due = self._due if voiced else None
        elif self._due is not None and now >= self._due and (self._job is None or self._job.done()):
            self._due, self._mid_speech = now + self._settings.halt_every if voiced else None, voiced
            self._job = self._port.spawn(self._look(self._audio, mid_speech=voiced))

    async def _look(self, audio: Samples, *, mid_speech: bool) -> None:
        run = partial(self._scheduler.run, Priority.HALT)
        decoded = await run(self._recogniser.decode, await run(self._recogniser.encode_window, audio, WINDOW), "")
        # Of a long speech, the first phrase may have lost its "don't".
        text = "".join(phrase.value for phrase in phrases(decoded.text)[len(audio) == LONGEST :])
        if decoded.no_speech < self._settings.no_speech and await run(
            partial(self.gists.halts, text, goes_on=mid_speech)
        ):
            self._port.post(Halted, text=text)
