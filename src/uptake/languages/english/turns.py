"""What the closed words of English say about a turn."""

import re
from math import inf

from rapidfuzz.fuzz import ratio

from uptake.languages.contract.listening import Ending
from uptake.languages.english import words
from uptake.languages.english.dictation import closing_code, written_out
from uptake.languages.phrases import Phrases, plain_words

SCREENED_WORDS = 36
STUCK_WORDS = 7  # Fewer do not describe a missing word.
SHORTEST_SPELLING = 4  # Characters, said one at a time.
SAME_NAME = 80  # Per cent alike. A recogniser spells a name in more than one way.
# The recogniser hears the voice close or trail off, which the words alone do not show. Log odds for how it writes that.
CLOSING_MARKS = {"?": 1.5, "!": 1.5, ".": 0.7, "...": -2.0, "…": -2.0, ",": -2.0, "-": -2.0}
WRITTEN_LAUGH = re.compile(r"(?i)\b(?:h[ae][ ,-]*){2,}|[(\[*]\W*(?:laugh|chuckl|giggl)")

_SENTENCE_END = re.compile(r"(?<=[.?!])\s+(?=[A-Z])")
_WANTS_TIME = words.FILLER | words.REPAIR | words.HOLD_ON
_CLOSES_A_REPAIR = Phrases("instead")
_OBJECTION = words.NO | words.NEVER_MIND | words.SHOULD_BE
_BEFORE_A_SPELLING = words.NO | words.FILLER | words.APOLOGY | Phrases("it's|it is|that's|that is|spelt|spelled")
_WHOLE_ANSWER = words.YES | words.NO | words.STOP | words.NEVER_MIND | words.UNDO | words.THANKS | words.FAREWELL


def ending(text: str) -> Ending:
    if is_an_answer(text):
        return Ending(text, inf)
    if _CLOSES_A_REPAIR.closes(text) and len(words.LEAD_IN.after(text).split()) > 2:
        text = text.rpartition(" ")[0] + "."  # "The other one instead" is as finished as "the other one".
    if _WANTS_TIME.closes(text) or (words.DANGLING.closes(text) and not words.QUESTION.opens(text)):
        return Ending(text, -inf)
    return Ending(text, CLOSING_MARKS.get(text[-3:], CLOSING_MARKS.get(text[-1:], 0)))


def is_a_backchannel(text: str) -> bool:
    return words.BACKCHANNEL.make_up(text)


def may_only_approve(text: str) -> bool:
    return bool(text) and not ends_in_characters(written_out(text))


def is_an_answer(text: str) -> bool:
    return _WHOLE_ANSWER.make_up(text, words.POLITE)


def says_stop(text: str) -> bool:
    rest = (words.PADDING | words.APOLOGY | words.NO | words.BACKCHANNEL).after(text)
    return words.STOP.opens(rest) or words.HOLD_ON.make_up(rest, words.PADDING)


def hesitates(text: str) -> bool:
    return _WANTS_TIME.within(text)


def repairs(text: str) -> bool:
    objects = _OBJECTION.opens(words.PADDING.after(text))
    return objects or words.CHANGE.within(text) or words.UNDO.make_up(text, words.LEAD_IN)


def hands_over(text: str) -> bool:
    return words.HAND_OVER.within(text)


def trails_off(text: str) -> bool:
    stalls = (words.FILLER | words.ARTICLES | words.DANGLING).closes(text) and not words.QUESTION.opens(text)
    return len(text.split()) >= STUCK_WORDS and (stalls or text.endswith(("...", "…", ",")))


def ends_in_characters(text: str) -> bool:
    return closing_code(text) is not None


def only_spells(text: str) -> bool:
    run = closing_code(text := written_out(text))
    if not run or len(plain_words(run.value)) < SHORTEST_SPELLING:
        return False
    return not plain_words(_BEFORE_A_SPELLING.after(text[: run.start]))


def calls_by_name(text: str, name: str) -> bool:
    """The name opens the words, or closes them after a comma. "Ask Olly" speaks of it, and not to it."""
    wanted = plain_words(name)
    ends = [words.LEAD_IN.after(text).split()[: len(wanted)], plain_words(text.rpartition(",")[2])]
    return any(ratio("".join(end), "".join(wanted)) >= SAME_NAME for end in ends)


def beats(text: str) -> int:
    return len(re.findall(r"(?i)[aeiouy]+(?<![^aeiouyl]e\b)|\d", text))


def remarks(text: str) -> list[str]:
    return _SENTENCE_END.split(text)
