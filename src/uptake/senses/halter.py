"""The fast path for "stop": while a body moves, the latest speech is decoded again and again, and only for that."""

import asyncio

import numpy as np

from uptake.core.settings import Settings
from uptake.media.audio import RATE, Samples
from uptake.models.scheduler import Priority, Scheduler
from uptake.senses.gists import GistReader
from uptake.senses.recogniser import BRIEF_WINDOW, Recogniser
from uptake.timeline.events import Halted
from uptake.timeline.port import Port

LEAD_IN = int(0.3 * RATE)
LONGEST = int((BRIEF_WINDOW - 0.2) * RATE)
FIRST_LOOK = 0.35  # Seconds of speech: a word, and the start of the next.
SAME_BREATH = 0.6  # Seconds of silence across which words still belong together: "the bus ... stop".
SECOND_LOOK = 0.15  # Seconds into a pause. A word's soft ending may have been taken for its start.
MARKS = " .,!\u3002\u3001\uff01"


class Halter:
    def __init__(
        self, recogniser: Recogniser, gists: GistReader, scheduler: Scheduler, settings: Settings, port: Port
    ) -> None:
        self._recogniser, self.gists, self._scheduler = recogniser, gists, scheduler
        self._settings, self._port = settings, port
        self._audio = np.zeros(0, np.float32)
        self._voiced_at, self._was_voiced = -SAME_BREATH, False
        self._due: float | None = None  # When to look next.
        self._job: asyncio.Future[None] | None = None

    def hear(self, frame: Samples, *, voiced: bool, moving: bool) -> None:
        now, paused = self._port.now, self._was_voiced and not voiced
        in_a_breath = now - self._voiced_at < SAME_BREATH
        self._audio = np.concatenate([self._audio, frame])[-(LONGEST if in_a_breath else LEAD_IN) :]
        if voiced and not self._was_voiced:
            self._due = min(self._due or np.inf, now + (self._settings.halt_every if in_a_breath else FIRST_LOOK))
        self._was_voiced, self._voiced_at = voiced, now if voiced else self._voiced_at
        if not moving:
            self._due = self._due if voiced else None
        elif paused or (self._due is not None and now >= self._due and (self._job is None or self._job.done())):
            self._due = now + self._settings.halt_every if voiced else now + SECOND_LOOK if paused else None
            self._job = self._port.spawn(self._look(self._audio, voiced))

    async def _look(self, audio: Samples, goes_on: bool) -> None:
        if text := await self._scheduler.run(Priority.HALT, self._halting_words, audio, goes_on):
            self._port.post(Halted, text=text)

    def _halting_words(self, audio: Samples, goes_on: bool) -> str:
        """In one job, so that nothing else gets in between its steps."""
        gists, language = self.gists, self.gists.language
        decoded = self._recogniser.decode(self._recogniser.encode_briefly(audio), language.words.HALTING_HINT, language)
        # Half of a word is often written as nonsense, and there will be another look.
        least = self._settings.unlikely_half_words if goes_on else self._settings.unlikely_words
        if decoded.no_speech >= self._settings.no_speech or decoded.log_probability < least:
            return ""
        parts = language.guiding.phrases(decoded.text)
        repeats = len(parts) > 1 and parts[0].startswith(parts[-1].strip(MARKS))  # The decoder has begun again.
        # The first phrase of a long speech may have lost its "don't".
        cut = len(audio) == LONGEST and language.guiding.DENIAL_LEADS
        text = "".join(parts[cut : len(parts) - (repeats and not cut)])
        return text if gists.halts(text, goes_on=goes_on) else ""
