"""The two small notations of a scenario: moments ("agent.starts + 0.4") and scripts ("Rome [0.7] no, Milan [fix]")."""

import re
from dataclasses import dataclass, field
from unicodedata import normalize

from uptake.languages.spacing import gap

SWEPT = "$sweep"
LONGEST_WAIT = 120.0  # Seconds, of a pause or an offset.

_SECONDS = r"(\d+(?:\.\d*)?|\.\d+) ?(ms|s)?"
_NAME = r"[^\W\d]\w*"
_FULL_WIDTH_BRACKETS = str.maketrans("\uff3b\uff3d", "[]")


@dataclass(frozen=True)
class Moment:
    anchor: str  # Empty for the start of the call.
    offset: float


@dataclass(frozen=True)
class Mark:
    name: str
    tight: bool = field(default=False, compare=False)  # No space is written on either side of it.


Part = str | float | Mark  # Words, a pause in seconds, or a mark.


def moment(written: str | float, swept: float = 0.0) -> Moment:
    text = str(written).strip()
    anchor = re.match(rf"(?:{_NAME}(?:\.{_NAME})?)?", text)
    assert anchor
    terms = text[anchor.end() :] if anchor[0] else f"+{text}"
    signed = re.findall(r"([+-])([^+-]+)", terms)
    amounts = [_seconds(amount.strip(), swept) for _, amount in signed]
    if None in amounts or not re.fullmatch(r"(\s*+[+-][^+-]++)*+", terms):
        raise ValueError(f"{text!r} is not a moment; write one as `anchor`, `anchor + 0.4` or `anchor + 100 ms`")
    return Moment(anchor[0], sum((a or 0) * (-1 if s == "-" else 1) for (s, _), a in zip(signed, amounts, strict=True)))


def script(written: str, swept: float = 0.0) -> list[Part]:
    parts: list[Part] = []
    pieces = re.split(r"\[([^][]*)\]", written.translate(_FULL_WIDTH_BRACKETS))
    for index, piece in enumerate(" ".join(piece.split()) for piece in pieces):
        if index % 2:
            tight = not re.search(r"\s", pieces[index - 1][-1:] + pieces[index + 1][:1])
            parts.append(_bracketed(normalize("NFKC", piece), swept, tight))
        elif "[" in piece or "]" in piece:
            raise ValueError("a square bracket is not closed, or not opened")
        elif piece:
            parts.append(piece)
    return parts


def text_of(parts: list[Part]) -> str:
    """As it would be written without its marks."""
    text, tight = "", True
    for part in parts:
        if isinstance(part, str):
            text, tight = text + ("" if tight else gap(text, part)) + part, True
        else:
            tight &= isinstance(part, Mark) and part.tight
    return text


def _bracketed(inside: str, swept: float, tight: bool) -> float | Mark:
    if (pause := _seconds(inside, swept)) is not None:
        return pause
    if re.fullmatch(_NAME, inside):
        return Mark(inside, tight)
    raise ValueError(f"[{inside}] is neither a pause, such as [0.7], nor a mark, such as [fix]")


def _seconds(text: str, swept: float) -> float | None:
    if text == SWEPT:
        return swept
    if not (found := re.fullmatch(_SECONDS, text)):
        return None
    seconds = float(found[1]) / (1000 if found[2] == "ms" else 1)
    if seconds > LONGEST_WAIT:
        raise ValueError(f"{text} is over the limit of {LONGEST_WAIT:g} seconds; for milliseconds, write ms")
    return seconds
