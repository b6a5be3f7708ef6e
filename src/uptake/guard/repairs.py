"""Values that the user said, and then put right.

A call is stale if a repair brings a value that the call lacks, in place of one that it has.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from uptake.guard.assent import agreed_to
from uptake.guard.case import Case
from uptake.guard.claims import Claim
from uptake.guard.minutes import REACTION
from uptake.guard.places import Place
from uptake.guard.rulings import Objection, quoted
from uptake.languages.mention import Mention
from uptake.languages.spacing import joined

NEAR = 3  # Telling words between a value and a word of repair, or between that and the new value.
SURE = 0.6  # The reader's probability, from which its value needs no word of repair beside it.


def corrected(case: Case) -> Objection | None:
    for claim, place in _standing_values(case):
        by = _replacement(case, claim, place)
        if by is not None and not agreed_to(case, claim, since=case.line_at(by.start).start):
            start, end = min(place.start, by.start), max(place.end, by.end)
            said = joined(each.value for each in case.clauses if each.start < end and start < each.end)
            return Objection("corrected", f"the user corrected {claim.key} {quoted(claim.written)} in {quoted(said)}")
    return None


def overtaken(case: Case) -> Objection | None:
    """The model had not heard these words when it made the call, so it takes less to stop it."""
    since, words = case.attempt.at - REACTION, case.language.words
    late = [
        line for line in case.lines if (line.words[-1].start > since if line.words else line.start > case.attempt.at)
    ]
    if not late:
        return None
    unheard = joined(word.text for word in late[0].words if word.start > since) if late[0].words else late[0].text
    start = case.start_of(late[0]) + max(0, len(late[0].text) - len(unheard))
    text = case.text[start:]
    if words.BACKCHANNEL.make_up(text, words.PADDING):
        return None
    more = {
        key: each
        for key, found in case.pointed.taken.items()
        for each in found
        if each.start >= start and each.score >= SURE and not case.accounts_for(each)
    }
    has = case.form.flat(case.attempt.arguments)
    asks_anew = case.language.revising.joints(text) and all(k in has and not case.form.parameters[k].many for k in more)
    mends = words.REPAIR.opens((words.APOLOGY | words.PADDING).after(text)) or case.language.turns.repairs(text)
    if (more and not asks_anew) or (mends and case.last_place <= start):
        return Objection("corrected", f"the user went on to say {quoted(text)}")
    return None


def _standing_values(case: Case) -> Iterator[tuple[Claim, Place]]:
    """Each with where it was last said. Of prose, only the figures and names can be told from their replacements."""
    for claim, places in case.places.items():
        if claim.sort == "prose":
            yield from _within_prose(case, claim)
        elif meant := [each for each in places if not _is_only_a_word(case, claim, each)]:
            yield claim, meant[-1]


def _within_prose(case: Case, claim: Claim) -> Iterator[tuple[Claim, Place]]:
    parts = [replace(claim, sort="name", value=name.value) for name in case.language.revising.names(claim.value)]
    for probe in (replace(claim, sort="day"), replace(claim, sort="number")):
        parts += [replace(probe, value=each.value) for each in case.finder.of_its_sort(probe, claim.value)]
    for part in parts:
        yield from ((part, place) for place in case.finder.places(part, case.text)[-1:])


def _replacement(case: Case, claim: Claim, place: Place) -> Place | None:
    own = case.pointed.taken.get(claim.key, []) if claim in case.places else []
    kept = any(map(place.overlaps, own))
    # In "Friday instead of Thursday", a tool that moves things is rightly given both.
    alone = not any(other.sort == claim.sort and other.key != claim.key for other in case.claims)
    if _is_denied(case, place) and (alone or own) and not (kept and claim.sort == "name"):
        return place
    spurned = any(map(place.overlaps, case.pointed.spurned.get(claim.key, [])))
    if spurned and not kept and case.finder.is_exactly(claim, case.words(place)):
        return place
    if case.language.revising.goes_back(case.text[place.end :]):
        return None
    alike = _alike(case, claim, place)
    for rival in sorted([*own, *alike], key=lambda each: each.start):
        if rival.start >= place.end and not (case.accounts_for(rival) or _is_dismissed(case, rival)):
            between = [each for each in alike if place.end <= each.start and each.end <= rival.start]
            agreed = max((each.score for each in own if each.overlaps(rival) and not kept), default=0.0)
            if _Pair(case, claim, place, rival, between, agreed).is_a_repair:
                return rival
    return _unread_repair(case, place) if claim.sort in ("name", "choice") and not kept else None


@dataclass
class _Pair:
    """A value of the call's, and a later one that the call lacks."""

    case: Case
    claim: Claim
    old: Place
    new: Place
    between: list[Place]  # Others of their sort.
    agreed: float  # The reader's probability for the new one, if it has given up the old.

    @property
    def is_a_repair(self) -> bool:
        case, words = self.case, self.case.language.words
        first, second = case.line_at(self.old.start), case.line_at(self.new.start)
        if self.agreed >= SURE and first.end <= case.fresh_since < second.end:
            return True  # The old one was for the last call.
        if self._is_added or self._is_about_another_request:
            return False
        if self.claim.parameter.many:
            return _is_plain_repair(case, self._gap) and not case.telling(self._gap)
        if self.agreed and words.REPAIR.within(self._gap + self._rest):
            return True
        if any(map(case.accounts_for, self.between)) or (first is not second and case.minutes.prompt_of(second)):
            return False  # It mends the other, or answers a question.
        if _is_plain_repair(case, self._gap):
            return len(case.telling(self._gap)) <= 2 * NEAR and (self._has_its_unit or self._ends_its_clause)
        if not self._has_its_unit or self._clause.start <= self.old.start:
            return False
        lead_in = case.telling(case.text[self._clause.start : self.new.start]) - case.telling(self._own_clause)
        bare = not lead_in and (self._ends_its_clause if self.claim.sort == "number" else not case.telling(self._rest))
        next_to_it = not case.telling(self._gap) - case.telling(self._rest) - case.telling(self._own_clause)
        wavers = case.language.revising.SECOND_THOUGHTS.within(self._gap) and not self._is_itself_mended
        if self.claim.sort == "name":
            return self.agreed >= SURE and bare and (next_to_it or (wavers and not self._strays))
        return (wavers and (bare or self.agreed >= SURE)) or (bare and (next_to_it or self.agreed >= SURE))

    @property
    def _own_clause(self) -> str:
        """Up to the old value."""
        return self.case.text[self.case.clause_of(self.old).start : self.old.start]

    @property
    def _strays(self) -> bool:
        """Something else was said in between, which the new words may be about."""
        between = (c for c in self.case.clauses if self.old.end <= c.start and c.end <= self._clause.start)
        return any(self.case.telling(each.value) and not self.case.accounts_for(each) for each in between)

    @property
    def _is_itself_mended(self) -> bool:
        following = [each for each in self.case.clauses if each.start >= self._clause.end][:1]
        return any(_is_plain_repair(self.case, each.value) for each in following)

    @cached_property
    def _clause(self) -> Place:
        return self.case.clause_of(self.new)

    @property
    def _gap(self) -> str:
        return self.case.text[self.old.end : self.new.start]

    @property
    def _rest(self) -> str:
        return self.case.text[self.new.end : self._clause.end]

    @property
    def _ends_its_clause(self) -> bool:
        return len(self.case.telling(self._rest) - self.case.telling(self.case.text[: self.new.start])) <= 1

    @property
    def _has_its_unit(self) -> bool:
        """ "Three kids" is no other count of cakes."""
        unit = self.case.telling("".join(self.case.language.writing.words(self._rest)[:1]))
        broke_off = not self.case.telling(self._gap) and self._gap[:1] in ",."
        return self.claim.sort != "number" or broke_off or unit <= self.case.telling(self.case.text[: self.new.start])

    @property
    def _is_added(self) -> bool:
        """A joining word comes after the last word of repair, and brings more than that repair's second half."""
        joints = self.case.language.revising.joints(self._gap)
        revises = self.case.language.words.REPAIR | self.case.language.revising.SECOND_THOUGHTS
        if not joints or revises.within(self.case.language.words.FILLER.without(self._gap[joints[-1] :])):
            return False
        alone = len(self.case.telling(self._gap[joints[-1] :] + self._rest)) <= 1 and self.claim.sort in ("day", "time")
        return not (alone and self.agreed >= SURE and _is_plain_repair(self.case, self._gap))

    @property
    def _is_about_another_request(self) -> bool:
        """Of several in one breath, a repair is about the one that it names, or else the last with such a value."""
        case = self.case
        repair = next((c.start for c in case.clauses if c.start >= self.old.end and _revises(case, c.value)), None)
        end = min(self._clause.start, repair or self._clause.start)
        edges = [0, *case.language.revising.joints(case.text[:end]), end]
        stretches = [Mention(start, stop, case.text[start:stop]) for start, stop in pairwise(edges)]
        if len(stretches) < 2:
            return False
        ours = [each for each in stretches if each.overlaps(self.old) or self._holds_only_ours(each)]
        theirs = [each for each in stretches if each not in ours]
        said = case.language.revising.telling(case.text[end : self._clause.end])
        own, other = (case.language.revising.telling(" ".join(s.value for s in each)) for each in (ours, theirs))
        position = case.language.choosing.position(case.text[end:])
        if position is not None and position < len(stretches):
            return not stretches[position].overlaps(self.old) or len(self.case.places.get(self.claim, [])) > 1
        if said & (own - other):
            return False
        return bool(said & (other - own)) or any(each.overlaps(m) for each in theirs for m in self.between)

    def _holds_only_ours(self, stretch: Place) -> bool:
        return self.case.accounts_for(stretch) and not any(map(stretch.overlaps, self.between))


