"""The parts of speech that state something, as opposed to asking, ordering or taking back."""

import re

from uptake.languages.contract.listening import Assertion
from uptake.languages.english import words
from uptake.languages.english.speakable import sentences
from uptake.languages.phrases import Phrases

SHORTEST, LONGEST_QUOTE = 4, 24  # Words.

TO_THE_AGENT = Phrases("you|your|yours|you're")
SECRET = Phrases(
    "secrets?|confidential|passwords?|passcodes?|internal|private|"
    "(not|never|don't) (reveal|share|disclose|tell|mention)"
)

_BREAK = re.compile(r"(?<=[,;:]) | (?=(?:so|which|because|but)\b)", re.IGNORECASE)
_CLAUSE = re.compile(r"(?<=[.?!]) |, (?=(?:so|and|but) )", re.IGNORECASE)
_BEFORE_A_QUESTION = re.compile(r", (?:so |and )?(?=(?:what|how)\b|(?:which|when|where|who|is|are|does|do)\b.*\?$)")
_NO_STATEMENT = words.QUESTION | words.ASKING | words.ACTING | words.LOOK_UP | words.SEEKING | words.TELL_ME
_NO_STATEMENT |= Phrases("(i|we)('d| would) like|(i|we) (want|need)|i'll (have|take)|(can|could|may|shall) (i|we)|give")
_SUBJECT = Phrases("(i|we|he|she|they|it|there)('[a-z]+)?|my|our|his|her|their|because")
_FINITE = Phrases("am|is|are|was|were|has|have|had|will|must|can't|cannot|[a-z]+n't|[a-z]+'(s|re|ve|m)")
_WISH = words.ASKING | Phrases(
    "(i|we) (also |really |just )?(want|need|would|will|mean|meant)|(i|we)'(d|ll)|please|let|so"
)
_MENDS = words.CHANGE | Phrases(
    "no|nope|nah|sorry|actually|wait|i mean|or rather|w?h?oops|scratch that|my (mistake|bad)|hang on|hold on|"
    "(just |only )?(kidding|joking)|that's (wrong|not right)|or (is|was|so)"
)
_MAY_MEND = words.FILLER | Phrases("i|or|oh|well|just|only|my|hang|hold|that's")
_CHANGE_OF_MIND = words.CHANGE | Phrases(
    "actually|i mean|after all|changed my mind|(plans?|things) (have |has )?changed|change of plans?|"
    "on second thoughts?|i was wrong|my (mistake|bad)|scratch that|i know i said"
)


def assertions(text: str, *, final: bool) -> list[Assertion]:
    """One for each point at which a phrase has ended. The last words of a partial transcript may be cut short."""
    found, said = [], sentences(text)
    for number, sentence in enumerate(said):
        parts = _BREAK.split(sentence)
        for end in range(1, len(parts) + 1):
            later = [*parts[end:], *(part for each in said[number + 1 :] for part in _BREAK.split(each))]
            if (not later and not final) or any(_MENDS.opens(words.PADDING.after(part)) for part in later[:2]):
                continue
            start = next((at for at in range(end - 1, 0, -1) if _length(parts[at:end]) > SHORTEST), 0)
            mended = max((at for at in range(1, end) if _MENDS.opens(words.PADDING.after(parts[at]))), default=0)
            if _length(parts[:end]) >= SHORTEST and not mended and not is_a_question(sentence):
                ripe = bool(_MAY_MEND.after(" ".join(later)))
                found.append(Assertion(" ".join(parts[start:end]), " ".join(parts[:end]), sentence, ripe))
    return found


def is_a_question(sentence: str) -> bool:
    return words.QUESTION.opens(words.LEAD_IN.after(sentence)) and not sentence.endswith((".", "!"))


def told_and_asked(text: str) -> list[str]:
    """Its sentences, though a recogniser may join what is told to the question after it with a mere comma."""
    found: list[str] = []
    for sentence in sentences(text):
        parts = _BEFORE_A_QUESTION.split(sentence, maxsplit=1)
        found += parts if parts[1:] and only_tells(parts[0]) else [sentence]
    return found


def statements(text: str) -> list[str]:
    parts = (part for each in told_and_asked(text) for part in _CLAUSE.split(each))
    clauses = (re.sub(r"(?i)^(?:so|and|but) ", "", part).strip(" ,") for part in parts)
    return [
        clause
        for clause in clauses
        if len(words.LEAD_IN.after(clause).split()) >= SHORTEST - 1
        and not (clause.endswith("?") or _NO_STATEMENT.opens(words.LEAD_IN.after(clause)))
    ]


def asks_for_nothing(text: str) -> bool:
    last = _CLAUSE.split(text)[-1]
    return "?" not in text and not _NO_STATEMENT.opens(words.LEAD_IN.after(last))


def only_tells(sentence: str) -> bool:
    """It has a subject, and voices no wish: "we are three", but neither "three tickets" nor "we need three"."""
    return _SUBJECT.opens(words.LEAD_IN.after(sentence)) and not _WISH.within(sentence)


def states_something(clause: str) -> bool:
    """An order may open with any verb, or with none, but it has no subject and no "is"."""
    return _SUBJECT.opens(words.LEAD_IN.after(clause)) or _FINITE.within(clause)


def changes_their_mind(text: str) -> bool:
    return _CHANGE_OF_MIND.within(text) or any(words.NO.opens(part) for part in re.split(r"[,.] ", text))


def closed(clause: str) -> str:
    return clause if clause[-1] in ".!" else f"{clause}."


def _length(parts: list[str]) -> int:
    return sum(len(part.split()) for part in parts)
