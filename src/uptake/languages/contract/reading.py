"""What the reader needs of a language: how its speakers pick from a list, and where its clauses and values lie."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, Protocol

from uptake.languages.contract.folder import Folder, Part
from uptake.languages.mention import Mention

# A refusal says what is not wanted, and a withdrawal only that it is not: "I'll leave it".
Mood = Literal["order", "question", "refusal", "withdrawal", "statement", "fragment"]
ASKING: tuple[Mood, ...] = ("order", "question")


@dataclass(frozen=True)
class Extreme:
    field: str  # A pattern for a word in its name.
    greatest: bool


class Choosing(Protocol):
    def stand_ins(self, text: str) -> list[Mention[None]]:
        """Phrases that stand for a value and are none themselves, though they may hold a number or a day."""

    def position(self, text: str) -> int | None:
        """From 0, or -1 for the last."""

    def extreme(self, text: str) -> Extreme | None: ...

    def picks(self, text: str) -> bool: ...


@dataclass(frozen=True)
class Clause:
    start: int
    end: int
    mood: Mood
    adds: bool  # "And also ..."
    mends: bool  # "No, wait ..."
    has_a_verb: bool  # "This one, please" orders, but names no deed.
    leads_on: bool  # "I was hoping to ..., but"
    seeks: bool  # It asks to be told, and for nothing to be done.
    chats: bool  # It is a courtesy, or only tells of something.
    tags: tuple[str, ...]  # Any facts of its grammar. What they are worth is learned.


@dataclass(frozen=True)
class Span:
    """Words that may be a value, with what stands round them."""

    start: int
    end: int
    text: str
    tags: tuple[str, ...]  # As a clause's.
    kin: tuple[str, ...]  # What it would share with a value that took its place, such as its unit.
    lemma: str  # Without its ending.
    unit: str = ""
    label: str = ""  # The word before it that may name it.
    head: str = ""  # The word that it describes, or goes with.
    attempt: int = 0  # How many times the speaker has begun a repair before it.
    inflected: bool = False  # It ends as a verb does, and so only sounds like a name.
    relative: bool = False  # It says by how much, and not to what.
    resumes: bool = False  # It is the first thing said after a repair.
    broken_off: bool = False  # A repair follows it at once.
    left_open: bool = False  # The text ends with it, and not as a sentence does.
    replaced: bool = False  # "Not this, but ..."
    unwanted: bool = False  # "Without this."
    switches_off: bool = False  # It is itself a word such as "off".


class Parse(Protocol):
    @property
    def clauses(self) -> list[Clause]:
        """Together they are the whole text."""

    @property
    def names(self) -> list[Span]:
        """Whatever could be a text's value. They may overlap."""

    @property
    def words(self) -> list[Span]:
        """Whatever could mean a choice, or a yes or no."""

    @property
    def joints(self) -> list[int]:
        """Where one item of a list may end and the next begin."""

    def span(self, start: int, end: int) -> Span: ...


class Grammar(Protocol):
    EXPECTED: Sequence[str]  # Words that matter whatever the tools are, and that a recogniser often miswrites.

    def tidied(self, text: str) -> str:
        """In one width of letter, and without fillers."""

    def prompt(self, expected: Iterable[str]) -> str:
        """For the recogniser, which writes in the manner of it."""

    def may_be_misheard(self, text: str, meant: Mention[str]) -> bool:
        """What stands there is no name or figure in its own right."""

    def counts(self, name: str, description: str) -> list[str]:
        """How small numbers of this argument are said, such that a recogniser may write them as other words."""

    def parse(self, text: str, repair_at: int = 0) -> Parse:
        """`repair_at` is where a later turn begins, which may mend the words before it."""


class Read(Folder):
    choosing = Part[Choosing]()
    grammar = Part[Grammar]()  # English has a reader of its own in place of one.
