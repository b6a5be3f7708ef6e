"""The fast path for "stop": while a body moves, the latest speech is decoded again and again, and only for that."""

import asyncio

import numpy as np

from uptake.core.settings import Settings
from uptake.languages.english.clauses import phrases
from uptake.media.audio import RATE, Samples
from uptake.models.gist import gist
from uptake.models.scheduler import Priority, Scheduler
from uptake.models.sentences import SentenceEncoder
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
        self, recogniser: Recogniser, encoder: SentenceEncoder, scheduler: Scheduler, settings: Settings, port: Port
    ) -> None:
        self._recogniser, self._encoder, self._scheduler = recogniser, encoder, scheduler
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
        run, recogniser = self._scheduler.run, self._recogniser
        decoded = await run(
            Priority.HALT, recogniser.decode, await run(Priority.HALT, recogniser.encode_window, audio, WINDOW), ""
        )
        parts = [phrase.value for phrase in phrases(decoded.text)][len(audio) == LONGEST :]  # The first may be cut.
        if decoded.no_speech < self._settings.no_speech and self._says_halt(parts, mid_speech=mid_speech):
            self._port.post(Halted, text=decoded.text)

    def _says_halt(self, parts: list[str], *, mid_speech: bool) -> bool:
        def halts(words: str) -> bool:
            return bool(words) and gist("halting", self._encoder, words)["halt"] >= self._settings.sure_halt

        *closed, last = parts or [""]
        # The word after "stop" may change its sense, so speech that goes on must be a stop with and without its last.
        ends_so = halts(last) and (not mid_speech or halts(last.strip().rpartition(" ")[0]))
        return ends_so or any(map(halts, closed)) or (bool(closed) and not mid_speech and halts("".join(parts)))
