"""Which of an enum's values were meant: those that were named and not taken back, or else said in other words."""

import re
from typing import Any

import numpy as np

from uptake.core.settings import Settings
from uptake.languages.english import words
from uptake.languages.identifiers import name_words
from uptake.languages.mention import Mention
from uptake.languages.phrases import stems
from uptake.models.sentences import SentenceEncoder
from uptake.planning.choices import Meanings
from uptake.planning.reading import Candidate, Reading
from uptake.planning.schema import Parameter

MUCH_LIKE = 0.1  # Less similarity will do for two phrases that share their telling word.


class Paraphrases:
    def __init__(self, encoder: SentenceEncoder, settings: Settings) -> None:
        self._encoder, self._settings = encoder, settings

    def pointed_at(
        self, parameter: Parameter, pointed: list[Candidate], reading: Reading, *, named: bool
    ) -> list[Candidate]:
        unclaimed = [span for span in pointed[:1] if not any(map(span.overlaps, reading.mentions))]
        spare = [] if named else _modifiers(reading, self._settings.optional_value)
        return self._paraphrases(parameter, unclaimed) or self._paraphrases(parameter, spare)

    def implied(self, parameter: Parameter, reading: Reading) -> list[Candidate]:
        """A spare word that is a form of one choice, or is close to it and to no other: "wifi" for "internet"."""
        unexplained, names = reading.unexplained(), [name_words(choice) for choice in parameter.named_choices]
        found = self._named_in_part(parameter, names, reading) if parameter.required and reading.form.moves else []
        for word in (word for word in re.finditer(r"[A-Za-z]{4,}", reading.text) if stems(word[0]) & unexplained):
            similarity = self._encoder.embed(names) @ self._encoder.embed([word[0].lower()])[0]
            *_, second, best = [0, *sorted(similarity)]
            name = names[int(similarity.argmax())]
            a_form = name.startswith(word[0].lower()[:6]) and " " not in name and best >= self._settings.same_meaning
            clear = best >= self._settings.implied_meaning and best - second >= self._settings.implied_lead
            # Nothing implies a proper name, and a name implies nothing: "Maya" is no way of saying "Rome".
            clear &= not (word[0].istitle() or parameter.named_choices[names.index(name)].istitle())
            if (a_form or (clear and parameter.required)) and not words.NEGATION.closes(reading.text[: word.start()]):
                found.append(Candidate(*word.span(), parameter.choices[names.index(name)], float(best)))
        return sorted(found, key=lambda candidate: -candidate.score)[:1]

    def _named_in_part(self, parameter: Parameter, names: list[str], reading: Reading) -> list[Candidate]:
        """ "The blue block", where just one thing is blue, and is much like a block."""
        found = []
        for said in re.finditer(r"(?i)(?<=\bthe )([a-z]+) [a-z]+", reading.text):
            holders = [name for name in names if said[1].lower() in name.split()]
            claimed = any(map(Mention(*said.span(), "").overlaps, (*reading.mentions, *reading.taken)))
            if len(holders) == 1 and not claimed and not _is_denied(reading.text[: said.start()], reading):
                likeness = float(np.dot(*self._encoder.embed([said[0].lower(), holders[0]])))
                if likeness >= self._settings.same_meaning - MUCH_LIKE:
                    found.append(Candidate(*said.span(), parameter.choices[names.index(holders[0])], likeness))
        return found[-1:]

    def _paraphrases(self, parameter: Parameter, spans: list[Candidate]) -> list[Candidate]:
        """Part of a choice's name, or other words for it."""
        names = [name_words(choice) for choice in parameter.named_choices]
        found = []
        for span in spans:
            said = words.FUNCTION_WORDS.without(span.value)
            if not said or span.score < self._settings.optional_value:
                continue
            containing = [at for at, name in enumerate(names) if stems(said) <= stems(name)]
            similarity = self._encoder.embed(names) @ self._encoder.embed([said])[0]
            best = containing[0] if len(containing) == 1 else int(similarity.argmax())
            if len(containing) == 1 or (not containing and similarity[best] >= self._settings.same_meaning):
                found.append(Candidate(span.start, span.end, parameter.choices[best], span.score))
        return found


def standing(parameter: Parameter, mentions: list[Mention[Meanings]], reading: Reading) -> list[Mention[Any]]:
    """The parameter's enum values that were said, less those that were then denied or corrected."""
    kept: list[Mention[Any]] = []
    for mention in (mention for mention in mentions if parameter.key in mention.value):
        value, before = mention.value[parameter.key], reading.text[: mention.start]
        others = [earlier for earlier in kept if earlier.value != value]
        clause = re.split(r"[,.;?!]", before)[-1]
        # In "large no small", "no" mends; in "no sugar", it denies.
        mends = bool(others) and others == kept and not parameter.many and words.NO.closes(clause)
        if _is_denied(clause, reading) and not mends:
            kept = others
            reading.refused[parameter.key] = Mention(mention.start, mention.end, value)
            continue
        exclusive = len(mention.value) == 1 and not is_common_word(reading.text, mention)
        if exclusive and others and words.REPAIR.within(before[kept[-1].end :]):
            others = others[:-1] if parameter.many else []
        same = [earlier for earlier in kept if earlier.value == value and not exclusive]
        kept = [*others, *same, Mention(mention.start, mention.end, value)]
    return kept


def _is_denied(before: str, reading: Reading) -> bool:
    """To a cook, "hold the onions" leaves them out. To a body it does not."""
    before = words.ARTICLES.without(before)
    return (words.NEGATION | words.NOT_FOR).closes(before) and not (reading.form.moves and before.endswith("hold"))


def _modifiers(reading: Reading, score: float) -> list[Candidate]:
    """Unexplained words just before an enum value, which the pointer overlooks: the "big" of "a big one"."""
    unexplained = reading.unexplained()
    before = [re.search(r"(\w+) $", reading.text[: mention.start]) for mention in reading.mentions]
    return [Candidate(*word.span(1), word[1], score) for word in before if word and stems(word[1]) & unexplained]


def is_common_word(text: str, mention: Mention[Any]) -> bool:
    return not words.FUNCTION_WORDS.without(text[mention.start : mention.end])
