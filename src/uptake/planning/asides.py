"""English turns that look like requests and are none: those for someone else, and those that undo themselves."""

import re

from uptake.languages.english import lines, statements, words
from uptake.languages.identifiers import name_words
from uptake.planning.steering import Steering
from uptake.timeline.values import Plan, Situation


def aside(situation: Situation) -> Plan | None:
    """It opens by calling someone who is in the room."""
    called, _, rest = situation.words.partition(",")
    for_them = (words.ASKING | words.QUESTION | words.HOLD_ON).opens(rest) or words.ON_A_CALL.within(rest)
    if words.SOMEONE_NEAR.make_up(called, words.GREETING) and for_them:
        return Plan(keeps_draft=True, why="it was said to someone else")
    return None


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
