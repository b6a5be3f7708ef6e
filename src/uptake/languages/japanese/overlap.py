"""What two statements have in common word for word."""

from unicodedata import normalize

from uptake.languages.japanese import writing
from uptake.languages.japanese.analyser import morphemes


def stems(text: str) -> set[str]:
    return {each.lemma.lower() for each in morphemes(text) if not each.leans}


def telling_words(text: str) -> list[str]:
    return [each.text for each in morphemes(text) if writing.tells(each) and each.is_a("名詞")]


def share(claim: str, fact: str) -> float:
    """Of the claim's terms, those that the fact has too."""
    terms = _terms(claim)
    return len(terms & _terms(fact)) / len(terms) if terms else 0.0


def same_figure(claim: str, fact: str) -> bool | None:
    """Figures are left to `contrasts`, which weighs them with the rest."""
    return None


def comparable(text: str) -> str:
    return normalize("NFKC", text)


def _terms(text: str) -> set[str]:
    return {each.lemma.lower() for each in morphemes(text) if writing.tells(each) and not each.is_a("数詞")}
