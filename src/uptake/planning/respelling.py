"""The user's answer to a value that was spelt back or asked for: one character mended, or some or all of it spelt."""

import re

from uptake.languages.english import words
from uptake.languages.english.dictation import characters, likeness, written_out
from uptake.languages.english.mending import mended
from uptake.languages.english.spelling import LETTER_WORDS, as_email
from uptake.planning.by_ear import fitted
from uptake.planning.schema import Flat, Parameter
from uptake.planning.typed_values import from_words

SHORTEST_SPELLING = 3
SAME_WORD = 0.75  # The likeness from which a word that is said again is the one that was already there.

_OPENING = re.compile(
    r"(?i)^(?:\W*\b(?:k?no(?:w|pe)?|nah|sorry|oh,|u+[hm]+|actually|that's (?:wrong|not right)|it's|it is|its|that's|"
    r"i said|it should be|spel(?:t|led))(?![\w']))*\W*"
)
_THEN_SPELT = re.compile(r"(?i)\W+(?:that's|that is|spel(?:t|led))\W+")


def put_right(parameters: list[Parameter], values: Flat, said: str, *, spelling: bool) -> Flat:
    """Of several values, the one that it changes least is meant. Unless `spelling` is expected, only mends count."""
    changes = {}
    for parameter in parameters:
        old = str(values.get(parameter.key, ""))
        new = (old and _mend(parameter, old, said)) or (spelling and _respell(parameter, old, said))
        if new and parameter.accepts(new):
            changes[parameter.key] = new
    best = max(changes, key=lambda key: likeness(str(values.get(key, "")), changes[key]), default=None)
    return {best: changes[best]} if best else {}


def sounds_spelt(said: str) -> bool:
    pieces = re.findall(r"[^\W_]+", _OPENING.sub("", said))
    spelt = sum(len(piece) == 1 or piece.lower() in LETTER_WORDS for piece in pieces)
    return spelt > 2 and 2 * spelt >= len(pieces) and not words.ACTING.within(said)


def _mend(parameter: Parameter, value: str, said: str) -> str | None:
    # Only the part before the @ was spelt back, so that is where a letter is looked for first.
    user, at, domain = value.partition("@") if parameter.by_ear == "email" else (value, "", "")
    new = mended(user, written_out(said))
    return new + at + domain if new else mended(value, written_out(said))


def _respell(parameter: Parameter, old: str, said: str) -> str | None:
    *whole, spelt = _THEN_SPELT.split(_OPENING.sub("", said), maxsplit=1)
    spelt, *domain = re.split(r"(?i)\W+at\W+|@", spelt, maxsplit=1) if parameter.by_ear == "email" else [spelt]
    letters = characters(spelt, digits=parameter.by_ear == "phone")
    in_words = " " in spelt and all(word.isupper() and len(word) > 2 for word in spelt.split())
    if letters is None or len(letters) < SHORTEST_SPELLING or (in_words and parameter.by_ear == "name"):
        return None
    if parameter.by_ear in ("code", "phone"):
        code = _filled_in(letters, re.sub(r"[\W_]", "", old))
        # A few characters are more likely a part of it, and which part is in doubt.
        return fitted(parameter, code) if len(code) >= min(len(old) - 1, 5) else None
    if parameter.by_ear == "email":
        old_user, _, old_domain = old.partition("@")
        user, host = _filled_in(letters, old_user), as_email(domain[0]).rstrip(".") if domain else old_domain
        return f"{user}@{host}".lower() if "." in host else None
    if whole and (again := from_words(parameter, whole[0])):
        known = [max(old.split() or [word], key=lambda other: likeness(other, word)) for word in again.split()]
        old = " ".join(k if likeness(k, w) >= SAME_WORD else w for k, w in zip(known, again.split(), strict=True))
    return _with_word(old.split(), letters) if not re.search(r"\d", letters) else None


def _with_word(parts: list[str], letters: str) -> str:
    """A spelt word may have been heard as two, and two may be spelt with no gap between them."""
    spans = [(at, end) for at in range(len(parts)) for end in (at + 1, at + 2) if end <= len(parts)] or [(0, 0)]
    start, end = max(spans, key=lambda span: likeness("".join(parts[slice(*span)]), letters) - (span[1] - span[0]) / 10)
    word = _filled_in(letters, "".join(parts[start:end]))
    new = [word]
    if end - start == 2 == len(parts):
        halves = ([word[:at], word[at:]] for at in range(1, len(word)))
        new = max(halves, key=lambda pair: sum(map(likeness, parts, pair)))
    return " ".join([*parts[:start], *map(str.title, new), *parts[end:]])


def _filled_in(spelt: str, old: str) -> str:
    """A character that was only guessed is taken from the old value, where the two line up."""
    if len(spelt) == len(old):
        spelt = "".join(was if new.islower() else new for new, was in zip(spelt, old, strict=True))
    return spelt.upper()
