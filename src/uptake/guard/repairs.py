"""Values that the user said, and then put right.

A call is stale if a repair brings a value that the call lacks, in place of one that it has.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from uptake.guard.case import Case
from uptake.guard.claims import Claim
from uptake.guard.minutes import REACTION
from uptake.guard.places import Place
from uptake.guard.rulings import Objection, quoted
from uptake.languages.english import ENGLISH
from uptake.languages.english import words as english
from uptake.languages.mention import Mention
from uptake.languages.phrases import Phrases, plain_words
from uptake.languages.spacing import joined

NEAR = 3  # Telling words between a value and a word of repair, or between that and the new value.
SURE = 0.6  # The reader's probability, from which its value needs no word of repair beside it.

_REPLACED = Phrases("not( for| to| in| on| at| from| by| with)?|instead of|rather than")
_JOINS = english.ADDITION | Phrases("and|then")
_NAME = re.compile(r"(?<=[\w,.?!] )[A-Z][a-z]+(?: [A-Z][a-z]+)*")


def corrected(case: Case) -> Objection | None:
    for claim, place in _standing_values(case):
        if (by := _replacement(case, claim, place)) is not None:
            start, end = min(place.start, by.start), max(place.end, by.end)
            said = " ".join(each.value for each in case.clauses if each.start < end and start < each.end)
            return Objection("corrected", f"the user corrected {claim.key} {quoted(claim.written)}: {quoted(said)}")
    return None


def overtaken(case: Case) -> Objection | None:
    """The model had not heard these words when it made the call, so it takes less to stop it."""
    since, words = case.attempt.at - REACTION, case.language.words
    late = [line for line in case.lines if line.end > since and (line.words or line.start > case.attempt.at)]
    if not late:
        return None
    unheard = joined(word.text for word in late[0].words if word.end > since) or late[0].text
    start = case.start_of(late[0]) + max(0, len(late[0].text) - len(unheard))
    text = case.text[start:]
    if case.last_place > start or words.BACKCHANNEL.make_up(text, words.PADDING):
        return None  # It has what they went on to say, or they said nothing.
    objection = Objection("corrected", f"the user went on to say {quoted(text)}")
    plain = (words.APOLOGY | words.PADDING).without(text)
    if words.REPAIR.opens(plain) or words.CHANGE.within(text) or case.language.turns.repairs(text):
        return objection
    more = [each for found in case.pointed.taken.values() for each in found if each.start >= start]
    asks_anew = _is_joined(case, text) and all(
        key in case.form.flat(case.attempt.arguments) for key in _keys(case, more)
    )
    return objection if any(each.score >= SURE for each in more) and not asks_anew else None


def _keys(case: Case, taken: Sequence[Place]) -> list[str]:
    single = (key for key, parameter in case.form.parameters.items() if not parameter.many)
    return [key for key in single if set(map(id, taken)) & set(map(id, case.pointed.taken.get(key, [])))] or [""]


def _standing_values(case: Case) -> Iterator[tuple[Claim, Place]]:
    """Each with where it was last said. Of prose, only the figures and names can be told from their replacements."""
    for claim, places in case.places.items():
        if claim.sort == "prose":
            yield from _within_prose(case, claim)
        elif claim.sort == "number" and len(places) > 1:  # "No, the other one" does not bring back a 1.
            yield claim, next((p for p in reversed(places) if case.words(p).lower() != "one"), places[-1])
        elif places:
            yield claim, places[-1]


def _within_prose(case: Case, claim: Claim) -> Iterator[tuple[Claim, Place]]:
    parts = [replace(claim, sort="name", value=name) for name in _NAME.findall(claim.value)]
    for sort in ("day", "number"):
        probe = replace(claim, sort=sort)
        parts += [replace(probe, value=each.value) for each in case.finder.of_its_sort(probe, claim.value)]
    for part in parts:
        yield from ((part, place) for place in case.finder.places(part, case.text)[-1:])


def _replacement(case: Case, claim: Claim, place: Place) -> Place | None:
    own = [] if case.places.get(claim) is None else case.pointed.taken.get(claim.key, [])
    kept = any(map(place.overlaps, own))
    alone = not any(other.sort == claim.sort and other.key != claim.key for other in case.claims)
    if _is_denied(case, place) and (alone or own) and not (kept and len(own) == 1 and claim.sort == "name"):
        return place
    if not kept and any(map(place.overlaps, case.pointed.spurned.get(claim.key, []))):
        return next(
            (each for each in own if not case.accounts_for(each)),
            None if own and case.language is not ENGLISH else place,
        )
    if _is_taken_up_again(case, place):
        return None
    alike = _alike(case, claim, place)
    later = sorted([*own, *alike], key=lambda each: each.start)
    for rival in (r for r in later if r.start >= place.end and not case.accounts_for(r) and not _is_denied(case, r)):
        agreed = not kept and any(rival.overlaps(each) for each in own)
        between = any(place.end <= each.start and each.end <= rival.start and case.accounts_for(each) for each in alike)
        if _replaces(case, claim, place, rival, agreed=agreed, next_of_its_sort=not between):
            return rival
    return _unread_repair(case, place) if claim.sort in ("name", "choice") and not kept else None


def _alike(case: Case, claim: Claim, place: Place) -> list[Place]:
    if claim.sort != "name":
        found = case.finder.of_its_sort(claim, case.text)
        return [each for each in found if case.words(each).lower() != "one" or not _stands_in(case, each)]
    if re.search(r"\d", claim.value):
        return list(case.language.dictation.find_codes(case.text))
    names = (
        [Mention(*each.span(), each[0]) for each in _NAME.finditer(case.text)] if case.words(place).istitle() else []
    )
    opens = {clause.start for clause in case.clauses if len(clause.value.split()) > 2}
    return [each for each in names if _telling(case, each.value) and each.start not in opens]


def _stands_in(case: Case, place: Place) -> bool:
    before = plain_words(case.text[: place.start])[-3:]
    return bool({"the", "that", "this"} & set(before)) or english.HOLD_ON.opens(case.text[place.start :])


def _replaces(case: Case, claim: Claim, place: Place, rival: Place, *, agreed: bool, next_of_its_sort: bool) -> bool:
    """`agreed`: the reader has taken the rival for this argument, and not the value."""
    words, gap = case.language.words, case.text[place.end : rival.start]
    line, later = case.line_at(place.start), case.line_at(rival.start)
    sure = agreed and any(each.score >= SURE for each in case.pointed.taken[claim.key] if each.overlaps(rival))
    if sure and line.end <= case.fresh_since < later.end:
        return True  # That was for the last call.
    clause = next(each for each in case.clauses if each.overlaps(rival))
    if not (words.REPAIR.within(gap) or words.REPAIR.closes(case.text[rival.end : clause.end])):
        bare = not _telling(case, gap) - _telling(case, case.text[rival.end : clause.end]) and not _is_joined(case, gap)
        return sure and bare and clause.start > place.start and not claim.parameter.many
    before, after = _around_the_last_cue(gap, words.REPAIR)
    if _is_joined(case, after) or (
        claim.parameter.many and (_telling(case, before) or not _is_plain_repair(case, gap))
    ):
        return False
    answers = line is not later and case.minutes.prompt_of(later) is not None
    near = len(_telling(case, before)) <= NEAR and len(_telling(case, after)) <= NEAR
    return agreed or (near and next_of_its_sort and not answers and _is_plain_repair(case, gap))


def _unread_repair(case: Case, place: Place) -> Place | None:
    """A repair comes straight after the value, and the call has nothing of it."""
    following = [each for each in case.clauses if each.end > place.end]
    if not following or _telling(case, case.text[place.end : following[0].end]):
        return None
    repair = next((each for each in following[1:] if _telling(case, each.value)), None)
    if repair is None or not _is_plain_repair(case, case.text[place.end : repair.end]) or repair.value.endswith("?"):
        return None
    answers = case.minutes.prompt_of(case.line_at(repair.start)) and case.line_at(place.start) is not case.line_at(
        repair.start
    )
    fragment = len(case.language.words.REPAIR.without(repair.value).split()) <= NEAR + 1
    steers = (case.language.words.NEVER_MIND | case.language.words.FAREWELL | case.language.words.UNDO).within(
        repair.value
    )
    return repair if fragment and not (answers or steers or case.accounts_for(repair)) else None


def _around_the_last_cue(gap: str, cues: Phrases) -> tuple[str, str]:
    after = cues.plain(gap)
    while cues.within(after):
        after = cues.following(after)
    return cues.plain(gap).removesuffix(after), after


def _is_plain_repair(case: Case, gap: str) -> bool:
    """The "no" of "no sugar" and the "not" of "not too hot" mend nothing."""
    words = case.language.words
    pieces = re.split(r"[,.;?!\u3001\u3002]+", gap)
    whole = any(words.REPAIR.make_up(piece, words.PADDING) for piece in pieces)
    return whole or (words.REPAIR.within(english.NEGATION.without(gap)) or words.CHANGE.within(gap))


def _is_denied(case: Case, place: Place) -> bool:
    clause = next(each for each in case.clauses if each.overlaps(place))
    return _REPLACED.closes(english.ARTICLES.without(case.text[clause.start : place.start]))


def _is_taken_up_again(case: Case, place: Place) -> bool:
    """ "Stick with the first one" brings a value back without naming it."""
    rest = case.text[place.end :]
    return (english.GO_BACK.within(rest) and english.ORIGINAL.within(rest)) or english.SWAP.within(rest)


def _is_joined(case: Case, text: str) -> bool:
    return (
        _JOINS.within(text)
        if case.language is ENGLISH
        else any(c.adds for c in case.language.grammar.parse(text).clauses)
    )


def _telling(case: Case, text: str) -> set[str]:
    words = case.language.words
    if case.language is ENGLISH:
        text = (words.LEAD_IN | english.HEDGE | words.ASKING).without(text)
    terms = case.language.writing.terms(text)
    return {term for term in terms if not words.LEAD_IN.make_up(term)} - case.form.own_words - case.form.labels
