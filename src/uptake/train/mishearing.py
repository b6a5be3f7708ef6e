"""What a recogniser does to words: its changing style, and its errors."""

import re
from random import Random

from uptake.train.corpora import Part

SOUND_ALIKE = {
    word: [other for other in group if other != word]
    for group in map(
        str.split,
        (
            "no know now oh|wait weight way what|meant met mint|mean me main|to too two the|for four or from|"
            "and in an end|a the uh|at it that add|make may take|that the at|not now nut|sorry story so|um I'm am on|"
            "on an in|of off a|it's its is|I eye a|by buy my|actually actual"
        ).split("|"),
    )
    for word in group[:2]
}
LETTERS_ALIKE = ["aeiou", "bpv", "dt", "mn", "sz", "ckg", "lr"]


def as_transcribed(parts: list[Part], rng: Random) -> list[Part]:
    rate = rng.choice([0, 0, 0.04, 0.1])

    def misheard(word: re.Match[str], *, value: bool) -> str:
        if rng.random() >= rate:
            return word[0]
        if not value and word[0].lower() in SOUND_ALIKE:
            return rng.choice(SOUND_ALIKE[word[0].lower()])
        return _misspelt(word[0], rng) if len(word[0]) > 3 else word[0]

    parts = [
        Part(re.sub(r"[A-Za-z']+", lambda word: misheard(word, value=bool(slot)), text), slot)  # noqa: B023
        for text, slot, _ in parts
    ]
    if rng.random() < 0.12:
        parts = [Part(part.text.lower(), part.slot) for part in parts]
    elif rng.random() < 0.1:
        parts = [Part(part.text[:1].upper() + part.text[1:], part.slot) if part.slot else part for part in parts]
    # Pauses are written as anything, or as nothing.
    if (style := rng.random()) < 0.35:
        marks = [""] if style < 0.15 else ["", ",", ",", ".", "?"]
        parts = [p if p.slot else Part(re.sub(r"[,.]+", lambda _: rng.choice(marks), p.text)) for p in parts]
    return parts


def _misspelt(word: str, rng: Random) -> str:
    at = rng.randrange(1, len(word))
    alike = next((letters for letters in LETTERS_ALIKE if word[at] in letters), "")
    return word[:at] + (rng.choice(alike) if alike else "") + word[at + 1 :]
