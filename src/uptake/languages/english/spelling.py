"""Codes and addresses, which are said a character at a time."""

import re

from uptake.languages.english.numbers import with_digits

ALPHABET = (
    "Alpha Bravo Charlie Delta Echo Foxtrot Golf Hotel India Juliet Kilo Lima Mike November Oscar Papa Quebec Romeo "
    "Sierra Tango Uniform Victor Whiskey X-ray Yankee Zulu"
).split()
LETTER_WORDS = {word.lower(): word[0] for word in [*ALPHABET, "Alfa", "Juliett", "Juliette", "Whisky", "Xray"]}
LETTER_NAMES = {"be": "B", "bee": "B", "see": "C", "sea": "C", "jay": "J", "kay": "K", "are": "R", "tea": "T"}
DIGIT = "zero|one|two|three|four|five|six|seven|eight|nine"
SIGNS = {"at": "@", "dot": ".", "underscore": "_", "dash": "-", "hyphen": "-", "plus": "+"}

_INSIDE_A_CODE = LETTER_WORDS | LETTER_NAMES | {"oh": "0", "for": "4", "to": "2", "too": "2", "plus": "+"}


def as_code(said: str) -> str | None:
    """ "B, K, four one 7" becomes "BK417". None if the words are not a code."""
    text = re.sub(r"[, ]{0,8}\b(?:dash|hyphen)\b[, ]*", "_", with_digits(said), flags=re.IGNORECASE)
    groups = [group for group in re.split(r"[\s,.?#()-]+", text) if group]
    if len(groups) > 1 and any(group.isdecimal() or len(group) == 1 for group in groups):
        groups = [_INSIDE_A_CODE.get(group.lower(), group) for group in groups]
    if not groups or not all(len(g) == 1 or g.isupper() or re.search(r"\d", g) for g in groups):
        return None
    if re.fullmatch(r"[^\W_]{2,}(?:[-_.][^\W_]{2,})*", said) and text == said:
        return said.upper() if said.islower() else said  # Already written as one.
    return "".join(groups).upper().replace("_", "-")


def as_email(said: str) -> str:
    said = with_digits(re.sub(r"(?i)\b(?:all (?:one word|lower ?case)|no spaces?|u+[hm]+)\b", "", said))
    for word, sign in SIGNS.items():
        said = re.sub(rf"[,.? ]{{0,8}} {word}[,.?]* +", sign, said, flags=re.IGNORECASE)
    said = re.sub(r"(?<=\b\w)-(?=\w\b)|[.?](?=\s)", "", said)  # A recogniser's marks for spelling and pauses.
    return re.sub(r"[\s,]", "", said).lower()


def spelt(value: str) -> str:
    """To be read a character at a time: "K-I-M, dot, 4"."""
    names = {sign: word for word, sign in SIGNS.items() if word != "hyphen"}
    return ", ".join(names.get(part) or "-".join(part.upper()) for part in re.findall(r"[^\W_]+|[@._+-]", value))


ABBREVIATIONS = {"oz": "ounce", "lb": "pound", "lbs": "pound", "kg": "kilogram", "km": "kilometer", "&": "and"}


def one_spelling(said: str) -> str:
    """The same for every way that a recogniser writes the same words: "twelve ounce", "12-ounce", "12 oz"."""
    pieces = re.findall(r"\d+(?:st|nd|rd|th)\b|\d+|[^\W\d_]+|[&+#]", with_digits(said.replace("-", " ")).lower())
    return "".join(ABBREVIATIONS.get(piece, piece) for piece in pieces)


def as_misheard(spelling: str) -> str:
    """Sixteen and sixty are hard to tell apart by ear."""
    return re.sub(r"(?<!\d)1([3-9])(?!\d)", r"\g<1>0", spelling)
