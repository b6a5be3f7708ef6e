"""The closed parts of talk about taking turns: the word that ends a silence, and "where was I?"."""

import re

from uptake.languages.english import words
from uptake.languages.phrases import Phrases, plain_words

LONGEST_CLOSING = 4  # Words.

FINISHED = Phrases(
    "(i'm |i am |i've |all )?(done|finished)|that's (all|it|everything)|your turn|over( to you)?|go ahead|the end|"
    "what do you (think|say|reckon)|any thoughts"
)
LOST_PLACE = Phrases(
    "where was i|what was i (saying|talking about)|where (did|had) i (get|got) to|lost my (place|thread)"
)
OF_TALK = Phrases(
    "listen(s|ing)?|hear|silent(ly)?|silence|quiet(ly)?|mute|still|hush|speak(s|ing)?|talk(s|ing)?|say(s|ing)?|words?|"
    "repl(y|ies)|respon(d|se|ses)|answers?|interrupt(ing|ions?)?|sounds?|comments?|wait|hold (back|off)"
)

_WORD = r"(?: the (?:word|phrase|words))?[,:]? [\"'“\u2018]?"
_END_WORD = re.compile(
    rf"\b(?:(?:until|till|til|unless|when|once|before|after)\b[^.,;]*?|(?:i'll|i will|they'll|they will) )"
    rf"\b(?:says?|said|hears?|heard|the (?:words?|phrase)){_WORD}([^.,;:!?\"”]+)",
    re.IGNORECASE,
)
_SUBJECT = re.compile(
    rf"\b(?:says?|saying|uses?|using|mentions?|mention of|references? to|brings? up|starts? on|"
    rf"(?:talk\w*|going on|goes on|go on) about|(?:gets?|drifts?|strays?|wanders?) (?:on ?to|into)|"
    rf"hears?(?! me| them| the caller)){_WORD}([^.,;:!?\"”]+)",
    re.IGNORECASE,
)
_AFTER = re.compile(r" (?:and|then|or|again|please|stop|cut|jump|interrupt|tell|call|flag|when|so|should|at all)\b.*")
_NO_WORD = Phrases(
    "so|otherwise|to|anything|something|a word|you can|that you can|when|everything|all (i|they)|what|piece"
)
_OF_THEMSELVES = Phrases("that|i'm|i am|i've|they're|they are|they've|they have|my|their|the|an?|me")
_AROUND_AN_END = words.THANKS | words.PADDING | Phrases("now|for now|okay|right|so")


def end_word(instruction: str) -> str:
    """ "Done", of "just listen until I say done". Empty where it is any way of saying so."""
    word = _named(_END_WORD, instruction)
    return "" if _NO_WORD.opens(word) else word


def subject(instruction: str) -> str:
    """What to stop the user at."""
    return _named(_SUBJECT, instruction)


def closings(text: str) -> tuple[str, ...]:
    """Each as it was said, and as `end_word` would give it."""
    found: list[str] = []
    for phrase in reversed(re.split(r"[,.?!;:] ", text)[-2:]):
        said = " ".join(plain_words(phrase))
        if len(_AROUND_AN_END.without(phrase).split()) > LONGEST_CLOSING:
            break  # They have gone on since.
        found += [said, _AROUND_AN_END.without(_AFTER.sub("", said))]
    return tuple(dict.fromkeys(filter(None, found)))


def opening(sentence: str) -> str:
    return " ".join(plain_words(sentence)[:4])


def _named(pattern: re.Pattern[str], instruction: str) -> str:
    found = pattern.search(instruction)
    said = _AFTER.sub("", " ".join(plain_words(found[1]))) if found else ""
    return " ".join(_OF_THEMSELVES.after(said).split()[:LONGEST_CLOSING])
