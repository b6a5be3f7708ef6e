"""Where each value came from. A model may rightly work one out, so only what nothing explains is refused."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from itertools import combinations

from rapidfuzz.distance import Indel

from uptake.guard import assent
from uptake.guard.case import Case
from uptake.guard.claims import Claim, leaves
from uptake.guard.minutes import Attempt, Line
from uptake.guard.places import Place
from uptake.guard.rulings import Objection, quoted
from uptake.languages.identifiers import name_words
from uptake.languages.phrases import Phrases, plain_words

SURE = 0.6  # The reader's probability, from which the user has given the argument another value.
BEYOND_DOUBT = 0.9  # The same, from which it is believed over a model that has given a value to another argument.
SPOKEN_OF = 0.5  # The same, from which some words are about the argument at all.
SURE_WORD, NEARLY = 0.7, 0.65  # The recogniser's probability for a word; and a share of characters in common.
SOUNDS_CLOSE = 0.55  # For words in the very place of a value, which the guard may have misheard.
# Cosine similarities: of other words for a value; of words that imply one, faintly and plainly; and a difference.
SAME_MEANING, IMPLIED, PLAINLY_IMPLIED, MARGIN = 0.7, 0.25, 0.4, 0.05
MOST_CHOICES = 50
LEAST_OF_PROSE = 0.25  # The share of its words that the call must have held.
LONGEST_SEARCHED = 20_000  # Characters of a result or a note.

# By their names, these are the model's to judge or to know, and nobody's to say.
_JUDGED = Phrases(
    "priority|severity|urgency|category|sentiment|intent|reason(ing)?|summary|tags?|"
    "notes?|comments?|description|source|channel|status|outcome|confidence|confirm(ed)?|time ?zone|tz|locale|"
    "language|currency|country|units?|idempotency key|request id"
)
_HEADING = Phrases("title|subject|label|topic")  # So are these, unless the tool cannot do without them.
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
    named = f"{claim.key} {quoted(claim.written)}"
    if case.places[claim] and _is_all_there(case, claim):
        own = _in_its_place(case, claim)
        if own is None or _was_accepted(case, claim, None):
            return None
        return Objection(
            "unheard", f"the user gave {quoted(case.words(own))} as {claim.key}, and not {quoted(claim.written)}"
        )
    rival = _rival(case, claim)
    if _was_accepted(case, claim, rival):
        return None
    theirs, source = _said_by_another(case, claim), source_of(case, claim)
    spoke_last = theirs is not None and all(line.start <= theirs.start for line in case.lines)
    if theirs and not (case.places[claim] or _is_reckoned(case, claim)) and (spoke_last or not source):
        whose = "someone other than the user" if theirs.unserved == "other_voice" else "words that were not for you"
        return Objection(theirs.unserved, f"{named} came from {whose}")
    # The user may call a thing in a result by any name. Only another of its values is a rival.
    if source and (rival is None or (claim.sort == "name" and not _holds(case, _as(claim, rival), source.result))):
        return None
    if _is_reckoned(case, claim) or (claim.sort == "name" and _is_worded_anew(case, claim)):
        return None
    if claim.sort == "name" and _is_a_doubtful_hearing(case, claim, rival):
        return None
    if rival is not None:
        return Objection("unheard", f"the user said {quoted(case.words(rival))}, and not {named}")
    if _is_given(case, claim) or _is_implied(case, claim):
        return None
    return Objection("unheard", f"the user did not say {named}")


def _as(claim: Claim, said: Place) -> Claim:
    return replace(claim, written=said.value, value=str(said.value))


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


def _in_its_place(case: Case, claim: Claim) -> Place | None:
    """The value was said, but for another argument. In a breath with several requests, that cannot be told."""
    taken, places = case.pointed.taken, case.places[claim]
    own = taken.get(claim.key, [])
    if len(own) != 1 or own[0].score < BEYOND_DOUBT or any(map(own[0].overlaps, places)) or claim.sort == "prose":
        return None
    others = [each for key, found in taken.items() if key != claim.key for each in found]
    elsewhere = all(any(each.overlaps(place) and each.score >= BEYOND_DOUBT for each in others) for place in places)
    line = case.line_at(own[0].start)
    simple = all(case.line_at(place.start) is line for place in places) and not case.language.revising.joints(line.text)
    return own[0] if elsewhere and simple and not case.language.words.REPAIR.within(line.text) else None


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
    sure = (each for each in own if each.score >= (SURE if any(map(each.overlaps, named)) else BEYOND_DOUBT))
    spare = [each for each in named if claim.sort == "choice" and not own and not claim.parameter.many]
    plain = (each for each in spare if case.line_at(each.start) in case.fresh and case.telling(case.words(each)))
    other = (each for each in (*sure, *plain) if each.value != claim.value)
    return next((each for each in other if case.places[claim] or not case.accounts_for(each)), None)


def _was_accepted(case: Case, claim: Claim, rival: Place | None) -> bool:
    """The agent said it. Short of a yes, they must have picked it, or gone along with the only thing offered."""
    since = case.line_at(rival.start).start if rival else -1.0
    words, terms = case.language.words, case.language.writing.terms
    for prompt, line in assent.answers(case, since):
        if claim.sort == "switch":
            if terms(prompt.text) & terms(claim.parameter.label) and assent.agrees(case, line) is claim.value:
                return True
        elif assent.says(case, claim, prompt):
            offered = (
                {each.value for each in case.finder.of_its_sort(claim, prompt.text)} if claim.sort == "choice" else ()
            )
            objects = line.asks or (words.NO | words.REPAIR).opens((words.FILLER | words.APOLOGY).after(line.text))
            goes_along = rival is None and not objects and (len(offered) < 2 or case.language.choosing.picks(line.text))
            if goes_along or assent.agrees(case, line):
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
        relative = case.language.revising.BY_SO_MUCH.search(case.text)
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
    earlier = [each.value for each in case.language.revising.names(case.text) if each.end <= about.start]
    if case.language.words.REPAIR.within(case.text) and not _abbreviates(value, said):
        coded = coded and not any(_abbreviates(value, each) for each in earlier)
    initials = sounds.key(said) == "".join(word[0] for word in value.lower().split())
    misheard = case.line_at(about.start).words and sounds.likeness(said, value) >= SOUNDS_CLOSE
    # To an encoder, one name means much the same as another.
    proper = claim.parameter.by_ear or not (said.islower() or value.islower())
    return bool(coded or initials or misheard) or (not proper and case.means.likeness(said, value) >= SAME_MEANING)


def _is_a_doubtful_hearing(case: Case, claim: Claim, rival: Place | None) -> bool:
    """The guard heard nearly that, and was itself unsure. The other model's ears may well be the better."""
    key, about = case.language.sounds.key, case.pointed.about.get(claim.key)
    runs = case.language.dictation.find_codes(case.text)
    for said in (each for each in (rival, about, *runs) if each and case.line_at(each.start) in case.fresh):
        heard = key(case.words(said))
        doubtful = (key(word.text) for word in case.line_at(said.start).words if word.confidence < SURE_WORD)
        if Indel.normalized_similarity(heard, key(claim.value)) >= NEARLY and any(w and w in heard for w in doubtful):
            return True
    return False


