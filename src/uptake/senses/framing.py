"""Whom the wording points to, and which of its sentences were for the agent."""

from uptake.languages.english import ENGLISH
from uptake.languages.language import Language
from uptake.languages.spacing import joined
from uptake.models.wording import Judge
from uptake.timeline.values import Framing

MOST_SENTENCES = 6


def framing_of(addressee: Judge, text: str, name: str = "", language: Language = ENGLISH) -> Framing:
    if name and language.turns.calls_by_name(text, name):
        return Framing(request=1)
    kinds, sentences = addressee.judge(text), language.turns.remarks(text)
    meant = ""
    if kinds["mixed"] > kinds["request"] and 1 < len(sentences) <= MOST_SENTENCES:
        # A musing may hold a value that the request goes on to use, so only what is said to another is left out.
        kept = [sentence for sentence in sentences if addressee.judge(sentence)["aside"] < 0.8]
        meant = joined(kept) if len(kept) < len(sentences) else ""
        if not kept:
            return Framing(request=0, aside=1)
    chances = {"request": kinds["request"] + kinds["mixed"]} | {
        kind: kinds[kind] for kind in ("talk", "aside", "musing")
    }
    return Framing(meant=meant, **{kind: round(value, 4) for kind, value in chances.items()})
