"""How the reasoner is shown to find a word, and to judge a claim."""

import re

from uptake.languages.japanese import writing

WORD_TOKENS, FACT_TOKENS = 10, 40
LONGEST_CORRECTION = 12  # Words.

WORD_EXAMPLES = {
    "瓶のふたを開けるやつ、ほら、なんだっけ": "栓抜き",
    "来週の予定を、えーと": "NONE",
    "歯を診てくれる人、あの、なんていうんだっけ": "歯医者",
}
FACT_EXAMPLES = {
    "クモの足は6本だから": "False. クモの足は8本です。",
    "火星は地球より小さい": "True.",
    "うちの息子は9時に寝ます": "True.",
}


def offered(answer: str) -> str:
    found = re.search(r"[^\W_]+", answer.lower())
    return re.sub("(ですか?|ですね)$", "", found[0]) if found else ""


def put_right(answer: str) -> str:
    """A reply in another language could not be said."""
    found = re.match(r"\W*false\W*([^。]+)", answer, re.IGNORECASE)
    fact = found[1].strip() if found else ""
    return f"{fact}。" if writing.claim(fact) and 1 < len(writing.words(fact)) <= LONGEST_CORRECTION else ""
