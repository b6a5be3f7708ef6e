"""Tools and their arguments as the scorers see them, in whichever language they are described."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from uptake.languages.english import ENGLISH
from uptake.languages.identifiers import name_words
from uptake.languages.language import Language
from uptake.models.meanings import MeaningEncoder
from uptake.models.scorer import Side
from uptake.planning.schema import Form, Parameter

LONGEST_DESCRIPTION = 160  # Characters. The rest is examples and caveats.
WORDS_GLOSSED = 14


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


class Slot:
    def __init__(self, parameter: Parameter, language: Language, encoder: MeaningEncoder) -> None:
        self.parameter, self.key = parameter, parameter.key
        description = parameter.description[:LONGEST_DESCRIPTION]
        glossed = language.glossary.from_english(parameter.label)[:1]
        views = [parameter.label, *(glossed or [parameter.label]), description or parameter.label]
        self.views = encoder.embed(views)
        self.named, self.described = terms_of(parameter.label, language), terms_of(description, language)
        self.aliases = {alias: choice for choice in parameter.choices[::-1] for alias in _aliases(choice, language)}
        self.meanings = encoder.embed(list(self.aliases)) if parameter.kind == "choice" else None
        english = f"{parameter.label} {language.glossary.to_english(description)}"
        tags = [f"kind {parameter.kind}", f"by ear {parameter.by_ear}", f"required {parameter.required}"]
        tags += [f"name {word}" for word in parameter.label.split()] + [f"many {parameter.many}"]
        tags += [f"about {term}" for term in sorted(ENGLISH.writing.terms(english))[:WORDS_GLOSSED]]
        self.side = Side.of(tags, self.views.mean(axis=0))


def _aliases(choice: Any, language: Language) -> list[str]:
    spoken = name_words(str(choice)) if str(choice).isidentifier() else str(choice)
    return [spoken, *language.glossary.from_english(spoken)] if spoken.isascii() else [spoken]


class Sheet:
    def __init__(self, form: Form, language: Language, encoder: MeaningEncoder) -> None:
        self.form, self.slots = form, [Slot(each, language, encoder) for each in form.parameters.values()]
        name, description = name_words(form.name), form.spec.description[:LONGEST_DESCRIPTION]
        glossed = "".join(language.glossary.from_english(name)[:1]) or name
        takes = ", ".join(slot.parameter.description or slot.parameter.label for slot in self.slots)
        self.views = encoder.embed([name, glossed, description or name, f"{name}. {description} {takes}"])
        self.name = sayings(name, language) if name.isascii() else [{term} for term in language.writing.terms(name)]
        self.purpose = terms_of(description, language).union(*self.name)
        self.takes = set[str]().union(*(slot.named | slot.described for slot in self.slots))
        tags = [f"looks up {form.looks_up}", f"verb {name.partition(' ')[0]}", f"takes {min(len(self.slots), 2)}"]
        self.side = Side.of(tags, self.views[:3].mean(axis=0))


def rarities(sheets: Iterable[Sheet]) -> dict[str, float]:
    """A term that only one tool has tells most."""
    return {term: 1 / count for term, count in Counter(term for sheet in sheets for term in sheet.purpose).items()}


def expected_words(sheets: Iterable[Sheet], language: Language) -> list[str]:
    """Choices first, and then what the tools are about."""

    def in_its_words(text: str) -> str:
        return "".join(language.glossary.from_english(text)[:1]) if text.isascii() else text

    forms = [sheet.form for sheet in sheets]
    choices = [
        str(each) for form in forms for p in form.parameters.values() if p.kind == "choice" for each in p.choices
    ]
    subjects = [word for form in forms for word in name_words(form.name).split()[::-1]]
    return list(dict.fromkeys(word for word in map(in_its_words, choices + subjects) if len(word) > 1))
