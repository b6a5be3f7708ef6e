"""How an argument is put to the pointer model. Training and reading must agree on this to the letter."""

from collections.abc import Iterable
from itertools import islice

from uptake.languages.identifiers import name_words

# Longer descriptions are mostly examples and caveats, and every word costs time on each turn.
DESCRIPTION_WORDS = 14
ARGUMENTS_NAMED = 3


def question_for(tool: str, argument: str, description: str) -> str:
    hint = " ".join(description.split()[:DESCRIPTION_WORDS])
    return f"{name_words(tool)}: what is the {name_words(argument)}? {hint}".strip()


def request_question(tool: str, description: str, arguments: Iterable[str]) -> str:
    """Its answer is the stretch of words that asks for the tool."""
    hint = " ".join(description.split()[:DESCRIPTION_WORDS])
    takes = " ".join(map(name_words, islice(arguments, ARGUMENTS_NAMED)))
    return f"Request to {name_words(tool)}? {hint} {takes}".strip()


def answer_cue(argument: str) -> str:
    """Stands in for the agent's question between a request and the user's answer."""
    return f" {name_words(argument).capitalize()}? "
