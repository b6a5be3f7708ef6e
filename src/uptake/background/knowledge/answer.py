"""Which of a few passages answers a question, if any does."""

from collections.abc import Sequence

import numpy as np

from uptake.background.knowledge.encoders import Encoder
from uptake.background.knowledge.marks import QUERIES, length
from uptake.background.knowledge.passages import MOST_CHARACTERS, MOST_SENTENCES, Passage, under, whole_sentences
from uptake.background.knowledge.question import Question
from uptake.languages.spacing import joined
from uptake.models.sentences import Vectors

# Meaning alone cannot tell "is there a family membership" from a passage on student membership. So a score also
# counts how well the passage covers the question's words: on average, and at worst.
MEANING, AVERAGE_WORD, WORST_WORD = 0.55, 0.3, 0.15


def best_answer(question: Question, passages: Sequence[Passage], encoder: Encoder) -> dict[str, str] | None:
    """Of equal passages, the earlier wins."""
    asked = encoder.embed([question.text])[0]
    best, least = None, question.language.asking.LEAST_SCORE
    for passage in passages:
        meanings = _meanings(asked, passage, encoder)
        score = MEANING * float(meanings.max())
        if score + AVERAGE_WORD + WORST_WORD <= least:
            continue  # Its words could not save it, and they are the slow part.
        cover = _cover(question, passage, encoder)
        score += AVERAGE_WORD * float(cover.mean()) + WORST_WORD * float(cover.min())
        if score > least:
            best, least = {"answer": _quote(question, passage, int(meanings.argmax())), "source": passage.source}, score
    return best


def _meanings(asked: Vectors, passage: Passage, encoder: Encoder) -> Vectors:
    """How near each sentence is to the question, with its heading or without."""
    said = whole_sentences(passage.text)
    headed = [under(passage.heading, sentence) for sentence in said]
    nearness: Vectors = np.maximum(encoder.embed(said) @ asked, encoder.embed(headed) @ asked)
    if passage.heading.endswith(QUERIES):
        nearness[0] = max(nearness[0], encoder.embed([passage.heading])[0] @ asked)
    return nearness


def _cover(question: Question, passage: Passage, encoder: Encoder) -> Vectors:
    """For each subject of the question: 1 where the passage has the word, or else how near its nearest word is."""
    asking = question.language.asking
    cover = np.array([asking.mentions(passage.in_context, subject) for subject in question.subjects], np.float32)
    if cover.all() or not (words := asking.subjects(passage.in_context)):
        return cover
    nearest = (encoder.embed(question.subjects) @ encoder.embed(words).T).max(axis=1)
    return np.asarray(np.maximum(cover, asking.NEAR_WORD * nearest))


def _quote(question: Question, passage: Passage, nearest: int) -> str:
    """Opening sentences on another subject are left out. Closing ones stay, since exceptions come last."""
    said, asking = whole_sentences(passage.text), question.language.asking
    if passage.heading.endswith(QUERIES):
        # The user's question may not be quite the one that the "yes" was written for.
        whole = passage.in_context
        fits = length(whole) <= MOST_CHARACTERS and len(whole_sentences(whole)) <= MOST_SENTENCES
        return whole if passage.text.startswith(asking.VERDICT) and fits else passage.text
    subjects = question.stems
    start = next((number for number in range(nearest) if subjects & asking.stems(said[number])), nearest)
    while start and asking.refers_back(said[start]):
        start -= 1
    return joined(said[start:])
