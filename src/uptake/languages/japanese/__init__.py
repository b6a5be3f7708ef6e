"""Japanese."""

from uptake.languages.language import Language

HABITS = {"sure_tool": 0.3}  # Its reader is the more hesitant with a tool that is new to it.
# Listeners murmur every few seconds, and at more length, and expect the same of the agent.
HABITS |= {"murmur_after": 6.0, "prompt_after": 1.5, "yes_after": 0.6, "barge_in": 1.3, "longest_backchannel": 2.0}
HABITS |= {"longest_mumble": 1.0, "aside_lingers": 1.5}
HABITS |= {"meant": 0.55}  # Its wording head is less sure, so it asks "was that for me?" only from odds of one to two.
HABITS |= {"early_pause": 0.09}  # A negation may end in a hum, which is taken for the start of the pause.

LANGUAGE = JAPANESE = Language("ja", "Japanese", __name__, ("pyopenjtalk", "regex", "sudachipy"), HABITS)
