"""The ways of dictating, rewritten as what they stand for: "B as in Bravo, double five" becomes "B, 5 5"."""

import re

from jellyfish import metaphone
from rapidfuzz.distance import Indel

from uptake.languages.english.numbers import plain_letters, with_digits
from uptake.languages.english.spelling import DIGIT, LETTER_NAMES, LETTER_WORDS, SIGNS
from uptake.languages.english.words import FUNCTION_WORDS
from uptake.languages.mention import Mention, ends_at

# These turn up side by side in ordinary talk: "the golf hotel, November 5th".
EVERYDAY = set("charlie delta echo golf hotel india kilo lima mike november oscar uniform victor whiskey".split())
EVERYDAY |= {"papa", "quebec", "sierra"}
ALIKE = 0.5  # The share of letters or sounds that a word must have in common with its spelling.
WORDS_BACK = 9  # How long after a word it may be spelt.
REACH = 300  # The same in characters.
MOST_SPELLINGS = 20  # In one text. Each has it read anew.
NEARLY = 0.68  # The likeness from which a word is a character's name, where spelling is expected.

_DIGIT_NAMES = {name: str(at) for at, name in enumerate(DIGIT.split("|"))} | {"oh": "0", "for": "4", "to": "2"}
_OTHER_NAMES = LETTER_WORDS | LETTER_NAMES | SIGNS
_LETTER = r"(?:[A-Za-z]|(?i:be|bee|see|sea|are|you|why|tea|pea|jay|kay|oh|eye|em|en|am|and|an|in))"
_EXAMPLE = re.compile(
    rf"(?<![\w']){_LETTER},? ?(?i:as in|as an|azen),? (?P<word>[A-Za-z-]+)|"
    rf"(?<![\w'])(?P<letter>[A-Za-z])(?:,? (?i:for|like|four)|(?P<digit> ?4)),? (?P<like>(?i:(?P=letter))[A-Za-z-]+)"
)
_NAMED = "|".join(LETTER_WORDS)
_PIECE = rf"(?:[A-Z]*\d[A-Z\d]*|[a-z]{{1,3}}\d[a-z\d]*|[A-Z]+|(?i:{DIGIT}))(?![\w':%])"
_GAP = r"(?:[,.?]? |[-.]|,? (?i:dash|hyphen),? )"
_RUN = re.compile(rf"(?<![\w'$:]){_PIECE}(?:{_GAP}(?:(?i:oh|o){_GAP})*{_PIECE})*")
_ALPHABET_RUN = re.compile(rf"(?<![\w'])(?:(?:{_PIECE}|(?i:{_NAMED})\b){_GAP}?)+")
_REPEATED = re.compile(rf"(?i:\b(?:(double)|triple|treble))[ -]([A-Z]|\d|(?i:{DIGIT}|oh))(?![\w'%:])")
_NEIGHBOUR = rf"(?:\b{_PIECE}|(?i:\b(?:double|triple|oh|{_NAMED})\b))"
_PIECE_BEFORE, _PIECE_AFTER = re.compile(rf"\b{_PIECE}{_GAP}$"), re.compile(_GAP + _PIECE)
_NEIGHBOUR_BEFORE, _NEIGHBOUR_AFTER = re.compile(rf"(?!^A ){_NEIGHBOUR}{_GAP}$"), re.compile(_GAP + _NEIGHBOUR)
_SPELLING = re.compile(
    r"(?P<cue>[,.:?]? (?i:(?:(?:that's|that is|it's|which is|and that's|is) )?spel(?:t|led)|that's|that is),?|[,.:])? "
    r"(?P<letters>(?:[A-Z]+|[a-z](?=-)|(?<=-)[a-z])(?:(?:[,.]? |-)(?:[A-Z]+|(?<=-)[a-z]))*)(?![\w']|[ -]?\d)"
)


def written_out(text: str) -> str:
    text = re.sub(r"(?i)(?:^|(?<=, )|(?<=\bwait ))know\b", "no", text)
    examples = list(_EXAMPLE.finditer(text))

    def letter(found: re.Match[str]) -> str:
        word = found["word"] or found["like"]
        # "Seat A for Anna" is no spelling, and "M for mother, A, 4" is.
        beside = ends_at(_PIECE_BEFORE, text, found.start()) or _PIECE_AFTER.match(text, found.end())
        unlikely = found["like"] and len(examples) == 1 and word.lower() not in LETTER_WORDS and not beside
        return found[0] if unlikely else word[0].upper()

    text = _ALPHABET_RUN.sub(_from_the_alphabet, _REPEATED.sub(_repeat, _EXAMPLE.sub(letter, text)))
    text = re.sub(r"(?<![\w'])(?:[A-Za-z], ){2,}[A-Za-z](?![\w'])", lambda letters: letters[0].upper(), text)
    for _ in range(MOST_SPELLINGS):
        if (respelt := _respelt(text)) == text:
            break
        text = respelt
    return text


