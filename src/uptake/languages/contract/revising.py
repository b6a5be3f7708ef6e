"""What the guard needs of a language: how its speakers add to a request, deny a value, and ask for the same again."""

import re
from typing import Protocol

from uptake.languages.contract.folder import Folder, Part
from uptake.languages.mention import Mention
from uptake.languages.phrases import Phrases


class Revising(Protocol):
    ONCE_MORE: Phrases
    ANYTHING_ELSE: Phrases  # The agent's closing question, to which a yes or a no is about no call.
    SECOND_THOUGHTS: Phrases  # Weaker than `Words.REPAIR`: what may open a change of mind, or anything else.
    RESERVATION: Phrases  # After a yes, these keep it from being one.
    CONFIRMING: Phrases  # What the agent's question for a yes is made of.
    HALF_DAY: re.Pattern[str]  # Within a time, whatever settles morning or afternoon.
    WEEKDAY: re.Pattern[str]  # A day that is named only by its place in the week.
    BY_SO_MUCH: re.Pattern[str]  # A figure beside this may be a change, and no amount.

    def joints(self, text: str) -> list[int]:
        """Where a further request or item may begin."""

    def telling(self, text: str) -> set[str]:
        """Its terms, without any word that only steers."""

    def names(self, text: str) -> list[Mention[str]]:
        """What is written as a proper name is."""

    def is_denied(self, before: str, after: str) -> bool:
        """Of a value, given the rest of its clause."""

    def is_ruled_out(self, after: str) -> bool:
        """Of a value that is brought up only to be dismissed."""

    def heads(self, text: str) -> int:
        """How many people it lists."""

    def is_only_a_word(self, text: str, number: Mention[float]) -> bool:
        """As in "the other one"."""

    def goes_back(self, text: str) -> bool:
        """It brings an earlier value back without naming it."""

    def unwanted(self, clause: str) -> str | None:
        """What is not to be done or had. Empty where that is just "it", and None where it says no such thing."""


class Revised(Folder):
    revising = Part[Revising]()
