"""Microphone frames in; the edges of speech, and the words of the open turn, out.

At every pause the turn is transcribed again from its start, because Whisper hears a sentence better than its parts.
That begins before the pause is sure, and takes the words so far as a draft, so they are mostly ready when it is.
A long turn is sealed into pieces so that the cost of a pause stays bounded.
"""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

import numpy as np

from uptake.core.settings import Settings
from uptake.languages.spacing import is_wide, joined
from uptake.media.audio import RATE, Samples
from uptake.models.scheduler import Priority, Scheduler
from uptake.senses.acquaintances import Acquaintances
from uptake.senses.activity import Activity
from uptake.senses.attention import Attention
from uptake.senses.ending import AFTER_SPEECH, is_over
from uptake.senses.marks import Mark, Marker
from uptake.senses.onset import LEAD_IN as ONSET_LEAD_IN
from uptake.senses.onset import breaking_in, sounding_for
from uptake.senses.tone import tone_of
from uptake.senses.transcriber import PLAINLY_SPEECH, Hearing, Transcriber
from uptake.timeline.commands import Recognised
from uptake.timeline.events import Gap, Heard, Onset, SpeechStarted, SpeechStopped
from uptake.timeline.port import Port
from uptake.timeline.values import Cues, Word

LEAD_IN = int(0.4 * RATE)  # Kept from before speech is detected, for its soft first sound.
SEAL_AT_PAUSE = 7 * RATE
SEAL_ANYWHERE = 24 * RATE
SEAM_SEARCH = 4 * RATE
LOOKS = 5


@dataclass
class _Piece:
    start: float
    audio: Samples
    words: list[Word] = field(default_factory=list)
    settling: asyncio.Future[None] | None = None  # Gives `words` for all the speech in `audio`.
    sealed: bool = False  # What followed it was in another voice.

    @property
    def text(self) -> str:
        return joined(word.text for word in self.words)

    def unsettle(self) -> None:
        if self.settling:
            self.settling.cancel()
        self.settling = None


