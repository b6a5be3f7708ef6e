"""A tool's own words in English, by which arguments are told apart and which the English reader's models know."""

import json
import re
from collections import Counter
from collections.abc import Sequence
from typing import Any

from uptake.languages.identifiers import name_words
from uptake.languages.language import supported
from uptake.languages.spacing import joined
from uptake.timeline.values import ToolSpec

SAMPLE = 200  # Letters, by which to tell the language.


class Gloss:
    """It changes nothing of a tool that is all in English, or in a language whose extra is not installed."""

    def __init__(self, spec: ToolSpec) -> None:
        written = json.dumps([spec.name, spec.description, spec.parameters], ensure_ascii=False, default=str)
        letters = "".join(each for each in written if each.isalpha() and not each.isascii())[:SAMPLE]
        installed = (each.glossary for each in supported().values() if letters and each.installed)
        self._glossaries = [each for each in installed if each.to_english(letters) != letters]

    def text(self, written: str) -> str:
        for glossary in self._glossaries:
            written = glossary.to_english(written)
        return written

    def name(self, identifier: str) -> str:
        """It may be in the tool's language though its letters are Latin."""
        words = name_words(identifier)
        if not words.isascii():
            return name_words(self.text(joined(words.split()))) or words
        whole = self._senses(words)[:1]
        return name_words(" ".join(whole or [next(iter(self._senses(word)), word) for word in words.split()]))

    def heading(self, description: str) -> str:
        """The opening of a description that is not in English. It is most often the argument's name."""
        english = self.text(description)
        return name_words(re.split(r"[.,:(]", english)[0]) if english != description else ""

    def aliases(self, choices: Sequence[Any]) -> list[list[str]]:
        """What each may be called in English, the most usual first. None that two would share, unless it is first."""
        senses = [self._senses(str(choice)) for choice in choices]
        holders = Counter(each for own in senses for each in set(own))
        return [[each for each in own if each == own[0] or holders[each] == 1] for own in senses]

    def _senses(self, word: str) -> list[str]:
        return [sense for glossary in self._glossaries for sense in glossary.senses(word)]
