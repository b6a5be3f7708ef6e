"""Where each value came from. A model may rightly work one out, so only what nothing explains is refused."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import timedelta
from itertools import combinations

from uptake.guard.case import Case
from uptake.guard.claims import Claim, leaves
from uptake.guard.minutes import Attempt, Line
from uptake.guard.places import Place
from uptake.guard.rulings import Objection, quoted
from uptake.languages.identifiers import name_words
from uptake.languages.phrases import Phrases

SURE = 0.6  # The reader's probability, from which the user has given the argument another value.
SPOKEN_OF = 0.5  # The same, from which some words are about the argument at all.
SOUNDS_CLOSE = 0.55  # For words in the very place of a value, which the guard may have misheard.
# Cosine similarities: of other words for a value; of words that imply a choice, and by how much it may trail the best.
SAME_MEANING, IMPLIED, TRAILING = 0.7, 0.25, 0.05
LEAST_OF_PROSE = 0.25  # The share of its words that the call must have held.
LONGEST_SEARCHED = 20_000  # Characters of a result or a note.

# By their names, these are the model's to judge or to know, and nobody's to say.
_JUDGED = Phrases(
    "priority|severity|urgency|category|sentiment|intent|reason(ing)?|summary|title|subject|label|tags?|topic|"
    "notes?|comments?|description|source|channel|status|outcome|confidence|confirm(ed)?|time ?zone|tz|locale|"
    "language|currency|country|units?|idempotency key|request id"
)
_NEUTRAL = Phrases("normal|standard|regular|default|general|other|none|any|auto(matic)?|unknown|unspecified|n a")


def ungrounded(case: Case) -> Iterator[tuple[Claim, Objection]]:
    for claim in case.claims:
        if objection := _objection(case, claim):
            yield claim, objection


def source_of(case: Case, claim: Claim) -> Attempt | None:
    """The latest call whose result holds the value."""
    earlier = (
        each for each in reversed(case.minutes.attempts) if each.state == "finished" and each.call != case.attempt.call
    )
    return next((each for each in earlier if each.at <= case.attempt.at and _holds(case, claim, each.result)), None)


def _objection(case: Case, claim: Claim) -> Objection | None:
    if (case.places[claim] and _is_all_there(case, claim)) or ("const" in claim.parameter.schema):
        return None
    rival, named = _rival(case, claim), f"{claim.key} {quoted(claim.written)}"
    if _was_accepted(case, claim, rival) or (source_of(case, claim) and (rival is None or claim.sort == "name")):
        return None
    if not case.places[claim] and (theirs := _said_by_another(case, claim)) and not _is_reckoned(case, claim):
        whose = (
            "someone other than the user" if theirs.unserved == "other_voice" else "words that were not meant for you"
        )
        return Objection(theirs.unserved, f"{named} came from {whose}")
    if _is_reckoned(case, claim) or (claim.sort == "name" and _is_worded_anew(case, claim)):
        return None
    if rival is not None:
        return Objection("unheard", f"the user said {quoted(case.words(rival))}, and not {named}")
    if _is_given(case, claim) or _is_implied(case, claim):
        return None
    return Objection("unheard", f"the user did not say {named}")


def _is_all_there(case: Case, claim: Claim) -> bool:
    """Some of its words were said. The rest may be the model's filling out, but not figures, nor for other words."""
    if claim.sort not in ("name", "prose"):
        return True
    places, telling = case.places[claim], case.finder.telling(claim.value)
    if not all(isinstance(place.value, str) and place.value in telling for place in places):
        return True  # It was found whole.
    unsaid = [word for word in telling if word not in {place.value for place in places}]
    if claim.sort == "prose":
        return len(unsaid) <= (1 - LEAST_OF_PROSE) * len(telling)
    if claim.parameter.by_ear in ("code", "phone", "email") or any(re.search(r"\d", word) for word in unsaid):
        return not unsaid
    beside = [each for each in case.pointed.taken.get(claim.key, []) if any(map(each.overlaps, places))]
    others = [
        w for each in beside for w in case.finder.telling(case.words(each)) if not case.finder.word(w, claim.value)
    ]
    sounds = case.language.sounds
    misheard = (
        sounds.likeness(" ".join(others), " ".join(unsaid)) >= SOUNDS_CLOSE and case.line_at(places[-1].start).words
    )
    return not (unsaid and others and all(word.istitle() for word in (*others, *unsaid))) or bool(misheard)


