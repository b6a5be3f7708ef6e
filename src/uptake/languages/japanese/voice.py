"""Its voices."""

DEFAULT = "mei"
OWN = (DEFAULT, "mei-low", "mei-high")
KOKORO_LETTERS = "j"
READY_KINDS = ("acting", "looking", "murmur")
WARM_UP = "かしこまりました。"