def _abbreviates(code: str, name: str) -> bool:
    return code[:1].casefold() == name[:1].casefold()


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
    if _HEADING.closes(parameter.label) and not parameter.required:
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
    if claim.sort != "number" and any(each.value == claim.value for each in case.pointed.taken.get(claim.key, [])):
        return True
    about, parameter = _about(case, claim), claim.parameter
    match claim.sort:
        case "number" if any(case.language.revising.heads(line.text) == claim.value for line in case.fresh):
            return True
        case "number" | "day" | "time":  # "The whole family", "at Easter".
            return about is not None and not case.finder.of_its_sort(claim, case.words(about))
        case "switch":
            return about is not None or _closeness(case, parameter.label) >= IMPLIED
        case "choice":
            return _implies_the_choice(case, claim)
        case "prose":
            return case.means.likeness(claim.value, case.text) >= IMPLIED
    return False


def _implies_the_choice(case: Case, claim: Claim) -> bool:
    """A faint likeness must single it out. A strong one need not, since an encoder hardly tells "on" from "off"."""
    names = dict(zip(claim.parameter.choices, map(name_words, claim.parameter.named_choices), strict=True))
    own = _closeness(case, names.pop(claim.value))
    lead = own - max((_closeness(case, name) for name in list(names.values())[:MOST_CHOICES]), default=0.0)
    return own >= IMPLIED and lead >= (-MARGIN if own >= PLAINLY_IMPLIED else MARGIN)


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
    spare += [word for word in plain_words(said) if len(word) > 3 and meaning.startswith(word)]
    return max((case.means.likeness(each, meaning) for each in [*spare, " ".join(spare)] if each), default=0.0)
