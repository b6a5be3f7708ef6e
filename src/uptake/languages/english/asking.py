"""Questions: what is one, and what it is about."""

import re

from uptake.languages.english import words
from uptake.languages.english.clauses import clauses as clauses
from uptake.languages.english.clauses import phrases
from uptake.languages.english.speakable import sentences
from uptake.languages.phrases import Phrases, plain_words
from uptake.languages.phrases import stems as stems

LEAST_SCORE = 0.525  # Chosen on other documents and questions than those of the tests.
NEAR_WORD = 1.0
VERDICT: tuple[str, ...] = ("Yes.", "Yes,", "Yes!", "No.", "No,", "No!")

_ASKS = words.QUESTION | words.TELL_ME
_PREAMBLE = words.GREETING | Phrases(
    "so|well|and|oh|okay|ok|yeah|sorry|please|like|i mean|(just )?(a |one )?(quick |more )?question|"
    "i was (just )?wondering|i('d like| want(ed)?) to (know|ask)|do you know|(can|could) you (please )?tell me|"
    "((can|could) you )?(please )?(look up|find out|search( the web| online)? for)"
)
_IDLE = words.FILLER | _PREAMBLE
# Any question may have these, whatever it is about.
_ASKING_WORDS = words.FUNCTION_WORDS | Phrases(
    "who|when|where|why|(who|when|where|how|there|that)'s|much|many|long|happens?|now|kind|sort|policy|rules?|"
    "bring|take|put|go|use|tell|know|offer|allowed|possible|able|available|got|been|[a-z]+'(re|ve|ll|d)|[a-z]+n't|"
    "someone|something|anything|anywhere|else|own|guys|him|his|her|wants|needs|wondering|whether"
)
_REFERS_BACK = Phrases("it|its|it's|they|their|this|that|these|those|he|she|his|her|but|however|otherwise|also|then")


def asks(clause: str) -> bool:
    opening = (words.LEAD_IN | words.ADDITION | words.ASKING).after(clause)
    return _ASKS.opens(opening) and bool(words.STEERING.without(_ASKS.without(opening)))


def is_question(text: str) -> bool:
    """ "Do I need to, oh, just book it" begins as one and ends as an order."""
    orders = any(words.ACTING.opens(words.LEAD_IN.after(phrase.value)) for phrase in phrases(text))
    return not orders and all(words.QUESTION.opens(words.LEAD_IN.after(sentence)) for sentence in sentences(text))


def bare(question: str) -> str:
    return words.LEAD_IN.after(question)


def topics(text: str) -> set[str]:
    return set(words.STEERING.without(text).split())


def searchable(spoken: str) -> tuple[str, list[str]]:
    # "You know" and "like" are fillers only between commas, but "um" is one anywhere.
    said = [clause for clause in re.split(r"(?<=[,.?!]) ", spoken) if _IDLE.after(clause)]
    text = " ".join(word for word in " ".join(said).split() if not _is_filler(word))
    return text.rstrip(","), plain_words(_ASKING_WORDS.without(_PREAMBLE.after(words.FILLER.without(text))))


def subjects(text: str) -> list[str]:
    return _ASKING_WORDS.without(text).split()


def mentions(text: str, subject: str) -> bool:
    return stems(subject) <= stems(text)


def refers_back(sentence: str) -> bool:
    return _REFERS_BACK.within(" ".join(sentence.split()[:3]))


def _is_filler(word: str) -> bool:
    return words.FILLER.make_up(word) and not word.isupper()  # "ER" and "UM" name things.
