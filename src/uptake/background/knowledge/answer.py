"""Which of a few passages answers a question, if any does."""

from collections.abc import Sequence

import numpy as np

from uptake.background.knowledge.passages import MOST_CHARACTERS, MOST_SENTENCES, Passage, under, whole_sentences
from uptake.background.knowledge.question import ASKING_WORDS, Question
from uptake.languages.phrases import Phrases, stems
from uptake.models.sentences import SentenceEncoder, Vectors

# Meaning alone cannot tell "is there a family membership" from a passage on student membership. So a score also
# counts how well the passage covers the question's words: on average, and at worst.
MEANING, AVERAGE_WORD, WORST_WORD = 0.55, 0.3, 0.15
LEAST_SCORE = 0.525  # Chosen on other documents and questions than those of the tests.

REFERS_BACK = Phrases("it|its|it's|they|their|this|that|these|those|he|she|his|her|but|however|otherwise|also|then")
VERDICT = ("Yes.", "Yes,", "Yes!", "No.", "No,", "No!")


def best_answer(question: Question, passages: Sequence[Passage], encoder: SentenceEncoder) -> dict[str, str] | None:
    """Of equal passages, the earlier wins."""
    asked = encoder.embed([question.text])[0]
    best, least = None, LEAST_SCORE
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


def _meanings(asked: Vectors, passage: Passage, encoder: SentenceEncoder) -> Vectors:
    """How near each sentence is to the question, with its heading or without."""
    said = whole_sentences(passage.text)
    headed = [under(passage.heading, sentence) for sentence in said]
    nearness: Vectors = np.maximum(encoder.embed(said) @ asked, encoder.embed(headed) @ asked)
    if passage.heading.endswith("?"):
        nearness[0] = max(nearness[0], encoder.embed([passage.heading])[0] @ asked)
    return nearness


def _cover(question: Question, passage: Passage, encoder: SentenceEncoder) -> Vectors:
    """For each subject of the question: 1 where the passage has the word, or else how near its nearest word is."""
    written = stems(passage.in_context)
    cover = np.array([stems(subject) <= written for subject in question.subjects], np.float32)
    if cover.all() or not (words := ASKING_WORDS.without(passage.in_context).split()):
        return cover
    return np.asarray(np.maximum(cover, (encoder.embed(question.subjects) @ encoder.embed(words).T).max(axis=1)))


def _quote(question: Question, passage: Passage, nearest: int) -> str:
    """Opening sentences on another subject are left out. Closing ones stay, since exceptions come last."""
    said = whole_sentences(passage.text)
    if passage.heading.endswith("?"):
        # The user's question may not be quite the one that the "yes" was written for.
        whole = passage.in_context
        fits = len(whole) <= MOST_CHARACTERS and len(whole_sentences(whole)) <= MOST_SENTENCES
        return whole if passage.text.startswith(VERDICT) and fits else passage.text
    subjects = stems(" ".join(question.subjects))
    start = next((number for number in range(nearest) if subjects & stems(said[number])), nearest)
    while start and REFERS_BACK.within(" ".join(said[start].split()[:3])):
        start -= 1
    return " ".join(said[start:])
