"""What two statements have in common word for word. An inference model is poor at this, and at figures."""

import re

from uptake.languages.english import words
from uptake.languages.english.numbers import find_numbers, with_digits
from uptake.languages.phrases import Phrases
from uptake.languages.phrases import stems as stems

_LINKS = words.FUNCTION_WORDS | Phrases("since|because|as|makes|means|equals|holds|comes?|exactly|every|each")
_INEXACT = Phrases(
    "not|never|no|[a-z]+n't|about|around|roughly|nearly|almost|over|under|more|less|fewer|least|most|up to"
)


def telling_words(text: str) -> list[str]:
    return words.FUNCTION_WORDS.without(text).split()


def comparable(text: str) -> str:
    return with_digits(text)


def share(claim: str, fact: str) -> float:
    """Of the claim's terms, those that the fact has too."""
    terms = _terms(claim)
    return len(terms & _terms(fact)) / len(terms) if terms else 0.0


def same_figure(claim: str, fact: str) -> bool | None:
    """None unless they say the same thing but for a figure: "a week has 8 days", "there are 7 days in a week"."""
    for clause in re.split(r", | and ", fact):
        said, written = _figures(claim), _figures(clause)
        alike = len(_terms(claim)) > 1 and _terms(claim) == _terms(clause) and said.keys() == written.keys()
        if alike and len(said) == 1 and not _INEXACT.within(f"{claim} {clause}"):
            return said == written
    return None


def _figures(text: str) -> dict[frozenset[str], float]:
    """By the word that follows, which is their unit. "One" is only an article."""
    found = (each for each in find_numbers(text) if each.value != 1)
    return {frozenset(stems(" ".join(text[each.end :].split()[:1]))): each.value for each in found}


def _terms(text: str) -> set[str]:
    for each in reversed(find_numbers(text)):
        text = text[: each.start] + text[each.end :]
    return stems(_LINKS.without(re.sub(r"'s\b", "", text)))
