"""Its voices."""

DEFAULT = ""
OWN = ()
KOKORO_LETTERS = "ab"
READY_KINDS = ("acting", "looking")
WARM_UP = "Okay."
