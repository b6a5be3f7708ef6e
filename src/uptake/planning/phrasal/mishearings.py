"""A recogniser writes the sound that it heard, often as the wrong word. The tools' own words are the likelier ones."""

from collections.abc import Collection

from uptake.languages.language import Language
from uptake.languages.mention import Mention

# Signs of sound, and the likeness that a word of at least that length needs. A short one sounds like many others.
NEEDED = {6: 0.8, 4: 0.87, 3: 1.0}


def as_expected(text: str, expected: Collection[str], language: Language) -> str:
    sounds = language.sounds
    right = [Mention(at, at + len(word), word) for word in expected if (at := text.find(word)) >= 0]
    found: list[tuple[float, Mention[str]]] = []
    for word in expected:
        length = len(sounds.key(word))
        least = next((likeness for signs, likeness in NEEDED.items() if length >= signs), None)
        for said in sounds.find(word, text) if least and word not in text else []:
            mended = Mention(said.start, said.end, word)
            breaks = any(each.overlaps(mended) and each.value not in word for each in right)
            if least and said.value >= least and not breaks and language.grammar.may_be_misheard(text, mended):
                found.append((said.value + length / 100, mended))
    chosen: list[Mention[str]] = []
    for _, each in sorted(found, key=lambda pair: -pair[0]):
        chosen += [each] * (not any(map(each.overlaps, chosen)))
    for each in sorted(chosen, key=lambda each: -each.start):
        text = text[: each.start] + each.value + text[each.end :]
    return text
