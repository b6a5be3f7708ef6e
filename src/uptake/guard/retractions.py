"""Requests that the user took back, or that they asked the agent to hold."""

import re

from uptake.guard.case import Case
from uptake.guard.rulings import Objection, quoted
from uptake.languages.english import ENGLISH
from uptake.languages.english import words as english
from uptake.languages.mention import Mention
from uptake.languages.phrases import Phrases, stems
from uptake.timeline.values import Situation

# To a tool that does such things, "cancel that" and "stop" are the request.
_UNDOING = english.UNDO | Phrases("remove|delete|stop|pause|halt|end|close|clear|skip|unsubscribe|hang up|disable|off")
_NOTHING = Phrases("any(thing)?|at all|any ?more|for now|right now|yet|after all|all( of)?|whole|thing|everything")


def retracted(case: Case) -> Objection | None:
    """Read from the end: whichever comes last, the asking or the taking back, is what stands."""
    fresh = [clause for clause in case.clauses if case.line_at(clause.start) in case.fresh]
    for clause in reversed(fresh):
        if _forbids(case, clause) or (clause.start >= case.last_place and _takes_back(case, clause, fresh)):
            return Objection("retracted", f"the user took it back: {quoted(case.text[clause.start :])}")
        if clause.start < case.last_place or _asks_for_it(case, clause):
            return None
    return None


def _asks_for_it(case: Case, clause: Mention[str]) -> bool:
    words, line = case.language.words, case.line_at(clause.start)
    agrees = words.YES.make_up(clause.value, words.PADDING | words.AFTER_A_YES)
    if agrees and (case.minutes.prompt_of(line) or not words.BACKCHANNEL.make_up(clause.value)):
        return True
    return words.CARRY_ON.make_up(clause.value, words.PADDING) or (
        _names_it(case, clause.value) and not clause.value.endswith("?")
    )


def _names_it(case: Case, text: str) -> bool:
    terms = case.language.writing.terms
    return bool(terms(text) & terms(case.form.title if case.language is ENGLISH else case.form.spec.description))


def _undoes(case: Case) -> bool:
    return _UNDOING.within(case.form.title) or _UNDOING.opens(case.form.purpose)


def _forbids(case: Case, clause: Mention[str]) -> bool:
    """ "Don't send it", "forget the taxi"."""
    if case.language is not ENGLISH:
        moods = [each.mood for each in case.language.grammar.parse(clause.value).clauses]
        return moods[-1:] in (["refusal"], ["withdrawal"]) and _names_it(case, clause.value) and not _undoes(case)
    said = english.LEAD_IN.after(clause.value)
    if english.PROHIBITION.opens(said):
        rest = english.PROHIBITION.after(said).removeprefix("to ").split()
        deed = stems(" ".join(rest[:1])) & stems(case.form.title) or english.ACTING.opens(" ".join(rest[:1]))
        of_this = english.PRONOUN.opens(" ".join(rest[1:])) or (
            deed and _is_all_about_it(case, clause, " ".join(rest[1:]))
        )
        if of_this and (deed or len(rest) <= 3):
            return True
    thing = english.LEAVE_OUT.following(said) if english.LEAVE_OUT.opens(said) else ""
    return bool(thing) and not _undoes(case) and clause.start > 0 and _is_all_about_it(case, clause, thing)


def _is_all_about_it(case: Case, clause: Mention[str], thing: str) -> bool:
    """ "Forget the nuts" takes back only a part, and "forget the lemon cake" no other cake."""
    needed = " ".join(str(claim.written) for claim in case.claims if claim.parameter.required)
    said = stems(english.STEERING.without(_NOTHING.without(thing)))
    own = case.form.own_words | stems(needed) | {"order", "request"}
    return said <= own | {word for word in said if case.accounts_for(clause) and re.search(r"\d", word)}


def _takes_back(case: Case, clause: Mention[str], fresh: list[Mention[str]]) -> bool:
    words, steering, text = case.language.words, case.means.reader.steering, clause.value
    line, padding = case.line_at(clause.start), steering.lead_in | words.STOP
    asked = [
        each for each in fresh if each.start < clause.start and not (padding | steering.take_back).make_up(each.value)
    ]
    if not asked or words.LEAVE_IT.within(line.text):
        return False
    prompt = case.minutes.prompt_of(line) if case.start_of(line) > asked[-1].start else None
    about_it = (
        prompt is None
        or not prompt.asks
        or any(case.is_in(c, prompt) for c in case.claims)
        or _names_it(case, prompt.text)
    )
    outright = (words.NEVER_MIND if _undoes(case) else steering.take_back).make_up(text, padding)
    halts = words.NO | words.HOLD_ON if _undoes(case) else words.NO | words.HOLD_ON | words.STOP | words.PROHIBITION
    last_word = halts.make_up(text, words.PADDING) and (padding | words.THANKS).make_up(case.text[clause.start :])
    if not (outright or (last_word and about_it and not _settles_a_detail(case, prompt.text if prompt else None))):
        return False
    return not _asks_for_another(case, case.text[max(case.last_place, asked[0].end) : clause.start])


def _settles_a_detail(case: Case, question: str | None) -> bool:
    """ "No" to "with milk?" is an answer, and the call goes on without it."""
    if not question:
        return False
    last = re.split(r"(?<=[.!?\u3002]) *(?=\S)", question.strip())[-1]
    left_out = (p for p in case.form.parameters.values() if not p.required or p.kind == "boolean")
    others = stems(" ".join(f"{p.label} {' '.join(p.named_choices)}" for p in left_out)) | {"else", "other"}
    return bool(stems(last) & others - case.form.own_words)


def _asks_for_another(case: Case, text: str) -> bool:
    """Then it is that request which was taken back."""
    if not case.language.writing.terms(case.language.words.LEAD_IN.without(text) if case.language is ENGLISH else text):
        return False
    proposals = case.means.reader.read(Situation(words=text.strip(" ,."))).proposals
    return bool(proposals) and all(each.name != case.form.name for each in proposals)
