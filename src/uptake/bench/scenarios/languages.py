"""The languages of a scenario: the call's, and each voice's."""

import re
from typing import Annotated

from pydantic import AfterValidator

from uptake.errors import UptakeError
from uptake.languages.english import ENGLISH
from uptake.languages.language import AUTO, Language, language_of, languages_for, supported
from uptake.languages.spacing import is_wide
from uptake.models.catalog import KOKORO_VOICE

PIPER_VOICE = r"[a-z]+_[A-Z]+-\w+-\w+"
DEFAULT_VOICE = "en_US-kristin-medium"
OTHER_VOICES = r"mei(-low|-high)?|j[fm]_[a-z]+"


def language_of_voice(voice: str) -> Language:
    return language_of("ja") if re.fullmatch(OTHER_VOICES, voice) else ENGLISH


def default_voice(language: Language) -> str:
    return DEFAULT_VOICE if language is ENGLISH else "mei"


def check_script(text: str, voice: str) -> None:
    """An English voice would read out the name of each character."""
    foreign = "".join(character for character in text if is_wide(character) and character.isalpha())
    if foreign and language_of_voice(voice) is ENGLISH:
        others = " or ".join(
            f"{each.name} (`language: {each.code}`)" for each in supported().values() if each is not ENGLISH
        )
        raise ValueError(f"{voice} is an English voice, and cannot say “{foreign[:12]}”; give it a voice of {others}")


def _known_voice(name: str) -> str:
    if not re.fullmatch(f"{KOKORO_VOICE}|{PIPER_VOICE}|{OTHER_VOICES}", name):
        raise ValueError(
            f"{name!r} is neither a Piper voice (en_US-kristin-medium), a Kokoro one (af_heart, jf_alpha) "
            "nor OpenJTalk's (mei)"
        )
    language_of_voice(name)
    return name


def _known_language(code: str, *others: str) -> str:
    """A missing extra is no fault of the file's, so it is told once and without a place."""
    try:
        return language_of(code, *others).code
    except UptakeError as error:
        if code in supported():
            raise
        raise ValueError(str(error).removeprefix("language: ")) from error


def _known_choice(choice: str) -> str:
    return choice if choice == AUTO and languages_for(choice) else _known_language(choice, AUTO)


Voice = Annotated[str, AfterValidator(_known_voice)]
LanguageCode = Annotated[str, AfterValidator(lambda code: _known_language(code))]
LanguageChoice = Annotated[str, AfterValidator(_known_choice)]
