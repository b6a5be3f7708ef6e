"""Its voices."""

DEFAULT = ""
OWN = ()
KOKORO_LETTERS = "ab"
READY_KINDS = ()
WARM_UP = "Okay."
