"""Plays one line at a time, a frame at a time, so that it can stop on any frame and know how far it got."""

import asyncio
from bisect import bisect
from collections import deque
from dataclasses import dataclass, field
from math import inf

import numpy as np

from uptake.languages.english import ENGLISH
from uptake.languages.language import Language
from uptake.media.audio import Samples, rms
from uptake.models.scheduler import Priority
from uptake.timeline.events import Said, Speaking, Uttered
from uptake.timeline.port import Port
from uptake.timeline.signs import Style
from uptake.timeline.values import Word
from uptake.voice.renderers import Renderer
from uptake.voice.synthesis import Sound
from uptake.voice.visemes import CLOSED, of_words

FADE_SECONDS = 0.005  # A cut without a fade clicks.
WIDE_OPEN = 0.15  # The loudness of a stressed vowel.
MOST_REPEATED = 6  # Words, in going back to the start of a phrase.


@dataclass
class _Speech:
    number: int
    language: Language
    unplayed: deque[str]  # Sentences, or clauses of long ones. The first is the one being played.
    sounds: deque[Sound] = field(default_factory=deque)
    position: int = 0  # Samples into the first sound.
    sentence_start: float = 0.0
    played: list[Word] = field(default_factory=list)
    audible: bool = False
    cut: bool = False
    stop_at: float = inf  # A position.
    uttered: int = 0  # Words that have been reported.
    volume: float = 1.0
    wanted_volume: float = 1.0


