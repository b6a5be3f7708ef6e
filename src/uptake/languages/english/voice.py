"""Its voices."""

from uptake.languages.english.lines import OPENERS

DEFAULT = ""
OWN = ()
KOKORO_LETTERS = "ab"
READY = OPENERS
WARM_UP = "Okay."
