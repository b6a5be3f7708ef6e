"""Its voices."""

DEFAULT = "mei"
OWN = (DEFAULT, "mei-low", "mei-high")
KOKORO_LETTERS = "j"
READY_KINDS = ("acting", "looking", "murmur")
WARM_UP = "かしこまりました。"
FIRST_WORDS = "えーと、明日の3時に2人、いや3人で予約したいんですけど。あと、料金も教えてください。"
