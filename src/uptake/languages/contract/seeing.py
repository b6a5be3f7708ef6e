"""Words for a body, words about what is in view, and questions for the documents."""

from collections.abc import Iterable, Mapping
from typing import Protocol

from uptake.languages.contract.folder import Folder, Part
from uptake.languages.phrases import Phrases


class Guiding(Protocol):
    DENIAL_LEADS: bool  # A phrase that has lost its opening may have lost its "don't".

    def phrases(self, text: str) -> list[str]:
        """Together they are the whole text. Each may be an order by itself."""

    def plain_gist(self, text: str) -> str:
        """Its kind of `Gist`, where its form settles that. Otherwise empty, and the model judges."""

    def settled(self, phrase: str) -> str:
        """What will stand of a phrase that is still being said, however it goes on."""

    def is_closed(self, text: str) -> bool: ...

    def queues(self, text: str) -> bool:
        """It asks for something to be done afterwards."""

    def redirects(self, text: str) -> bool:
        """It opens as a correction or a follow-up."""


class Showing(Protocol):
    """Things go by their English names, which the scene's models know, and are put into the language to be said."""

    POINTING: Phrases
    MOST_TOLD: int
    SHOWN: str
    SHOWN_EARLIER: str
    AND_BEFORE: str
    IN_VIEW: str
    NOTHING_IN_VIEW: str
    IS_THERE: str
    IS_NOT_THERE: str
    WATCH_WHAT: str
    NOT_IN_VIEW: str
    NOT_WATCHING: str
    TAKEN_FROM_THE_PICTURE: str
    WATCHING: Mapping[str, str]
    WATCHING_ANYWAY: Mapping[str, str]
    BLIND: Mapping[str, str]

    def things_named(self, text: str) -> list[str]: ...

    def sought(self, text: str, kind: str) -> str:
        """The thing that a question of this kind of `Gist` is about."""

    def means_what_is_shown(self, text: str) -> bool: ...
    def only_points(self, value: str) -> bool: ...
    def called(self, thing: str) -> str: ...
    def about(self, template: str, thing: str, *, known: bool) -> str: ...
    def counted(self, things: Iterable[str]) -> str: ...
    def news(self, kind: str, thing: str, instead: str) -> str: ...

    def relayed(self, answer: str) -> str:
        """A vision model's answer, which may be in English, as a sentence."""


class Asking(Protocol):
    LEAST_SCORE: float  # Of a passage that answers, by the encoder that the language uses.
    NEAR_WORD: float  # How far that encoder is trusted when it finds two single words alike.
    VERDICT: tuple[str, ...]  # How an answer opens that is a yes or a no.

    def clauses(self, text: str) -> list[str]: ...

    def asks(self, clause: str) -> bool:
        """It asks to be told something, and says what."""

    def is_question(self, text: str) -> bool:
        """It asks, and orders nothing."""

    def bare(self, question: str) -> str:
        """The same for the same words, however they are led into and punctuated."""

    def topics(self, text: str) -> set[str]:
        """Its words, but for those that only steer a conversation."""

    def searchable(self, spoken: str) -> tuple[str, list[str]]:
        """The question without its idle words, and the words that say what it is about."""

    def subjects(self, text: str) -> list[str]:
        """The words of a passage that a question could be about."""

    def stems(self, text: str) -> set[str]: ...

    def mentions(self, text: str, subject: str) -> bool: ...

    def refers_back(self, sentence: str) -> bool: ...


class Seen(Folder):
    guiding = Part[Guiding]()
    showing = Part[Showing]()
    asking = Part[Asking]()
