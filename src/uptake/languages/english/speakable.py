"""Text as it should be read aloud."""

import re
from html import unescape

from uptake.languages.english.dates import MONTHS
from uptake.languages.english.words import PHRASE_OPENERS
from uptake.languages.language import supported
from uptake.languages.spacing import is_wide

# Characters. A voice needs nearly 2 MB for each that it says in one go, and the agent hears nothing meanwhile.
LONGEST_BREATH = 100
SHORTEST_BREATH = 20

CURRENCIES = {"$": "dollars", "€": "euros", "£": "pounds", "¥": "yen"}
HUNDREDTHS = {"$": "cents", "€": "cents", "£": "pence"}


def speakable(text: str) -> str:
    text = re.sub(r"\[([^][]*)\]\([^)]{0,2000}\)", r"\1", text)
    text = re.sub(r"https?://(?:www\.)?([^/\s]+)\S*", r"\1", text)
    # A heading or an item of a list is a sentence to the ear.
    text = re.sub(r"^[ \t]*(?:[-*•]|#+|\d+[.)])[ \t]+(.*?)[.:;,]?(?=\r?\n|\Z)", _item, text, flags=re.MULTILINE)
    text = re.sub(r"\b[\w.+-]{1,64}@\w[\w-]*(?:\.\w+)+", _address, text)
    text = unescape(re.sub(r"</?[a-zA-Z][^<>]*>|(?<!&)#|#(?=\d{8})|[|\[\]{}_]", " ", text))
    text = re.sub(r"[*`]", "", text)
    text = re.sub(r"\b(\d{4})-(0[1-9]|1[0-2])-([0-3]\d)(?:(T)|\b)", _day, text)
    text = re.sub(
        r"\b([01]\d|2[0-3]):([0-5]\d)(?::\d\d(?:\.\d+)?(?:Z|[+-]\d\d:\d\d)?)?\b(?! ?[AaPp]\.?[Mm])", _time, text
    )
    text = re.sub(r"([$€£¥])(\d+(?:,\d{3})*(?:\.\d+)?)( (?:thousand|[mb]illion)\b)?", _money, text)
    # Codes and long digit strings are for writing down, so they are read a character at a time.
    text = re.sub(r"\b(?:(?=[A-Z\d-]{0,64}\d)(?=[\d-]{0,64}[A-Z])[A-Z\d][A-Z\d-]{2,}|\d{7,})\b", _spelt, text)
    return " ".join(text.split())


def sentences(text: str) -> list[str]:
    return [each for each in re.split(r"(?<=[.?!])(?<!\b[A-Z][a-z]\.)\s+(?=[A-Z]|\d+ \w)", text) if each]


def breaths(text: str) -> list[str]:
    found = []
    for sentence in sentences(text):
        while len(sentence) > LONGEST_BREATH:
            end = _first_breath(sentence)
            found.append(sentence[:end])
            sentence = sentence[end:].lstrip()
        found.append(sentence)
    return found


joined = " ".join


def begins_a_phrase(before: str, word: str) -> bool:
    return before[-1] in ",;:" or PHRASE_OPENERS.opens(word)


def pronounced(word: str) -> str:
    """A synthesiser would say the hyphens of "A-4-1", and take its A for the article."""
    if any(is_wide(character) and character.isalpha() for character in word):
        return _romanised(word)
    if not re.fullmatch(r"[A-Z\d](?:-[A-Z\d])+\W*", word):
        return word
    characters = word.replace("A", "Eh").split("-")
    return ", ".join(" ".join(characters[at : at + 3]) for at in range(0, len(characters), 3))


def _first_breath(text: str) -> int:
    """Where it ends: as late as it can after a clause, or else before a phrase, or else between words."""
    gaps = [at for at in range(1, LONGEST_BREATH + 1) if text[at] == " "]
    roomy = [at for at in gaps if SHORTEST_BREATH <= at <= len(text) - SHORTEST_BREATH]
    clauses = [at for at in roomy if text[at - 1] in ",;:.?!"]
    phrases = [at for at in roomy if PHRASE_OPENERS.opens(text[at + 1 : at + SHORTEST_BREATH])]
    return (clauses or phrases or roomy or gaps or [LONGEST_BREATH])[-1]


def _romanised(word: str) -> str:
    for language in supported().values():
        word = language.sounds.romanised(word) if language.installed else word
    return word


def _item(found: re.Match[str]) -> str:
    return found[1][:1].upper() + found[1][1:] + ("" if found[1].endswith(("?", "!")) else ".")


def _address(found: re.Match[str]) -> str:
    return found[0].replace("@", " at ").replace(".", " dot ").replace("_", " underscore ")


def _money(found: re.Match[str]) -> str:
    sign, amount, scale = found[1], found[2], found[3] or ""
    whole, _, fraction = amount.partition(".")
    if scale or len(fraction) not in (0, 2) or sign not in HUNDREDTHS:
        return f"{amount}{scale} {CURRENCIES[sign]}"
    units = f"{whole} {CURRENCIES[sign].removesuffix('s' * (whole == '1'))}"
    return f"{units} and {int(fraction)} {HUNDREDTHS[sign]}" if int(fraction or 0) else units


def _day(found: re.Match[str]) -> str:
    day = int(found[3])
    suffix = "th" if 10 < day < 14 else {1: "st", 2: "nd", 3: "rd"}.get(day % 10, "th")
    return f"{MONTHS[int(found[2]) - 1]} {day}{suffix}, {found[1]}{' at ' if found[4] else ''}"


def _time(found: re.Match[str]) -> str:
    hour, minute = int(found[1]), found[2]
    return f"{hour % 12 or 12}{'' if minute == '00' else f':{minute}'} {'PM' if hour >= 12 else 'AM'}"


def _spelt(found: re.Match[str]) -> str:
    return "-".join(found[0].replace("-", ""))
