"""Putting one character right: "B, not D", "the last digit is 7", "with a K", "two Ls"."""

import re
from collections.abc import Callable

from uptake.languages.english.numbers import ORDINAL, find_numbers, with_digits
from uptake.languages.english.spelling import DIGIT, LETTER_NAMES, LETTER_WORDS

# What is heard for what. "With a K" replaces one of these.
CONFUSED = ["ckqsz", "iye", "fv", "jg", "mn", "bpdtv", "aeou"]

_SAID = "|".join([*LETTER_WORDS, *LETTER_NAMES, DIGIT])


def _character(name: str) -> str:
    return rf"(?:(?:an?|the|letter|number) )*(?<![\w'])(?P<{name}>{_SAID}|ph|[a-z\d])(?![\w'])"


_NEW, _OLD = _character("new"), _character("old")
_PLACE = rf"(?P<place>{ORDINAL}|\d\d?(?:st|nd|rd|th)|last|final)"
_KIND = r"(?P<kind>letter|digit|number|character|one)"
_IS = r"(?:'s|,? is|,? was| should be| should have been|,) "

Edit = Callable[[str, dict[str, str]], str | None]


def mended(value: str, said: str) -> str | None:
    """None if the words mend no character of this value, or leave doubt which."""
    for pattern, edit in _EDITS:
        if found := pattern.search(said):
            parts = {name: text.lower() for name, text in found.groupdict().items() if text}
            parts |= {name: _as_character(parts[name]) for name in ("new", "old") if name in parts}
            if result := edit(value, parts):
                return result
    return None


def _as_character(said: str) -> str:
    return (LETTER_WORDS.get(said) or LETTER_NAMES.get(said) or with_digits(said)).lower()


def _put(value: str, start: int, end: int, new: str) -> str:
    """In the case of what is there, or of its neighbour."""
    like = value[start:end] if value[start:end].isalpha() else "".join(filter(str.isalpha, value))[-1:] or "A"
    new = new if like.islower() else new.title()
    return value[:start] + new + value[end:]


def _where(value: str, character: str) -> list[int]:
    return [found.start() for found in re.finditer(re.escape(character), value.lower())]


def _nth(places: list[int], place: str | None) -> int | None:
    if place is None:
        return places[0] if len(places) == 1 else None
    at = len(places) if place in ("last", "final", "end") else int(find_numbers(place)[0].value)
    return places[at - 1] if 0 < at <= len(places) else None


def _at_a_place(value: str, said: dict[str, str]) -> str | None:
    counted = {"letter": str.isalpha, "digit": str.isdigit, "number": str.isdigit}.get(said["kind"], str.isalnum)
    at = _nth([at for at, character in enumerate(value) if counted(character)], said["place"])
    return None if at is None else _put(value, at, at + 1, said["new"])


def _at_an_end(value: str, said: dict[str, str]) -> str | None:
    at = len(value) - 1 if said["end"].startswith("end") else 0
    return _put(value, at, at + 1, said["new"])


def _instead(value: str, said: dict[str, str]) -> str | None:
    at = _nth(_where(value, said["old"]), said.get("place"))
    return None if at is None else _put(value, at, at + len(said["old"]), said["new"])


def _without(value: str, said: dict[str, str]) -> str | None:
    at = _nth(_where(value, said["old"]), said.get("place"))
    return None if at is None else value[:at] + value[at + 1 :]


def _inserted(value: str, said: dict[str, str]) -> str | None:
    at = _nth(_where(value, said["old"]), None) if "old" in said else len(value) - 1
    at = None if at is None else at + (said.get("side") != "before")
    return None if at is None else _put(value, at, at, said["new"])


def _doubled(value: str, said: dict[str, str]) -> str | None:
    runs = list(re.finditer(rf"(?i){re.escape(said['new'])}+", value))
    count = 1 if said["count"] in ("one", "1", "single") else 2
    return _put(value, runs[0].start() + 1, runs[0].end(), said["new"] * (count - 1)) if len(runs) == 1 else None


def _with(value: str, said: dict[str, str]) -> str | None:
    new = said["new"]
    if new in ("h", "e") and not value.lower().endswith(new) and " " not in value:
        return _put(value, len(value), len(value), new)
    rivals = next((letters for letters in CONFUSED if new.replace("ph", "f") in letters), "")
    places = [] if new in value.lower() else [at for at, c in enumerate(value.lower()) if c in rivals]
    return _put(value, places[0], places[0] + 1, new) if places else None


_EDITS: list[tuple[re.Pattern[str], Edit]] = [
    (re.compile(pattern, re.IGNORECASE), edit)
    for pattern, edit in (
        (rf"\b{_PLACE} {_KIND}{_IS}{_NEW}(?![-, ]+\w\b)", _at_a_place),
        (rf"\bthe (?:{_PLACE} )?{_OLD}{_IS}{_NEW}(?![-, ]+\w\b)", _instead),
        (rf"{_NEW}[,.]? (?:and )?(?:not|instead of|rather than) {_OLD}", _instead),
        (rf"\b(?:not|instead of|change) {_OLD}(?:[,.]|[,.]? (?:but|it's|to)) {_NEW}", _instead),
        (rf"\b(?P<end>starts|begins|ends|ending) (?:with|in) {_NEW}(?![-, ]+\w\b)", _at_an_end),
        (rf"\b(?:no|without|drop|remove) {_OLD}(?: (?:at|on) the (?P<place>end)| in it|\W*$)", _without),
        (rf"{_NEW} (?:(?P<side>after|before) {_OLD}|(?:at|on) the end)", _inserted),
        (r"\b(?P<count>double|two|2|one|1|single) (?P<new>[a-z])(?:'?s)?(?![\w'.]\w|\w)", _doubled),
        (rf"\bwith {_NEW}(?=\W*$|[,.])", _with),
    )
]
