"""How the reasoner is shown to find a word, and to judge a claim."""

from uptake.languages.english import words
from uptake.languages.english.speakable import sentences

WORD_TOKENS, FACT_TOKENS = 6, 30
LONGEST_CORRECTION = 20  # Words.

WORD_EXAMPLES = {
    "I need the thing you open wine bottles with, the, um": "corkscrew",
    "Could you move my appointment to, uh": "NONE",
    "She looks after people's teeth, she's a": "dentist",
}
FACT_EXAMPLES = {
    "Since spiders have six legs": "False. Spiders have eight legs.",
    "Mars is smaller than the Earth": "True.",
    "My train leaves at nine": "True.",
}


def offered(answer: str) -> str:
    return words.ARTICLES.after(answer)


def put_right(answer: str) -> str:
    said = sentences(answer)
    fact = "".join(said[1:2]) or said[0].partition(" ")[2]
    return fact if 2 < len(fact.split()) <= LONGEST_CORRECTION else ""
