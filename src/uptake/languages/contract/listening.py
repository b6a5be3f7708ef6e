"""What shows how a turn stands, whom it is for, and what it states."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from uptake.languages.contract.folder import Folder, Part
from uptake.languages.phrases import Phrases


class Ending(NamedTuple):
    words: str  # For the learned head to judge.
    odds: float  # Log odds of being finished, added to the head's. Infinite where the words leave no doubt.


@dataclass(frozen=True)
class Assertion:
    text: str  # The last phrase or two.
    so_far: str  # Its sentence, up to the same point.
    sentence: str
    ripe: bool  # The speaker has gone on, and not to mend it.


class Turns(Protocol):
    SCREENED_WORDS: int  # How many of a turn's last words the screen reads.
    WRITTEN_LAUGH: re.Pattern[str]

    def ending(self, text: str) -> Ending: ...
    def is_a_backchannel(self, text: str) -> bool: ...
    def is_an_answer(self, text: str) -> bool: ...
    def says_stop(self, text: str) -> bool: ...
    def hesitates(self, text: str) -> bool: ...
    def repairs(self, text: str) -> bool: ...
    def hands_over(self, text: str) -> bool: ...
    def trails_off(self, text: str) -> bool: ...
    def ends_in_characters(self, text: str) -> bool: ...
    def calls_by_name(self, text: str, name: str) -> bool: ...
    def beats(self, text: str) -> int:
        """Syllables, or whatever else the language keeps time by."""

    def may_only_approve(self, text: str) -> bool:
        """Nothing in its form forbids the screen to take it for mere approval."""

    def only_spells(self, text: str) -> bool:
        """It gives a value a character at a time, and says nothing else."""

    def remarks(self, text: str) -> list[str]:
        """Its stretches, each of which may be for another hearer."""


class Wording(Protocol):
    """What the heads read beside a text's meaning. English has adapters instead, and so needs none of it."""

    def features(self, text: str) -> set[str]: ...
    def ending_features(self, text: str) -> set[str]: ...
    def may_end(self, text: str) -> bool:
        """A turn could stop here, so a request that is cut here is no example of an unfinished one."""

    def by_sound(self, word: str) -> list[str]:
        """Other ways for a recogniser to write it."""


class Statements(Protocol):
    LONGEST_QUOTE: int  # Words. A remark must be one short sentence.
    TO_THE_AGENT: Phrases
    SECRET: Phrases

    def assertions(self, text: str, *, final: bool) -> list[Assertion]: ...
    def statements(self, text: str) -> list[str]: ...
    def asks_for_nothing(self, text: str) -> bool: ...
    def states_something(self, clause: str) -> bool: ...
    def changes_their_mind(self, text: str) -> bool: ...
    def closed(self, clause: str) -> str:
        """As a sentence of its own."""


class Overlap(Protocol):
    def stems(self, text: str) -> set[str]: ...
    def telling_words(self, text: str) -> list[str]: ...
    def share(self, claim: str, fact: str) -> float: ...
    def same_figure(self, claim: str, fact: str) -> bool | None: ...
    def comparable(self, text: str) -> str:
        """With its figures written in one way."""


class Contrasts(Protocol):
    """In place of an inference model, which only English has."""

    def agree(self, known: str, said: str) -> bool | None:
        """None unless they speak of the same point."""


class Directing(Protocol):
    FINISHED: Phrases
    LOST_PLACE: Phrases
    OF_TALK: Phrases

    def end_word(self, instruction: str) -> str: ...
    def subject(self, instruction: str) -> str: ...
    def closings(self, text: str) -> tuple[str, ...]: ...
    def opening(self, sentence: str) -> str:
        """Its first words, which stay the same while a transcript of it grows."""


class Quoting(Protocol):
    def quotes(self, text: str) -> tuple[str, ...]: ...
    def without_quotes(self, text: str, quoted: Iterable[str]) -> str: ...
    def unmarked(self, stretch: str) -> str: ...


class Sums(Protocol):
    def checked_sum(self, text: str) -> tuple[bool, str] | None: ...


class Recalling(Protocol):
    """Examples for the reasoner. It says NONE, True and False in every language."""

    WORD_EXAMPLES: Mapping[str, str]
    FACT_EXAMPLES: Mapping[str, str]
    WORD_TOKENS: int
    FACT_TOKENS: int

    def offered(self, answer: str) -> str:
        """The word alone, in lower case."""

    def put_right(self, answer: str) -> str:
        """What follows the verdict, if it is a short sentence."""


class Heard(Folder):
    turns = Part[Turns]()
    wording = Part[Wording]()
    statements = Part[Statements]()
    overlap = Part[Overlap]()
    contrasts = Part[Contrasts]()
    directing = Part[Directing]()
    quoting = Part[Quoting]()
    sums = Part[Sums]()
    recalling = Part[Recalling]()
