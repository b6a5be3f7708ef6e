"""Numbers, dates, codes and names, as they are said. Every span indexes the text as it was given."""

from datetime import date, time
from typing import Protocol

from uptake.languages.contract.folder import Folder, Part
from uptake.languages.mention import Mention


class Numbers(Protocol):
    def find_numbers(self, text: str) -> list[Mention[float]]: ...

    def find_durations(self, text: str) -> list[Mention[float]]:
        """In seconds."""


class Dates(Protocol):
    def find_dates(self, text: str, today: date, *, past: bool = False) -> list[Mention[date]]:
        """Words that fit many days mean the next such day, or with `past` the last."""

    def find_times(self, text: str) -> list[Mention[time]]: ...


class Dictation(Protocol):
    def find_codes(self, text: str) -> list[Mention[str]]:
        """What was said a character at a time, as it is written."""

    def find_emails(self, text: str) -> list[Mention[str]]:
        """Only a language with a grammar needs it."""


class Sounds(Protocol):
    def key(self, text: str) -> str:
        """The same for every way that a recogniser writes the same words."""

    def likeness(self, one: str, other: str) -> float:
        """From 0 to 1, by sound. It is 0 where their figures differ."""

    def find(self, phrase: str, text: str) -> list[Mention[float]]:
        """Where it was said, with the likeness. Only a language with a grammar needs it."""

    def romanised(self, text: str) -> str:
        """In Latin letters, for the voice of another language."""


class Valued(Folder):
    numbers = Part[Numbers]()
    dates = Part[Dates]()
    dictation = Part[Dictation]()
    sounds = Part[Sounds]()
