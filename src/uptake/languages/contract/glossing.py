"""What carries over to English, in which most tools are named."""

from typing import Protocol

from uptake.languages.contract.folder import Folder, Part


class Glossary(Protocol):
    def from_english(self, phrase: str) -> tuple[str, ...]:
        """What its speakers say for a word, a phrase or an identifier, the most usual first. Empty if unknown."""

    def to_english(self, text: str) -> str:
        """Word by word: enough for a model to tell what the text is about, and not fit to be said."""

    def senses(self, word: str) -> tuple[str, ...]:
        """Each English for a word or name of its own, in its script or in Latin letters. None for an English word."""


class Glossed(Folder):
    glossary = Part[Glossary]()
