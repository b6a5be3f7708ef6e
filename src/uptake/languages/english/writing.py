"""English as it is written."""

from uptake.languages.english.words import ASKING, FUNCTION_WORDS, HOLD_ON, LEAD_IN, NEVER_MIND, STOP, UNDO
from uptake.languages.phrases import Phrases, plain_words, stems
from uptake.languages.spacing import is_wide

SHORTEST_CLAIM = 3  # Words. "OK" and "thank you" are said in every language.

_AROUND_A_LANGUAGE = (LEAD_IN | ASKING) | Phrases(
    "(can|could|shall|may) (we|i)|do you|let's|speak|talk|switch|change|continue|carry on|use|back|to|in|with me|"
    "from now on"
)
_TAKES_BACK = NEVER_MIND | UNDO | STOP | HOLD_ON


def claim(text: str) -> float:
    said = plain_words(text)
    if len(said) > 1 and _TAKES_BACK.make_up(text, LEAD_IN):  # Short, but no other reader would heed it.
        return 1.0
    latin = [word for word in said if not any(map(is_wide, word))]
    # A name or a title has capitals throughout, and few words of grammar.
    grammar = any(word.islower() and FUNCTION_WORDS.make_up(word) for word in text.split())
    running = sum(word.isalpha() and word.islower() for word in text.split()) >= SHORTEST_CLAIM
    return len(latin) / len(said) if len(latin) >= SHORTEST_CLAIM and (grammar or running) else 0.0


def asks_for(text: str) -> str:
    return _AROUND_A_LANGUAGE.without(text)


def words(text: str) -> list[str]:
    return text.split()


def terms(text: str) -> set[str]:
    return stems(FUNCTION_WORDS.without(text))
