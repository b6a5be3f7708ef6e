"""Whom the wording points to, and which of its sentences were for the agent."""

import re

from uptake.models.addressee import Addressee
from uptake.timeline.values import Framing

MOST_SENTENCES = 6
_SENTENCE_END = re.compile(r"(?<=[.?!])\s+(?=[A-Z])")


def framing_of(addressee: Addressee, text: str) -> Framing:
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
