"""Punctuation and length, in narrow scripts and in wide ones. A folder may hold documents in both."""

import re

from uptake.errors import UptakeError
from uptake.languages.spacing import is_wide

WIDE_STOP, WIDE_COMMA, WIDE_QUERY, WIDE_COLON = "\u3002", "\u3001", "\uff1f", "\uff1a"
QUERIES = ("?", WIDE_QUERY)
COLONS = (":", WIDE_COLON)
MOST_REPEATED = 10_000_000  # Characters, of a table's header in its rows, or of a list's opening in its items.

_WIDE_ENDS = f"{WIDE_STOP}{WIDE_QUERY}\uff01\uff0e"
_OPENING, _CLOSING = "\u300c\u300e\uff08", "\u300d\u300f\uff09"
_WIDE_SENTENCE = re.compile(
    rf"(?:[{_OPENING}][^{_OPENING}{_CLOSING}]*[{_CLOSING}]|\d\uff0e\d|[^{_WIDE_ENDS}])+[{_WIDE_ENDS}]*[{_CLOSING}]*"
)


def is_finished(text: str) -> bool:
    return text.rstrip(f"\"')\u2019\u201d{_CLOSING}").endswith((*".?!", *_WIDE_ENDS))


def in_wide_script(text: str) -> bool:
    return any(is_wide(character) and character.isalpha() for character in text)


def length(text: str) -> int:
    """A wide character takes about as long to say as two narrow ones."""
    return len(text) if text.isascii() else len(text) + sum(map(is_wide, text))


def check_repeated(characters: int) -> None:
    if characters > MOST_REPEATED:
        raise UptakeError(f"a list or a table, written out, is longer than the limit of {MOST_REPEATED} characters")


def wide_sentences(text: str) -> list[str]:
    """A stop inside brackets ends none."""
    return [part.strip() for part in _WIDE_SENTENCE.findall(text) if part.strip()] if in_wide_script(text) else [text]


def stop_for(text: str) -> str:
    return WIDE_STOP if in_wide_script(text) else "."


def comma_for(text: str) -> str:
    return WIDE_COMMA if in_wide_script(text) else ", "
