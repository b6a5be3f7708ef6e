"""Whether the user agreed, and to what."""

import re

from uptake.guard.case import Case
from uptake.guard.claims import Claim
from uptake.guard.minutes import Line
from uptake.languages.language import Language

ANSWERS_WEIGHED = 6


def is_a_yes(line: Line, language: Language, about: str = "") -> bool:
    """Its first clause is a yes, perhaps with the words of the deed, and nothing after that takes it back."""
    words, revising = language.words, language.revising
    clauses = [each for each in re.split(r"(?<=[,.;!?\u3001\u3002]) *", line.text) if words.FILLER.without(each)]
    if not clauses or not words.YES.opens((words.FILLER | words.APOLOGY).after(clauses[0]) or clauses[0]):
        return words.YES.make_up(line.text, words.PADDING) and not line.asks
    rest = (words.YES | words.PADDING | words.AFTER_A_YES | words.THANKS).without(clauses[0])
    reserved = (revising.RESERVATION | words.HOLD_ON | words.NEVER_MIND | words.CHANGE).within(line.text)
    mends = any((words.REPAIR | words.NO).opens(words.APOLOGY.without(each)) for each in clauses[1:2])
    asks = line.asks and not (words.ASKING.within(line.text) and revising.joints(line.text))
    adds = revising.telling(rest) - revising.telling(about)
    return not (adds or reserved or mends or asks or words.only_sounds_like_yes(line.text))


def answers(case: Case, since: float = -1.0) -> list[tuple[Line, Line]]:
    """The agent's words before the call, each with the user's answer. The latest come first."""
    lines = [line for line in case.minutes.of("user", since) if line.start > since][::-1][:ANSWERS_WEIGHED]
    pairs = ((case.minutes.prompt_of(line), line) for line in lines)
    return [(prompt, line) for prompt, line in pairs if prompt and prompt.start <= case.attempt.at]


def agrees(case: Case, line: Line) -> bool:
    return is_a_yes(line, case.language, case.wording)


def agreed_to_something(case: Case, since: float) -> bool:
    return any(agrees(case, line) for _, line in answers(case, since))


def agreed_to(case: Case, claim: Claim, since: float = -1.0) -> bool:
    """The agent said the value, and they said yes."""
    return any(agrees(case, line) and says(case, claim, prompt) for prompt, line in answers(case, since))


def says(case: Case, claim: Claim, line: Line) -> bool:
    """All of it, where it is a name."""
    found = case.finder.places(claim, case.means.reader.tidied(line.text))
    words = case.finder.telling(claim.value) if claim.sort == "name" else []
    in_part = all(place.value in words for place in found) and not {place.value for place in found} >= set(words)
    return bool(found) and not in_part
