"""Facts and values compared by their sound, in a language whose spelling a recogniser can only guess."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from unicodedata import name, normalize

from uptake.languages.english import ENGLISH
from uptake.languages.language import Language
from uptake.languages.mention import Mention
from uptake.languages.spacing import is_wide

HEARD = 0.88  # Likeness. It allows a slight slip in a long word, and no other sound in a short one.
BORROWED = 0.9  # Of a name in two scripts.
CONTEXT = 4  # Characters that may decide how a word is read.


def needed(languages: Sequence[Language], *texts: str) -> Language | None:
    """The one of the call's languages that can read these texts, if English cannot."""
    other = next((language for language in languages if language is not ENGLISH), None)
    return other if other and any(map(_is_foreign, texts)) else None


def occurrences(wordings: Sequence[str], text: str, language: Language) -> int:
    places: list[Mention[float]] = []
    for wording in wordings:
        for found in (*_by_sound(wording, text, language), *_as_a_stem(wording, text, language)):
            places += [] if any(map(found.overlaps, places)) else [found]
    return len(places)


def in_english(text: str) -> str:
    """Its English sentences and words. A figure that stands among other words is a part of those."""
    runs = ("".join(run) for wide, run in groupby(text, is_wide) if not wide)
    return " ".join(run for run in runs if re.search("[A-Za-z]{2}", run))


def same(one: str, other: str, language: Language, *, across: bool) -> bool:
    """With `across`, a name may be in either script."""
    if _figures(one, language) != _figures(other, language):
        return False
    if _is_foreign(one) != _is_foreign(other) and re.search("[A-Za-z]{2}", one + other):
        least = BORROWED if across else 1
        return language.sounds.likeness(_unaccented(one), _unaccented(other)) >= least
    return language.sounds.likeness(one, other) == 1


def _by_sound(wording: str, text: str, language: Language) -> Iterator[Mention[float]]:
    for found in language.sounds.find(wording, text):
        heard = text[found.start : found.end]
        # A small number sounds like many a particle, so it must have been written as a number.
        counts = _figures(wording, language) in ([], _figures(heard, language))
        # An inflection that differs is no slip: it may be the negative.
        ends_alike = found.value == 1 or _is_an_ideograph(wording[-1]) or wording[-1] == heard[-1]
        if found.value >= HEARD and counts and ends_alike:
            yield found


def _as_a_stem(wording: str, text: str, language: Language) -> Iterator[Mention[float]]:
    """Written out at the start of a longer word, and read there as it is alone."""
    key = language.sounds.key
    if len(wording) < 2 or not _is_an_ideograph(wording[0]) or _figures(wording, language):
        return
    for found in re.finditer(re.escape(wording), text):
        before, rest = text[: found.start()][-CONTEXT:], text[found.start() : found.end() + CONTEXT]
        if key(rest).startswith(key(wording)) and key(before + rest).startswith(key(before) + key(wording)):
            yield Mention(*found.span(), 1.0)


def _is_an_ideograph(character: str) -> bool:
    return name(character, "").startswith("CJK")


def _is_foreign(text: str) -> bool:
    return any(map(is_wide, text + normalize("NFKC", text)))


def _unaccented(text: str) -> str:
    return text if _is_foreign(text) else normalize("NFKD", text).encode("ascii", "ignore").decode()


def _figures(text: str, language: Language) -> list[str]:
    return re.findall(r"\d+(?:\.\d+)?", language.sounds.key(text))
