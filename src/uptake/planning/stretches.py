"""Cuts a breath into the stretches that ask for different tools."""

import re
from collections.abc import Iterable
from itertools import groupby

from uptake.languages.english import words
from uptake.languages.mention import Mention
from uptake.models.pointer import Pointing
from uptake.planning.reading import STEERING

# The pointer's probability that a phrase is part of the request for a tool, from which it is taken to be.
BELONGS = 0.2

_BREAK = re.compile(rf"(?:[,.;:?!]+ |(?<!hundred)(?<!thousand) (?={words.JOINER}(?! a half)))", re.IGNORECASE)
_NEW_CLAUSE = re.compile(rf"\W*(?:(?:oh|um|uh)\W+)*{words.JOINER}", re.IGNORECASE)


def phrases(text: str) -> list[Mention[str]]:
    """The pieces between marks and joining words. Together they are the whole text."""
    starts = [0, *(found.end() for found in _BREAK.finditer(text))]
    spans = zip(starts, [*starts[1:], len(text)], strict=True)
    return [Mention(start, end, text[start:end]) for start, end in spans if start < end]


def opens_a_clause(text: str) -> bool:
    return bool(_NEW_CLAUSE.match(text))


def stretches(text: str, requests: dict[str, Pointing]) -> list[Mention[str]]:
    """Each has the name of the tool that it seems to ask for, or an empty one."""
    pieces = phrases(text)
    owners = [_owner(piece, requests) for piece in pieces]
    for at, piece in enumerate(pieces):
        following = next(filter(None, owners[at:]), "")
        if owners[at] is None and at and opens_a_clause(piece.value) and following:
            owners[at] = following  # "And, um," leads into what follows.
        elif owners[at] is None or (not owners[at] and at and not _could_begin(text, piece)):
            owners[at] = owners[at - 1] if at else following
    return [_joined(owner or "", group) for owner, group in groupby(zip(owners, pieces, strict=True), lambda x: x[0])]


def _owner(piece: Mention[str], requests: dict[str, Pointing]) -> str | None:
    """None for a piece that says nothing of its own."""
    if not STEERING.without(piece.value):
        return None
    middle = (piece.start + piece.end) // 2
    shares = {name: pointing.mass(middle - 1, middle + 1) for name, pointing in requests.items()}
    best = max(shares, key=shares.__getitem__, default="")
    return best if best and shares[best] >= BELONGS else ""


def _could_begin(text: str, piece: Mention[str]) -> bool:
    return opens_a_clause(piece.value) or text[: piece.start].endswith((". ", "? ", "! "))


def _joined(owner: str, group: Iterable[tuple[object, Mention[str]]]) -> Mention[str]:
    pieces = [piece for _, piece in group]
    return Mention(pieces[0].start, pieces[-1].end, owner)
