"""Who asked for the tool: the user, someone else, or nobody."""

from dataclasses import replace
from itertools import pairwise

from uptake.guard.assent import agreed_to_something
from uptake.guard.case import Case
from uptake.guard.claims import leaves
from uptake.guard.minutes import Line
from uptake.guard.rulings import Objection, quoted
from uptake.timeline.values import Proposal, Situation

# Resemblance of words to a tool, about 0 to 1: by how much one must lead another; from which they may be about it at
# all; and from which they plainly are.
LEAD, RELATED, PLAINLY = 0.05, 0.3, 0.55
SHARED_TERM = 0.08
LINES_WEIGHED = 3


def asked_by_another(case: Case) -> Objection | None:
    """For a call that has no value which only the user said."""
    theirs = [line for line in _others(case) if line.start <= case.attempt.at]
    if not theirs or agreed_to_something(case, since=theirs[-1].start):
        return None
    asking = max(theirs, key=lambda line: _resemblance(case, line.text))
    own = [_own_words(case, line) for line in case.fresh if line.start <= case.attempt.at]
    said = [claim for claim in case.claims if any(case.is_in(claim, line) for line in own) and claim.value != 1]
    if said and (case.attempt.writes or not all(case.is_in(claim, asking) for claim in said)):
        return None
    mine = max((_resemblance(case, line.text) for line in own), default=0.0)
    closest = _resemblance(case, asking.text)
    if own and closest < max(mine + LEAD, RELATED):
        return None
    if mine >= max(RELATED, closest - 3 * LEAD) and any(
        case.form.name in _tools_asked_for(case, line.text) for line in own
    ):
        return None
    if asking.unserved == "other_voice":
        return Objection("other_voice", "it was asked for by someone other than the user")
    return Objection("not_addressed", "it comes from words that were not meant for you")


def unasked(case: Case) -> Objection | None:
    """An agent may write of its own accord, so this takes plain signs that the user wanted something else."""
    if not case.minutes.of("user"):
        return Objection("unasked", "the user has not said anything")
    lines = [line for line in case.fresh if line.start <= case.attempt.at][-LINES_WEIGHED:]
    if not lines or agreed_to_something(case, since=lines[0].start - 1):
        return None
    last, reader = lines[-1], case.means.reader
    prompt = case.minutes.prompt_of(last)
    if prompt and prompt.asks and case.last_place > case.start_of(last) and not last.asks:
        return None  # It has the answer to its question.
    said = [claim for claim in case.claims if case.places[claim] and claim.value != 1]
    if said and case.language.revising.joints(last.text):
        return None  # Among several requests, the reader may have missed this one.
    mine = max(_resemblance(case, line.text) for line in lines)
    only_asks = last.asks and not case.form.looks_up and case.form not in reader.offers(last.text).fitting
    if mine >= PLAINLY and not only_asks:
        return None
    others = _proposals(case, last.text)
    if not others or any(case.form.name in _tools_asked_for(case, line.text) for line in lines):
        return None
    theirs = " ".join(str(value) for each in others for _, value in leaves(each.arguments))
    if not all(case.finder.places(claim, theirs) for claim in said):
        return None  # It has a value that no other request explains.
    best = max(_resemblance(case, last.text, each.name) for each in others)
    if (only_asks and all(reader.forms[each.name].looks_up for each in others)) or mine < best - 2 * LEAD:
        return Objection("unasked", f"the user asked for something else with {quoted(last.text)}")
    return None


def _others(case: Case) -> list[Line]:
    """What a typed message quotes is another's too."""
    lines = [line for line in case.minutes.lines if line.by != "agent" and line.end > case.fresh_since][-LINES_WEIGHED:]
    quotes = [replace(line, by="other", text=each) for line in lines for each in line.quoted]
    return sorted([*(line for line in lines if line.by == "other"), *quotes], key=lambda line: line.start)


def _own_words(case: Case, line: Line) -> Line:
    return replace(line, text=case.language.quoting.without_quotes(line.text, line.quoted)) if line.quoted else line


def _tools_asked_for(case: Case, text: str) -> set[str]:
    return {proposal.name for proposal in _proposals(case, text)}


def _proposals(case: Case, text: str) -> tuple[Proposal, ...]:
    return case.means.reader.read(Situation(words=text)).proposals


def _resemblance(case: Case, text: str, name: str = "") -> float:
    form, terms = case.means.reader.forms[name or case.form.name], case.language.writing.terms
    about = f"{form.title}. {form.spec.description}"
    edges = [0, *case.language.revising.joints(text), len(text)]
    sentences = [text, *case.language.turns.remarks(text)[-3:], *(text[a:b] for a, b in pairwise(edges[-5:]) if a < b)]
    meaning = max(case.means.likeness(each, about) for each in sentences)
    return meaning + SHARED_TERM * min(2, len(terms(text) & terms(about)))
