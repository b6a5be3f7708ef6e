"""A stretch of audio as timed words, or as none if it was only noise."""

import re

from uptake.core.settings import Settings
from uptake.languages.english.words import ARTICLES
from uptake.languages.phrases import plain_words
from uptake.media.audio import Samples
from uptake.models.scheduler import Priority, Scheduler
from uptake.senses.recogniser import Decoded, Recogniser
from uptake.timeline.values import Word

# Seconds into a piece. If its first word ends later, the short window has made the recogniser skip a sentence.
LATEST_FIRST_WORD = 2.0


class Transcriber:
    def __init__(self, recogniser: Recogniser, vocabulary: str, scheduler: Scheduler, settings: Settings) -> None:
        self._recogniser, self.vocabulary, self._scheduler, self._settings = recogniser, vocabulary, scheduler, settings

    async def words(self, audio: Samples, start: float, priority: Priority, *, whole: bool) -> list[Word]:
        run, recogniser = self._scheduler.run, self._recogniser
        encoded = await run(priority, recogniser.encode, audio)
        decoded = await run(priority, recogniser.decode, encoded, self.vocabulary)
        if not self._is_speech(decoded) or (decoded.looped and not whole):
            return []
        words = [] if decoded.looped else await run(priority, recogniser.align, encoded, decoded, start)
        if whole and (not words or words[0].end - start > LATEST_FIRST_WORD):
            encoded = await run(priority, recogniser.encode, audio, True)
            decoded = await run(priority, recogniser.decode, encoded, self.vocabulary)
            words = await run(priority, recogniser.align, encoded, decoded, start) if self._is_speech(decoded) else []
        return _with_its_no(words)

    def _is_speech(self, decoded: Decoded) -> bool:
        likely = (
            decoded.no_speech < self._settings.no_speech and decoded.log_probability > self._settings.unlikely_words
        )
        # A cry or a hum is written as one drawn-out letter.
        return likely and any(not re.search(r"([^\W\d])\1{5}", word) for word in plain_words(decoded.text))


def _with_its_no(words: list[Word]) -> list[Word]:
    """Said without a pause, "no, the blue one" is written "Know the blue one", which nobody says."""
    if len(words) > 1 and words[0].text == "Know" and ARTICLES.opens(words[1].text):
        return [words[0].model_copy(update={"text": "No,"}), *words[1:]]
    return words
