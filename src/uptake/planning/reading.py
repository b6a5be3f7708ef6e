"""What was found of one tool's arguments in some words."""

from dataclasses import dataclass, field
from typing import Any

from uptake.languages.english import words
from uptake.languages.mention import Mention
from uptake.languages.phrases import stems
from uptake.planning.schema import Flat, Form


@dataclass(frozen=True)
class Candidate(Mention[Any]):
    score: float  # The probability that the value is hereabouts.
    exact: float = 0.0  # And that it is these very words.


@dataclass(frozen=True)
class Pointed:
    """A reading in any language, by each argument's key, for checking another model's."""

    taken: dict[str, list[Candidate]]
    spurned: dict[str, list[Mention[Any]]]  # Said, and then denied or put right.
    about: dict[str, Candidate]  # The likeliest words for it, though they may hold no value that can be read.


@dataclass
class Reading:
    form: Form
    text: str
    found: dict[str, list[Candidate]] = field(default_factory=dict)
    refused: dict[str, Mention[Any]] = field(default_factory=dict)  # "No sugar", or a value that breaks the schema.
    mentions: list[Mention[Any]] = field(default_factory=list)  # Every enum value heard, taken or not.

    @property
    def taken(self) -> list[Candidate]:
        return [mention for mentions in self.found.values() for mention in mentions]

    def values(self, since: int = 0) -> Flat:
        """Those with words at or after character `since`."""
        return {
            key: [m.value for m in mentions] if self.form.parameters[key].many else mentions[0].value
            for key, mentions in self.found.items()
            if any(mention.end > since for mention in mentions)
        }

    def invalid(self, since: int = 0) -> Flat:
        refused = {key: mention.value for key, mention in self.refused.items() if mention.end > since}
        return {key: value for key, value in refused.items() if not self.form.parameters[key].accepts(value)}

    def mended(self) -> tuple[str, ...]:
        """The arguments whose values closely follow a word of repair that is not the first word."""

        def follows_a_repair(mention: Candidate) -> bool:
            before = self.text[: mention.start].split()
            return words.REPAIR.within(" ".join(before[max(2, len(before) - 4) :]))

        return tuple(key for key, mentions in self.found.items() if any(map(follows_a_repair, mentions)))

    def unexplained(self, since: int = 0) -> set[str]:
        """Words that are neither a value nor about the tool."""
        text = " " * since + self.text[since:]
        for mention in (*self.mentions, *self.taken):
            text = text[: mention.start] + " " * (mention.end - mention.start) + text[mention.end :]
        return stems(words.STEERING.without(text)) - self.form.own_words - self.form.labels