def find_codes(text: str) -> list[Mention[str]]:
    """Every run of characters that could be one code, through any pauses in it."""
    runs = [Mention(*run.span(), run[0]) for run in _RUN.finditer(text)]
    return [run for run in runs if run.value.lower() not in ("i", "a", "one", "ok")]


def closing_code(text: str) -> Mention[str] | None:
    return next((run for run in find_codes(text)[-1:] if not re.search(r"\w", text[run.end :])), None)


def characters(said: str, *, digits: bool = False) -> str | None:
    """Where spelling is expected, each word is the character that it sounds most like. None if it is no spelling.

    A word that is like none gives its first letter, in lower case, as a mere guess.
    """
    names = _DIGIT_NAMES | ({} if digits else _OTHER_NAMES)
    text = _REPEATED.sub(_repeat, _EXAMPLE.sub(lambda found: (found["word"] or found["like"])[0], said))
    heard, spelt = re.findall(r"(?i)x-ray|[^\W_]+", text), ""
    guesses = 0
    while heard:
        word = heard.pop(0)
        if word.lower() in ("um", "uh", "and", "please"):
            continue
        if heard and word.lower() not in names and len(word) > 1 and (word + heard[0]).lower() in names:
            word += heard.pop(0)  # "Rome, O".
        name = max(names, key=lambda name: _sounds_like(word, name))
        if word.isdecimal() or (not digits and (len(word) == 1 or word.isupper() or not word.isalpha())):
            spelt += names.get(word.lower(), word.upper())
        elif (number := with_digits(word.lower())).isdecimal():
            spelt += number
        else:
            spelt += names[name] if _sounds_like(word, name) >= NEARLY else word[0].lower()
            guesses += word.lower() != name
    return spelt if sum(map(str.islower, spelt)) <= len(spelt) // 4 and guesses <= len(spelt) // 2 else None


def _sounds_like(word: str, name: str) -> float:
    by_sound = Indel.normalized_similarity(metaphone(word), metaphone(name))
    return (word.lower() == name) + (likeness(word, name) + by_sound) / 2


def _from_the_alphabet(run: re.Match[str]) -> str:
    named = [word.lower() for word in re.findall(rf"(?i)\b(?:{_NAMED})\b", run[0])]
    letters = len(re.findall(r"\b[B-HJ-Z]\b", run[0]))
    pieces = len(re.findall(r"\w+", run[0]))
    if (
        len(named) < 4
        and not (letters and pieces > 2)
        and not (set(named) - EVERYDAY and (pieces > 2 or len(named) > 1))
    ):
        return run[0]
    return re.sub(rf"(?i)\b(?:{_NAMED})\b", lambda word: LETTER_WORDS[plain_letters(word[0]).lower()], run[0])


def _repeat(found: re.Match[str]) -> str:
    """Only among other characters: "a double 8 ounce" is a drink."""
    text = found.string
    if not (ends_at(_NEIGHBOUR_BEFORE, text, found.start()) or _NEIGHBOUR_AFTER.match(text, found.end())):
        return found[0]
    return " ".join([with_digits(found[2]).replace("oh", "0")] * (2 if found[1] else 3))


def _respelt(text: str) -> str:
    """ "Kovalchik, that's K-O-W-A-L-C-Z-Y-K" is one word, and the spelling is the one to trust."""
    for found in _SPELLING.finditer(text):
        letters, cue = re.sub(r"\W", "", found["letters"]).lower(), (found["cue"] or "").lower()
        apart = len(letters) < len(found["letters"])
        if len(letters) < (3 if apart else 4) or not (cue or apart):
            continue
        before, after = text[: found.start()], text[found.end() :]
        recent = re.findall(r"[A-Za-z]{2,}", before[-REACH:])[-WORDS_BACK:]
        heard = [word for word in recent if FUNCTION_WORDS.without(word)]
        word = max(heard, key=lambda word: likeness(word, letters) + 0.1 * word.istitle(), default="")
        if likeness(word, letters) < ALIKE:
            word = next((word for word in reversed(heard) if word.istitle() and "spel" in cue), "")
        # In "Tesla, TSLA" the capitals are a word of their own.
        plainly = apart or "spel" in cue or (likeness(word, letters) >= NEARLY and len(letters) >= len(word))
        if word and plainly and not word.isupper():
            if before.count(word) > 1:  # "Niamh Walker. Niamh is spelt ..."
                before = before.removesuffix(word).rstrip(" ,.")
            return re.sub(rf"\b{word}\b", letters.title(), before) + after
    return text


def likeness(heard: str, spelt: str) -> float:
    by_sound = Indel.normalized_similarity(metaphone(heard), metaphone(spelt))
    return max(Indel.normalized_similarity(heard.lower(), spelt.lower()), by_sound - 0.2)
