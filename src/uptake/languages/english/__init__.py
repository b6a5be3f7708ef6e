"""English."""

from uptake.languages.language import Language

LANGUAGE = ENGLISH = Language("en", "English", __name__)
