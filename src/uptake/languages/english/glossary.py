"""English needs no glossing."""

from uptake.languages.identifiers import name_words


def from_english(phrase: str) -> tuple[str, ...]:
    return (words,) if (words := name_words(phrase)) else ()


def to_english(text: str) -> str:
    return text


def senses(word: str) -> tuple[str, ...]:
    return ()
