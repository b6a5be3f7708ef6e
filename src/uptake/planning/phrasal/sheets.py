"""Tools and their arguments as the scorers see them, in whichever language they are described."""

from collections import Counter
from collections.abc import Collection, Iterable
from typing import Any
from unicodedata import name

import numpy as np

from uptake.languages.english import ENGLISH
from uptake.languages.identifiers import name_words
from uptake.languages.language import Language
from uptake.models.meanings import MeaningEncoder
from uptake.models.scorer import Side
from uptake.planning.schema import Form, Parameter

LONGEST_DESCRIPTION = 160  # Characters. The rest is examples and caveats.
WORDS_GLOSSED = 14
ROOT = 3  # Letters.
ROLES = (
    "a person's name|who receives it|a place|where it starts from|where it goes to|an identifying number|a title|"
    "the text of a message|a note|which item|what to search for|how many|how many people|an amount of money|"
    "how long it lasts|the most|the least|when it starts|when it ends|the old one|the new one|a company"
).split("|")


def sayings(english: str, language: Language) -> list[set[str]]:
    """For each telling word, the terms by which a speaker of the language would say it."""
    telling = ENGLISH.words.PADDING.without(name_words(english)).split()[:WORDS_GLOSSED]
    glossed = ([word, *language.glossary.from_english(word)] for word in telling if ENGLISH.writing.terms(word))
    return [{term for each in words for term in (each.lower(), *language.writing.terms(each))} for words in glossed]


def terms_of(text: str, language: Language) -> set[str]:
    if not text.isascii():
        return language.writing.terms(text)
    whole = (language.writing.terms(each) for each in language.glossary.from_english(text))
    return set[str]().union(*whole, *sayings(text, language))


def roots(terms: Collection[str]) -> set[str]:
    """Words that share an ideograph, or their first letters, are often forms of one."""
    ideographs = {each for term in terms for each in term if name(each, "").startswith("CJK")}
    return ideographs | {term[:ROOT] for term in terms if not ideographs & set(term)}


class Slot:
    def __init__(self, parameter: Parameter, language: Language, encoder: MeaningEncoder) -> None:
        self.parameter, self.key = parameter, parameter.key
        label, description = parameter.label, parameter.description[:LONGEST_DESCRIPTION]
        glossed = "".join(language.glossary.from_english(label)[:1]) or label
        self.views = encoder.embed([label, glossed, description or label])
        self.named, self.described = terms_of(label, language), terms_of(description, language)
        self.named |= language.writing.terms(self.key) if not self.key.isascii() else set()
        self.roots = roots(self.named | self.described)
        self.aliases = {alias: choice for choice in parameter.choices[::-1] for alias in _aliases(choice, language)}
        self.meanings = encoder.embed(list(self.aliases) if parameter.kind == "choice" else [])
        # An argument that is new is still like some role, where its own words would tell the scorer nothing.
        roles = self.views @ encoder.embed(ROLES).T
        self.roles = np.concatenate([each - each.mean() for each in (roles.max(axis=0), roles.mean(axis=0))])
        english = f"{label} {language.glossary.to_english(f'{glossed} {description}')}"
        tags = [f"kind {parameter.kind}", f"by ear {parameter.by_ear}", f"required {parameter.required}"]
        tags += [f"name {word}" for word in label.split()] + [f"many {parameter.many}"]
        tags += [f"about {term}" for term in sorted(ENGLISH.writing.terms(english))[:WORDS_GLOSSED]]
        self.side = Side.of(tags, self.views.mean(axis=0), 2 * self.roles)


def _aliases(choice: Any, language: Language) -> list[str]:
    spoken = name_words(str(choice)) if str(choice).isidentifier() else str(choice)
    if spoken.isascii():
        return [spoken, *language.glossary.from_english(spoken)]
    return [spoken, *language.glossary.from_english(language.glossary.to_english(spoken))]


class Sheet:
    def __init__(self, form: Form, language: Language, encoder: MeaningEncoder) -> None:
        self.form, self.slots = form, [Slot(each, language, encoder) for each in form.parameters.values()]
        title, description = form.title, form.spec.description[:LONGEST_DESCRIPTION]
        glossed = "".join(language.glossary.from_english(title)[:1]) or title
        takes = ", ".join(slot.parameter.description or slot.parameter.label for slot in self.slots)
        self.views = encoder.embed([title, glossed, description or title, f"{title}. {description} {takes}"])
        self.name = sayings(title, language)
        self.purpose = terms_of(description, language).union(*self.name)
        self.takes = set[str]().union(*(slot.named | slot.described for slot in self.slots))
        self.roots = roots(self.purpose)
        telling = [word for word in name_words(description).split() if ENGLISH.writing.terms(word)]
        described = telling if description.isascii() else sorted(language.writing.terms(description))
        self.name_words = encoder.embed(title.split() or [title])
        self.own_words = np.concatenate([self.name_words, encoder.embed([glossed, *described[:WORDS_GLOSSED]])])
        opening = ENGLISH.writing.terms(form.purpose.partition(" ")[0])
        verbs = [f"verb {verb}" for verb in (*ENGLISH.writing.terms(title.partition(" ")[0]), *opening)]
        tags = [f"looks up {form.looks_up}", f"takes {min(len(self.slots), 2)}", *verbs]
        tags += [f"word {term}" for term in ENGLISH.writing.terms(title)]
        self.side = Side.of(tags, self.views[:3].mean(axis=0))


def rarities(sheets: Iterable[Sheet]) -> dict[str, float]:
    """A term or a root that only one tool has tells most."""
    counts = Counter(term for sheet in sheets for term in sheet.purpose | sheet.roots)
    return {term: 1 / count for term, count in counts.items()}


def nouns(sheets: Collection[Sheet], language: Language) -> set[str]:
    """All that a caller might say of these tools."""
    said = {term for sheet in sheets for term in sheet.purpose | sheet.takes}
    said |= {alias for sheet in sheets for slot in sheet.slots for alias in slot.aliases}
    described = (
        each
        for sheet in sheets
        for each in language.grammar.parse(sheet.form.spec.description[:LONGEST_DESCRIPTION]).words
    )
    return {each for each in said | {span.text for span in described} if len(each) > 1 and not each.isascii()}


def expected_words(sheets: Iterable[Sheet], language: Language) -> list[str]:
    """What the tools are about first, and then their choices."""

    def in_its_words(text: str) -> str:
        return "".join(language.glossary.from_english(text)[:1]) if text.isascii() else text

    forms = [sheet.form for sheet in sheets]
    choices = [
        str(each) for form in forms for p in form.parameters.values() if p.kind == "choice" for each in p.choices
    ]
    subjects = [word for form in forms for word in form.title.split()[1:]]
    return list(dict.fromkeys(word for word in map(in_its_words, subjects + choices) if len(word) > 1))