def _rival(case: Case, claim: Claim) -> Place | None:
    """What the user gave for the argument, which the call does not have."""
    own = [each for each in case.pointed.taken.get(claim.key, []) if case.line_at(each.start) in case.fresh]
    if claim.sort == "switch":
        return next((each for each in own if each.value is not claim.value and each.score >= SURE), None)
    if claim.sort == "prose":
        return None
    if claim.sort in ("day", "time"):  # The reader gives a day and a time together as one.
        alike = [each for each in case.finder.of_its_sort(claim, case.text) if case.line_at(each.start) in case.fresh]
        return next(
            (each for each in reversed(alike) if not case.accounts_for(each) and any(map(each.overlaps, own))), None
        )
    named = case.finder.of_its_sort(claim, case.text) if claim.sort == "choice" else own
    sure = (each for each in own if each.score >= SURE and any(map(each.overlaps, named)) and each.value != claim.value)
    return next(
        (each for each in sure if not case.accounts_for(each) or (claim.sort == "name" and case.places[claim])), None
    )


def _was_accepted(case: Case, claim: Claim, rival: Place | None) -> bool:
    """The agent said it, and the user neither objected nor gave another."""
    words = case.language.words
    for line in case.minutes.of("user")[::-1][:6]:
        prompt = case.minutes.prompt_of(line)
        if (
            prompt is None
            or prompt.start > case.attempt.at
            or (rival and case.line_at(rival.start).start >= line.start)
        ):
            continue
        answer = (words.FILLER | words.APOLOGY).after(line.text)
        agrees = words.YES.opens(answer)
        if claim.sort == "switch":
            asked = bool(case.language.writing.terms(prompt.text) & case.language.writing.terms(claim.parameter.label))
            if asked and agrees is claim.value:
                return True
        elif case.is_in(claim, prompt) and (agrees or (rival is None and not (words.NO | words.REPAIR).opens(answer))):
            whole = case.finder.telling(claim.value) if claim.sort == "name" else []
            found = case.finder.places(claim, prompt.text)
            if not all(place.value in whole for place in found) or {place.value for place in found} >= set(whole):
                return True
    return False


def _holds(case: Case, claim: Claim, result: object) -> bool:
    if isinstance(result, str) and result.lstrip().startswith(("{", "[")):
        with suppress(ValueError, RecursionError):
            result = json.loads(result)
    values = [str(value) for _, value in leaves(result)]
    if claim.sort == "switch":
        return False
    return str(claim.written) in values or _stands_in(case, claim, " ; ".join(values))


