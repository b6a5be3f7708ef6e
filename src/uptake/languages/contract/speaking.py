"""How the agent words and voices what it says."""

from collections.abc import Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import Any, Protocol

import numpy as np
import numpy.typing as npt

from uptake.languages.contract.folder import Folder, Part

Names = Mapping[str, str]  # A tool's descriptions of its arguments, by their names.

NO_NAMES: Names = MappingProxyType({})
PAUSE = ","


class Lines(Protocol):
    """English's say what each is for, and what it takes in braces."""

    LINES: Mapping[str, Sequence[str]]
    BRIEF_LINES: Mapping[str, Sequence[str]]
    GENTLE_LINES: Mapping[str, Sequence[str]]
    WARNINGS: Mapping[str, str]
    EMPATHY: Mapping[str, str]
    REFUSALS: Mapping[str, str]
    OPENERS: Sequence[str]
    DONE: str
    DID_NOT_WORK: str
    NOTHING_FOUND: str
    NO_ANSWER_FOUND: str
    FROM_SOURCE: str
    MENDED: str
    SPELT_BACK: str
    WRITE_TIMED_OUT: str
    ASK_WHICH: str
    YES_OR_NO: str
    REFUSED: str
    GREETING: str
    WELCOME: str
    FAREWELL: str
    ANYTHING_ELSE: str
    MUST_END: str  # The server is stopping, or the call has reached its limit.
    TAKE_YOUR_TIME: str
    LISTENING: str
    ALL_RIGHT: str
    STILL_WORKING: str
    STANDING_STILL: str
    CARRYING_ON: str
    NOTHING_TO_UNDO: str
    ABILITIES: str
    MORE_ABILITIES: str
    CANNOT_HELP: str
    NOT_UNDERSTOOD: str
    NOT_SURE: str
    NOT_CORRECTED: str

    def task_phrase(self, name: str, description: str) -> str:
        """What a tool does, in the form that `{task}` takes."""


class Results(Protocol):
    def things(self, tool: str) -> str:
        """What a list from this tool is a list of."""

    def describe(self, result: Any, things: str = ..., *, brief: bool = ..., names: Names = ...) -> str:
        """Empty where the result says nothing beyond "it worked". With `brief`, a list's first item is all."""

    def facts(self, record: Mapping[str, Any], *, whole: bool = ..., names: Names = ...) -> str:
        """A sentence without its end. With `whole`, as for a read-back, nothing is cut or rounded."""

    def said_back(self, arguments: Mapping[str, Any], *, names: Names = ...) -> str:
        """What was written, by which a user can catch a mishearing. Nothing that is long, and no secret."""

    def in_full(self, value: Any) -> str: ...

    def listed(self, parts: Sequence[str]) -> str: ...

    def sentence(self, text: str) -> str: ...

    def items_told(self, said: str) -> int:
        """How many items of a list these words have told, or got well into."""


class Questions(Protocol):
    """`name` is an argument's, with dots if it is nested. `kind` and `by_ear` are those of a `Parameter`."""

    def called(self, name: str, description: str) -> str: ...

    def ask(self, name: str, description: str, *, kind: str, choices: Sequence[Any]) -> str: ...

    def ask_again(self, name: str, description: str, *, by_ear: str) -> str:
        """Asks for it to be spelt. Empty where `by_ear` is."""

    def spelt_back(
        self, name: str, description: str, value: str, *, by_ear: str, unsure: Sequence[str] | None = ...
    ) -> str:
        """`unsure` are the words of it that are in doubt, if not all are."""


class Speakable(Protocol):
    def speakable(self, text: str) -> str:
        """As it goes into the transcript. A line that is resumed comes through here again."""

    def sentences(self, text: str) -> list[str]: ...

    def breaths(self, text: str) -> list[str]:
        """The pieces that are voiced one at a time."""

    def joined(self, pieces: Iterable[str]) -> str:
        """Words or sentences as text."""

    def pronounced(self, word: str) -> str:
        """A speakable word, written so that a voice reads it rightly."""

    def begins_a_phrase(self, before: str, word: str) -> bool:
        """A sentence that was cut may be picked up at `word`."""


class Voice(Protocol):
    """Names only, as they are read whether or not the language's extra is installed."""

    DEFAULT: str  # One of `OWN`, or a Piper voice. Empty for the catalog's.
    OWN: Sequence[str]  # A language that has any has a `synthesiser`.
    KOKORO_LETTERS: str  # What the names of its Kokoro voices begin with.
    READY_KINDS: Sequence[str]  # Lines that an own voice prepares in advance, as every voice does the openers.
    WARM_UP: str
    FIRST_WORDS: (
        str  # Read at start-up, so that the first caller does not wait for the parsers. Make it use most of them.
    )


class Synthesiser(Protocol):
    def synthesise(self, text: str, voice: str, speed: float) -> tuple[npt.NDArray[np.float32], int]:
        """The samples, at any level, and their rate."""

    def phonemes(self, words: Sequence[str]) -> list[list[str]]:
        """Those of each word as it is said among the others, in IPA, with `PAUSE`."""

    def for_kokoro(self, text: str) -> list[str]:
        """The signs that Kokoro was trained on, for each sentence."""


class Spoken(Folder):
    lines = Part[Lines]()
    results = Part[Results]()
    questions = Part[Questions]()
    speakable = Part[Speakable]()
    voice = Part[Voice]()
    synthesiser = Part[Synthesiser]()
