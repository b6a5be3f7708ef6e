"""A closed class of phrases, matched on whole words whatever the case and punctuation."""

import re
from functools import cache
from typing import Self, cast


def plain_words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+(?:'[^\W_]+)?", text.lower().replace("\u2019", "'"))


def stems(text: str) -> set[str]:
    """Rough enough that "booking", "booked" and "books" meet."""
    return {re.sub(r"(?<=\w{3})(ing|ed|es|s|e)$", "", word) for word in plain_words(text)}


class Phrases:
    def __init__(self, alternatives: str) -> None:
        """`alternatives` is a regular expression over lower-case words with single spaces between them."""
        self._alternatives = alternatives
        self._anywhere = self.compiled(rf"(?<!\S)(?:{alternatives})(?!\S)")
        self._last = self.compiled(rf"(?<!\S)(?:{alternatives})$")
        # Longest first, so that "no way" is one phrase and not "no" with a word left over.
        longest_first = "|".join(sorted(_branches(alternatives), key=len)[::-1])
        self._longest = self.compiled(rf"(?<!\S)(?:{longest_first})(?!\S)")

    @staticmethod
    def plain(text: str) -> str:
        return " ".join(plain_words(text))

    @staticmethod
    def compiled(pattern: str) -> re.Pattern[str]:
        return re.compile(pattern)

    def __or__(self, other: "Phrases") -> Self:
        kind: type = type(self)
        return cast(Self, _compiled(kind, f"{self._alternatives}|{other._alternatives}"))

    def within(self, text: str) -> bool:
        return bool(self._anywhere.search(self.plain(text)))

    def opens(self, text: str) -> bool:
        return bool(self._anywhere.match(self.plain(text)))

    def closes(self, text: str) -> bool:
        return bool(self._last.search(self.plain(text)))

    def without(self, text: str) -> str:
        return " ".join(self._longest.sub("", self.plain(text)).split())

    def after(self, text: str) -> str:
        """What follows any of these phrases at the start of the text."""
        rest = self.plain(text)
        while found := self._longest.match(rest):
            rest = rest[found.end() :].lstrip()
        return rest

    def before(self, text: str) -> str:
        """Those of these phrases that the text starts with."""
        return self.plain(text).removesuffix(self.after(text)).strip()

    def following(self, text: str) -> str:
        """What follows the first of these phrases, wherever that is."""
        found = self._longest.search(plain := self.plain(text))
        return plain[found.end() :].strip() if found else ""

    def make_up(self, text: str, padding: "Phrases | None" = None) -> bool:
        """The text has one of these phrases, and otherwise only padding."""
        rest = self.without(text)
        return rest != self.plain(text) and not (padding.without(rest) if padding else rest)


@cache
def _compiled(kind: type[Phrases], alternatives: str) -> Phrases:
    return kind(alternatives)


def _branches(alternatives: str) -> list[str]:
    """Split on the bars that are outside parentheses."""
    branches: list[str] = []
    for piece in alternatives.split("|"):
        inside = branches and branches[-1].count("(") > branches[-1].count(")")
        branches.append(f"{branches.pop()}|{piece}" if inside else piece)
    return branches
