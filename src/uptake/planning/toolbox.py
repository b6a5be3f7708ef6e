"""Which tools some words resemble. This is the cheap first pass; `requests` looks closely at the best few."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from uptake.languages.english import words
from uptake.languages.english.numbers import with_digits
from uptake.languages.phrases import stems
from uptake.models.sentences import SentenceEncoder
from uptake.planning.schema import Form

# What a word of the tool's name or description, and one of its enum values, add to the similarity of meaning.
SHARED_WORD = 0.04
SPOKEN_CHOICE = 0.1

EXAMPLE_CHOICES = 6
MOST_CLAUSES = 4


@dataclass(frozen=True, eq=False)
class Match:
    form: Form
    similarity: float  # Of the request to the tool.
    clause_similarity: float  # Of its closest clause, without names and figures, which only blur the meaning.
    named: float  # The share of the tool's name that was said.
    described: int  # Words said, up to two, from its description and its arguments' names.
    chosen: int  # Enum values said, up to two.
    mood: int  # 1 if the words ask to be told and the tool tells, or both are about acting; -1 if they disagree.

    @property
    def score(self) -> float:
        shared = 2 * self.named + self.described
        signs = SHARED_WORD * (shared + self.mood) + SPOKEN_CHOICE * self.chosen
        return (self.similarity + self.clause_similarity) / 2 + signs


class Toolbox:
    def __init__(self, forms: Iterable[Form], encoder: SentenceEncoder) -> None:
        self.forms = {form.name: form for form in forms}
        self._encoder = encoder
        self._views = {name: encoder.embed(_views(form)) for name, form in self.forms.items()}

    def rank(self, text: str) -> list[Match]:
        bare = re.sub(r"(?<=[\w,] )[A-Z][a-z]\w*|\S*\d\S*", "", with_digits(text))
        clauses = [
            clause for clause in re.split(r"[.?!]+ |, (?=so|and|but|can|could)", bare) if len(clause.split()) > 1
        ]
        wordings = [words.FILLER.without(wording) for wording in (text, bare, *clauses[:MOST_CLAUSES])]
        vectors, said = self._encoder.embed(wordings), stems(words.FUNCTION_WORDS.without(text))
        mood = _mood(text)
        matches = [self._match(form, vectors, said, text, mood) for form in self.forms.values()]
        return sorted(matches, key=lambda match: -match.score)

    def _match(self, form: Form, vectors: np.ndarray, said: set[str], text: str, mood: int) -> Match:
        by_view = self._views[form.name] @ vectors.T
        similarities = (by_view.max(axis=0) + by_view.mean(axis=0)) / 2
        name = stems(words.FUNCTION_WORDS.without(form.title))
        chosen = [m for m in form.choices.find(text) if words.FUNCTION_WORDS.without(text[m.start : m.end])]
        return Match(
            form,
            similarity=float(similarities[0]),
            clause_similarity=float(similarities.max()),
            named=len(said & name) / max(1, len(name)),
            described=min(2, len(said & (form.own_words | form.labels))),
            chosen=min(2, len(chosen)),
            mood=mood if form.looks_up else -mood,
        )


def _mood(text: str) -> int:
    """1 for words that open by asking to be told, -1 for an order to act, and 0 for neither."""
    opening = (words.LEAD_IN | words.ASKING | words.ADDITION).after(text)
    return 1 if (words.QUESTION | words.SEEKING).opens(opening) else -int(words.ACTING.opens(opening))


def _views(form: Form) -> list[str]:
    """A request resembles the tool's name, its purpose, or the things that it takes."""
    purpose = f"{form.title}. {form.purpose}"
    takes = [
        f"{p.label}: {p.description} {', '.join(p.named_choices[:EXAMPLE_CHOICES])}" for p in form.parameters.values()
    ]
    return [form.title, purpose, " ".join([purpose, *takes])]
