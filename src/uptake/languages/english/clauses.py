"""Where speech can be cut: into phrases at every mark and joining word, and into clauses that may be requests."""

import re

from uptake.languages.english import words
from uptake.languages.mention import Mention

_BREAK = re.compile(rf"(?:[,.;:?!]+ |(?<!hundred)(?<!thousand) (?={words.JOINER}(?! a half)))", re.IGNORECASE)
_JOINED = re.compile(rf"\W*(?:(?:oh|um|uh|so)\W+)*{words.JOINER}", re.IGNORECASE)
_EMPTY = words.STEERING | words.NEVER_MIND | words.HOLD_ON | words.GREETING


def phrases(text: str) -> list[Mention[str]]:
    """Together they are the whole text."""
    starts = [0, *(found.end() for found in _BREAK.finditer(text))]
    spans = zip(starts, [*starts[1:], len(text)], strict=True)
    return [Mention(start, end, text[start:end]) for start, end in spans if start < end]


def clauses(text: str) -> list[str]:
    """Words such as "and, um," or "no, wait," lead into a clause, and "with a ..." or "because ..." trail one."""
    found, lead = list[str](), ""
    for phrase in (phrase.value for phrase in phrases(text)):
        opening = len(found) == 1 and _trails(found[0]) and len(phrases(found[0])) == 1
        unfinished = opening or words.DANGLING.closes("".join(found[-1:]))
        if not _EMPTY.without(phrase) and not (words.ASKING.within(phrase) and words.PRONOUN.within(phrase)):
            lead += phrase
        elif found and (
            (unfinished and not is_joined(lead + phrase))
            or _is_a_word(phrase)
            or (_trails(phrase) and not is_joined(lead + phrase))
        ):
            found[-1], lead = found[-1] + lead + phrase, ""
        else:
            found, lead = [*found, lead + phrase], ""
    return [*found[:-1], "".join(found[-1:]) + lead]


def is_joined(text: str) -> bool:
    """It opens with "and", "then" or the like."""
    return bool(_JOINED.match(text))


def _trails(phrase: str) -> bool:
    return words.TRAILING.opens(words.PADDING.after(phrase)) or _is_a_word(phrase)


def _is_a_word(phrase: str) -> bool:
    return len(words.PADDING.without(phrase).split()) < 2
