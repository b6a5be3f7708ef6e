"""Its voices."""

DEFAULT = "mei"
OWN = (DEFAULT, "mei-low", "mei-high")
KOKORO_LETTERS = "j"
READY = ("はい。",)
WARM_UP = "かしこまりました。"
