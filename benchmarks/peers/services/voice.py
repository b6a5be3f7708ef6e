"""Uptake's Piper voice, as the 24 kHz samples that OpenAI's speech API gives."""

from collections.abc import Awaitable, Callable
from functools import lru_cache

from uptake.languages.english.speakable import speakable
from uptake.media.audio import to_pcm
from uptake.models import catalog, shelf
from uptake.models.scheduler import Priority
from uptake.voice.synthesis import Synthesiser

RATE = 24_000


class Voice:
    def __init__(self) -> None:
        self._cached = shelf.load(catalog.CATALOG["voice"], Synthesiser).speak

    def with_own_cache(self) -> Callable[[str], Awaitable[bytes]]:
        """As large as Uptake's."""
        synthesise = lru_cache(self._cached.cache_info().maxsize)(self._cached.__wrapped__)

        async def speak(text: str) -> bytes:
            return to_pcm((await shelf.SCHEDULER.run(Priority.FIRST_SOUND, synthesise, speakable(text), RATE)).samples)

        return speak
