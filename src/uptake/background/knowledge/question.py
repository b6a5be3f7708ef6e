"""A spoken question, made ready to search with."""

from dataclasses import dataclass

from uptake.background.knowledge.lines import tidy
from uptake.languages.english import ENGLISH
from uptake.languages.language import Language

LONGEST_QUESTION = 400  # Characters.


@dataclass(frozen=True)
class Question:
    text: str
    subjects: tuple[str, ...]  # The words that say what it is about. None yet, in "What is the".
    language: Language = ENGLISH

    @property
    def stems(self) -> set[str]:
        return self.language.asking.stems(" ".join(self.subjects))


def question_from(spoken: str, language: Language = ENGLISH) -> Question:
    text, subjects = language.asking.searchable(tidy(spoken[-LONGEST_QUESTION:]))
    return Question(text, tuple(dict.fromkeys(subjects)), language)
