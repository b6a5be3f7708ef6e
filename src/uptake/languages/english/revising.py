"""How English adds to a request, denies a value, and asks for the same again."""

import re

from uptake.languages.english import words
from uptake.languages.english.dates import MONTHS, WEEKDAYS
from uptake.languages.mention import Mention
from uptake.languages.phrases import Phrases, plain_words, stems

ONCE_MORE = Phrases("another|once more|a second(?= [a-z])|the same|again|(?<!no )(?<!any )(?<!me )more")
ANYTHING_ELSE = Phrases(
    "(anything|something) else( [a-z]+){0,8}|(is|will) that (be )?(all|everything)( for (you|today|now))*( today)?"
)
RESERVATION = Phrases(
    "but|first|before|if|unless|not|[a-z]+n't|maybe|let me (think|see|check|ask)|too (much|expensive)"
)
CONFIRMING = words.YES | Phrases("shall|proceed|place|put|through|sound|all|ready|good to go|you'd|that's")
SECOND_THOUGHTS = words.FILLER | Phrases("oh|or|well|maybe|perhaps|let's (say|do|make|go)|go (with|for)|in fact|then$")
HALF_DAY = re.compile(r"(?i)[ap]\.? ?m\b|morning|afternoon|evening|night|noon|\b(1[3-9]|2\d)[:.]")
WEEKDAY = re.compile(rf"(?i)(?:[a-z]+ )?(?:{'|'.join(WEEKDAYS)})(?: next week)?")
BY_SO_MUCH = re.compile(r"(?i)\b(more|less|fewer|up|down|by|extra|another|(?!ord|numb|oth|aft|und|ov)[a-z]{3,}er)\b")

_JOINT = re.compile(rf"(?i)(?<!hundred )(?<!thousand )(?:{words.JOINER}|\banother\b)(?! a half)")
_ERRAND = words.ACTING | words.SEEKING
_OF_THE_SAME = words.PRONOUN | words.REPAIR | words.HOLD_ON
_NAME = re.compile(r"(?<=[\w,.?!] )[A-Z][a-z]+(?: [A-Z][a-z]+)*")
_CALENDAR = Phrases("|".join([*WEEKDAYS, *map(str.lower, MONTHS)]))
_STEERS = words.LEAD_IN | words.HEDGE | words.ASKING | SECOND_THOUGHTS | Phrases("that's|there's|we'll|we're|only|way")
_DENIES = Phrases("not( for| to| in| on| at| from| by| with)?|instead of|rather than")
_IS_NO_GOOD = Phrases("(s|is|was) (no|not|wrong|bad|out)|(isn't|wasn't|doesn't|won't|can't)")
_WITHDRAWS = Phrases(
    "hold off( on)?|let's not|(better|rather) not|rather wait|scrap|call (it|that) off|take (it|that) back|disregard|"
    "ignore|no need( for| to)?|not ready( to| for)?|(won't|will not|don't|do not|no longer)( be)? (need|want)(ing)?|"
    "(another|some other) time|i'll pass|(i'll|we'll|let's) (leave|skip|forget)|not (going to )?go(ing)? ahead( with)?|"
    "leave (it|that)(?= for)|changed? (my|our) minds?( about)?"
)
_PERSON = re.compile(r"(?i)\b(?:me|myself|I(?= and)|(?<=and )I|my [a-z]+)\b")
_EMPHASIS = Phrases(
    "any(thing)?|at all|any ?more|for (now|today)|right now|yet|after all|all( of)?|whole|thing|everything|"
    "go ahead|those"
)


def joints(text: str) -> list[int]:
    """In a list of errands, only the last has an "and". "Make it four" is no errand."""
    listed = (found.end() for found in re.finditer(", ", text))
    errands = (at for at in listed if _ERRAND.opens(text[at : at + 40]) and not _OF_THE_SAME.within(text[at : at + 20]))
    return sorted([*(found.start() for found in _JOINT.finditer(text)), *errands])


def telling(text: str) -> set[str]:
    return stems(words.FUNCTION_WORDS.without(_STEERS.without(text)))


def names(text: str) -> list[Mention[str]]:
    """Any word has a capital at the start of a sentence, so there it counts only if it stands nearly alone."""
    found = [Mention(*each.span(), each[0]) for each in _NAME.finditer(text)]
    opens = re.compile(r"(?<=[.?!] )\S+ \w+ \w")
    return [each for each in found if telling(_CALENDAR.without(each.value)) and not opens.match(text, each.start)]


def is_denied(before: str, after: str) -> bool:
    return _DENIES.closes(words.ARTICLES.without(before))


def is_ruled_out(after: str) -> bool:
    return _IS_NO_GOOD.opens(after)


def heads(text: str) -> int:
    return len(_PERSON.findall(text)) if " and " in text else 0


def is_only_a_word(text: str, number: Mention[float]) -> bool:
    stands_in = bool({"the", "that", "this", "which"} & set(plain_words(text[: number.start])[-3:]))
    return text[number.start : number.end].lower() in ("one", "second") and (
        stands_in or words.HOLD_ON.opens(text[number.start :])
    )


def goes_back(text: str) -> bool:
    return (words.GO_BACK.within(text) and words.ORIGINAL.within(text)) or words.SWAP.within(text)


def unwanted(clause: str) -> str | None:
    said = words.LEAD_IN.after(clause)
    if words.PROHIBITION.opens(said):
        rest = words.PROHIBITION.after(said).removeprefix("to ")
        return _EMPHASIS.without(rest.partition(" ")[2] if words.ACTING.opens(rest) else rest)
    if words.LEAVE_OUT.opens(said):
        return _EMPHASIS.without(words.LEAVE_OUT.following(said))
    return _EMPHASIS.without(_WITHDRAWS.without(clause)) if _WITHDRAWS.within(clause) else None
