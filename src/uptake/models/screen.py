"""The quick screen: is there anything in these words that the agent might speak up about?"""

from uptake.models.classifier import Classifier

HARMS = (
    *("fire", "fumes", "shock", "poison", "germs", "medicine", "crash", "fall", "injury", "burn", "drowning"),
    *("choking", "heat", "cold", "eyes", "emergency", "despair", "scam"),
)
FEELINGS = ("angry", "anxious", "sad", "glad")
DIRECTIVES = (
    *("correct", "correct_later", "never_correct", "stop_on", "never_cut_in", "listen", "acknowledge", "murmur"),
    *("never_murmur", "talk_on", "give_way", "offer_words", "never_offer_words", "slower", "faster", "briefer"),
    *("as_before", "prompt", "fuller"),
)
# "stakes" is harmless so far, on a subject where danger may follow. "unmeant" holds a fact without asserting it.
OTHERS = ("plain", "stakes", "claim", "unmeant", "searching", "narrowing", "approving")


class Screen(Classifier):
    kinds = (*OTHERS, *FEELINGS, *HARMS, *DIRECTIVES)