class Ears:
    def __init__(
        self,
        hearings: Sequence[Hearing],
        cues: Callable[[str], Cues],
        scheduler: Scheduler,
        settings: Settings,
        port: Port,
        judges_onsets: bool,
        marker: Marker | None,
        enrolled: Mapping[str, Mark],
    ) -> None:
        """Without a `marker`, voices are not told apart."""
        self._cues = cues
        self._early_cues: dict[str, Cues] = {}  # Of the early words, which the final ones mostly are.
        self.transcriber = Transcriber(hearings, scheduler, settings)
        self._known = Acquaintances(marker, enrolled) if marker else None
        self._attention = Attention(self._known, scheduler, settings, port, self) if self._known else None
        self._following = self._over_the_agent = False
        self._edges: list[SpeechStarted | SpeechStopped] = []
        self.judges_onsets = judges_onsets
        self._looks: list[float] = []  # When the sound that began at `_onset` is still to be judged.
        self._onset = 0.0
        self._scheduler, self._settings, self._port = scheduler, settings, port
        self._activity = Activity(settings)
        self._pieces: list[_Piece] = []
        self._between = np.zeros(0, np.float32)  # Heard since speech last stopped.
        self._samples = 0
        self._job: asyncio.Future[None] | None = None
        self._next_partial = self._last_partial = 0.0
        self._was_voiced = self._early = False

    @property
    def speaking(self) -> bool:
        """Anyone is."""
        return self._activity.speaking

    @property
    def voiced(self) -> bool:
        return self._activity.voiced

    @property
    def overhearing(self) -> bool:
        """Words are on their way that the core does not know to wait for."""
        return bool(self._attention and self._attention.busy)

    def hear(
        self, frame: Samples, over_the_agent: bool, attentive: bool, *, sparing: bool = False
    ) -> list[SpeechStarted | SpeechStopped]:
        """`attentive` is for a turn that the agent may cut in on. If `sparing`, only a barge-in has partial words."""
        self._samples += len(frame)
        now, self._over_the_agent = self._port.now, over_the_agent
        if self._following:
            self._extend(frame)
        else:
            self._between = np.concatenate([self._between, frame])[-(SEAL_AT_PAUSE if self._pieces else LEAD_IN) :]
        if self._attention:
            self._attention.hear(frame)
        for edge in self._activity.hear(frame):
            told = self._attention or self
            (told.started if self._activity.speaking else told.stopped)(edge)
        if self._looks and self._samples / RATE >= self._looks[0] - 0.01:
            del self._looks[0]
            if self._following and self._attention:
                self._attention.look()  # First, so that the core knows a stranger before it would stop for one.
            if self._following:
                self._port.spawn(self._judge_onset(self._onset))
        if self._following:
            self._keep_up(now, attentive, sparing and not over_the_agent)
        self._was_voiced = self._activity.voiced
        return self.take_edges()

    def take_edges(self) -> list[SpeechStarted | SpeechStopped]:
        """A change of voice is found between frames, and must be told before the words that follow from it."""
        edges, self._edges = self._edges, []
        return [edge.model_copy(update={"t": self._port.now}) for edge in edges]

    def started(self, at: float, missed: Samples | None = None) -> None:
        """`missed` is what has been said already, if the user began behind another voice."""
        if self._job is None or self._job.done():  # Or else the words before the pause are overdue.
            self._last_partial = at
        self._cancel_job()
        self._following = True
        self._next_partial = at + (self._settings.partial_every if self._pieces else self._settings.first_partial)
        if missed is None:
            self._plan_looks(at, LOOKS * (self._over_the_agent and self.judges_onsets))
            self._resume()
        else:
            self._pieces.append(_Piece((self._samples - len(missed)) / RATE, missed))
            self._between = self._between[:0]
        self._edges.append(SpeechStarted(t=at, start=round(at, 3)))

    def stopped(self, at: float, *, taken_over: bool = False) -> None:
        self._cancel_job()
        self._following = False
        self._job = self._port.spawn(self._transcribe(final=True), "hearing")
        self._edges.append(SpeechStopped(t=at, end=round(at, 3), taken_over=taken_over))

    def drop_after(self, at: float | None, last_word_end: float) -> None:
        """With None, nothing of the turn is left."""
        self._keep(0, at or 0)
        for piece in self._pieces:
            piece.sealed = True
        self.stopped(last_word_end, taken_over=True)

    def drop_before(self, at: float) -> None:
        self._keep(at, self._samples / RATE)
        self._cancel_job()
        if not self._following:
            self._job = self._port.spawn(self._transcribe(final=True), "hearing")

    async def overhear(self, audio: Samples, start: float) -> tuple[tuple[Word, ...], Cues]:
        words = tuple(await self.transcriber.words(audio, start, Priority.PARTIAL_WORDS, whole=True))
        text = joined(word.text for word in words)
        return words, await self._scheduler.run(Priority.PARTIAL_WORDS, self._cues, text)

    def _keep_up(self, now: float, attentive: bool, sparing: bool) -> None:
        settings, voiced = self._settings, self._activity.voiced
        if attentive and self._was_voiced and not voiced:
            self._port.post(Gap)
        if voiced and self._pieces:
            self._pieces[-1].unsettle()
            self._early_cues = {}
        if voiced and self._early:
            self._cancel_job()
        if sparing:
            return
        if not voiced and settings.early_pause <= self._activity.trailing and self._pieces and not self._early:
            self._cancel_job()
            self._job, self._early = self._port.spawn(self._transcribe(final=False, early=True), "hearing"), True
        due = now >= self._next_partial or (attentive and now >= self._last_partial + settings.attentive_every)
        if due and voiced and (self._job is None or self._job.done()):
            self._last_partial = now
            self._next_partial = now + (settings.first_partial if self._over_the_agent else settings.partial_every)
            self._job = self._port.spawn(self._transcribe(final=False), "hearing")

    def _keep(self, start: float, end: float) -> None:
        kept = []
        for piece in self._pieces:
            first, last = (max(0, round((time - piece.start) * RATE)) for time in (start, end))
            if first > 0 or last < len(piece.audio):
                piece.unsettle()
                piece = _Piece(piece.start + first / RATE, piece.audio[first:last])
            if len(piece.audio):
                kept.append(piece)
        self._pieces = kept

    def _cancel_job(self) -> None:
        self._early = False
        if self._job:
            self._job.cancel()

    def forget_turn(self) -> None:
        self._cancel_job()
        if self._attention:
            self._attention.forget_turn()
        for piece in self._pieces:
            piece.unsettle()
        self._pieces = []
        self._between = self._between[-LEAD_IN:]

    def learn(self, told: Recognised) -> None:
        if self._known:
            self._known.learn(told)

    async def transcript(self, audio: Samples) -> str:
        """Of a whole recording, which is no part of the call's timeline."""
        if not await self._scheduler.run(Priority.FINAL_WORDS, _holds_speech, audio, self._settings):
            return ""
        pieces = np.array_split(audio, 1 + len(audio) // SEAL_ANYWHERE)
        heard = [await self.transcriber.words(piece, 0, Priority.FINAL_WORDS, whole=True) for piece in pieces]
        return joined(word.text for words in heard for word in words)

    def _plan_looks(self, edge: float, count: int) -> None:
        self._onset = round(min(edge, self._samples / RATE - sounding_for(self._between[-LEAD_IN:])), 3)
        self._looks = [self._onset + self._settings.first_look + n * self._settings.look_every for n in range(count)]

    async def _judge_onset(self, start: float) -> None:
        if self._pieces:
            audio = self._pieces[-1].audio[-(self._samples - round((start - ONSET_LEAD_IN) * RATE)) :]
            recogniser = self.transcriber.hearings[0].quick
            probability = await self._scheduler.run(Priority.FIRST_SOUND, breaking_in, recogniser, audio)
            self._port.post(Onset, start=start, breaking_in=round(probability, 3))

    def _resume(self) -> None:
        last = self._pieces[-1] if self._pieces else None
        if last and not last.sealed and len(last.audio) + len(self._between) < SEAL_AT_PAUSE:
            last.unsettle()
            self._extend(self._between)
        else:
            lead_in = self._between[-LEAD_IN:]
            self._pieces.append(_Piece((self._samples - len(lead_in)) / RATE, lead_in))
        self._between = self._between[:0]

    def _extend(self, samples: Samples) -> None:
        piece = self._pieces[-1]
        piece.audio = np.concatenate([piece.audio, samples])
        if len(piece.audio) >= SEAL_ANYWHERE:
            piece.unsettle()
            loudness = np.abs(piece.audio[-SEAM_SEARCH:]).reshape(-1, RATE // 10).mean(axis=1)
            seam = len(piece.audio) - SEAM_SEARCH + int((loudness.argmin() + 0.5) * RATE // 10)
            self._pieces.append(_Piece(piece.start + seam / RATE, piece.audio[seam:]))
            piece.audio = piece.audio[:seam]

    async def _transcribe(self, *, final: bool, early: bool = False) -> None:
        priority = Priority.FINAL_WORDS if final or early else Priority.PARTIAL_WORDS
        if final and self._attention:
            await self._attention.settled()
        through, pieces = self._port.now, list(self._pieces)
        for piece in pieces:
            if final or early or piece is not pieces[-1]:
                piece.settling = piece.settling or self._port.spawn(self._settle(piece))
                # Every edge of speech cancels this job. Begun afresh each time, a slow machine would never catch up.
                await asyncio.shield(piece.settling)
            else:
                piece.words = await self.transcriber.words(
                    piece.audio, piece.start, priority, whole=False, draft=piece.text
                )
        words = tuple(word for piece in pieces for word in piece.words)
        text = joined(word.text for word in words)
        if (cues := self._early_cues.get(text)) is None:
            cues = await self._scheduler.run(priority, self._cues, text)
            cues = await self._with_its_ending(cues, pieces[-1]) if (final or early) and words else cues
        self._early_cues = {text: cues} if early else {}
        if final and cues.signs:
            longest = max(pieces, key=lambda piece: len(piece.words))
            language = self.transcriber.hearings[0].language
            tone = await self._scheduler.run(priority, tone_of, longest.audio, longest.words, language)
            cues = cues.model_copy(update={"tone": tone})
        self._port.post(Heard, text=text, through=through, final=final, words=words, cues=cues, early=early)

    async def _with_its_ending(self, cues: Cues, piece: _Piece) -> Cues:
        if not self.judges_onsets or piece.sealed or any(map(is_wide, piece.text)):
            return cues
        audio = piece.audio[: max(0, round((self._activity.last_voiced + AFTER_SPEECH - piece.start) * RATE))]
        recogniser = self.transcriber.hearings[0].quick
        over = await self._scheduler.run(Priority.FINAL_WORDS, is_over, recogniser, audio, cues.finished)
        return cues.model_copy(update={"over": round(over, 3)})

    async def _settle(self, piece: _Piece) -> None:
        hear = partial(self.transcriber.words, piece.audio, piece.start, Priority.FINAL_WORDS, draft=piece.text)
        words = await hear(whole=True)
        # What had words a moment ago may be a correction, and must not pass for noise on one recogniser's say.
        piece.words = words if words or len(piece.words) < PLAINLY_SPEECH else await hear(whole=False)


def _holds_speech(audio: Samples, settings: Settings) -> bool:
    return any(True for _ in Activity(settings).hear(audio))
