"""English turns that look like requests and are none: those for someone else, and those that undo themselves."""

import re

from uptake.languages.english import choosing, lines, statements, words
from uptake.languages.english.numbers import with_digits
from uptake.languages.identifiers import name_words
from uptake.languages.phrases import stems
from uptake.planning.requests import Request
from uptake.planning.steering import Steering
from uptake.timeline.values import Plan, Situation

SHORTEST_EXCUSE = 3  # Words. Fewer are "it's" and a value.


def aside(situation: Situation) -> Plan | None:
    """It opens by calling someone who is in the room."""
    called, _, rest = situation.words.partition(",")
    for_them = (words.ASKING | words.QUESTION | words.HOLD_ON).opens(rest) or words.ON_A_CALL.within(rest)
    if words.SOMEONE_NEAR.make_up(called, words.GREETING) and for_them:
        return Plan(keeps_draft=True, why="it was said to someone else")
    return None


def is_an_excuse(situation: Situation, request: Request) -> bool:
    """ "Sorry, the dog is barking" corrects nothing. Anything that might be a misheard value rules that out."""
    opening = words.PADDING.after(situation.words)
    rest = words.APOLOGY.after(opening)
    if rest == opening or words.REPAIR.within(rest) or not statements.only_tells(rest):
        return False
    named = re.search(r"[a-z] [A-Z][a-z]|\d", with_digits(situation.words))
    about_it = stems(words.FUNCTION_WORDS.without(rest)) & (stems(request.text) | request.form.labels)
    may_be_a_value = named or about_it or situation.doubtful or choosing.stand_ins(rest)
    return len(rest.split()) >= SHORTEST_EXCUSE and not may_be_a_value


def second_thoughts(situation: Situation, steering: Steering) -> Plan | None:
    """A request that is taken back in the same breath."""
    *request, ending = re.split(r"[,.?!]+ ", situation.words)
    # Where a tool cancels things, "cancel it" may be the request itself.
    undoing_is_a_task = any(words.UNDO.within(name_words(form.name)) for form in steering.forms)
    taking_back = words.PROHIBITION | (words.NEVER_MIND if undoing_is_a_task else steering.take_back)
    if len(request) > 1 and statements.only_tells(ending):  # Their reason.
        *request, ending = request
    if taking_back.make_up(ending, steering.lead_in) and steering.lead_in.without(" ".join(request)):
        held = tuple(call.call for call in situation.calls if call.state == "held" and call.recent)
        return Plan(retracts=held, reply="" if held else lines.ALL_RIGHT, why="the user took it back")
    return None
