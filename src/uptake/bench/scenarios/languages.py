"""The languages of a scenario: the call's, and each voice's."""

import re
from collections.abc import Callable
from typing import Annotated

from pydantic import AfterValidator

from uptake.errors import UptakeError
from uptake.languages.english import ENGLISH
from uptake.languages.language import AUTO, Language, language_of, languages_for, supported
from uptake.languages.spacing import is_wide
from uptake.models.catalog import KOKORO_VOICE
from uptake.voice.names import voice_language

PIPER_VOICE = r"[a-z]+_[A-Z]+-\w+-\w+"
DEFAULT_VOICE = "en_US-kristin-medium"


def language_of_voice(voice: str) -> Language:
    return language_of(voice_language(voice))


def default_voice(language: Language) -> str:
    return language.voice.DEFAULT or DEFAULT_VOICE


def check_script(text: str, voice: str) -> None:
    """An English voice would read out the name of each character."""
    foreign = "".join(character for character in text if is_wide(character) and character.isalpha())
    if foreign and language_of_voice(voice) is ENGLISH:
        others = " or ".join(
            f"{each.name} (`language: {each.code}`)" for each in supported().values() if each is not ENGLISH
        )
        raise ValueError(f"{voice} is an English voice, and cannot say “{foreign[:12]}”; give it a voice of {others}")


def _known_voice(name: str) -> str:
    own = [voice for language in supported().values() for voice in language.voice.OWN]
    if name not in own and not re.fullmatch(f"{KOKORO_VOICE}|{PIPER_VOICE}", name):
        kinds = f"a Piper voice ({DEFAULT_VOICE}), a Kokoro one (af_heart, jf_alpha) nor one of {', '.join(own)}"
        raise ValueError(f"{name!r} is neither {kinds}")
    language_of_voice(name)  # Its extra is installed.
    return name


def checked_choice(choice: str) -> str:
    """As it is spelt here: ja for ja-JP."""
    languages = languages_for(choice)
    return AUTO if choice == AUTO else languages[0].code


def _placed(check: Callable[[str], str], *others: str) -> AfterValidator:
    def placed(code: str) -> str:
        try:
            return check(code)
        except UptakeError as error:
            if code in (*supported(), *others):
                raise  # A missing extra is no fault of the file's, so it is told once and without a place.
            raise ValueError(str(error).removeprefix("language: ")) from error

    return AfterValidator(placed)


Voice = Annotated[str, AfterValidator(_known_voice)]
LanguageCode = Annotated[str, _placed(lambda code: language_of(code).code)]
LanguageChoice = Annotated[str, _placed(checked_choice, AUTO)]
