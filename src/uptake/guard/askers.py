"""Who asked for the tool: the user, someone else, or nobody."""

from dataclasses import replace

from uptake.guard.case import Case
from uptake.guard.minutes import Line
from uptake.guard.rulings import Objection, quoted
from uptake.timeline.values import Situation

# Resemblance of words to a tool, about 0 to 1: by how much another's must lead the user's, and from which they may be
# about it at all.
LEAD, RELATED = 0.05, 0.3
SHARED_TERM = 0.08
LINES_WEIGHED = 3


def asked_by_another(case: Case) -> Objection | None:
    """For a call that has no value which only the user said."""
    theirs = [line for line in _others(case) if line.start <= case.attempt.at]
    if not theirs or _was_agreed_to(case, since=theirs[-1].start):
        return None
    asking = max(theirs, key=lambda line: _resemblance(case, line.text))
    own = [_own_words(case, line) for line in case.fresh if line.start <= case.attempt.at]
    said = [claim for claim in case.claims if any(case.is_in(claim, line) for line in own) and claim.value != 1]
    if said and (case.attempt.writes or not all(case.is_in(claim, asking) for claim in said)):
        return None
    mine = max((_resemblance(case, line.text) for line in own), default=0.0)
    if own and _resemblance(case, asking.text) < max(mine + LEAD, RELATED):
        return None
    if mine >= RELATED and any(case.form.name in _tools_asked_for(case, line.text) for line in own):
        return None
    if asking.unserved == "other_voice":
        return Objection("other_voice", "it was asked for by someone other than the user")
    return Objection("not_addressed", "it comes from words that were not meant for you")


def unasked(case: Case) -> Objection | None:
    """An agent may write of its own accord, so this takes plain signs that the user wanted something else."""
    if not case.minutes.of("user"):
        return Objection("unasked", "the user has not said anything")
    lines = [line for line in case.fresh if line.start <= case.attempt.at][-LINES_WEIGHED:]
    if not lines or _was_agreed_to(case, since=lines[0].start - 1):
        return None
    others = _tools_asked_for(case, lines[-1].text)
    if not others or any(case.form.name in _tools_asked_for(case, line.text) for line in lines):
        return None
    text, forms = lines[-1].text, case.means.reader.forms
    prompt = case.minutes.prompt_of(lines[-1])
    if prompt and prompt.asks and case.last_place > case.start_of(lines[-1]) and not text.endswith("?"):
        return None
    best = max(_resemblance(case, text, name) for name in others)
    only_asks = all(forms[name].looks_up for name in others) and case.form not in case.means.reader.offers(text).fitting
    mine = max(_resemblance(case, line.text) for line in lines)
    if only_asks or mine < min(best - 2 * LEAD, RELATED) or (mine < best - 2 * LEAD and not case.last_place):
        return Objection("unasked", f"the user asked for something else: {quoted(text)}")
    return None


def _others(case: Case) -> list[Line]:
    """What a typed message quotes is another's too."""
    lines = [line for line in case.minutes.lines if line.by != "agent" and line.end > case.fresh_since][-LINES_WEIGHED:]
    quotes = [replace(line, by="other", text=each) for line in lines for each in line.quoted]
    return sorted([*(line for line in lines if line.by == "other"), *quotes], key=lambda line: line.start)


def _own_words(case: Case, line: Line) -> Line:
    return replace(line, text=case.language.quoting.without_quotes(line.text, line.quoted)) if line.quoted else line


def _was_agreed_to(case: Case, since: float) -> bool:
    words = case.language.words
    answers = (line for line in case.minutes.of("user", since) if line.start > since and case.minutes.prompt_of(line))
    return any(words.YES.opens(words.FILLER.after(line.text)) for line in answers)


def _tools_asked_for(case: Case, text: str) -> set[str]:
    return {proposal.name for proposal in case.means.reader.read(Situation(words=text)).proposals}


def _resemblance(case: Case, text: str, name: str = "") -> float:
    form, terms = case.means.reader.forms[name or case.form.name], case.language.writing.terms
    about = f"{form.title}. {form.spec.description}"
    sentences = [text, *case.language.turns.remarks(text)[-3:]]
    meaning = max(case.means.likeness(each, about) for each in sentences)
    return meaning + SHARED_TERM * min(2, len(terms(text) & terms(about)))
