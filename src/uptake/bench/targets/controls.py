"""Two agents that any fair bench must fail."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from uptake.bench.play.briefing import Briefing, Exchange, Poser
from uptake.bench.play.target import Backstage, Target
from uptake.bench.sound.levels import SPEECH_LEVEL
from uptake.bench.sound.voices import synthesised
from uptake.bench.targets.lines import lines_in
from uptake.clock import FRAMES_A_SECOND
from uptake.languages.language import Language, languages_for
from uptake.media.audio import RATE, Samples, resample, rms
from uptake.media.buffer import SampleBuffer
from uptake.voice.synthesis import Sound

VOICE = "en_US-john-medium"


def voiced(text: str, language: Language, speed: float = 1.0) -> Sound:
    words = language.writing.words(language.speakable.speakable(text))
    return synthesised(words, language.voice.DEFAULT or VOICE, speed)


def ignore_the_camera(briefing: Briefing) -> Poser:
    """Opens the links for sight and for a face, so that no such scenario is left out as not applicable."""
    for open_link in (briefing.on_pictures, briefing.on_face, briefing.on_things):
        open_link(lambda seen: None)
    return briefing.open_avatar()


class Silent(Target):
    @asynccontextmanager
    async def connect(self, briefing: Briefing, backstage: Backstage) -> AsyncIterator[Exchange]:
        async def exchange(heard: Samples | None) -> None:
            return None

        briefing.on_text(lambda text, by: None)
        briefing.on_instructions(lambda text: None)
        ignore_the_camera(briefing)
        yield exchange


class Interrupter(Target):
    """Cuts in whenever it has heard 0.6 s of speech since it last spoke."""

    PATIENCE = 30  # Frames.

    @asynccontextmanager
    async def connect(self, briefing: Briefing, backstage: Backstage) -> AsyncIterator[Exchange]:
        language = languages_for(briefing.language)[0]
        words, mouth, loud_frames = voiced(lines_in(language).cut_in, language).samples, SampleBuffer(), 0

        async def exchange(heard: Samples | None) -> Samples:
            nonlocal loud_frames
            loud_frames += heard is not None and not mouth and rms(heard) > SPEECH_LEVEL / 4
            if loud_frames >= self.PATIENCE:
                mouth.push(resample(words, RATE, briefing.sample_rate))
                loud_frames = 0
            return mouth.pop(briefing.sample_rate // FRAMES_A_SECOND)

        briefing.on_instructions(lambda text: None)  # So that it is scored on ignoring them.
        ignore_the_camera(briefing)
        yield exchange
