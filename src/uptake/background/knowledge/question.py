"""A spoken question, made ready to search with."""

import re
from dataclasses import dataclass

from uptake.background.knowledge.lines import tidy
from uptake.languages.english.words import FILLER, FUNCTION_WORDS, GREETING
from uptake.languages.phrases import Phrases, plain_words

LONGEST_QUESTION = 400  # Characters.

PREAMBLE = GREETING | Phrases(
    "so|well|and|oh|okay|ok|yeah|sorry|please|like|i mean|(just )?(a |one )?(quick |more )?question|"
    "i was (just )?wondering|i('d like| want(ed)?) to (know|ask)|do you know|(can|could) you (please )?tell me|"
    "((can|could) you )?(please )?(look up|find out|search( the web| online)? for)"
)
IDLE = FILLER | PREAMBLE
# Any question may have these, whatever it is about.
ASKING_WORDS = FUNCTION_WORDS | Phrases(
    "who|when|where|why|(who|when|where|how|there|that)'s|much|many|long|happens?|now|kind|sort|policy|rules?|"
    "bring|take|put|go|use|tell|know|offer|allowed|possible|able|available|got|been|[a-z]+'(re|ve|ll|d)|[a-z]+n't|"
    "someone|something|anything|anywhere|else|own|guys|him|his|her|wants|needs|wondering|whether"
)


@dataclass(frozen=True)
class Question:
    text: str
    subjects: tuple[str, ...]  # The words that say what it is about. None yet, in "What is the".


def question_from(spoken: str) -> Question:
    clauses = re.split(r"(?<=[,.?!]) ", tidy(spoken[-LONGEST_QUESTION:]))
    # "You know" and "like" are fillers only between commas, but "um" is one anywhere.
    said = [clause for clause in clauses if IDLE.after(clause)]
    text = " ".join(word for word in " ".join(said).split() if not _is_filler(word))
    subjects = plain_words(ASKING_WORDS.without(PREAMBLE.after(FILLER.without(text))))
    return Question(text.rstrip(","), tuple(dict.fromkeys(subjects)))


def _is_filler(word: str) -> bool:
    return FILLER.make_up(word) and not word.isupper()  # "ER" and "UM" name things.
