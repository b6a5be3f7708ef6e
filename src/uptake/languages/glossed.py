"""Text in any language, for the models that know only English."""

from uptake.languages.language import supported


def in_english(text: str) -> str:
    """Word by word. It is left as it is where no installed language can read it."""
    for language in () if text.isascii() else supported().values():
        text = language.glossary.to_english(text) if language.installed else text
    return text
