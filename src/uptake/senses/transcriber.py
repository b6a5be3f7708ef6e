"""A stretch of audio as timed words, or as none if it was only noise."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from uptake.core.settings import Settings
from uptake.languages.english.words import ARTICLES
from uptake.languages.language import PLAIN_CLAIM, Language
from uptake.languages.phrases import plain_words
from uptake.languages.spacing import joined
from uptake.media.audio import RATE, Samples
from uptake.models.scheduler import Priority, Scheduler
from uptake.models.whisper import Encoded
from uptake.senses.recogniser import Decoded, Recogniser
from uptake.senses.remote_recogniser import RemoteRecogniser
from uptake.timeline.values import Word

# Seconds into a piece. If its first word ends later, the short window has made the recogniser skip a sentence.
LATEST_FIRST_WORD = 2.0
BRIEF_WORD = 0.45  # Seconds.
PLAINLY_SPEECH = 3  # Words, of which noise seldom gives so many.
TELLING_SPEECH = 2.5  # Seconds, after which more of a piece seldom changes what language it is taken for.
BEYOND_DOUBT = 0.98


@dataclass(frozen=True)
class Hearing:
    """How one language is heard."""

    language: Language
    quick: Recogniser  # For words so far.
    careful: Recogniser
    vocabulary: str
    remote: RemoteRecogniser | None = None  # For a turn's final words.


class Transcriber:
    def __init__(self, hearings: Sequence[Hearing], scheduler: Scheduler, settings: Settings) -> None:
        self.hearings = hearings  # The call's language first.
        self.expected = ""  # Words that the next turn is likely to hold.
        self._scheduler, self._settings = scheduler, settings
        self._settled: tuple[tuple[float, bytes], Language] | None = None  # How a piece starts, and its language.

    async def words(
        self, audio: Samples, start: float, priority: Priority, *, whole: bool, draft: str = ""
    ) -> list[Word]:
        own, *others = hearings = self.hearings  # The call's language may change meanwhile.

        async def heard_in(hearing: Hearing) -> list[Word]:
            words = await self._words(hearing, audio, start, priority, whole=whole, draft=draft)
            # A name or a title may sound wholly foreign, and is no change of language.
            claim = hearing.language.writing.claim(joined(word.text for word in words))
            return words if hearing is own or claim >= PLAIN_CLAIM else []

        other = await self._other_language(hearings, audio, start, priority) if others else None
        # Speech that gives no words in the language that it sounded like may be in another after all.
        last_resorts = others if whole and len(audio) >= self._settings.shortest_switch * RATE else []
        for hearing in (*filter(None, [other]), own, *(each for each in last_resorts if each is not other)):
            if words := await heard_in(hearing):
                return words
        return []

    async def _other_language(
        self, hearings: Sequence[Hearing], audio: Samples, start: float, priority: Priority
    ) -> Hearing | None:
        if len(audio) < self._settings.shortest_switch * RATE:
            return None
        if self._settled and self._settled[0] == (start, audio[:RATE].tobytes()):
            chances = {self._settled[1].code: 1.0}
        else:
            knows_all = next(each.quick for each in hearings if each.quick.multilingual)
            chances = await self._scheduler.run(priority, lambda: knows_all.languages(knows_all.encode_closely(audio)))
        best = max(hearings, key=lambda each: chances.get(each.language.code, 0))
        if chances[best.language.code] >= BEYOND_DOUBT and len(audio) >= TELLING_SPEECH * RATE:
            self._settled = (start, audio[:RATE].tobytes()), best.language
        # An accent spreads the probability over languages that the call cannot be in.
        share = chances[best.language.code] / sum(chances.get(each.language.code, 0) for each in hearings)
        return best if best is not hearings[0] and share >= self._settings.sure_language else None

    async def _words(
        self, hearing: Hearing, audio: Samples, start: float, priority: Priority, *, whole: bool, draft: str
    ) -> list[Word]:
        run, recogniser = self._scheduler.run, hearing.careful if whole else hearing.quick
        expected = self.expected if hearing is self.hearings[0] else ""
        prompt = " ".join(filter(None, [expected, hearing.vocabulary]))
        if hearing.remote and whole and priority is Priority.FINAL_WORDS:
            return _with_its_no(await hearing.remote.words(audio, start, prompt, hearing.language, self._settings))

        def read(encoded: Encoded) -> tuple[Decoded, list[Word]]:
            decoded = recogniser.decode(encoded, prompt, hearing.language, draft)
            spoken = self._is_speech(decoded) or _goes_on_from(draft, decoded.text)
            return decoded, recogniser.align(encoded, decoded, start) if spoken else []

        decoded, words = await run(priority, read, await run(priority, recogniser.encode_closely, audio))
        garbled = decoded.looped or _stops_short_of(draft, decoded.text)
        if whole and words and (garbled or words[0].end - start > LATEST_FIRST_WORD):
            full = recogniser is hearing.quick  # For a larger model, the full window would take seconds.
            _, words = await run(priority, read, await run(priority, recogniser.encode, audio, full))
        if whole and words and words[0].end - start > LATEST_FIRST_WORD and _is_brief(words[0].text):
            # It may skip that sentence on any window, so what came before the word is heard by itself.
            seam = words[0].end - BRIEF_WORD
            _, head = await run(
                priority, read, await run(priority, recogniser.encode_closely, audio[: round((seam - start) * RATE)])
            )
            if len(head) >= PLAINLY_SPEECH:
                words = [*head, words[0].model_copy(update={"start": round(seam, 2)}), *words[1:]]
        return _with_its_no(words) if whole or not decoded.looped else []

    def _is_speech(self, decoded: Decoded) -> bool:
        likely = (
            decoded.no_speech < self._settings.no_speech and decoded.log_probability > self._settings.unlikely_words
        )
        # A cry or a hum is written as one drawn-out letter.
        return likely and any(not re.search(r"([^\W\d])\1{5}", word) for word in plain_words(decoded.text))


def _goes_on_from(draft: str, text: str) -> bool:
    """Whisper doubts a long run of digits or letters, but what was speech a moment ago has not turned into noise."""
    opening = plain_words(draft)[:PLAINLY_SPEECH]
    return len(opening) == PLAINLY_SPEECH and plain_words(text)[:PLAINLY_SPEECH] == opening


def _stops_short_of(draft: str, text: str) -> bool:
    """On a short window it may break off, with no closing mark, before words that it had already heard."""
    earlier, now = plain_words(draft), plain_words(text)
    return text[-1:].isalnum() and len(now) < len(earlier) and earlier[: len(now)] == now


def _is_brief(word: str) -> bool:
    """A number, or a word in another script, may truly take seconds to say."""
    return bool(re.fullmatch(r"[A-Za-z']{1,8}\W*", word))


def _with_its_no(words: list[Word]) -> list[Word]:
    """Said without a pause, "no, the blue one" is written "Know the blue one", which nobody says."""
    if len(words) > 1 and words[0].text == "Know" and ARTICLES.opens(words[1].text):
        return [words[0].model_copy(update={"text": "No,"}), *words[1:]]
    return words