def _stands_in(case: Case, claim: Claim, text: str) -> bool:
    text = text[:LONGEST_SEARCHED]
    if re.search(rf"(?<![^\W_]){re.escape(str(claim.written))}(?![^\W_])", text, re.IGNORECASE):
        return True
    if claim.sort == "prose":
        terms = case.language.writing.terms
        return len(terms(claim.value) & terms(text)) >= LEAST_OF_PROSE * len(terms(claim.value))
    return claim.sort != "name" and bool(case.finder.places(claim, text[: LONGEST_SEARCHED // 10]))


def _said_by_another(case: Case, claim: Claim) -> Line | None:
    if claim.sort == "switch" or (claim.sort == "number" and claim.value in (0, 1)):
        return None
    return next(
        (line for line in case.minutes.of("other", case.fresh_since)[::-1][:4] if case.is_in(claim, line)), None
    )


def _is_reckoned(case: Case, claim: Claim) -> bool:
    """A sum of figures that were said, a change to one that is known, or the end of something that has a length."""
    numbers = case.language.numbers
    if claim.sort == "number":
        spare = [each for each in numbers.find_numbers(case.text) if not case.accounts_for(each)]
        mends = case.language.words.REPAIR.within
        pairs = [(a, b) for a, b in combinations(spare, 2) if not mends(case.text[a.end : b.start])]
        known = [
            value
            for each in case.minutes.attempts
            if each.state == "finished"
            for _, value in leaves([each.result, each.arguments])
        ]
        figures = [value for value in known if isinstance(value, int | float)]
        relative = re.search(r"(?i)\b(more|less|fewer|up|down|by|extra|another|[a-z]{3,}er)\b", case.text)
        changes = [abs(claim.value - figure) for figure in figures] if relative else []
        return any(a.value + b.value == claim.value for a, b in pairs) or any(each.value in changes for each in spare)
    if claim.sort not in ("day", "time"):
        return False
    lengths = [each.value for each in numbers.find_durations(case.text)]
    starts = [other for other in case.claims if other.sort == claim.sort and other is not claim and case.places[other]]
    if claim.sort == "time":
        return bool(lengths or starts) and _rival(case, claim) is None
    days = [timedelta(seconds=length).days - short for length in lengths for short in (0, 1)]
    return any((claim.value - start.value).days in days for start in starts)


def _is_worded_anew(case: Case, claim: Claim) -> bool:
    """The words in its place are misheard, or are what it abbreviates or means."""
    if not (about := _about(case, claim)) or case.places[claim]:
        return False
    said, value, sounds = case.words(about), claim.value, case.language.sounds
    if re.search(r"\d|@", value):
        return False
    coded = re.fullmatch(
        r"[A-Z]{2,5}|[a-z]{2}([-_][A-Z]{2})?|\w+/\w+", value
    ) and not case.language.dictation.find_codes(said)
    initials = sounds.key(said) == "".join(word[0] for word in value.lower().split())
    misheard = case.line_at(about.start).words and sounds.likeness(said, value) >= SOUNDS_CLOSE
    proper = said.istitle() and value.istitle()
    return bool(coded or initials or misheard) or (not proper and case.means.likeness(said, value) >= SAME_MEANING)


def _about(case: Case, claim: Claim) -> Place | None:
    about = case.pointed.about.get(claim.key)
    telling = about and about.score >= SPOKEN_OF and case.finder.telling(case.words(about))
    return about if about and telling and not case.accounts_for(about) else None


def _is_given(case: Case, claim: Claim) -> bool:
    """By the tool's schema or the agent's instructions, or it is what one would assume."""
    parameter = claim.parameter
    if (
        claim.written == parameter.schema.get("default")
        or len(parameter.choices) == 1
        or _JUDGED.closes(parameter.label)
    ):
        return True
    if re.search(rf"(?i)defaults?\b\W+(\w+\W+)?{re.escape(str(claim.written))}\b", parameter.description):
        return True
    match claim.sort:
        case "switch":
            return not claim.value or parameter.required
        case "number" if claim.value == 1 or (claim.value == 0 and not parameter.required):
            return True
        case "day" if abs((claim.value - case.means.today).days) <= case.means.slack:
            return True
        case "choice" | "name" if _NEUTRAL.make_up(name_words(str(claim.value))):
            return claim.sort == "choice" or not parameter.required
    return claim.sort != "choice" and any(_stands_in(case, claim, note) for note in case.minutes.notes)


def _is_implied(case: Case, claim: Claim) -> bool:
    if any(each.value == claim.value for each in case.pointed.taken.get(claim.key, [])):
        return True
    about, parameter = _about(case, claim), claim.parameter
    match claim.sort:
        case "number" | "day" | "time":  # "Just me and my wife", "at Easter".
            return about is not None and not case.finder.of_its_sort(claim, case.words(about))
        case "switch":
            return about is not None or _closeness(case, parameter.label) >= IMPLIED
        case "choice":
            closeness = [_closeness(case, name_words(name)) for name in parameter.named_choices[:50]]
            own = _closeness(case, name_words(parameter.named_choices[parameter.choices.index(claim.value)]))
            return own >= max(IMPLIED * (0.5 if about else 1), max(closeness) - TRAILING)
        case "prose":
            return case.means.likeness(claim.value, case.text) >= IMPLIED
    return False


def _closeness(case: Case, meaning: str) -> float:
    """Of the words that the call does not otherwise explain."""
    said = " ".join(line.text for line in case.fresh)
    explained = {
        word.casefold() for places in case.places.values() for each in places for word in case.words(each).split()
    }
    terms = case.language.writing.terms
    spare = [
        w
        for w in case.finder.telling(said)
        if w.casefold() not in explained and not case.language.words.LEAD_IN.make_up(w)
    ]
    spare = [word for word in spare if terms(word) - case.form.own_words][-24:]
    return max((case.means.likeness(each, meaning) for each in [*spare, " ".join(spare)] if each), default=0.0)