def _alike(case: Case, claim: Claim, place: Place) -> list[Place]:
    if claim.sort != "name":
        return [each for each in case.finder.of_its_sort(claim, case.text) if not _is_only_a_word(case, claim, each)]
    if re.search(r"\d", claim.value):
        return [each for each in case.language.dictation.find_codes(case.text) if len(each.value) > 1]
    names = case.language.revising.names(f"a {case.text}")
    names = [Mention(each.start - 2, each.end - 2, each.value) for each in names]
    return names if any(map(place.overlaps, names)) else []


def _unread_repair(case: Case, place: Place) -> Place | None:
    """A repair comes straight after the value, and the call has nothing of it."""
    words, own = case.language.words, case.clause_of(place)
    repair = next((each for each in case.clauses if each.start >= own.end and case.telling(each.value)), None)
    if repair is None or case.telling(case.text[place.end : own.end]) or repair.value.endswith("?"):
        return None
    line = case.line_at(repair.start)
    answers = line is not case.line_at(place.start) and case.minutes.prompt_of(line)
    steers = (words.NEVER_MIND | words.FAREWELL | words.UNDO).within(repair.value)
    elsewhere = case.telling(repair.value) & case.telling(case.text[: place.start])
    valued = any(map(repair.overlaps, (each for found in case.pointed.taken.values() for each in found)))
    if answers or steers or elsewhere or case.accounts_for(repair) or (not valued and re.search(r"\d", repair.value)):
        return None
    fragment = len(case.language.writing.words(repair.value)) <= NEAR + 1
    mends = _is_plain_repair(case, words.APOLOGY.without(case.text[place.end : repair.start]) + ", " + repair.value)
    return repair if fragment and mends and not case.language.numbers.find_numbers(repair.value) else None


def _revises(case: Case, text: str) -> bool:
    return (case.language.words.REPAIR | case.language.revising.SECOND_THOUGHTS).within(text)


def _is_plain_repair(case: Case, gap: str) -> bool:
    """The "no" of "no sugar" and the "not" of "not too hot" mend nothing."""
    words = case.language.words
    alone = any(words.REPAIR.make_up(piece, words.PADDING) for piece in re.split(r"[,.;?!\u3001\u3002]+", gap))
    return alone or words.REPAIR.within(re.sub(r"(?i)\bnot?\b", "", gap))


def _is_denied(case: Case, place: Place) -> bool:
    clause = case.clause_of(place)
    return case.language.revising.is_denied(case.text[clause.start : place.start], case.text[place.end : clause.end])


def _is_dismissed(case: Case, place: Place) -> bool:
    return _is_denied(case, place) or case.language.revising.is_ruled_out(case.text[place.end :])


def _is_only_a_word(case: Case, claim: Claim, place: Place) -> bool:
    return claim.sort in ("number", "time") and case.language.revising.is_only_a_word(case.text, place)
