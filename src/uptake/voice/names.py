"""Which language a voice speaks, by its name alone."""

import re

from uptake.languages.language import Language, supported
from uptake.models import catalog


def voice_language(voice: str) -> str:
    """Its code. A voice that no language claims, such as a file, is taken for English."""
    return next((code for code, language in supported().items() if _claims(language, voice)), "en")


def _claims(language: Language, voice: str) -> bool:
    if re.fullmatch(catalog.KOKORO_VOICE, voice):
        return voice[0] in language.voice.KOKORO_LETTERS
    return voice in language.voice.OWN or bool(re.match(rf"{language.code}_[A-Z]+-", voice))
