"""Requests that the user took back, or asked the agent to hold."""

import re
from dataclasses import replace

from uptake.guard.case import Case
from uptake.guard.minutes import Line
from uptake.guard.places import Place
from uptake.guard.rulings import Objection, quoted
from uptake.languages.phrases import Phrases
from uptake.timeline.values import Situation

# To a tool that is named so, "cancel that" and "stop" are the request.
_UNDOING = Phrases(
    "cancel|undo|revert|reverse|remove|delete|drop|stop|pause|halt|end|close|clear|skip|unsubscribe|hang up|disable|off"
)


def retracted(case: Case) -> Objection | None:
    """Read from the end: whichever comes last, the asking or the taking back, is what stands."""
    fresh = [clause for clause in case.clauses if case.line_at(clause.start) in case.fresh]
    for at, clause in reversed(list(enumerate(fresh))):
        if _forbids(case, clause, fresh[:at]) or _takes_back(case, clause, fresh[:at]):
            return Objection("retracted", f"the user took it back with {quoted(case.text[clause.start :])}")
        if _asks_for_it(case, clause):
            return None
    return None


def _asks_for_it(case: Case, clause: Place) -> bool:
    words = case.language.words
    if words.YES.make_up(clause.value, words.PADDING | words.AFTER_A_YES):
        return bool(case.minutes.prompt_of(case.line_at(clause.start))) or not words.BACKCHANNEL.make_up(clause.value)
    if words.CARRY_ON.make_up(clause.value, words.PADDING) or _holds_a_value(case, clause):
        return True
    return case.names_the_tool(clause.value) and not clause.value.endswith("?")


def _holds_a_value(case: Case, clause: Place) -> bool:
    places = (place for places in case.places.values() for place in places if place.overlaps(clause))
    return any(not case.language.revising.is_only_a_word(case.text, place) for place in places)


def _undoes(case: Case) -> bool:
    return _UNDOING.within(case.form.title) or _UNDOING.opens(case.form.purpose)


def _forbids(case: Case, clause: Place, earlier: list[Place]) -> bool:
    """ "Don't send it", "forget the taxi". "Forget the nuts" takes back only a part."""
    if (thing := case.language.revising.unwanted(clause.value)) is None or _undoes(case):
        return False
    telling, line = case.language.revising.telling, case.line_at(clause.start)
    if not telling(thing):
        answers = earlier and case.start_of(line) > earlier[-1].start and case.minutes.prompt_of(line)
        if answers and not _is_about_the_call(case, case.minutes.prompt_of(line)):
            return False
        return bool(earlier) and not _asks_for_another(case, earlier, clause)
    needed = " ".join(str(claim.written) for claim in case.claims if claim.parameter.required)
    own = telling(f"{case.form.title} {case.form.purpose} {case.form.spec.description} {needed} order request")
    switched = any(claim.sort == "switch" and not claim.value for claim in case.claims)
    return telling(thing) <= own and not switched


def _takes_back(case: Case, clause: Place, earlier: list[Place]) -> bool:
    words, steering, line = case.language.words, case.means.reader.steering, case.line_at(clause.start)
    padding = steering.lead_in | words.STOP
    asked = [each for each in earlier if not (padding | steering.take_back).make_up(each.value)]
    if not asked or words.LEAVE_IT.within(line.text):
        return False
    outright = (words.NEVER_MIND if _undoes(case) else steering.take_back).make_up(clause.value, padding)
    halts = words.NO | words.HOLD_ON | words.PROHIBITION
    halts = halts if _undoes(case) else halts | words.STOP
    last_word = halts.make_up(clause.value, words.PADDING) and (padding | words.THANKS).make_up(
        case.text[clause.start :]
    )
    prompt = case.minutes.prompt_of(line) if case.start_of(line) > asked[-1].start else None
    if not (outright or (last_word and _is_about_the_call(case, prompt))):
        return False
    return not _asks_for_another(case, asked, clause)


def _is_about_the_call(case: Case, prompt: Line | None) -> bool:
    """ "No" to "with milk?" or "anything else?" is an answer, and the call goes on."""
    if prompt is None or not prompt.asks:
        return True
    revising = case.language.revising
    question = re.split(r"(?<=[.!?\u3002]) *(?=\S)", prompt.text.strip())[-1]
    strange = revising.telling(revising.CONFIRMING.without(question)) - revising.telling(case.wording)
    named = case.names_the_tool(question) or any(
        case.is_in(claim, replace(prompt, text=question)) for claim in case.claims
    )
    if revising.ANYTHING_ELSE.closes(question) or len(strange) > named:
        return False
    optional = (each for each in case.form.parameters.values() if not each.required or each.kind == "boolean")
    return not strange & revising.telling(" ".join(f"{each.label} {' '.join(each.named_choices)}" for each in optional))


def _asks_for_another(case: Case, earlier: list[Place], clause: Place) -> bool:
    """Another request came in between, and it is that one which was taken back."""
    ours = [each for each in earlier if _holds_a_value(case, each) or case.names_the_tool(each.value)]
    between = case.text[(ours or earlier[:1])[-1].end : clause.start]
    if not case.telling(between):
        return False
    proposals = case.means.reader.read(Situation(words=between.strip(" ,"))).proposals
    return bool(proposals) and all(each.name != case.form.name for each in proposals)
