"""Whom the wording points to, and which of its sentences were for the agent."""

import re

from rapidfuzz.fuzz import ratio

from uptake.languages.english import words
from uptake.languages.phrases import plain_words
from uptake.models.addressee import Addressee
from uptake.timeline.values import Framing

MOST_SENTENCES = 6
SAME_NAME = 80  # Per cent alike. A recogniser spells a name in more than one way.
_SENTENCE_END = re.compile(r"(?<=[.?!])\s+(?=[A-Z])")


def _calls_by_name(text: str, name: str) -> bool:
    """The name opens the words, or closes them after a comma. "Ask Olly" speaks of it, and not to it."""
    wanted = plain_words(name)
    ends = [words.LEAD_IN.after(text).split()[: len(wanted)], plain_words(text.rpartition(",")[2])]
    return any(ratio("".join(end), "".join(wanted)) >= SAME_NAME for end in ends)


def framing_of(addressee: Addressee, text: str, name: str = "") -> Framing:
    if name and _calls_by_name(text, name):
        return Framing(request=1)
    kinds, sentences = addressee.judge(text), _SENTENCE_END.split(text)
    meant = ""
    if kinds["mixed"] > kinds["request"] and 1 < len(sentences) <= MOST_SENTENCES:
        # A musing may hold a value that the request goes on to use, so only what is said to another is left out.
        kept = [sentence for sentence in sentences if addressee.judge(sentence)["aside"] < 0.8]
        meant = " ".join(kept) if len(kept) < len(sentences) else ""
        if not kept:
            return Framing(request=0, aside=1)
    chances = {"request": kinds["request"] + kinds["mixed"]} | {
        kind: kinds[kind] for kind in ("talk", "aside", "musing")
    }
    return Framing(meant=meant, **{kind: round(value, 4) for kind, value in chances.items()})
