"""Its voices."""

DEFAULT = ""
OWN = ()
KOKORO_LETTERS = "ab"
READY_KINDS = ("acting", "looking")
WARM_UP = "Okay."
FIRST_WORDS = "Um, could you look up two of them for tomorrow, no, for Friday at three?"
