"""Japanese."""

from uptake.languages.language import Language

LANGUAGE = JAPANESE = Language("ja", "Japanese", __name__, needs=("pyopenjtalk", "regex", "sudachipy"))
