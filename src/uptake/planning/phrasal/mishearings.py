"""A recogniser writes the sound that it heard, often as the wrong word. The tools' own words are the likelier ones."""

from collections.abc import Collection

from uptake.languages.language import Language
from uptake.languages.mention import Mention
from uptake.planning.schema import Parameter

# Signs of sound, and the likeness that a word of at least that length needs. A short one sounds like many others.
NEEDED = {6: 0.8, 4: 0.87, 3: 1.0}
SOUNDS_A_COUNT = 0.85


def with_a_count(text: str, parameter: Parameter, language: Language) -> str | None:
    """For a number that must have been said: the text, with the words that sound like one written as one."""
    counts = language.grammar.counts(parameter.key, parameter.description)
    found = [(said, count) for count in counts for said in language.sounds.find(count, text)]
    found = [(said, count) for said, count in found if not any(map(str.isdigit, text[said.start : said.end]))]
    said, count = max(found, key=lambda each: (each[0].value, each[0].end - each[0].start), default=(None, ""))
    return text[: said.start] + count + text[said.end :] if said and said.value >= SOUNDS_A_COUNT else None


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
