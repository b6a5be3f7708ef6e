"""The languages, found by their folders."""

from collections.abc import Collection
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from pkgutil import iter_modules

from uptake.errors import UptakeError
from uptake.extras import lacking
from uptake.languages.contract.glossing import Glossed
from uptake.languages.contract.listening import Heard
from uptake.languages.contract.reading import Read
from uptake.languages.contract.revising import Revised
from uptake.languages.contract.seeing import Seen
from uptake.languages.contract.speaking import Spoken
from uptake.languages.contract.values import Valued
from uptake.languages.contract.writing import Written

AUTO = "auto"
PLAIN_CLAIM = 0.5


class Language(Written, Read, Valued, Spoken, Heard, Glossed, Seen, Revised):
    @property
    def installed(self) -> bool:
        return all(map(find_spec, self.needs))


@cache
def supported() -> dict[str, Language]:
    """English first."""
    folders = [module.name for module in iter_modules([str(Path(__file__).parent)]) if module.ispkg]
    found = [getattr(import_module(f"{__package__}.{folder}"), "LANGUAGE", None) for folder in folders]
    return {each.code: each for each in sorted(filter(None, found), key=lambda each: each.code != "en")}


def language_of(code: str, *others: str) -> Language:
    """`others` are what else the caller would have taken, for the error."""
    if (language := supported().get(code.lower().replace("_", "-").partition("-")[0])) is None:
        listed = [*(f"{each.code} ({each.name})" for each in supported().values()), *others]
        raise UptakeError(f"language: {code!r} is not supported; choose from {', '.join(listed)}")
    if not language.installed:
        raise UptakeError(lacking(language.name, language.code))
    return language


def languages_for(choice: str) -> list[Language]:
    """Those that a call may be held in. It opens in the first."""
    return [language_of(code) for code in supported()] if choice == AUTO else [language_of(choice, AUTO)]


def asked_for(text: str, among: Collection[Language]) -> Language | None:
    """As by "in English, please", whichever language that is said in."""
    named = {each.writing.asks_for(text) for each in among} if len(among) > 1 else set()
    return next((each for each in among if each.name.lower() in named), None)


def written_in(text: str, among: Collection[Language], otherwise: Language) -> Language:
    if list(among) == [otherwise]:
        return otherwise
    claim, best = max(((each.writing.claim(text), each) for each in among), key=lambda pair: pair[0])
    return best if claim >= PLAIN_CLAIM else otherwise