class Mouth:
    def __init__(self, renderer: Renderer, rate: int, port: Port, language: Language = ENGLISH) -> None:
        self.renderer, self.language = renderer, language  # A change takes effect with the next line.
        self._rate, self._port = rate, port
        self._speech: _Speech | None = None
        self._job: asyncio.Future[None] | None = None

    def say(self, number: int, text: str, style: Style) -> None:
        aloud = self.language.speakable
        self._speech = _Speech(number, self.language, deque(aloud.breaths(aloud.speakable(text))))
        self._job = self._port.spawn(self._synthesise(self._speech, self.renderer, style), "voice")

    def prepare(self, text: str) -> None:
        """It will probably be said next. A voice that remembers its sentences will then have the first one ready."""
        aloud = self.language.speakable
        for sentence in aloud.breaths(aloud.speakable(text))[: self.renderer.remembers]:
            self._port.spawn(self.renderer.render(sentence, self._rate, 1.0, Priority.LATER_SOUND))

    @property
    def sounding(self) -> bool:
        return bool(self._speech and self._speech.audible)

    @property
    def shape(self) -> tuple[str, float]:
        """Of the frame that was played last, and how far the mouth is open for it."""
        speech = self._speech
        if not (speech and speech.sounds and speech.position):
            return CLOSED, 0.0
        sound, reached = speech.sounds[0], speech.position / self._rate
        after = bisect(sound.visemes, reached, key=lambda viseme: viseme.start)
        if not after or sound.visemes[after - 1].name == CLOSED or reached > sound.words[-1].end:
            return CLOSED, 0.0
        start, name = sound.visemes[after - 1]
        end = sound.visemes[after].start if after < len(sound.visemes) else sound.words[-1].end
        loudness = rms(sound.samples[int(start * self._rate) : int(end * self._rate)])
        return name, round(min(1.0, max(0.3, loudness / WIDE_OPEN)), 1)

    def write(self, number: int, text: str) -> None:
        """For a user who reads: the line is over at once."""
        self._port.post(Speaking, speech=number, text=text)
        self._port.post(Said, speech=number, text=text)

    def cut(self, number: int, *, after_word: bool = False) -> None:
        if (speech := self._speech) and speech.number == number:
            ends = [word.end * self._rate for word in speech.sounds[0].words] if speech.position else []
            speech.stop_at = next((end for end in ends if after_word and end >= speech.position), 0)

    def set_volume(self, number: int, volume: float) -> None:
        if self._speech and self._speech.number == number:
            self._speech.wanted_volume = volume

    def play(self, length: int) -> tuple[Samples, list[Speaking | Uttered | Said]]:
        """The frame that starts now."""
        frame, speech, now = np.zeros(length, np.float32), self._speech, self._port.now
        if speech is None or self._job is None:
            return frame, []
        speech.cut = speech.position >= speech.stop_at
        if speech.sounds and speech.position >= len(speech.sounds[0].samples):
            speech.played += self._heard_words(speech)
            speech.sounds.popleft()
            speech.unplayed.popleft()
            speech.position = 0
        if speech.cut or (not speech.sounds and self._job.done()):
            self._job.cancel()
            said = self._finish(speech, frame)
            return frame, [*self._newly_uttered(speech, speech.played), said]
        if not speech.sounds:
            return frame, []
        if speech.position == 0:
            speech.sentence_start = now
        piece = speech.sounds[0].samples[speech.position : speech.position + length]
        frame[: len(piece)] = piece * np.linspace(speech.volume, speech.wanted_volume, length)[: len(piece)]
        speech.position, speech.volume = speech.position + length, speech.wanted_volume
        first, speech.audible = not speech.audible, True
        begun = (
            [Speaking(t=now, speech=speech.number, text=speech.language.speakable.joined(speech.unplayed))]
            if first
            else []
        )
        return frame, [*begun, *self._newly_uttered(speech, speech.played + self._heard_words(speech))]

    def _newly_uttered(self, speech: _Speech, words: list[Word]) -> list[Uttered]:
        new, speech.uttered = words[speech.uttered :], len(words)
        return [Uttered(t=self._port.now, speech=speech.number, word=word) for word in new]

    async def _synthesise(self, speech: _Speech, renderer: Renderer, style: Style) -> None:
        for index, sentence in enumerate(list(speech.unplayed)):
            priority = Priority.LATER_SOUND if index else Priority.FIRST_SOUND
            sound = await renderer.render(sentence, self._rate, style.pace, priority)
            sound = sound if index else sound.without_lead(self._rate)
            visemes = sound.visemes or of_words(sound.words)
            speech.sounds.append(Sound(sound.samples * np.float32(style.volume), sound.words, visemes))

    def _finish(self, speech: _Speech, frame: Samples) -> Said:
        self._speech, skipped, joined = None, "", speech.language.speakable.joined
        if speech.position:
            tail = speech.sounds[0].samples[speech.position :][: int(FADE_SECONDS * self._rate)]
            frame[: len(tail)] = tail * np.linspace(speech.volume, 0, len(tail))
            heard = self._heard_words(speech)
            speech.played += heard
            if len(heard) == len(speech.sounds[0].words):
                speech.unplayed.popleft()
            else:
                words = [word.text for word in speech.sounds[0].words]
                skipped = joined(words[: _phrase_start(words, len(heard), speech.language)])
        text = joined(word.text for word in speech.played)
        # A line whose synthesis failed would only fail again.
        rest = joined(speech.unplayed) if speech.cut else ""
        near = rest.removeprefix(skipped).lstrip() if skipped else ""
        return Said(t=self._port.now, speech=speech.number, text=text, rest=rest, near=near, words=tuple(speech.played))

    def _heard_words(self, speech: _Speech) -> list[Word]:
        """The words of the current sentence that were played to their end."""
        start, reached = speech.sentence_start, speech.position / self._rate
        return [
            Word(text=word.text, start=round(start + word.start, 3), end=round(start + word.end, 3))
            for word in speech.sounds[0].words
            if word.end <= reached
        ]


def _phrase_start(words: list[str], cut: int, language: Language = ENGLISH) -> int:
    """Where to pick up a sentence that was cut in the word at `cut`."""
    near = range(cut, max(0, cut - MOST_REPEATED), -1)
    starts = (at for at in near if language.speakable.begins_a_phrase(words[at - 1], words[at]))
    return next(starts, 0 if cut <= MOST_REPEATED else cut - 2)
