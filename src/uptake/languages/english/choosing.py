"""How people pick one of several things that they were told: "the second", "the cheaper one", "that one"."""

import re

from uptake.languages import identifiers as fields
from uptake.languages.contract.reading import Extreme
from uptake.languages.english.words import POSITIONS
from uptake.languages.mention import Mention

# The words in the name of the field that each adjective compares, and whether it asks for the greatest.
ADJECTIVES = {
    "cheap": (fields.PRICE, False),
    "affordable": (fields.PRICE, False),
    "expensive|prici|dear|costl[iy]": (fields.PRICE, True),
    "earli|soon|old": (fields.TIME, False),
    "late?|new|recent": (fields.TIME, True),
    "bigg|large?|roomi|spacious": (fields.SIZE, True),
    "small": (fields.SIZE, False),
    "quick|fast|short": (fields.LENGTH, False),
    "long": (fields.LENGTH, True),
    "near|close?": (fields.DISTANCE, False),
    "b|bett|top.rated|rated": (fields.QUALITY, True),
}

_POSITION = "|".join(POSITIONS)
_DEGREE = r"(?:(?P<more>most|more|highest|greatest)|(?P<less>least|less|lowest|fewest|lower))[ -](?P<what>\w+)"
_COMPARED = re.compile(rf"\b(?:{_DEGREE}|(?P<stem>{'|'.join(ADJECTIVES)})(?:est|er))\b", re.IGNORECASE)
_PLACED = re.compile(
    rf"\b(?:the|that|whichever(?: \w+){{1,2}}) ({_POSITION})\b(?! (?:of (?!th|the)|name|thing|floor|class|time\b))|"
    r"\b(?:number|option) (one|two|three|[123])\b",
    re.IGNORECASE,
)
_STAND_IN = re.compile(
    rf"\b(?:(?:the|that|whichever) )?(?:{_POSITION}|(?:{'|'.join(ADJECTIVES)})(?:est|er)?|"
    r"other|(?:most|least) \w+) "
    r"(?:(?:one|1)(?! hundred| thousand| million)|option|result|of (?:them|those))\b|"
    r"\b(?:that|this|whichever|the) one\b|\bwhichever\b",
    re.IGNORECASE,
)


def stand_ins(text: str) -> list[Mention[None]]:
    return [Mention(*found.span(), None) for found in _STAND_IN.finditer(text)]


def with_noun(text: str, noun: str) -> str:
    """ "Take the cheaper one" becomes "take a room"."""
    return _STAND_IN.sub(lambda _: f"a {noun}", text)


def position(text: str) -> int | None:
    """From 0, or -1 for the last. Of two, the later is the one meant, unless it is denied."""
    said = [found for found in _PLACED.finditer(text) if not text[: found.start()].lower().endswith("not ")]
    if not said:
        return None
    numbered = ["one", "two", "three", "1", "2", "3"]
    return POSITIONS[said[-1][1].lower()] if said[-1][1] else numbered.index(said[-1][2].lower()) % 3


def extreme(text: str) -> Extreme | None:
    for found in reversed(list(_COMPARED.finditer(text))):
        word = (found["stem"] or found["what"]).lower()
        known = next((meaning for stems, meaning in ADJECTIVES.items() if re.fullmatch(stems, word)), None)
        field, greatest = known or (re.escape(word.removesuffix("s")), True)
        return Extreme(field, greatest != bool(found["less"]))
    return None


def picks(text: str) -> bool:
    return bool(stand_ins(text) or extreme(text)) or position(text) is not None
