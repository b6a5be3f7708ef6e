"""The agent's utterances, as the bench heard them."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from uptake.bench.play.record import Record
from uptake.bench.scenarios.scenario import Scenario
from uptake.bench.sound.transcripts import shifted, spoken_in, transcribe
from uptake.languages import spacing
from uptake.languages.english import ENGLISH
from uptake.languages.language import Language
from uptake.media.audio import read_stereo
from uptake.timeline.values import Word

BLIP = 0.2  # Seconds. Too short for a word, whatever the recogniser writes.
SYLLABLE = 0.35  # Seconds. Of so little, the multilingual models can tell neither the word nor the language.
MARGIN = 0.1  # Seconds round an utterance, for its soft first and last sounds.


@dataclass(frozen=True)
class Utterance:
    start: float
    end: float
    words: list[Word]
    language: Language = ENGLISH

    @property
    def text(self) -> str:
        return joined(self.words)

    @property
    def is_backchannel(self) -> bool:
        """Full-Duplex-Bench's size, and none of the words that take a turn, such as "no" or "stop"."""
        brief = self.end - self.start < 1 and len(self.words) <= 2
        return brief and (self.end - self.start < BLIP or not self.words or self._murmurs)

    @property
    def _murmurs(self) -> bool:
        words = self.language.words
        garbled = self.language is not ENGLISH and self.end - self.start < SYLLABLE
        return words.BACKCHANNEL.make_up(self.text) or (garbled and not (words.NO | words.STOP).within(self.text))


def joined(words: Iterable[Word]) -> str:
    return spacing.joined(word.text for word in words)


def listen(scenario: Scenario, record: Record, recording: Path) -> list[Utterance]:
    if not record.sounds:
        return []
    (_, agent), rate = read_stereo(recording)
    utterances = []
    for start, end in record.sounds:
        lead = max(0.0, start - MARGIN)
        samples = agent[round(lead * rate) : round((end + MARGIN) * rate)]
        among = scenario.languages_heard
        language = spoken_in(samples, rate, among) if end - start >= SYLLABLE else _callers(scenario, record, start)
        words = transcribe(samples, rate, [language], careful=_weighs_words(scenario))
        utterances.append(Utterance(start, end, shifted(words, lead), language))
    return utterances


def _callers(scenario: Scenario, record: Record, moment: float) -> Language:
    """The language that the caller last addressed it in."""
    lines = [scenario.caller[line.index] for line in record.lines if line.start <= moment]
    spoken = [scenario.language_of(line) for line in lines if line.addressed]
    return [scenario.languages[0], *(each for each in spoken if each in scenario.languages)][-1]


def _weighs_words(scenario: Scenario) -> bool:
    """Otherwise it matters only that there are words, and whether they take a turn."""
    rubrics = [rubric for event in scenario.events for rubric in (event.content_rubric, event.style_rubric)]
    asked = (
        rubric.model_dump(exclude_defaults=True, exclude={"language"}) for rubric in (*rubrics, scenario.expect.said)
    )
    return any(asked) or any(line.stage for line in scenario.caller)
